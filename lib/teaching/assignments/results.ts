/** How well a week of an assignment went. It reads all that was played for it, and not only what was handed in. */
import { min } from "date-fns";
import { and, count, eq, gte, isNotNull, type SQL, sql } from "drizzle-orm";
import { type Database, isAmong } from "@/db/database";
import { handIns } from "@/db/schema/assignments";
import { attempts, records, seats } from "@/db/schema/records";
import { byPupil, type Evidence } from "@/lib/learning/evidence";
import type { Shows } from "@/lib/learning/skills/evidence-of";
import { type Tally, tallyOf } from "@/lib/learning/skills/tally";
import { type Day, daysAfter, startOf } from "@/lib/platform/days";
import { inTurns, PUPILS_A_TURN } from "@/lib/platform/turns";
import { readSittings } from "@/lib/teaching/checks/sittings";
import { playedBy, type Scope } from "@/lib/teaching/scope";
import type { WeekReport } from "./report";
import { type Assignment, lastDayOf, printAssignedId } from "./weeks";

/** One week of one assignment. Holding one shows that the viewer teaches its class. */
export interface SetWeek {
  readonly scope: Scope;
  readonly assignment: Assignment;
  readonly week: WeekReport;
}

export interface Played {
  readonly tally: Tally;
  /** Cards, boards or games that were begun and left. */
  readonly unfinished: number;
  /** Those that ended and were not handed in: they were skipped, or the pupil had to be given answers. */
  readonly uncounted: number;
}

export interface WeekResult extends SetWeek, Played {
  /** Those with most left to do come first, and then those with most misses. */
  readonly pupils: readonly (WeekReport["completions"][number] & Played)[];
  /** Some of it reached an earlier release, which noted only what was handed in. */
  readonly isPartial: boolean;
}

/** The caller has had the pupils' records rebuilt first. */
export async function readResult(db: Database, set: SetWeek): Promise<WeekResult> {
  const each = await byBatch(set, (part) => readEachPupil(db, part));
  const misses = ({ tally }: Played): number => tally.tries - tally.right;
  const pupils = each
    .map(({ completion, shown, games }) => ({ ...completion, ...playedIn(shown, games) }))
    .sort((a, b) => Number(b.unreceived) - Number(a.unreceived) || a.done - b.done || misses(b) - misses(a));
  const [shown, games] = [each.flatMap((one) => one.shown), each.flatMap((one) => one.games)];
  const isPartial = !set.assignment.starts && games.some(({ playedFor }) => !playedFor);
  return { ...set, ...playedIn(shown, games), pupils, isPartial };
}

interface Game {
  readonly over: boolean;
  readonly playedFor: string | null;
  readonly handedIn: Date | null;
}

function playedIn(answers: readonly Answer[], games: readonly Game[]): Played {
  return {
    tally: tallyOf(answers),
    unfinished: games.filter(({ over }) => !over).length,
    uncounted: games.filter(({ over, handedIn }) => over && !handedIn).length,
  };
}

/** What `read` gives for the week of each batch of its pupils. */
function byBatch<Row>(set: SetWeek, read: (part: SetWeek) => Promise<Row[]>): Promise<Row[]> {
  return inTurns(set.week.completions, PUPILS_A_TURN, (completions) =>
    read({ ...set, week: { ...set.week, completions } }),
  );
}

async function readEachPupil(
  db: Database,
  set: SetWeek,
): Promise<{ completion: WeekReport["completions"][number]; shown: Answer[]; games: Game[] }[]> {
  const shown = await (set.assignment.practice.game === "check" ? shownInCheck(db, set) : shownInPlay(db, set));
  const games = await db
    .select({ personId: seats.personId, over: records.over, playedFor: seats.playedFor, handedIn: handIns.at })
    .from(seats)
    .innerJoin(records, eq(records.id, seats.recordId))
    .leftJoin(handIns, and(eq(handIns.recordId, seats.recordId), eq(handIns.seat, seats.seat)))
    .where(
      and(
        sql`(${seats.recordId}, ${seats.seat}) in ${seatsFor(db, set)}`,
        sql`jsonb_array_length(${records.events}) > 0`,
        playedBy(pupilsOf(set), seats.personId, seats.beganAt),
      ),
    );
  const [theirAnswers, theirGames] = [byPupil(shown), byPupil(games)];
  return set.week.completions.map((completion) => ({
    completion,
    shown: theirAnswers.get(completion.pupil.id) ?? [],
    games: theirGames.get(completion.pupil.id) ?? [],
  }));
}

