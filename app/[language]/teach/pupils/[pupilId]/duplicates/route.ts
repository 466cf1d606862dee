import { respondToViewer } from "@/lib/people/accounts/action";
import { findDuplicates } from "@/lib/people/classes/duplicates";

export async function GET(request: Request, { params }: { params: Promise<{ pupilId: string }> }): Promise<Response> {
  const { pupilId } = await params;
  const find = new URL(request.url).searchParams.get("find");
  return respondToViewer((db, viewer) => findDuplicates(db, viewer, pupilId, find));
}
