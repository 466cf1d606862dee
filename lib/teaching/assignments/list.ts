/** What the teacher's pages about assignments read. Results are worked out only for the weeks that a page shows. */
import { desc, inArray } from "drizzle-orm";
import type { Database } from "@/db/database";
import { assignees, assignments } from "@/db/schema/assignments";
import { isId } from "@/lib/people/classes/access";
import { type Day, dayOf } from "@/lib/platform/days";
import { type Page, type Paging, pageOf } from "@/lib/platform/paging";
import { notYours } from "@/lib/platform/refused";
import { rebuildFirst } from "@/lib/play/records/rebuild";
import type { Query, Scope } from "@/lib/teaching/scope";
import { reportAssignments } from "./report";
import { readResult, type WeekResult } from "./results";
import { isOwnWork } from "./set-for";
import { type Assignment, type AssignmentWeek, printAssignedId, weeksOf } from "./weeks";

export const STAGES = ["now", "planned", "finished"] as const;
export type Stage = (typeof STAGES)[number];

/** What fits a laptop's screen: each stage's share, and one whole page of a single stage. */
const SHARES: Readonly<Record<Stage, number>> = { now: 2, planned: 2, finished: 2 };
const STAGE_ROWS = 8;

export interface Planned {
  readonly assignment: Assignment;
  readonly starts: Day;
  /** Null is the whole class. */
  readonly pupilIds: readonly string[] | null;
}

export interface Listing {
  /** Null is the first few of every stage. */
  readonly paged: (Paging & { readonly stage: Stage }) | null;
  readonly counts: Readonly<Record<Stage, number>>;
  /** Soonest due first. */
  readonly now: readonly WeekResult[];
  /** Soonest to start first. */
  readonly planned: readonly Planned[];
  /** Past its day or stopped, the latest first. */
  readonly finished: readonly WeekResult[];
  /** How many of the class's games could not be read. */
  readonly unread: number;
}

interface OpenedWeek {
  readonly assignment: Assignment;
  readonly week: AssignmentWeek;
}

/** From an address's `show` and `page`. Each week of weekly work is a row. */
export async function listAssignments(db: Database, scope: Scope, query: Query): Promise<Listing> {
  const { taught, now } = scope;
  const all = await db
    .select()
    .from(assignments)
    .where(isOwnWork(taught.id))
    .orderBy(desc(assignments.setAt), assignments.id);
  const today = dayOf(now, taught.timeZone);
  const weeks = all.flatMap((assignment) =>
    weeksOf(assignment, taught.timeZone, now).map((week) => ({ assignment, week })),
  );
  const isOn = ({ assignment, week }: OpenedWeek): boolean =>
    !taught.archivedAt && !assignment.stoppedAt && week.due >= today;
  const endOf = ({ assignment: { stoppedAt }, week }: OpenedWeek): Day =>
    [week.due, dayOf(stoppedAt ?? now, taught.timeZone)].sort()[0] ?? week.due;
  const staged = {
    now: weeks.filter(isOn).sort((a, b) => a.week.due.localeCompare(b.week.due)),
    planned: all
      .filter(({ starts }) => starts && starts > today)
      .sort((a, b) => String(a.starts).localeCompare(String(b.starts))),
    finished: weeks
      .flatMap((one) => (isOn(one) ? [] : { ...one, ended: endOf(one) }))
      .sort((a, b) => b.ended.localeCompare(a.ended)),
  };

  const counts = { now: staged.now.length, planned: staged.planned.length, finished: staged.finished.length };
  const pageIn = <Row>(rows: readonly Row[]): Page<Row> => pageOf(rows, query, { size: STAGE_ROWS });
  const only = STAGES.find((name) => name === query.show && counts[name] > 0);
  const paged = only ? { ...pageIn<unknown>(staged[only]).paging, stage: only } : null;
  const shown = <Row>(stage: Stage, rows: readonly Row[]): Row[] => {
    if (!paged) return rows.slice(0, shareOf(stage, counts));
    return paged.stage === stage ? pageIn(rows).rows : [];
  };
  const current = shown("now", staged.now);
  const { results, unread } = await resultsOf(db, scope, [...current, ...shown("finished", staged.finished)]);
  return {
    paged,
    counts,
    now: results.slice(0, current.length),
    planned: await withAssignees(db, scope, shown("planned", staged.planned)),
    finished: results.slice(current.length),
    unread,
  };
}

