import { currentViewer } from "@/lib/accounts/auth";
import { answer, keptSchema } from "@/lib/pupils/requests";
import { standingsOf } from "@/lib/pupils/standing";

export function POST(request: Request): Promise<Response> {
  return answer(request, keptSchema, async (db, { profiles }) => ({
    standings: await standingsOf(db, await currentViewer(), profiles),
  }));
}
