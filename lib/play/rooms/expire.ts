import { and, eq, gt, lte, notExists, type SQL, sql } from "drizzle-orm";
import type { Database } from "@/db/database";
import { records, seats } from "@/db/schema/records";
import { members, rooms } from "@/db/schema/rooms";
import { log } from "@/lib/platform/log";
import { lockRoom } from "./load";
import { OpenRoom } from "./open-room";
import { closePlay, replayIfStale } from "./play";
import { IDLE_HOURS } from "./room";
import { storingAhead } from "./store-ahead";

/** Deletes idle rooms, storing any unfinished game first. Then deletes room records that no person or room is linked to. */
export async function expireRooms(db: Database): Promise<void> {
  const since = sql`now() - make_interval(hours => ${IDLE_HOURS})`;
  const seen = db
    .select()
    .from(members)
    .where(and(eq(members.roomId, rooms.id), gt(members.seenAt, since)));
  const idle = sql`${lte(rooms.updatedAt, since)} and ${notExists(seen)}`;
  for (const { id } of await db.select({ id: rooms.id }).from(rooms).where(idle)) {
    await expire(db, sql`${eq(rooms.id, id)} and ${idle}`).catch((error: unknown) =>
      log.error("A room could not be cleared away", error, { room: id }),
    );
  }

  const linked = db.select().from(seats).where(eq(seats.recordId, records.id));
  const inPlay = db.select().from(rooms).where(eq(rooms.recordId, records.id));
  await db.delete(records).where(and(eq(records.heldBy, "room"), notExists(linked), notExists(inPlay)));
}

function expire(db: Database, stillIdle: SQL): Promise<void> {
  return storingAhead(db, async (tx, ahead) => {
    // Someone may have come back meanwhile, or another instance have got here first.
    const room = await lockRoom(tx, stillIdle);
    if (!room) return;
    const open = new OpenRoom(tx, room, ahead);
    await replayIfStale(open);
    await closePlay(open);
    await tx.delete(rooms).where(eq(rooms.id, room.id));
  });
}
