import { eq } from "drizzle-orm";
import type { Database } from "@/db/database";
import { rooms } from "@/db/schema/rooms";
import { tidyCode } from "@/lib/platform/secrets";
import { announce } from "./announce";
import { catchUp, membersToMarkSeen, needsCatchUp } from "./catch-up";
import { hideFromStrangers } from "./limits";
import { lockRoom, requireRoom } from "./load";
import { recall, remember } from "./memory";
import { OpenRoom } from "./open-room";
import { prepareComputer } from "./prepare-computer";
import { noSuchRoom, type Room } from "./room";
import { storingAhead } from "./store-ahead";
import { requireMember, type Visitor } from "./visitor";

/**
 * How a room changes, except by a plain move (`move.ts`): take its row lock, apply what is due, do the work, commit, and
 * only then tell anyone. If the work throws, nothing has changed. It may be run twice (`storingAhead`). Members show by
 * asking that they are here.
 */
export async function changeRoom(
  db: Database,
  code: string,
  work?: (open: OpenRoom) => Promise<void>,
  ...askers: readonly Visitor[]
): Promise<Room> {
  const { room, changed } = await storingAhead(db, async (tx, ahead) => {
    const locked = await lockRoom(tx, eq(rooms.code, code), recall(db, code));
    if (!locked) throw noSuchRoom();
    const open = new OpenRoom(tx, locked, ahead);
    await open.markSeen(askers.flatMap((asker) => membersToMarkSeen(locked, asker)));
    if (needsCatchUp(open.room)) await catchUp(open);
    await work?.(open);
    const changed = await open.save();
    return { room: open.room, changed };
  });
  remember(db, room);
  if (changed) announce(db, room);
  return room;
}

/** A room as it is stored, with nothing applied that is overdue. */
export async function refresh(db: Database, code: string): Promise<Room> {
  return remember(db, await requireRoom(db, code, recall(db, code)));
}

/** A room as it is now. */
export async function readRoom(db: Database, code: string, asker?: Visitor): Promise<Room> {
  return upToDate(db, await refresh(db, code), asker);
}

/** Applies anything overdue. The lock is taken only if there is some, or a member's `seenAt` needs renewing. */
async function upToDate(db: Database, room: Room, asker?: Visitor): Promise<Room> {
  await prepareComputer(room);
  if (asker && membersToMarkSeen(room, asker).length > 0) return changeRoom(db, room.code, undefined, asker);
  return needsCatchUp(room) ? changeRoom(db, room.code) : room;
}

/** Reads a room for one of its members, and notes that they are still there. `address` is their network's. */
export function readAsMember(db: Database, visitor: Visitor, typed: string, address: string): Promise<Room> {
  return hideFromStrangers(db, address, async () => {
    const room = await refresh(db, tidyCode(typed));
    // This comes first, so that a stranger's request causes no work.
    requireMember(room, visitor);
    return upToDate(db, room, visitor);
  });
}
