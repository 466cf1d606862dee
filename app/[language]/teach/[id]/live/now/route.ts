import { respondToViewer } from "@/lib/people/accounts/action";
import { readLive } from "@/lib/teaching/reports/live/live";

export function GET(request: Request, { params }: { params: Promise<{ id: string }> }): Promise<Response> {
  const query = Object.fromEntries(new URL(request.url).searchParams);
  return respondToViewer(async (db, viewer) => {
    const { taught: _, ...live } = await readLive(db, viewer, (await params).id, query.page ? query : undefined);
    return live;
  });
}
