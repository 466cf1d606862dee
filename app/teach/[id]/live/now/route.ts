import { currentViewer } from "@/lib/accounts/auth";
import { readLive } from "@/lib/reports/live/live";
import { database } from "@/lib/server/database";
import { respond } from "@/lib/server/respond";

export function GET(_: Request, { params }: { params: Promise<{ id: string }> }): Promise<Response> {
  return respond(async () => {
    const { pupils } = await readLive(await database(), await currentViewer(), (await params).id);
    return { pupils };
  });
}
