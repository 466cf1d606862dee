"use server";

import { z } from "zod";
import { act, actPresuming } from "@/lib/people/accounts/action";
import { spendTry } from "@/lib/people/accounts/throttle";
import { clientAddress } from "@/lib/platform/address";
import type { Outcome } from "@/lib/platform/refused";
import { tidyCode } from "@/lib/platform/secrets";
import { arrivingVisitor, visitorOf } from "@/lib/play/rooms/current-visitor";
import { giveOrder, orderSchema } from "@/lib/play/rooms/host-orders";
import { joinRoom, makeRoom } from "@/lib/play/rooms/join";
import { countTap, hideFromStrangers, limitCodeGuesses, NEW_ROOMS } from "@/lib/play/rooms/limits";
import { sendMove, sentMoveSchema } from "@/lib/play/rooms/move";
import type { Receipt, RoomView } from "@/lib/play/rooms/protocol";
import { viewOf } from "@/lib/play/rooms/view";
import { lookIn } from "@/lib/ui/monster-looks/look";

const code = z.string().max(40).transform(tidyCode);
const hostSchema = z.object({ game: z.string().max(64), options: z.unknown() });
const screenSchema = z.object({ code, screen: z.boolean().default(false) });
/** Others see the monster, so whatever is not on our lists is dropped. */
const joinSchema = screenSchema.extend({ monster: z.record(z.string(), z.unknown()).transform(lookIn).optional() });
const moveSchema = sentMoveSchema.extend({ code, brief: z.boolean().default(false) });
const orderInSchema = screenSchema.extend({ order: orderSchema });

export async function host(raw: z.input<typeof hostSchema>): Promise<Outcome<RoomView>> {
  return act(hostSchema, raw, async (db, viewer, { game, options }) => {
    const visitor = await arrivingVisitor(viewer);
    await spendTry(db, NEW_ROOMS, await clientAddress());
    return viewOf(await makeRoom(db, visitor, game, options), visitor);
  });
}

export async function join(raw: z.input<typeof joinSchema>): Promise<Outcome<RoomView>> {
  return act(joinSchema, raw, async (db, viewer, { code, screen, monster }) => {
    const visitor = await arrivingVisitor(viewer);
    countTap(visitor);
    const guess = { visitor, code, address: await clientAddress() };
    const room = await limitCodeGuesses(db, guess, () => joinRoom(db, visitor, code, !screen, monster));
    return viewOf(room, visitor, screen);
  });
}

export async function move(raw: z.input<typeof moveSchema>): Promise<Outcome<RoomView | Receipt>> {
  return actPresuming(moveSchema, raw, async (db, viewer, { code, brief, ...sent }, presumed) => {
    const visitor = await visitorOf(viewer);
    countTap(visitor);
    const room = await hideFromStrangers(db, await clientAddress(), () => sendMove(db, visitor, code, sent, presumed));
    return brief ? { sequence: room.sequence } : viewOf(room, visitor);
  });
}

export async function order(raw: z.input<typeof orderInSchema>): Promise<Outcome<RoomView>> {
  return act(orderInSchema, raw, async (db, viewer, { code, screen, order }) => {
    const visitor = await visitorOf(viewer);
    countTap(visitor);
    return viewOf(
      await hideFromStrangers(db, await clientAddress(), () => giveOrder(db, visitor, code, order)),
      visitor,
      screen,
    );
  });
}
