"use server";

import { z } from "zod";
import { DAILY_PARTS } from "@/lib/games/list";
import { act } from "@/lib/people/accounts/action";
import { spendTry } from "@/lib/people/accounts/throttle";
import { clientAddress } from "@/lib/platform/address";
import type { Outcome } from "@/lib/platform/refused";
import { startTry } from "@/lib/play/daily/tries";
import { arrivingVisitor } from "@/lib/play/rooms/current-visitor";
import { NEW_ROOMS } from "@/lib/play/rooms/limits";

const startSchema = z.object({ part: z.enum(DAILY_PARTS) });

export async function start(raw: z.input<typeof startSchema>): Promise<Outcome<string>> {
  return act(startSchema, raw, async (db, viewer, { part }) => {
    await spendTry(db, NEW_ROOMS, await clientAddress());
    return startTry(db, await arrivingVisitor(viewer), part);
  });
}
