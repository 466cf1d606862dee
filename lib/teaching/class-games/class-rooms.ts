/** A class game is the rooms that a class has: one for the whole class, or one for each table. */
import { eq, min, sql } from "drizzle-orm";
import type { Database } from "@/db/database";
import { members, rooms } from "@/db/schema/rooms";
import { CHANNEL } from "@/lib/play/rooms/announce";
import { catchUp } from "@/lib/play/rooms/catch-up";
import type { ListedPupil } from "@/lib/play/rooms/listed-pupils";
import { lockRoom } from "@/lib/play/rooms/load";
import { type Ahead, OpenRoom } from "@/lib/play/rooms/open-room";
import { closePlay } from "@/lib/play/rooms/play";
import type { Room } from "@/lib/play/rooms/room";

/** In the order in which they were dealt, which numbers the tables. */
export async function codesOf(db: Database, classId: string): Promise<string[]> {
  const found = await db
    .select({ code: rooms.code })
    .from(rooms)
    .leftJoin(members, eq(members.roomId, rooms.id))
    .where(eq(rooms.classId, classId))
    .groupBy(rooms.id)
    .orderBy(min(members.id));
  return found.map(({ code }) => code);
}

/** Keeps a place for each pupil. They are away until they come to it. */
export async function keepPlaces(tx: Database, code: string, pupils: readonly ListedPupil[]): Promise<void> {
  await withRoom(tx, code, async (room) => {
    const open = new OpenRoom(tx, room);
    for (const { id, name, level } of pupils) {
      await open.addMember({ identity: id, personId: id, name, level, present: false, seenAt: new Date(0) });
    }
    await open.save();
  });
}

/** What was tried in a game that is not finished still goes into the pupils' records. The caller has locked the class's row. */
export async function closeRooms(tx: Database, classId: string, ahead: Ahead): Promise<void> {
  for (const code of await codesOf(tx, classId)) {
    await withRoom(tx, code, async (room) => {
      const open = new OpenRoom(tx, room, ahead);
      await catchUp(open);
      await closePlay(open);
      await tx.delete(rooms).where(eq(rooms.id, room.id));
    });
  }
}

/** In place of `changeRoom`, for a change that is part of a larger transaction. It is announced when that commits. */
async function withRoom(tx: Database, code: string, work: (room: Room) => Promise<void>): Promise<void> {
  const room = await lockRoom(tx, eq(rooms.code, code));
  if (!room) return;
  await work(room);
  await tx.execute(sql`select pg_notify(${CHANNEL}, ${`${code} ${room.sequence + 1}`})`);
}
