import { respondToViewer } from "@/lib/people/accounts/action";
import { requireAdult } from "@/lib/people/accounts/person";
import { shownToPerson } from "@/lib/platform/respond";
import { asDownload, exportPerson } from "@/lib/teaching/personal-data/export";

export function GET(request: Request): Promise<Response> {
  const answer = respondToViewer(async (db, viewer) =>
    asDownload(await exportPerson(db, requireAdult(viewer).id), "reckon-account.json"),
  );
  return shownToPerson(request, answer);
}
