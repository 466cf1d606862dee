import { currentViewer } from "@/lib/accounts/auth";
import { requireAdult } from "@/lib/accounts/person";
import { asDownload, exportPerson } from "@/lib/records/export";
import { database } from "@/lib/server/database";
import { respond } from "@/lib/server/respond";

export function GET(): Promise<Response> {
  return respond(async () => {
    const adult = requireAdult(await currentViewer());
    return asDownload(await exportPerson(await database(), adult.id), "reckon-account.json");
  });
}
