import type { NextRequest } from "next/server";
import { inLanguage } from "#reader";
import { languageOfTrip, returnFromSchool } from "@/lib/people/adults/school";
import { respond, shownToPerson } from "@/lib/platform/respond";

export async function GET(request: NextRequest): Promise<Response> {
  return inLanguage(await languageOfTrip(), () =>
    shownToPerson(
      request,
      respond(() => returnFromSchool(request)),
    ),
  );
}
