import { eq } from "drizzle-orm";
import type { Database } from "@/db/database";
import { rooms } from "@/db/schema/rooms";
import { announce } from "./news";
import { OpenRoom } from "./open-room";
import { getRoom, noSuchRoom, type Room } from "./room";
import { needsSettling, settle } from "./settle";

/**
 * The one way to change a room: take its row lock, apply what is due, do the work, commit, and only then tell anyone.
 * If the work throws, nothing has changed.
 */
export async function changeRoom(db: Database, code: string, work?: (open: OpenRoom) => Promise<void>): Promise<Room> {
  const { room, changed } = await db.transaction(async (tx) => {
    const locked = await getRoom(tx, eq(rooms.code, code), true);
    if (!locked) throw noSuchRoom();
    const open = new OpenRoom(tx, locked);
    if (needsSettling(locked)) await settle(open);
    await work?.(open);
    const changed = await open.save();
    return { room: open.room, changed };
  });
  if (changed) announce(db, room);
  return room;
}

/** A room as it is now. It takes the lock only if something is due. */
export async function readRoom(db: Database, code: string): Promise<Room> {
  const room = await getRoom(db, eq(rooms.code, code));
  if (!room) throw noSuchRoom();
  return needsSettling(room) ? changeRoom(db, code) : room;
}
