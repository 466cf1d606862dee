/**
 * Before a whole class's game is ended, it is stored as far as it has got, a few attempts to a transaction. The one that
 * ends it adds what is missing. So if this is cut short, the game is still on, and is stored whole when it does end.
 */
import { and, eq, not } from "drizzle-orm";
import type { Database } from "@/db/database";
import { records } from "@/db/schema/records";
import { members, rooms } from "@/db/schema/rooms";
import type { Derived } from "@/lib/games/record";
import { batchesOf, giveWay } from "@/lib/platform/turns";
import { addAttempts, growEvents, growSeats } from "@/lib/play/records/grow";
import { attemptRows } from "@/lib/play/records/store";
import { deriveAhead } from "./derive-ahead";
import type { Ahead } from "./open-room";
import type { Room } from "./room";
import { type Derivation, heldByRoom, type Sitter } from "./room-record";

export const ATTEMPTS_A_TRANSACTION = 60;
/** Each piece rewrites those before it, so a longer game has no more of them. */
const PIECES_OF_EVENTS = 4;

class NotStoredAhead extends Error {
  constructor(readonly room: Room) {
    super();
  }
}

/**
 * A transaction that might end a room's game. If it comes to end a whole class's, it is rolled back, and run once more
 * when that game has been stored ahead. So `work` must change nothing outside the database.
 */
export async function storingAhead<Result>(
  db: Database,
  work: (tx: Database, ahead: Ahead) => Promise<Result>,
): Promise<Result> {
  function interrupt(room: Room): null {
    if (room.kind === "whole-class") throw new NotStoredAhead(room);
    return null;
  }
  try {
    return await db.transaction((tx) => work(tx, interrupt));
  } catch (error) {
    if (!(error instanceof NotStoredAhead)) throw error;
    const derivation = await storeAhead(db, error.room);
    return db.transaction((tx) => work(tx, ({ recordId }) => (derivation?.deal.id === recordId ? derivation : null)));
  }
}

/** It is slow, so never call it in a transaction. */
export async function storeAhead(db: Database, room: Room): Promise<Derivation | null> {
  const derivation = await deriveAhead(db, room);
  const derived = derivation?.soFar();
  if (derived && derived.attempts.length > ATTEMPTS_A_TRANSACTION) await storeInPieces(db, room, derived);
  return derivation;
}

async function storeInPieces(db: Database, room: Room, derived: Derived): Promise<void> {
  const { record } = derived;
  for (let piece = 1; piece <= PIECES_OF_EVENTS; piece++) {
    const events = record.events.slice(0, Math.ceil((record.events.length * piece) / PIECES_OF_EVENTS));
    await db.transaction(async (tx) => {
      if ((await lockSitters(tx, room)).length > 0) await growEvents(tx, { ...derived, record: { ...record, events } });
    });
    await giveWay();
  }
  const stored = await db.transaction(async (tx) => {
    const held = heldByRoom(derived, await lockSitters(tx, room));
    if (held.links.length > 0) await growSeats(tx, held);
    return held;
  });
  await giveWay();
  for await (const some of batchesOf(attemptRows(stored, new Date()), ATTEMPTS_A_TRANSACTION)) {
    await db.transaction(async (tx) => {
      // Someone may have been erased or merged since the last piece.
      const sitters = new Map((await lockSitters(tx, room)).map(({ seat, personId }) => [seat, personId]));
      await addAttempts(
        tx,
        some.filter(({ seat, personId }) => sitters.get(seat) === personId),
      );
    });
  }
  await giveWay();
}

/** Takes the room's lock, and gives who is in it. Once the game has been ended or closed, that is nobody. */
async function lockSitters(tx: Database, { id, recordId }: Room): Promise<Sitter[]> {
  await tx.select({ id: rooms.id }).from(rooms).where(eq(rooms.id, id)).for("no key update");
  return tx
    .select({ seat: members.seat, personId: members.personId })
    .from(rooms)
    .innerJoin(records, eq(records.id, rooms.recordId))
    .innerJoin(members, eq(members.roomId, rooms.id))
    .where(and(eq(rooms.id, id), eq(records.id, recordId ?? ""), not(records.over)));
}
