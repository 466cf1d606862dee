/**
 * The rooms that this instance has lately read or changed, so that a move need not read its room. A copy may be out of
 * date, so nothing is answered or shown from one until the database has vouched for it.
 */
import type { Database } from "@/db/database";
import { HOUR_MS } from "@/lib/math/time";
import { forgetOldest } from "@/lib/platform/forget-oldest";
import type { Room } from "./room";

export const MOST_REMEMBERED = 2000;

interface Copy {
  readonly room: Room;
  /** When it was made, by this computer's clock. */
  readonly at: number;
}

// Each of Next's bundles has its own copy of this module.
const shared = globalThis as { reckonRooms?: WeakMap<Database, Map<string, Copy>> };
shared.reckonRooms ??= new WeakMap();
const byDatabase = shared.reckonRooms;

/** Only for a room that has been committed. It is given back. */
export function remember(db: Database, room: Room): Room {
  const copies = byDatabase.get(db) ?? new Map<string, Copy>();
  byDatabase.set(db, copies);
  const known = copies.get(room.code)?.room;
  // A read can be overtaken by a change.
  if (known?.id === room.id && known.sequence > room.sequence) return room;
  // Added afresh, so that the room to be forgotten first is the one that was used longest ago.
  copies.delete(room.code);
  copies.set(room.code, { room, at: Date.now() });
  forgetOldest(copies, ({ at }) => copies.size > MOST_REMEMBERED || Date.now() - at >= HOUR_MS);
  return room;
}

/** The room as it was last seen, with its clock run on to the present. */
export function recall(db: Database, code: string): Room | undefined {
  const copy = byDatabase.get(db)?.get(code);
  return copy && { ...copy.room, now: copy.room.now + Date.now() - copy.at };
}
