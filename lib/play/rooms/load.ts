/** Reading a room from the database: its row, its members, and the events that came after its snapshot. */
import { eq, getTableColumns, type SQL, sql } from "drizzle-orm";
import { type Database, prepared } from "@/db/database";
import { members, type RoomProgress, roomEvents, rooms } from "@/db/schema/rooms";
import type { GameEvent } from "@/lib/games/game";
import { BUILD, progressAfter, progressOf } from "./play";
import { databaseNow, isOut, type Member, noSuchRoom, type Room, SNAPSHOT_EVERY } from "./room";

type Placed = readonly [position: number, event: GameEvent<unknown>];

const memberAsJson = sql.join(
  Object.entries({ ...getTableColumns(members), removed: isOut }).map(
    ([key, value]) => sql`'${sql.raw(key)}', ${value}`,
  ),
  sql`, `,
);

const read = prepared((db) =>
  db
    .select({
      ...getTableColumns(rooms),
      members: sql<(Omit<Member, "seenAt"> & { seenAt: string })[] | null>`json_agg(json_build_object(${memberAsJson})
        order by ${members.id}) filter (where ${members.id} is not null)`,
      latest: sql<Placed[] | null>`(select json_agg(json_build_array(position, event) order by position) from (
        select position, event from ${roomEvents} where ${roomEvents.recordId} = ${rooms.recordId}
        order by position desc limit ${sql.raw(String(SNAPSHOT_EVERY - 1))}) as latest)`,
      now: databaseNow,
    })
    .from(rooms)
    .leftJoin(members, eq(members.roomId, rooms.id))
    .where(eq(rooms.code, sql.placeholder("code")))
    .groupBy(rooms.id)
    .prepare("room"),
);

/** Reads it all in one statement, so it agrees even with no lock. An `earlier` copy saves applying events again. */
export async function getRoom(db: Database, code: string, earlier?: Room): Promise<Room | null> {
  const [found] = await read(db).execute({ code });
  if (!found) return null;
  const { latest, ...row } = found;
  const room = {
    ...row,
    members: (row.members ?? []).map((member) => ({ ...member, seenAt: new Date(member.seenAt) })),
  };
  const snapshot = progressOf(room);
  // Another build's snapshot is of no use: catching up replays the whole record.
  if (snapshot?.build !== BUILD) return room;
  const from = furthest(room, snapshot, earlier);
  const since = (latest ?? []).flatMap(([position, event]) => (position >= from.events ? [event] : []));
  return { ...room, progress: since.length > 0 ? progressAfter(room, from, since) : from };
}

/** The snapshot, unless an earlier copy of the same game had got further. An unchanged game keeps its very state. */
function furthest(room: Room, snapshot: RoomProgress, earlier: Room | undefined): RoomProgress {
  if (earlier?.recordId !== room.recordId || earlier.sequence > room.sequence) return snapshot;
  const known = earlier.progress;
  if (known?.build !== BUILD || known.startedAt !== snapshot.startedAt) return snapshot;
  return known.events > snapshot.events || earlier.sequence === room.sequence ? known : snapshot;
}

export async function requireRoom(db: Database, code: string, earlier?: Room): Promise<Room> {
  const room = await getRoom(db, code, earlier);
  if (!room) throw noSuchRoom();
  return room;
}

/** Nobody else can change the room until the transaction ends. */
export async function lockRoom(tx: Database, which: SQL, earlier?: Room): Promise<Room | null> {
  const [locked] = await tx.select({ code: rooms.code }).from(rooms).where(which).for("no key update");
  // Read after the lock is won: the wait may have been long.
  return locked ? getRoom(tx, locked.code, earlier) : null;
}
