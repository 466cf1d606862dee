/** Adding up points in the database: a person's by week, and the all-time totals that the public leaderboards read. */

import { tz } from "@date-fns/tz";
import { startOfWeek, subWeeks, type Day as Weekday } from "date-fns";
import { and, eq, type SQL, sql } from "drizzle-orm";
import type { Database } from "@/db/database";
import { seats } from "@/db/schema/records";
import { publicTotals } from "@/db/schema/totals";
import { FAMILIES, type Family } from "@/lib/games/list";
import type { Class } from "@/lib/people/classes/access";

/** `familyOf` for a row of `seats`. */
const SEAT_FAMILY: SQL = sql`case ${sql.join(
  FAMILIES.map((family) => sql`when starts_with(${seats.game}, ${family}) then ${family}::text`),
  sql` `,
)} end`;

type Calendar = Pick<Class, "timeZone" | "weekStartsOn">;

/**
 * When each of the last `count` weeks began, ending with the one that `now` is in. Weeks go by a
 * time zone's own clocks, so two in a year are not 168 hours long.
 */
export function weekStarts(now: Date, { timeZone, weekStartsOn }: Calendar, count: number): Date[] {
  const local = { in: tz(timeZone), weekStartsOn: weekStartsOn as Weekday };
  const latest = startOfWeek(now, local);
  return Array.from({ length: count }, (_, week) => new Date(+startOfWeek(subWeeks(latest, count - 1 - week), local)));
}

/**
 * One person's points, as rows of `family`, `weeks_ago` and `points`. A game counts in the week of its seat, and
 * all that came before the first of `starts` is one more week. The bounds are worked out here and not by Postgres,
 * whose list of time zones is not the one that a class's was checked against.
 */
export function weeklyPoints(personId: SQL, starts: readonly Date[]): SQL {
  const bounds = starts.map((start) => start.toISOString()).join();
  return sql`
    select
      ${SEAT_FAMILY} as family,
      ${starts.length}::int - width_bucket(${seats.beganAt}, string_to_array(${bounds}, ',')::timestamptz[]) as weeks_ago,
      sum(${seats.unaided})::int as points
    from ${seats}
    where ${seats.personId} = ${personId} and ${seats.unaided} > 0
    group by 1, 2`;
}

/** Rows of `board`, `person_id` and `points`, from the daily tries and the ranked wins that meet the conditions. */
export function rankedPoints(tries: SQL, wins: SQL): SQL {
  return sql`
    select part as board, person_id, sum(unaided) as points from daily_tries
    where person_id is not null and ${tries}
    group by part, person_id
    union all
    select ${SEAT_FAMILY}, person_id, count(*) from seats
    where ranked_win and ${wins}
    group by 1, person_id`;
}

/** Call it in the transaction that changed the person's tries or wins, after the change. */
export async function recountTotal(tx: Database, personId: string, board: Family): Promise<void> {
  // This waits for any other count of the same total, so that the next statement sees what that one committed.
  await tx
    .insert(publicTotals)
    .values({ personId, board, points: 0 })
    .onConflictDoUpdate({ target: [publicTotals.personId, publicTotals.board], set: { points: 0 } });
  const theirs = sql`person_id = ${personId}`;
  await tx
    .update(publicTotals)
    .set({
      points: sql`coalesce((select points from (${rankedPoints(theirs, theirs)}) own where board = ${board}), 0)`,
    })
    .where(and(eq(publicTotals.personId, personId), eq(publicTotals.board, board)));
}

/** Counts everyone's afresh, after tries or seats have been written in bulk. */
export function rebuildTotals(db: Database): Promise<void> {
  return db.transaction(async (tx) => {
    await tx.execute(sql`lock table ${publicTotals} in exclusive mode`);
    await tx.delete(publicTotals);
    await tx.execute(sql`insert into ${publicTotals} (board, person_id, points) ${rankedPoints(sql`true`, sql`true`)}`);
  });
}
