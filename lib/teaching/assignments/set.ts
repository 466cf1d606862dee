/** A teacher sets work, changes it, stops it or deletes it. */

import { eq, sql } from "drizzle-orm";
import type { z } from "zod";
import type { Database } from "@/db/database";
import { assignees, assignments, deliveries } from "@/db/schema/assignments";
import type { Settable } from "@/lib/learning/settable";
import type { Person } from "@/lib/people/accounts/person";
import { type Class, requireClass } from "@/lib/people/classes/access";
import { listClasses } from "@/lib/people/classes/list";
import { lockMembers, lockOpenClass } from "@/lib/people/classes/locks";
import { shownName } from "@/lib/people/classes/shown-name";
import { type Day, dayOf, daysBetween } from "@/lib/platform/days";
import { isolated } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import { notYours, Refused } from "@/lib/platform/refused";
import { dealClassCheck } from "@/lib/teaching/checks/series";
import { type Dates, faultIn } from "./dates";
import { whyUnsettable } from "./draft";
import type { changeSchema, classesWorkSchema, newAssignmentSchema, oneAssignmentSchema, Terms } from "./inputs";
import { kindOf } from "./kinds";
import { isOwnWork } from "./set-for";
import { type Assignment, firstDayOf } from "./weeks";

const WORDS = wordsOf("settingWork");
const SESSION_WORDS = wordsOf("sessionWork");
const CHECK_WORDS = wordsOf("checkWork");

type OneAssignment = z.infer<typeof oneAssignmentSchema>;

export interface OpenClass extends Pick<Class, "id" | "name"> {
  /** By its own clock. */
  readonly today: Day;
}

/** The classes for which the viewer can set work. */
export async function listOpenClasses(db: Database, viewer: Person | null, now = new Date()): Promise<OpenClass[]> {
  const open = (await listClasses(db, viewer)).filter(({ archivedAt }) => !archivedAt);
  return open.map((taught) => ({ id: taught.id, name: shownName(taught), today: dayOf(now, taught.timeZone) }));
}

/** Gives the new assignment's id. */
export async function setAssignment(
  db: Database,
  viewer: Person | null,
  { classId, pupilIds, ...terms }: z.infer<typeof newAssignmentSchema>,
  now = new Date(),
): Promise<string> {
  const { timeZone } = await requireClass(db, viewer, classId);
  requireSettable(terms);
  const dates = requireDates(terms, dayOf(now, timeZone));
  return db.transaction(async (tx) => {
    await lockOpenClass(tx, viewer, classId);
    if (pupilIds) await lockMembers(tx, classId, pupilIds);
    const practice = await dealtFor(tx, classId, terms.practice);
    return insertAssignment(tx, { ...terms, practice, ...dates, classId, pupilIds }, now);
  });
}

/** Gives each whole class an assignment of its own, by its own clock, or gives none of them one. Gives their ids. */
export async function setForClasses(
  db: Database,
  viewer: Person | null,
  { classIds, ...terms }: z.infer<typeof classesWorkSchema>,
  now = new Date(),
): Promise<string[]> {
  const taught: Class[] = [];
  // In order of id, which is the order that they are locked in.
  for (const classId of [...new Set(classIds)].sort()) taught.push(await requireClass(db, viewer, classId));
  requireSettable(terms);
  return db.transaction(async (tx) => {
    const ids: string[] = [];
    for (const { id: classId, timeZone, ...named } of taught) {
      try {
        await lockOpenClass(tx, viewer, classId);
        const dates = requireDates(terms, dayOf(now, timeZone));
        const practice = await dealtFor(tx, classId, terms.practice);
        ids.push(await insertAssignment(tx, { ...terms, practice, ...dates, classId, pupilIds: null }, now));
      } catch (error) {
        throw error instanceof Refused
          ? new Refused(
              error.code,
              WORDS.inClass({ name: isolated(shownName(named)), fault: error.message }),
              error.field,
            )
          : error;
      }
    }
    return ids;
  });
}

