import { respondToViewer } from "@/lib/people/accounts/action";
import { readClassGame } from "@/lib/teaching/class-games/overview";

export function GET(_request: Request, { params }: { params: Promise<{ id: string }> }): Promise<Response> {
  return respondToViewer(async (db, viewer) => {
    const { overview } = await readClassGame(db, viewer, (await params).id);
    return { overview };
  });
}
