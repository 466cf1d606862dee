/**
 * How pupils did in checks. Only a pupil's first answer to each question counts, on whatever device it was given. So
 * beginning again is no second go, and a check that was left on one device can be finished on another.
 */
import { and, asc, eq, inArray, sql } from "drizzle-orm";
import type { Database } from "@/db/database";
import { assignments } from "@/db/schema/assignments";
import { attempts, records, seats } from "@/db/schema/records";
import { CHECK_MODE, type CheckItem } from "@/lib/games/check-item";
import type { Attempt } from "@/lib/games/game";
import { groupBy } from "@/lib/math/lists";
import { inTurns } from "@/lib/platform/turns";
import { playedBy, type ReportedPupil } from "@/lib/teaching/scope";

/** One pupil's go at one check. */
export interface CheckSitting {
  readonly assignmentId: string;
  readonly personId: string;
  /** The record in which they began it. */
  readonly recordId: string;
  readonly asked: number;
  /** "I don't know" is an answer. */
  readonly answered: number;
  readonly right: number;
  /** Until it is, `right` is no score, and must not be compared with one. */
  readonly finished: boolean;
  /** Of their first answer and their last. */
  readonly beganAt: Date;
  readonly at: Date;
  /** In the order asked. */
  readonly misses: readonly CheckMiss[];
}

/** `givenWords(item, entered)` says it, and `subjectOfMiss(miss)` pictures it. `entered` is null for "I don't know". */
export interface CheckMiss extends Pick<Attempt, "task" | "entered" | "right" | "arithmetic"> {
  readonly item: CheckItem;
  /** Its place in the check, from 0. */
  readonly position: number;
  readonly recordId: string;
  readonly at: Date;
}

type Answer = CheckMiss & Pick<CheckSitting, "assignmentId" | "personId" | "asked">;

/** Each check has 20 answers a pupil, so they are read for fewer pupils at a time than other things are. */
const PUPILS_A_READ = 50;

/** A pupil who has answered nothing has no sitting, and nor has an assignment that is not a check. */
export async function readSittings(
  db: Database,
  pupils: readonly ReportedPupil[],
  assignmentIds: readonly string[],
): Promise<CheckSitting[]> {
  if (assignmentIds.length === 0) return [];
  return inTurns(pupils, PUPILS_A_READ, (batch) => sittingsOf(db, batch, assignmentIds));
}

async function sittingsOf(
  db: Database,
  pupils: readonly ReportedPupil[],
  assignmentIds: readonly string[],
): Promise<CheckSitting[]> {
  const items = sql`(${assignments.practice} -> 'items')`;
  const { personId, recordId, position, task, entered, right, arithmetic, at } = attempts;
  const answers: Answer[] = await db
    .select({
      assignmentId: assignments.id,
      ...{ personId, recordId, position, task, entered, right, arithmetic, at },
      item: sql<CheckItem>`${items} -> ${position}`,
      asked: sql<number>`jsonb_array_length(${items})`,
    })
    .from(seats)
    .innerJoin(records, eq(records.id, seats.recordId))
    // A check has only its first week.
    .innerJoin(assignments, sql`${seats.playedFor} = ${assignments.id} || '_0'`)
    .innerJoin(attempts, and(eq(recordId, seats.recordId), eq(attempts.seat, seats.seat)))
    .where(
      and(
        eq(seats.game, CHECK_MODE),
        sql`${records.setup} -> 'items' = ${items}`,
        inArray(assignments.id, [...assignmentIds]),
        playedBy(pupils, seats.personId, at),
      ),
    )
    .orderBy(asc(at), asc(recordId), asc(position));
  return [...groupBy(answers, (answer) => `${answer.assignmentId} ${answer.personId}`).values()].flatMap(sittingOf);
}

/** `answers` are one pupil's to one check, oldest first. */
function sittingOf(answers: readonly Answer[]): CheckSitting[] {
  const counted = [...groupBy(answers, ({ position }) => `${position}`).values()].flatMap((same) => same.slice(0, 1));
  const [first, last] = [counted[0], counted.at(-1)];
  if (!first || !last) return [];
  const { assignmentId, personId, recordId, asked } = first;
  const misses = counted.filter(({ right }) => !right);
  const counts = { asked, answered: counted.length, right: counted.length - misses.length };
  const finished = counted.length === asked;
  return [{ assignmentId, personId, recordId, ...counts, finished, beganAt: first.at, at: last.at, misses }];
}
