/** Locks for changing who is in a class. Classes are always locked before pupils, and pupils in order of id. */
import { and, eq } from "drizzle-orm";
import { type Database, isAmong } from "@/db/database";
import { classes, enrolments } from "@/db/schema/classes";
import { people } from "@/db/schema/people";
import type { Person } from "@/lib/people/accounts/person";
import { wordsOf } from "@/lib/platform/language/words";
import { notYours, Refused } from "@/lib/platform/refused";
import { type Class, requireClass } from "./access";

const WORDS = wordsOf("classRefusals");

/** Locks a class that the viewer teaches, until the transaction ends. "share" does not block other "share" locks. */
export async function lockClass(
  tx: Database,
  viewer: Person | null,
  classId: string,
  strength: "share" | "update",
): Promise<Class> {
  await requireClass(tx, viewer, classId);
  await tx.select({ id: classes.id }).from(classes).where(eq(classes.id, classId)).for(strength);
  // Whoever had the lock may have erased the class, or removed the viewer from it.
  return requireClass(tx, viewer, classId);
}

/** Locks a class of the viewer's, and refuses one that is archived. */
export async function lockOpenClass(tx: Database, viewer: Person | null, classId: string): Promise<Class> {
  const taught = await lockClass(tx, viewer, classId, "share");
  if (taught.archivedAt) throw new Refused("archived", WORDS.archived);
  return taught;
}

/** Nobody else can change these pupils' classes until the transaction ends. */
export async function lockPupils(tx: Database, pupilIds: readonly string[]): Promise<void> {
  await tx.select({ id: people.id }).from(people).where(isAmong(people.id, pupilIds)).orderBy(people.id).for("update");
}

export type Enrolment = typeof enrolments.$inferSelect;

/** Locks pupils who must all be in a class that the caller has checked. */
export async function lockMembers(tx: Database, classId: string, pupilIds: readonly string[]): Promise<Enrolment[]> {
  await lockPupils(tx, pupilIds);
  const members = await tx
    .select()
    .from(enrolments)
    .where(and(eq(enrolments.classId, classId), isAmong(enrolments.personId, pupilIds)))
    .orderBy(enrolments.position);
  if (members.length !== new Set(pupilIds).size) throw notYours();
  return members;
}
