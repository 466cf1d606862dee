/** Who has done what was set. */
import { min } from "date-fns";
import { and, desc, eq, inArray, type SQL } from "drizzle-orm";
import { type Database, isAmong } from "@/db/database";
import { assignees, assignments, deliveries, handIns } from "@/db/schema/assignments";
import { practiceOfWork } from "@/lib/learning/path/work";
import { groupBy } from "@/lib/math/lists";
import { daysAfter } from "@/lib/platform/days";
import { batchesOf, PUPILS_A_TURN } from "@/lib/platform/turns";
import type { ReportedPupil, Scope } from "@/lib/teaching/scope";
import { type Completion, completionOf } from "./completion";
import { isTracked } from "./deliver";
import { readHandIns } from "./handed-in";
import { countedEnds, readSessionEnds } from "./sessions";
import { wasSetDuring } from "./set-for";
import { type Assignment, type AssignmentWeek, weeksOf } from "./weeks";

type PupilCompletion = Completion & { readonly pupil: ReportedPupil };

export interface WeekReport extends AssignmentWeek {
  readonly completions: readonly PupilCompletion[];
}

export interface AssignmentReport {
  readonly assignment: Assignment;
  /** Newest first. */
  readonly weeks: readonly WeekReport[];
}

/** The class's assignments that have started, newest first, whatever the scope's days. A focus group's are left out. */
export function reportAssignments(
  db: Database,
  scope: Scope,
  wanted: (assignment: Assignment, week: AssignmentWeek) => boolean = () => true,
): Promise<AssignmentReport[]> {
  const whole = { ...scope, pupils: scope.roll };
  return reportChosen(db, [whole], (assignment, week) => !assignment.groupId && wanted(assignment, week));
}

/** One week of an assignment, as a teacher would name it. */
export type SetWork = Pick<Assignment, "practice"> & Pick<AssignmentWeek, "due">;

/** By pupil, how far they are with the newest work that was open during the scope's days. Those with none are left out. */
export async function latestCompletions(db: Database, scope: Scope): Promise<Map<string, SetWork & Completion>> {
  const { days, family } = scope;
  const reports = await reportChosen(
    db,
    [scope],
    ({ practice, stoppedAt, groupId }, { opens, due }) =>
      !groupId &&
      (!family || practiceOfWork(practice)?.game === family) &&
      (!stoppedAt || stoppedAt >= scope.until) &&
      opens <= days.last &&
      due >= days.first,
  );
  const oldestFirst = reports
    .flatMap(({ assignment: { practice }, weeks }) => weeks.map((week) => ({ ...week, practice })))
    .reverse()
    .sort((a, b) => a.opens.localeCompare(b.opens));
  return new Map(
    oldestFirst.flatMap(({ practice, due, completions }) =>
      completions.map(({ pupil, ...completion }) => [pupil.id, { practice, due, ...completion }]),
    ),
  );
}

/** Looks up which of a class's assignments a seat's play counted towards. */
export type HandedInFor = (play: { readonly recordId: string; readonly seat: number }) => SetWork | undefined;

export async function readHandedInFor(
  db: Database,
  { taught }: Scope,
  pupilIds: readonly string[],
): Promise<HandedInFor> {
  const all = await db.select().from(assignments).where(eq(assignments.classId, taught.id));
  const work = groupBy((await readHandIns(db, all, pupilIds)).counted, ({ assignmentId }) => assignmentId);
  const bySeat = new Map<string, SetWork>();
  for (const { id, practice, due } of all) {
    for (const { recordId, seat, week } of work.get(id) ?? []) {
      bySeat.set(`${recordId} ${seat}`, { practice, due: daysAfter(due, 7 * week) });
    }
  }
  return (play) => bySeat.get(`${play.recordId} ${play.seat}`);
}

