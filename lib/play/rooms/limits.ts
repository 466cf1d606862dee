/** How much anyone may ask of rooms. A whole school shares one address, so limits by address allow for a whole school. */
import { and, eq, or, sql } from "drizzle-orm";
import type { Database } from "@/db/database";
import { members, rooms } from "@/db/schema/rooms";
import { type Limit, refundTry, spendTry, UNKNOWN_CODES } from "@/lib/people/accounts/throttle";
import { wordsOf } from "@/lib/platform/language/words";
import { Refused } from "@/lib/platform/refused";
import { belongsTo } from "./room";
import { notAMember, type Visitor } from "./visitor";

const WORDS = wordsOf("joiningRefusals");

export const NEW_ROOMS: Limit = {
  name: "new-room",
  free: 2000,
  pause: 5,
  longestPause: 60,
  window: 3600,
  cause: "newRooms",
};

/** Counted apart from class codes, so that guessing at rooms stops nobody from signing in. */
export const UNKNOWN_ROOMS: Limit = { ...UNKNOWN_CODES, name: "room-code" };

/** Joins, moves and orders, by one visitor at one instance. */
export const MOST_A_MINUTE = 600;

/** Open at one instance. Whoever is refused one polls instead. */
export const MOST_STREAMS = { member: 6, address: 5000, instance: 10_000 } as const;

const taps = { minute: 0, counts: new Map<string | null, number>() };

/** Kept in memory, so that a flood is turned away before it queues for a room's lock. */
export function countTap({ identity }: Visitor, now = Date.now()): void {
  const minute = Math.floor(now / 60_000);
  if (minute !== taps.minute) Object.assign(taps, { minute, counts: new Map() });
  const count = (taps.counts.get(identity) ?? 0) + 1;
  taps.counts.set(identity, count);
  if (count > MOST_A_MINUTE) throw new Refused("too-fast", WORDS.tooManyTaps);
}

/** For joining. A wrong code counts against the address, but a pause never stops a room's members or its class. */
export async function limitCodeGuesses<Value>(
  db: Database,
  { visitor, address, code }: { readonly visitor: Visitor; readonly address: string; readonly code: string },
  work: () => Promise<Value>,
): Promise<Value> {
  if (await isExpected(db, visitor, code)) return work();
  await spendTry(db, UNKNOWN_ROOMS, address);
  if ((await db.$count(rooms, eq(rooms.code, code))) > 0) await refundTry(db, UNKNOWN_ROOMS, address);
  return work();
}

/** For all but joining. A stranger gets the same answer whether or not the room exists, and it counts as a wrong code. */
export async function hideFromStrangers<Value>(
  db: Database,
  address: string,
  work: () => Promise<Value>,
): Promise<Value> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof Refused && ["no-such-room", "not-a-member"].includes(error.code))) throw error;
    await spendTry(db, UNKNOWN_ROOMS, address);
    throw notAMember();
  }
}

async function isExpected(db: Database, { identity, person }: Visitor, code: string): Promise<boolean> {
  if (identity === null) return false;
  const found = await db
    .select({ id: rooms.id })
    .from(rooms)
    .leftJoin(members, and(eq(members.roomId, rooms.id), eq(members.identity, identity)))
    .where(and(eq(rooms.code, code), or(sql`${members.id} is not null`, belongsTo(rooms.classId, person?.id ?? null))));
  return found.length > 0;
}