/** Room that a stage does not need goes to the others, the earlier first. */
function shareOf(stage: Stage, counts: Listing["counts"]): number {
  const surplus = (name: Stage): number => SHARES[name] - counts[name];
  const spare = STAGES.reduce(
    (total, name, place) => total + (place < STAGES.indexOf(stage) ? surplus(name) : Math.max(0, surplus(name))),
    0,
  );
  return SHARES[stage] + Math.max(0, spare);
}

export interface OneWeek {
  readonly result: WeekResult;
  /** All that have opened, oldest first. */
  readonly weeks: readonly AssignmentWeek[];
  readonly unread: number;
}

/** Planned work, or the results of the week that an address's `week` names, from 1: without one, the newest. */
export async function requireAssignment(
  db: Database,
  scope: Scope,
  assignmentId: string,
  query: Query,
): Promise<Planned | OneWeek> {
  if (!isId(assignmentId)) throw notYours();
  const [assignment] = await db.select().from(assignments).where(isOwnWork(scope.taught.id, assignmentId));
  if (!assignment) throw notYours();

  const weeks = weeksOf(assignment, scope.taught.timeZone, scope.now);
  const week = weeks[Number(query.week) - 1] ?? weeks.at(-1);
  if (!week) {
    const [planned] = await withAssignees(db, scope, [assignment]);
    if (!planned) throw notYours();
    return planned;
  }
  const { results, unread } = await resultsOf(db, scope, [{ assignment, week }]);
  if (!results[0]) throw notYours();
  return { result: results[0], weeks, unread };
}

/** In the order given. */
async function resultsOf(
  db: Database,
  scope: Scope,
  wanted: readonly OpenedWeek[],
): Promise<{ results: WeekResult[]; unread: number }> {
  if (wanted.length === 0) return { results: [], unread: 0 };
  const unread = await rebuildFirst(
    db,
    scope.roll.map(({ id }) => id),
    new Date(Math.min(...wanted.map(({ assignment }) => +assignment.setAt))),
  );
  const ids = wanted.map(({ assignment, week }) => printAssignedId(assignment.id, week.number));
  const reports = await reportAssignments(db, scope, ({ id }, { number }) => ids.includes(printAssignedId(id, number)));
  const results: WeekResult[] = [];
  for (const { assignment, weeks } of reports) {
    for (const week of weeks) {
      const place = ids.indexOf(printAssignedId(assignment.id, week.number));
      results[place] = await readResult(db, { scope, assignment, week });
    }
  }
  return { results: results.filter(Boolean), unread };
}

/** Pupils who have left since it was planned are not named, since it will never be theirs. */
async function withAssignees(db: Database, { roll }: Scope, planned: readonly Assignment[]): Promise<Planned[]> {
  const ids = planned.map(({ id }) => id);
  const named = await db.select().from(assignees).where(inArray(assignees.assignmentId, ids));
  return planned.flatMap((assignment) => {
    const { id, starts, wholeClass } = assignment;
    const theirs = new Set(named.flatMap(({ assignmentId, personId }) => (assignmentId === id ? personId : [])));
    const pupilIds = roll.flatMap((pupil) => (!pupil.leftAt && theirs.has(pupil.id) ? pupil.id : []));
    return starts ? { assignment, starts, pupilIds: wholeClass ? null : pupilIds } : [];
  });
}
