"use server";

import { z } from "zod";
import { PARTS } from "@/lib/daily/parts";
import { startTry } from "@/lib/daily/start";
import { arrivingVisitor } from "@/lib/rooms/current-visitor";
import { act } from "@/lib/server/action";
import type { Outcome } from "@/lib/server/refused";

const startSchema = z.object({ part: z.enum(PARTS) });

export async function start(raw: z.input<typeof startSchema>): Promise<Outcome<string>> {
  return act(startSchema, raw, async (db, viewer, { part }) => startTry(db, await arrivingVisitor(viewer), part));
}