/** The wanted weeks of these classes' assignments, newest first, read for a batch of pupils at a time. */
export async function reportChosen(
  db: Database,
  scopes: readonly Scope[],
  wanted: (assignment: Assignment, week: AssignmentWeek, scope: Scope) => boolean,
): Promise<AssignmentReport[]> {
  const byClass = new Map(scopes.map((scope) => [scope.taught.id, scope]));
  const all = await db
    .select()
    .from(assignments)
    .where(inArray(assignments.classId, [...byClass.keys()]))
    .orderBy(desc(assignments.setAt));
  const chosen = all.flatMap((assignment) => {
    const scope = byClass.get(assignment.classId);
    if (!scope) return [];
    const weeks = weeksOf(assignment, scope.taught.timeZone, scope.now).filter((week) =>
      wanted(assignment, week, scope),
    );
    return weeks.length > 0 ? [{ scope, assignment, weeks: weeks.reverse() }] : [];
  });
  if (chosen.length === 0) return [];
  const completions = new Map(chosen.flatMap(({ weeks }) => weeks.map((week) => [week, [] as PupilCompletion[]])));
  const listed = scopes.flatMap((scope) => scope.pupils.map((pupil) => ({ classId: scope.taught.id, pupil })));
  for await (const batch of batchesOf(listed, PUPILS_A_TURN)) {
    const theirs = groupBy(batch, ({ classId }) => classId);
    const set = chosen.filter(({ assignment }) => theirs.has(assignment.classId));
    const completionFor = await readCompletions(db, set, [...new Set(batch.map(({ pupil }) => pupil.id))]);
    for (const one of set) {
      const pupils = theirs.get(one.assignment.classId) ?? [];
      for (const week of one.weeks) {
        completions.get(week)?.push(...pupils.flatMap(({ pupil }) => completionFor(one, week, pupil) ?? []));
      }
    }
  }
  return chosen.map(({ assignment, weeks }) => ({
    assignment,
    weeks: weeks.map((week) => ({ ...week, completions: completions.get(week) ?? [] })),
  }));
}

interface Chosen {
  readonly scope: Scope;
  readonly assignment: Assignment;
  readonly weeks: readonly AssignmentWeek[];
}

/** Gives a function that says how far one of these pupils is with one of these weeks, or null if it was not theirs. */
async function readCompletions(
  db: Database,
  chosen: readonly Chosen[],
  pupilIds: readonly string[],
): Promise<(set: Chosen, week: AssignmentWeek, pupil: ReportedPupil) => PupilCompletion | null> {
  const set = chosen.map(({ assignment }) => assignment);
  const ids = set.map(({ id }) => id);
  const isTheirs = (table: typeof assignees | typeof deliveries): SQL | undefined =>
    and(isAmong(table.assignmentId, ids), isAmong(table.personId, pupilIds));
  const numbers = [...new Set(chosen.flatMap(({ weeks }) => weeks.map(({ number }) => number)))];

  const named = await db.select().from(assignees).where(isTheirs(assignees));
  const isNamed = new Set(named.map(({ assignmentId, personId }) => `${assignmentId} ${personId}`));
  const { counted } = await readHandIns(db, set, pupilIds, inArray(handIns.week, numbers));
  const work = groupBy(counted, ({ assignmentId, week, personId }) => `${assignmentId} ${week} ${personId}`);
  const ends = await readSessionEnds(
    db,
    pupilIds,
    chosen.flatMap(({ assignment, weeks }) => (assignment.practice.game === "today" ? weeks : [])),
  );
  const sent = await db
    .select()
    .from(deliveries)
    .where(and(isTheirs(deliveries), inArray(deliveries.week, numbers)));
  const delivered = new Set(sent.map(({ assignmentId, week, personId }) => `${assignmentId} ${week} ${personId}`));

  return ({ scope: { taught, now }, assignment }, week, pupil) => {
    const { timeZone } = taught;
    const { id, practice, wholeClass, amount, stoppedAt } = assignment;
    if (!wholeClass && !isNamed.has(`${id} ${pupil.id}`)) return null;
    const stay = pupil.stays.findLast((one) => wasSetDuring(one, assignment, week, timeZone));
    if (!stay) return null;
    const key = `${id} ${week.number} ${pupil.id}`;
    const played =
      practice.game === "today"
        ? countedEnds(ends.get(pupil.id) ?? [], assignment, week, timeZone)
        : (work.get(key) ?? []);
    const theirs = played.filter(({ at }) => !pupil.until || at <= pupil.until);
    const asOf = min([stoppedAt ?? now, stay.leftAt ?? now]);
    const undelivered = isTracked(assignment, week, timeZone) && !delivered.has(key);
    return { pupil, ...completionOf(theirs, { amount, due: week.due, timeZone, asOf, undelivered }) };
  };
}