type Answer = { readonly personId: string; readonly shows: Shows };

async function shownInPlay(db: Database, set: SetWeek): Promise<Answer[]> {
  const { personId, shows } = attempts;
  const counts = await db
    .select({ personId, shows, times: count() })
    .from(attempts)
    .where(and(isAttemptFor(db, set), isNotNull(shows)))
    .groupBy(personId, shows);
  return counts.flatMap(({ personId, shows, times }) =>
    shows ? Array.from({ length: times }, () => ({ personId, shows })) : [],
  );
}

/** As its own page counts it: first answers to finished checks, with "I don't know" as a miss. */
async function shownInCheck(db: Database, set: SetWeek): Promise<Answer[]> {
  const finished = (await readSittings(db, pupilsOf(set), [set.assignment.id])).filter(({ finished }) => finished);
  return finished.flatMap(({ personId, asked, right }) =>
    Array.from({ length: asked }, (_, place): Answer => ({ personId, shows: place < right ? "hit" : "miss" })),
  );
}

/** The first tries that were wrong, oldest first. */
export async function readMisses(db: Database, set: SetWeek): Promise<Evidence[]> {
  const misses = await byBatch(set, (part) =>
    db
      .select()
      .from(attempts)
      .where(and(isAttemptFor(db, part), eq(attempts.shows, "miss"))),
  );
  return misses.sort((a, b) => +a.at - +b.at || a.position - b.position);
}

function pupilsOf({ week }: SetWeek): Scope["pupils"] {
  return week.completions.map(({ pupil }) => pupil);
}

/** The record and seat of everything that its pupils played for it. */
function seatsFor(db: Database, { assignment, week }: SetWeek): SQL {
  const ids = week.completions.map(({ pupil }) => pupil.id);
  const played = db
    .select({ recordId: seats.recordId, seat: seats.seat })
    .from(seats)
    .where(and(eq(seats.playedFor, printAssignedId(assignment.id, week.number)), isAmong(seats.personId, ids)));
  const handedIn = db
    .select({ recordId: handIns.recordId, seat: handIns.seat })
    .from(handIns)
    .where(and(eq(handIns.assignmentId, assignment.id), eq(handIns.week, week.number), isAmong(handIns.personId, ids)));
  return sql`${played.union(handedIn)}`;
}

function isAttemptFor(db: Database, set: SetWeek): SQL | undefined {
  if (set.assignment.practice.game === "today") return isInSessionDays(set);
  return and(
    sql`(${attempts.recordId}, ${attempts.seat}) in ${seatsFor(db, set)}`,
    playedBy(pupilsOf(set), attempts.personId, attempts.at),
  );
}

/** No record is played for today's session, so it goes by all their play until it was due, or until they caught up. */
function isInSessionDays({ scope, assignment, week }: SetWeek): SQL | undefined {
  const { timeZone } = scope.taught;
  const endOf = (day: Day): Date => new Date(+startOf(daysAfter(day, 1), timeZone) - 1);
  const pupils = week.completions.map(({ pupil, finishedOn, late }) => {
    const end = endOf(late ? (finishedOn ?? lastDayOf(assignment, week)) : week.due);
    return { ...pupil, until: min([end, pupil.until ?? end, assignment.stoppedAt ?? end]) };
  });
  return and(gte(attempts.at, startOf(week.opens, timeZone)), playedBy(pupils, attempts.personId, attempts.at));
}
