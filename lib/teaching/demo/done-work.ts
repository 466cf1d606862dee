/** What a simulated pupil does of the work that the demo's teacher set, and storing that as their device would have. */
import { randomUUID } from "node:crypto";
import { and, asc, eq, inArray, lt } from "drizzle-orm";
import type { Database } from "@/db/database";
import { assignments, deliveries, handIns } from "@/db/schema/assignments";
import { seats } from "@/db/schema/records";
import { familyOf } from "@/lib/games/list";
import { between, type Random, seeded } from "@/lib/games/random";
import type { Derived } from "@/lib/games/record";
import { practiceOfWork } from "@/lib/learning/path/work";
import { MINUTE_MS } from "@/lib/math/time";
import type { Class } from "@/lib/people/classes/access";
import { type Day, dayOf, daysAfter, daysBetween, isWeekday, startOf } from "@/lib/platform/days";
import { derive } from "@/lib/play/records/derive";
import { creditFor } from "@/lib/teaching/assignments/hand-in";
import { isSetFor } from "@/lib/teaching/assignments/set-for";
import { type Assignment, type AssignmentWeek, printAssignedId, weeksOf } from "@/lib/teaching/assignments/weeks";
import { answeringAs, sitCheck } from "@/lib/teaching/checks/simulation";
import { TEACHING } from "@/lib/teaching/list";
import type { SimulatedRecord } from "@/lib/teaching/simulation/game";
import type { SimulatedPupil } from "@/lib/teaching/simulation/pupil";
import { type Character, inEarlierGroup, inWeek, WEEKS } from "./cast";

/** After the morning's lesson, in which the term is played. */
const GROUP_TIME = 13.5 * 60 * MINUTE_MS;
const DAYS_A_WEEK = 4;

/** A week of an assignment that reached a pupil, and the records that they played for it. */
export interface DoneWork {
  readonly assignment: Assignment;
  readonly week: AssignmentWeek;
  readonly records: readonly Derived[];
}

/** The weeks of the demo's own work that had opened before a pupil stopped playing, oldest first. */
export async function weeksReceived(
  db: Database,
  { id, createdAt, timeZone }: Class,
  personId: string,
  { weeks = WEEKS }: Character,
): Promise<Omit<DoneWork, "records">[]> {
  if (weeks === 0) return [];
  const stopped = daysAfter(dayOf(createdAt, timeZone), 7 * (weeks - WEEKS));
  const set = await db
    .select()
    .from(assignments)
    .where(and(eq(assignments.classId, id), lt(assignments.setAt, createdAt), isSetFor(db, personId)))
    .orderBy(asc(assignments.starts), asc(assignments.part));
  // One who was added to a group after they stopped has had none of it.
  return set
    .flatMap((assignment) => weeksOf(assignment, timeZone, createdAt).map((week) => ({ assignment, week })))
    .filter(({ assignment, week }) => week.opens < stopped && (assignment.wholeClass || weeks === WEEKS));
}

/** An ordinary assignment asks for what the class plays anyway, so it takes its records from the term. */
export function fromTerm(term: readonly Derived[], set: Omit<DoneWork, "records">, timeZone: string): Derived[] {
  const { assignment, week } = set;
  const [from, until] = [+startOf(week.opens, timeZone), +startOf(daysAfter(week.due, 1), timeZone)];
  const game = practiceOfWork(assignment.practice)?.game;
  const records: Derived[] = [];
  let done = 0;
  for (const derived of term) {
    const { startedAt, game: mode } = derived.record;
    if (done === assignment.amount || startedAt < from || startedAt >= until || familyOf(mode) !== game) continue;
    records.push(derived);
    if (creditOf(derived, assignment)) done++;
  }
  return records;
}

