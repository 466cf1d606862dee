/** A teacher starts a class game, keeps its tables moving, and ends it. */
import type { Database } from "@/db/database";
import type { Person } from "@/lib/people/accounts/person";
import { requireClass } from "@/lib/people/classes/access";
import { lockClass } from "@/lib/people/classes/locks";
import { wordsOf } from "@/lib/platform/language/words";
import { Refused } from "@/lib/platform/refused";
import { unguessable } from "@/lib/platform/secrets";
import { changeRoom } from "@/lib/play/rooms/change-room";
import { applyOrder } from "@/lib/play/rooms/host-orders";
import { insertRoom, readChoice } from "@/lib/play/rooms/join";
import { listedPupils } from "@/lib/play/rooms/listed-pupils";
import type { OpenRoom } from "@/lib/play/rooms/open-room";
import { progressOf } from "@/lib/play/rooms/play";
import { noSuchRoom, requireTableMode } from "@/lib/play/rooms/room";
import { storingAhead } from "@/lib/play/rooms/store-ahead";
import { closeRooms, codesOf, keepPlaces } from "./class-rooms";
import { dealTables } from "./deal";
import type { NewClassGame, TableOrder } from "./inputs";

const WORDS = wordsOf("classGameRefusals");

/** Gives the codes of its rooms. */
export function startClassGame(db: Database, viewer: Person | null, start: NewClassGame): Promise<string[]> {
  const { classId, game, options, tables } = start;
  return db.transaction(async (tx) => {
    const { archivedAt } = await lockClass(tx, viewer, classId, "update");
    if (archivedAt) throw new Refused("archived", WORDS.archived);
    if ((await codesOf(tx, classId)).length > 0) {
      throw new Refused("under-way", WORDS.underWay);
    }
    const here = (await listedPupils(tx, classId)).filter(({ id }) => !tables?.absent.includes(id));
    if (here.length === 0) throw new Refused("too-few", WORDS.nobodyHere);
    if (!tables) return [await insertRoom(tx, { classId, kind: "whole-class", game, options })];

    const table = { classId, kind: "table", game, options } as const;
    const chosen = readChoice(table, table);
    const { most } = requireTableMode(chosen).game.seats(chosen.options);
    for (const pupils of dealTables(here, Math.min(tables.size, most), tables.by, unguessable)) {
      await keepPlaces(tx, await insertRoom(tx, table), pupils);
    }
    return codesOf(tx, classId);
  });
}

export async function endClassGame(
  db: Database,
  viewer: Person | null,
  { classId }: Pick<NewClassGame, "classId">,
): Promise<void> {
  await storingAhead(db, async (tx, ahead) => {
    await lockClass(tx, viewer, classId, "update");
    await closeRooms(tx, classId, ahead);
  });
}

/** The teacher gives an order without joining the room, so whichever pupil is hosting a table stays its host. */
export async function orderTables(db: Database, viewer: Person | null, { classId, order }: TableOrder): Promise<void> {
  await requireClass(db, viewer, classId);
  const codes = await codesOf(db, classId);
  if (order.type === "start-all") {
    for (const code of codes) await changeRoom(db, code, startIfReady);
    return;
  }
  if (!codes.includes(order.code)) throw noSuchRoom();
  await changeRoom(db, order.code, (open) => {
    if (order.type === "skip") return applyOrder(open, { type: "move-on", step: order.step });
    if (order.type === "hand-over") return applyOrder(open, order);
    return applyOrder(open, { type: order.type === "end" ? "to-lobby" : order.type });
  });
}

async function startIfReady(open: OpenRoom): Promise<void> {
  const someoneIsHere = open.room.members.some(({ plays, present, computer }) => plays && present && !computer);
  if (someoneIsHere && !progressOf(open.room)) await applyOrder(open, { type: "start" });
}
