import { currentViewer } from "@/lib/accounts/auth";
import { exportTable } from "@/lib/reports/export/tables";
import { database } from "@/lib/server/database";
import { respond } from "@/lib/server/respond";

export async function GET(
  request: Request,
  { params }: { params: Promise<{ id: string; table: string }> },
): Promise<Response> {
  const { id, table } = await params;
  const query = Object.fromEntries(new URL(request.url).searchParams);
  return respond(async () => exportTable(await database(), await currentViewer(), { classId: id, table, query }));
}
