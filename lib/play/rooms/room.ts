import { type Column, type SQL, sql } from "drizzle-orm";
import { enrolments, teachers } from "@/db/schema/classes";
import { members, rooms } from "@/db/schema/rooms";
import type { TableMode } from "@/lib/games/descriptor";
import { getMode, isTableMode } from "@/lib/games/list";
import type { Refused } from "@/lib/platform/refused";
import { refusedInRoom } from "./refusals";

export type Member = typeof members.$inferSelect;

/** A room as it stood at one moment. Unlike its row, its `progress` takes in every event. */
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

/** The row's `progress` is a snapshot, which is always fewer than this many events behind. */
export const SNAPSHOT_EVERY = 16;

/** Whether a person is a pupil or a teacher of a class. */
export function belongsTo(classId: Column, personId: Column | string | null): SQL {
  const on = (list: typeof enrolments | typeof teachers): SQL =>
    sql`exists (select from ${list} where ${list.classId} = ${classId} and ${list.personId} = ${personId})`;
  return sql`(${on(enrolments)} or ${on(teachers)})`;
}

/** For members joined to their rooms. Whoever has left a class, in any way, is out of its rooms. */
export const isOut = sql<boolean>`(${members.removed} or (${rooms.classId} is not null
  and ${members.personId} is not null and not ${belongsTo(rooms.classId, members.personId)}))`;

/** For members joined to their rooms: whether `present` is wrong, if someone unheard for that long is away. */
export function presenceDiffers(awayAfterMs: number): SQL<boolean> {
  const heard = sql`${members.seenAt} > now() - make_interval(secs => ${awayAfterMs / 1000})`;
  return sql`${members.present} <> (not ${isOut} and (${members.computer} is not null or ${heard}))`;
}

export const databaseNow = sql<number>`floor(extract(epoch from clock_timestamp()) * 1000)::float8`;

export function noSuchRoom(): Refused {
  return refusedInRoom("no-such-room");
}

// Each of Next's bundles has its own copy of the games. All use the last that was loaded, so that what a game has worked
// out for an action is not worked out again for a stream.
const games = Object.assign(globalThis, { reckonGetMode: getMode });

export function requireTableMode(room: Pick<Room, "game" | "rules">): TableMode {
  const listed = games.reckonGetMode(room);
  if (!listed || !isTableMode(listed)) throw refusedInRoom("unknown-game");
  return listed;
}

export function isHere(member: Member, now: number): boolean {
  return !member.removed && (member.computer !== null || now - member.seenAt.getTime() < AWAY_AFTER_MS);
}

/** Whether a member runs the room: its owners do and, while none is here, so does whoever has been here longest. */
export function isHost({ members, kind }: Pick<Room, "members" | "kind">, member: Member): boolean {
  if (kind === "daily") return false;
  if (member.owner) return !member.removed;
  // A whole class waits for its teacher.
  if (kind === "whole-class") return false;
  const here = members.filter(({ present, computer }) => present && computer === null);
  return !here.some(({ owner }) => owner) && here[0]?.id === member.id;
}
