import type { NextRequest } from "next/server";
import { listCards } from "@/lib/bank/cards";
import { parseCardFilter } from "@/lib/bank/filter";
import { database } from "@/lib/server/database";

export async function GET(request: NextRequest): Promise<Response> {
  const reading = parseCardFilter(request.nextUrl.searchParams);
  if (!reading.ok) return Response.json({ error: reading.error }, { status: 400 });
  return Response.json({ cards: await listCards(await database(), reading.filter) });
}
