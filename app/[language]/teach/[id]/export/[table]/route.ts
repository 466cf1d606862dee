import { respondToViewer } from "@/lib/people/accounts/action";
import { shownToPerson } from "@/lib/platform/respond";
import { exportTable } from "@/lib/teaching/reports/export/tables";

export async function GET(
  request: Request,
  { params }: { params: Promise<{ id: string; table: string }> },
): Promise<Response> {
  const { id, table } = await params;
  const query = Object.fromEntries(new URL(request.url).searchParams);
  const answer = respondToViewer(async (db, viewer) => exportTable(db, viewer, { classId: id, table, query }));
  return shownToPerson(request, answer);
}