/** Only for work that has not started. What devices were sent of it is out of date, so it is as if newly set. */
export async function changeAssignment(
  db: Database,
  viewer: Person | null,
  { classId, assignmentId, pupilIds, ...terms }: z.infer<typeof changeSchema>,
  now = new Date(),
): Promise<void> {
  const today = dayOf(now, (await requireClass(db, viewer, classId)).timeZone);
  requireSettable(terms);
  await db.transaction(async (tx) => {
    const taught = await lockOpenClass(tx, viewer, classId);
    if (pupilIds) await lockMembers(tx, classId, pupilIds);
    const planned = await lockAssignment(tx, taught, assignmentId);
    if (firstDayOf(planned, taught.timeZone) <= today) throw new Refused("bad-input", WORDS.begun);
    const practice = await dealtFor(tx, classId, terms.practice, assignmentId);
    await tx
      .update(assignments)
      .set({ ...terms, practice, ...requireDates(terms, today), wholeClass: !pupilIds })
      .where(eq(assignments.id, assignmentId));
    for (const table of [assignees, deliveries]) await tx.delete(table).where(eq(table.assignmentId, assignmentId));
    await nameAssignees(tx, assignmentId, pupilIds);
  });
}

/** The work as it is stored. Of a check, only the topic is the teacher's choice. */
async function dealtFor(tx: Database, classId: string, work: Settable, changedId?: string): Promise<Settable> {
  return work.game === "check" ? dealClassCheck(tx, classId, work.topic, changedId) : work;
}

function requireSettable({ practice, amount, weekly }: Terms): void {
  const fault = whyUnsettable(practice);
  if (fault) throw new Refused("undealable", fault, "practice");
  const { largest, termly } = kindOf(practice);
  if (termly && (weekly || amount > 1)) throw new Refused("bad-input", CHECK_WORDS.onlyOnce, "practice");
  if (amount > largest) throw new Refused("bad-input", SESSION_WORDS.tooMany({ most: largest }), "amount");
}

function requireDates({ practice, amount, starts, due, weekly, lastDue }: Terms, today: Day): Dates {
  const dates = { starts: starts ?? today, due, lastDue: (weekly && lastDue) || null };
  const fault = faultIn(dates, today);
  if (fault) throw new Refused("bad-input", fault.message, fault.field);
  const days = daysBetween(dates.starts, due) + 1;
  if (practice.game === "today" && days < amount)
    throw new Refused("bad-input", SESSION_WORDS.tooSoon({ days }), "due");
  return dates;
}

export interface NewAssignment
  extends Omit<
    typeof assignments.$inferInsert,
    "id" | "wholeClass" | "starts" | "setAt" | "stoppedAt" | "trackedFrom"
  > {
  readonly starts: Day;
  /** Null is the whole class. */
  readonly pupilIds: readonly string[] | null;
}

/** Gives its id. The caller has checked the terms, and has locked the class and any pupils in this transaction. */
export async function insertAssignment(
  tx: Database,
  { pupilIds, ...terms }: NewAssignment,
  now: Date,
): Promise<string> {
  const id = crypto.randomUUID();
  await tx.insert(assignments).values({ ...terms, id, wholeClass: !pupilIds, setAt: now, trackedFrom: now });
  await nameAssignees(tx, id, pupilIds);
  return id;
}

async function nameAssignees(tx: Database, assignmentId: string, pupilIds: readonly string[] | null): Promise<void> {
  const named = [...new Set(pupilIds)].map((personId) => ({ assignmentId, personId }));
  if (named.length > 0) await tx.insert(assignees).values(named);
}

/** Takes it off pupils' home pages, and ends a weekly one. Its results stay. */
export async function stopAssignment(db: Database, viewer: Person | null, wanted: OneAssignment): Promise<void> {
  const taught = await requireClass(db, viewer, wanted.classId);
  await db.transaction(async (tx) => {
    const { id, starts } = await lockAssignment(tx, taught, wanted.assignmentId);
    if (starts && starts > dayOf(new Date(), taught.timeZone)) throw new Refused("bad-input", WORDS.notBegun);
    await tx
      .update(assignments)
      .set({ stoppedAt: sql`coalesce(${assignments.stoppedAt}, now())` })
      .where(eq(assignments.id, id));
  });
}

/** The games that were played for it stay in the reports. */
export async function deleteAssignment(db: Database, viewer: Person | null, wanted: OneAssignment): Promise<void> {
  const taught = await requireClass(db, viewer, wanted.classId);
  await db.transaction(async (tx) => {
    const { id } = await lockAssignment(tx, taught, wanted.assignmentId);
    await tx.delete(assignments).where(eq(assignments.id, id));
  });
}

async function lockAssignment(tx: Database, taught: Class, assignmentId: string): Promise<Assignment> {
  const [found] = await tx.select().from(assignments).where(isOwnWork(taught.id, assignmentId)).for("no key update");
  if (!found) throw notYours();
  return found;
}
