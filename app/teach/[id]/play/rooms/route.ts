import { currentViewer } from "@/lib/accounts/auth";
import { readClassGame } from "@/lib/class-games/overview";
import { database } from "@/lib/server/database";
import { respond } from "@/lib/server/respond";

export function GET(_request: Request, { params }: { params: Promise<{ id: string }> }): Promise<Response> {
  return respond(async () => {
    const { overview } = await readClassGame(await database(), await currentViewer(), (await params).id);
    return { overview };
  });
}
