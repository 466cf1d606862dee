import { asc, type Column, eq, getTableColumns, type SQL, sql } from "drizzle-orm";
import { type Database, rows } from "@/db/database";
import { enrolments, teachers } from "@/db/schema/classes";
import { members, rooms } from "@/db/schema/rooms";
import { type ListedGame, TABLE_GAMES } from "@/lib/games/list";
import { Refused } from "@/lib/server/refused";

export type Member = typeof members.$inferSelect;

/** A room as it stood at one moment. */
export interface Room extends Readonly<typeof rooms.$inferSelect> {
  /** In order of arrival. */
  readonly members: readonly Member[];
  /** That moment, by the database's clock, which every instance shares. */
  readonly now: number;
}

/** Someone whom no instance has heard from for this long is away. It is three heartbeats. */
export const AWAY_AFTER_MS = 15_000;

/** A room in which nothing has happened, and nobody has been seen, for this long is deleted. */
export const IDLE_HOURS = 24;

/** Whether a person is a pupil or a teacher of a class. */
export function belongsTo(classId: Column, personId: Column | string | null): SQL {
  const on = (list: typeof enrolments | typeof teachers): SQL =>
    sql`exists (select from ${list} where ${list.classId} = ${classId} and ${list.personId} = ${personId})`;
  return sql`(${on(enrolments)} or ${on(teachers)})`;
}

/** For members joined to their rooms. Whoever has left a class, in any way, is out of its rooms. */
export const isOut = sql<boolean>`(${members.removed} or (${rooms.classId} is not null
  and ${members.personId} is not null and not ${belongsTo(rooms.classId, members.personId)}))`;

/** With `lock`, nobody else can change the room until the transaction ends. */
export async function getRoom(db: Database, which: SQL, lock = false): Promise<Room | null> {
  const query = db.select().from(rooms).where(which);
  const [room] = await (lock ? query.for("no key update") : query);
  if (!room) return null;
  // Read after the lock is won: the wait may have been long.
  const [present, [clock]] = await Promise.all([
    db
      .select({ ...getTableColumns(members), removed: isOut })
      .from(members)
      .innerJoin(rooms, eq(rooms.id, members.roomId))
      .where(eq(members.roomId, room.id))
      .orderBy(asc(members.id)),
    rows<{ now: number }>(db, sql`select floor(extract(epoch from clock_timestamp()) * 1000)::float8 as now`),
  ]);
  return { ...room, members: present, now: clock?.now ?? 0 };
}

export function noSuchRoom(): Refused {
  return new Refused("no-such-room", "There is no game with that code. It may have finished.");
}

export function requireGame(id: string): ListedGame {
  const listed = TABLE_GAMES.find(({ game }) => game.id === id);
  if (!listed) throw new Refused("unknown-game", "This server does not have that game.");
  return listed;
}

export function isHere(member: Member, now: number): boolean {
  return !member.removed && (member.computer !== null || now - member.seenAt.getTime() < AWAY_AFTER_MS);
}

/** Whether a member runs the room: its owners do and, while none is here, so does whoever has been here longest. */
export function isHost({ members, kind }: Room, member: Member): boolean {
  if (kind === "daily") return false;
  if (member.owner) return !member.removed;
  // A whole class waits for its teacher.
  if (kind === "whole-class") return false;
  const here = members.filter(({ present, computer }) => present && computer === null);
  return !here.some(({ owner }) => owner) && here[0]?.id === member.id;
}
