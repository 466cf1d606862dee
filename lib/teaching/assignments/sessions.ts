/**
 * Counting "today's session" as work. Nothing is handed in for it: a day counts if the pupil ended a session on it. So
 * a session's records are free to count for other work, and one session serves every class that asked for it.
 */
import { and, asc, gte } from "drizzle-orm";
import { type Database, isAmong } from "@/db/database";
import { seats } from "@/db/schema/records";
import { groupBy } from "@/lib/math/lists";
import { type Day, dayOf, daysAfter, startOf } from "@/lib/platform/days";
import { firstEachDay, type SessionDays } from "@/lib/play/device/session-days";
import { type Assignment, type AssignmentWeek, lastDayOf } from "./weeks";

interface SessionEnd {
  readonly recordId: string;
  readonly personId: string;
  readonly at: Date;
  /** A session teaches, so help in it is not held against the day. */
  readonly helped: false;
}

/** By pupil, oldest first, from before any of these weeks opened, in any time zone. The caller has checked the pupils. */
export async function readSessionEnds(
  db: Database,
  personIds: readonly string[],
  weeks: readonly AssignmentWeek[],
): Promise<ReadonlyMap<string, readonly SessionEnd[]>> {
  const [first] = weeks.map(({ opens }) => opens).sort();
  if (!first) return new Map();
  const since = startOf(daysAfter(first, -1), "UTC");
  const found = await db
    .select({ recordId: seats.recordId, personId: seats.personId, at: seats.sessionEndedAt })
    .from(seats)
    .where(and(isAmong(seats.personId, personIds), gte(seats.sessionEndedAt, since)))
    .orderBy(asc(seats.sessionEndedAt), asc(seats.recordId));
  const ends = found.flatMap(({ at, ...whose }): SessionEnd[] => (at ? [{ ...whose, at, helped: false }] : []));
  return groupBy(ends, ({ personId }) => personId);
}

export function daysOfWeek(assignment: Assignment, week: AssignmentWeek): Pick<SessionDays, "first" | "last"> {
  return { first: week.opens, last: lastDayOf(assignment, week) };
}

/** Those of one pupil's that count towards a week. One from earlier on the day that it was set does. */
export function countedEnds(
  ends: readonly SessionEnd[],
  assignment: Assignment,
  week: AssignmentWeek,
  timeZone: string,
): (SessionEnd & { readonly day: Day })[] {
  const dated = ends.map((end) => ({ ...end, day: dayOf(end.at, timeZone) }));
  const { stoppedAt } = assignment;
  return firstEachDay(dated, daysOfWeek(assignment, week)).filter(({ at }) => !stoppedAt || at <= stoppedAt);
}
