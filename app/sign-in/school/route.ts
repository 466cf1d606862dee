import type { NextRequest } from "next/server";
import { leaveForSchool } from "@/lib/adults/school";
import { respond } from "@/lib/server/respond";

export function GET(request: NextRequest): Promise<Response> {
  return respond(() => leaveForSchool(request));
}
