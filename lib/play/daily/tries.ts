/** Each player has one try a day at each part of the daily challenge, in a room of their own. */

import { and, eq, isNull, lt, notExists, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import type { Database } from "@/db/database";
import { dailyDeals, dailyTries } from "@/db/schema/daily";
import { rooms } from "@/db/schema/rooms";
import type { DailyScore } from "@/lib/games/descriptor";
import type { Family } from "@/lib/games/list";
import { dateInWords } from "@/lib/platform/day-words";
import { dayOf } from "@/lib/platform/days";
import { wordsOf } from "@/lib/platform/language/words";
import { Refused } from "@/lib/platform/refused";
import { rightNow, type When } from "@/lib/platform/settings";
import { type Listing, listingOf } from "@/lib/play/leaderboards/listing";
import { insertRoom } from "@/lib/play/rooms/join";
import { lockRoom } from "@/lib/play/rooms/load";
import { STORED_NAMES } from "@/lib/play/rooms/member-names";
import { OpenRoom } from "@/lib/play/rooms/open-room";
import { scoreTry, startPlay } from "@/lib/play/rooms/play";
import { noSuchRoom } from "@/lib/play/rooms/room";
import type { Visitor } from "@/lib/play/rooms/visitor";
import { dealPart } from "./deal";

const WORDS = wordsOf("dailyChallenge");

/** The code of the room that holds the visitor's try at a part today. The first call makes it, and the rest find it. */
export async function startTry(
  db: Database,
  { identity, person }: Visitor,
  part: Family,
  when: When = rightNow(),
): Promise<string> {
  if (identity === null) throw new Refused("no-cookie", WORDS.noCookie);
  const day = dayOf(when.now, when.timeZone);
  const theirs = and(eq(dailyTries.identity, identity), eq(dailyTries.day, day), eq(dailyTries.part, part));
  const { setup, ...chosen } = await dealPart(db, day, part);

  return db.transaction(async (tx) => {
    // A second tab waits here for the first to commit, and then finds its room.
    const made = await tx
      .insert(dailyTries)
      .values({ identity, day, part, personId: person?.id })
      .onConflictDoNothing()
      .returning();
    if (made.length === 0) {
      const [held] = await tx
        .select({ code: rooms.code })
        .from(dailyTries)
        .innerJoin(rooms, eq(rooms.id, dailyTries.roomId))
        .where(theirs);
      if (!held) throw new Refused("played", WORDS.played);
      return held.code;
    }

    const code = await insertRoom(tx, { ...chosen, kind: "daily", locked: true });
    const room = await lockRoom(tx, eq(rooms.code, code));
    if (!room) throw noSuchRoom();
    const open = new OpenRoom(tx, room);
    await startPlay(open, [await open.addMember({ identity, personId: person?.id, name: STORED_NAMES.you })], setup);
    await open.save();
    await tx.update(dailyTries).set({ roomId: room.id }).where(theirs);
    await scoreTry(tx, open.room);
    return code;
  });
}

/** What the daily page shows. It holds nothing of the deal, which is seen only by starting a try. */
export interface Today {
  /** "3 September 2027" */
  readonly date: string;
  readonly timeZone: string;
  readonly listing: Listing;
  /** The parts that the visitor has started. */
  readonly tries: Readonly<Partial<Record<Family, DailyScore>>>;
}

export async function getToday(db: Database, { identity, person }: Visitor, when: When = rightNow()): Promise<Today> {
  const theirs = and(eq(dailyTries.identity, identity ?? ""), eq(dailyTries.day, dayOf(when.now, when.timeZone)));
  const tries: Partial<Record<Family, DailyScore>> = {};
  for (const { part, unaided, helped, finished, roomId } of await db.select().from(dailyTries).where(theirs)) {
    tries[part] = { unaided, helped, finished: finished || roomId === null };
  }
  return {
    date: dateInWords(when.timeZone, when.now),
    timeZone: when.timeZone,
    listing: await listingOf(db, person),
    tries,
  };
}

/** Where both tried the same part on one day, the kept pupil's try stands: two accounts earn no second go. */
export async function mergeTries(tx: Database, keptId: string, duplicateId: string): Promise<void> {
  const kept = alias(dailyTries, "kept");
  const clash = tx
    .select()
    .from(kept)
    .where(and(eq(kept.identity, keptId), eq(kept.day, dailyTries.day), eq(kept.part, dailyTries.part)));
  await tx
    .update(dailyTries)
    .set({ identity: keptId, personId: keptId })
    .where(and(eq(dailyTries.personId, duplicateId), notExists(clash)));
}

/** Deals and guests' tries are of no use once their day is over in every time zone. */
export async function forgetOldDays(db: Database): Promise<void> {
  const over = sql`current_date - 2`;
  await db.delete(dailyDeals).where(lt(dailyDeals.day, over));
  await db.delete(dailyTries).where(and(isNull(dailyTries.personId), lt(dailyTries.day, over)));
}
