import { sql } from "drizzle-orm";
import { sharedDatabase } from "@/lib/server/shared-database";

export const dynamic = "force-dynamic";

const headers = { "Cache-Control": "no-store" };

export async function GET(): Promise<Response> {
  const { kind, db } = await sharedDatabase();
  try {
    await db.execute(sql`select 1`);
  } catch {
    const error = { code: "database-unreachable", message: "The database does not answer." };
    return Response.json({ status: "down", database: kind, error }, { status: 503, headers });
  }
  return Response.json({ status: "ok", database: kind }, { headers });
}
