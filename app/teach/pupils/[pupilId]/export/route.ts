import { currentViewer } from "@/lib/accounts/auth";
import { exportPupil } from "@/lib/classes/pupil";
import { asDownload } from "@/lib/records/export";
import { database } from "@/lib/server/database";
import { respond } from "@/lib/server/respond";

export async function GET(_: Request, { params }: { params: Promise<{ pupilId: string }> }): Promise<Response> {
  const { pupilId } = await params;
  return respond(async () => {
    const exported = await exportPupil(await database(), await currentViewer(), pupilId);
    return asDownload(exported, `reckon-pupil-${pupilId.slice(0, 8)}.json`);
  });
}
