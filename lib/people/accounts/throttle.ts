import { and, eq, inArray, lt, type SQL, sql } from "drizzle-orm";
import type { Database } from "@/db/database";
import { throttles } from "@/db/schema/people";
import { Paused } from "@/lib/platform/refused";
import { type PauseCause, pauseInWords } from "./pause-words";

/** How many tries are free, and what happens after them. */
export interface Limit {
  readonly name: string;
  readonly free: number;
  /** The first pause, in seconds. Each further try doubles it, up to `longestPause`. */
  readonly pause: number;
  readonly longestPause: number;
  /** The count starts again this many seconds after the first try, or once a pause has run out if that is later. */
  readonly window: number;
  /** What the refusal says has happened. */
  readonly cause: PauseCause;
}

/** Counted by account. A whole school shares one address, so wrong passwords are never counted by that. */
export const WRONG_PASSWORDS: Limit = {
  name: "password",
  free: 5,
  pause: 30,
  longestPause: 3600,
  window: 86_400,
  cause: "wrongTries",
};

/** Counted by network address, with room for a school's worth of typing mistakes. */
export const UNKNOWN_CODES: Limit = {
  name: "code",
  free: 600,
  pause: 5,
  longestPause: 60,
  window: 600,
  cause: "unknownCodes",
};

const seconds = (count: number | SQL): SQL => sql`now() + make_interval(secs => ${count})`;
const keyOf = (limit: Limit, subject: string): string => `${limit.name}:${subject}`;

/**
 * Counts a try, or throws if the subject is paused. It is counted before it is judged, in one statement, so that a
 * rush of guesses across instances gets no more than its share. Call it outside the transaction that may fail.
 */
export async function spendTry(db: Database, limit: Limit, subject: string): Promise<void> {
  const key = keyOf(limit, subject);
  const paused = sql`coalesce(${throttles.pausedUntil} > now(), false)`;
  const forgotten = sql`${throttles.forgetAt} <= now()`;
  const count = sql`case when ${forgotten} then 1 else ${throttles.count} + 1 end`;
  const pause = sql`least(${limit.longestPause}::float8, ${limit.pause}::float8 * power(2, least(${count} - ${limit.free}::int, 20)))`;
  const counted = await db
    .insert(throttles)
    .values({ key, count: 1, forgetAt: seconds(limit.window) })
    .onConflictDoUpdate({
      target: throttles.key,
      set: {
        count,
        pausedUntil: sql`case when ${count} >= ${limit.free}::int then ${seconds(pause)} end`,
        forgetAt: sql`case when ${forgotten} then ${seconds(limit.window)} else ${throttles.forgetAt} end`,
      },
      setWhere: sql`not ${paused}`,
    })
    .returning({ key: throttles.key });
  if (counted.length > 0) return;

  const left = sql<number>`ceil(extract(epoch from ${throttles.pausedUntil} - now()))::int`;
  const [held] = await db.select({ left }).from(throttles).where(eq(throttles.key, key));
  const secondsLeft = Math.max(1, held?.left ?? 1);
  throw new Paused(pauseInWords(limit.cause, secondsLeft), secondsLeft);
}

/** Gives back one try that turned out to be right, leaving the wrong ones counted. */
export async function refundTry(db: Database, limit: Limit, subject: string): Promise<void> {
  await db
    .update(throttles)
    .set({
      count: sql`greatest(${throttles.count} - 1, 0)`,
      pausedUntil: sql`case when ${throttles.count} > ${limit.free}::int then ${throttles.pausedUntil} end`,
    })
    .where(eq(throttles.key, keyOf(limit, subject)));
}

/** Forgets every try, and ends any pause. */
export async function clearTries(db: Database, limit: Limit, subject: string): Promise<void> {
  await db.delete(throttles).where(eq(throttles.key, keyOf(limit, subject)));
}

/** Those of the subjects that are paused now. */
export async function pausedAmong(db: Database, limit: Limit, subjects: readonly string[]): Promise<Set<string>> {
  const keys = subjects.map((subject) => keyOf(limit, subject));
  const held = await db
    .select({ key: throttles.key })
    .from(throttles)
    .where(and(inArray(throttles.key, keys), lt(sql`now()`, throttles.pausedUntil)));
  return new Set(held.map(({ key }) => key.slice(keyOf(limit, "").length)));
}