/** A week of a group's work, a game at a time. A check is sat on its first school day, and practice on the last four. */
export function* playedInGroup(
  character: Character,
  seed: number,
  { assignment, week }: Omit<DoneWork, "records">,
  { createdAt, timeZone, weekStartsOn }: Class,
): Generator<Derived> {
  const { practice: work, amount, part } = assignment;
  const daysAgo = daysBetween(week.opens, dayOf(createdAt, timeZone));
  const random = seeded(1000 * seed + daysAgo + Number(part === "practice"));
  const pupil = pupilThen(character, assignment, week, daysAgo);
  const schoolDays = Array.from({ length: 7 }, (_, day) => daysAfter(week.opens, day)).filter((day) =>
    isWeekday(day, weekStartsOn),
  );
  const clockOn = (day: Day): ((played: SimulatedRecord) => Derived) => clockFrom(startOf(day, timeZone), random);

  if (work.game === "check") {
    const sat = { items: work.items, assignment: printAssignedId(assignment.id, 0) };
    yield clockOn(schoolDays[0] ?? week.opens)(sitCheck(sat, answeringAs(pupil, random), random));
    return;
  }
  const practice = practiceOfWork(work);
  const play = practice && TEACHING[practice.game].simulatePractice?.(practice, character.level ?? "medium", random);
  if (!play) return;
  const { daysPractised = [DAYS_A_WEEK, DAYS_A_WEEK, DAYS_A_WEEK] } = character.earlier ?? {};
  const days = schoolDays.slice(-DAYS_A_WEEK).slice(0, daysPractised[week.number]);
  for (const day of days) {
    const dated = clockOn(day);
    for (let [done, tried] = [0, 0]; done < amount / DAYS_A_WEEK && tried < (2 * amount) / DAYS_A_WEEK; tried++) {
      const derived = dated(play(pupil));
      if (creditOf(derived, assignment)) done++;
      yield derived;
    }
  }
}

/** Nobody is in both groups. */
function pupilThen(character: Character, { part }: Assignment, week: AssignmentWeek, daysAgo: number): SimulatedPupil {
  if (!character.earlier) return inWeek(character, Math.max(0, WEEKS - Math.ceil(daysAgo / 7)));
  return inEarlierGroup(character, part === "first" || (part === "practice" && week.number < 2) ? "before" : "after");
}

/** Dates the games of one sitting, one after another. */
function clockFrom(midnight: Date, random: Random): (played: SimulatedRecord) => Derived {
  let now = +midnight + GROUP_TIME + between(random, 0, 5 * MINUTE_MS);
  return (played) => {
    const derived = derive({ ...played, id: randomUUID(), startedAt: now });
    now += (played.events.at(-1)?.at ?? 0) + between(random, 2_000, 9_000);
    return derived;
  };
}

function creditOf(derived: Derived, { practice }: Assignment): ReturnType<typeof creditFor> {
  return creditFor(derived, 0, practice, new Date(derived.record.startedAt));
}

/** Notes what `handIn` would of records that have just been stored, in a few statements. Call it in that transaction. */
export async function handInAll(tx: Database, personId: string, all: readonly DoneWork[]): Promise<void> {
  const ids = all.map(({ assignment }) => assignment.id);
  // A teacher may have deleted some since they were read.
  const kept = await tx
    .select({ id: assignments.id })
    .from(assignments)
    .where(inArray(assignments.id, ids))
    .for("key share");
  const done = all.filter(({ assignment }) => kept.some(({ id }) => id === assignment.id));
  if (done.length === 0) return;

  const keyOf = ({ assignment, week }: DoneWork): typeof deliveries.$inferInsert => ({
    assignmentId: assignment.id,
    week: week.number,
    personId,
  });
  await tx.insert(deliveries).values(done.map(keyOf)).onConflictDoNothing();
  for (const { assignment, week, records } of done) {
    const recordIds = records.map(({ record }) => record.id);
    const playedFor = printAssignedId(assignment.id, week.number);
    await tx.update(seats).set({ playedFor }).where(inArray(seats.recordId, recordIds));
  }
  const counted = done.flatMap((work) =>
    work.records.flatMap((derived) => {
      const credit = creditOf(derived, work.assignment);
      return credit ? [{ ...keyOf(work), ...credit, recordId: derived.record.id, seat: 0 }] : [];
    }),
  );
  if (counted.length > 0) await tx.insert(handIns).values(counted);
}
