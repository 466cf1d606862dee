/** What becomes of tries after their day. */
import { and, eq, inArray, isNull, lt, notExists, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import type { Database } from "@/db/database";
import { dailyDeals, dailyTries } from "@/db/schema/daily";
import { members } from "@/db/schema/rooms";

/** Where both tried the same part on one day, the kept pupil's try stands: two accounts earn no second go. */
export async function mergeTries(tx: Database, keptId: string, duplicateId: string): Promise<void> {
  const kept = alias(dailyTries, "kept");
  const clash = tx
    .select()
    .from(kept)
    .where(and(eq(kept.identity, keptId), eq(kept.day, dailyTries.day), eq(kept.part, dailyTries.part)));
  const owner = { identity: keptId, personId: keptId };
  await tx
    .update(dailyTries)
    .set(owner)
    .where(and(eq(dailyTries.personId, duplicateId), notExists(clash)));
  const theirRooms = tx.select({ id: dailyTries.roomId }).from(dailyTries).where(eq(dailyTries.personId, keptId));
  await tx
    .update(members)
    .set(owner)
    .where(and(eq(members.personId, duplicateId), inArray(members.roomId, theirRooms)));
}

/** Deals and guests' tries are of no use once their day is over in every time zone. */
export async function forgetOldDays(db: Database): Promise<void> {
  const over = sql`current_date - 2`;
  await db.delete(dailyDeals).where(lt(dailyDeals.day, over));
  await db.delete(dailyTries).where(and(isNull(dailyTries.personId), lt(dailyTries.day, over)));
}
