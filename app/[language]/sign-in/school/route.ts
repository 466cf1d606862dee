import type { NextRequest } from "next/server";
import { leaveForSchool } from "@/lib/people/adults/school";
import { respond, shownToPerson } from "@/lib/platform/respond";

export function GET(request: NextRequest): Promise<Response> {
  return shownToPerson(
    request,
    respond(() => leaveForSchool(request)),
  );
}
