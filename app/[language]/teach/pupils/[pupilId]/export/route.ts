import { respondToViewer } from "@/lib/people/accounts/action";
import { shownToPerson } from "@/lib/platform/respond";
import { asDownload, exportPupil } from "@/lib/teaching/personal-data/export";

export async function GET(request: Request, { params }: { params: Promise<{ pupilId: string }> }): Promise<Response> {
  const { pupilId } = await params;
  const answer = respondToViewer(async (db, viewer) => {
    const exported = await exportPupil(db, viewer, pupilId);
    return asDownload(exported, `reckon-pupil-${pupilId.slice(0, 8)}.json`);
  });
  return shownToPerson(request, answer);
}
