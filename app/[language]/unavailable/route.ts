import type { NextRequest } from "next/server";
import { nextPath } from "@/lib/people/accounts/next-path";
import { outagePage } from "@/lib/platform/respond";

/** Where a page sends its visitor when the database is full or away. It is a route, since a page cannot set its status. */
export function GET({ nextUrl: { searchParams } }: NextRequest): Response {
  const cause = searchParams.get("cause") === "disk-full" ? "disk-full" : "unavailable";
  return outagePage(cause, nextPath(searchParams.get("next"), "/"));
}
