"use server";

import { z } from "zod";
import { spendTry } from "@/lib/accounts/throttle";
import { PARTS } from "@/lib/daily/parts";
import { startTry } from "@/lib/daily/start";
import { arrivingVisitor } from "@/lib/rooms/current-visitor";
import { NEW_ROOMS } from "@/lib/rooms/limits";
import { act } from "@/lib/server/action";
import { clientAddress } from "@/lib/server/address";
import type { Outcome } from "@/lib/server/refused";

const startSchema = z.object({ part: z.enum(PARTS) });

export async function start(raw: z.input<typeof startSchema>): Promise<Outcome<string>> {
  return act(startSchema, raw, async (db, viewer, { part }) => {
    await spendTry(db, NEW_ROOMS, await clientAddress());
    return startTry(db, await arrivingVisitor(viewer), part);
  });
}
