/** Erasing pupils, classes and accounts; and archiving a class, which upkeep erases in time. */

import { and, eq, inArray, isNull, ne, notExists, notInArray, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import type { z } from "zod";
import { type Database, isAmong } from "@/db/database";
import { classes, enrolments, pastEnrolments, teachers } from "@/db/schema/classes";
import { people, pupils, signIns } from "@/db/schema/people";
import { records, seats } from "@/db/schema/records";
import { type Person, requireAdult } from "@/lib/people/accounts/person";
import { closeSignInsOf } from "@/lib/people/accounts/sign-ins";
import { clearTries, WRONG_PASSWORDS } from "@/lib/people/accounts/throttle";
import { revokeTokensOf } from "@/lib/people/accounts/upload-tokens";
import { classesTaughtAlone, confirmErasure } from "@/lib/people/adults/account";
import { requirePupil } from "@/lib/people/classes/access";
import type { archiveSchema, oneClassSchema, onePupilSchema } from "@/lib/people/classes/inputs";
import { ARCHIVE_DAYS } from "@/lib/people/classes/lifetimes";
import { dropLinks } from "@/lib/people/classes/links";
import { lockClass, lockPupils } from "@/lib/people/classes/locks";
import { othersClassesOf } from "@/lib/people/classes/pupil";
import { rollOf } from "@/lib/people/classes/roll";
import { wordsOf } from "@/lib/platform/language/words";
import { Refused } from "@/lib/platform/refused";
import { batchesOf } from "@/lib/platform/turns";
import { leaveRooms } from "@/lib/play/rooms/person-data";
import { storingAhead } from "@/lib/play/rooms/store-ahead";
import { closeRooms } from "@/lib/teaching/class-games/class-rooms";

const WORDS = wordsOf("personalData");

const AT_ONCE = { pupils: 5, records: 25 } as const;

/** Refused while someone else teaches them. Last year's archived class does not stand in the way. */
export async function erasePupil(
  db: Database,
  viewer: Person | null,
  { pupilId }: z.infer<typeof onePupilSchema>,
): Promise<void> {
  await db.transaction(async (tx) => {
    const { personId } = await requirePupil(tx, viewer, pupilId);
    await lockPupils(tx, [personId]);
    const others = await othersClassesOf(tx, requireAdult(viewer), personId);
    if (others.some(({ archivedAt }) => !archivedAt)) {
      throw new Refused("shared", WORDS.sharedPupil);
    }
    await erasePeople(tx, [personId]);
    await clearTries(tx, WRONG_PASSWORDS, personId);
  });
}

/** Archives a class or restores it. Archiving twice does not put off its erasure. */
export async function setArchived(
  db: Database,
  viewer: Person | null,
  { classId, archived }: z.infer<typeof archiveSchema>,
): Promise<void> {
  await storingAhead(db, async (tx, ahead) => {
    const { archivedAt } = await lockClass(tx, viewer, classId, "update");
    await tx
      .update(classes)
      .set({ archivedAt: archived ? (archivedAt ?? new Date()) : null })
      .where(eq(classes.id, classId));
    if (!archived) return;
    await closeRooms(tx, classId, ahead);
    await signOutWithout(tx, classId);
  });
}

export async function eraseClassNow(
  db: Database,
  viewer: Person | null,
  { classId }: z.infer<typeof oneClassSchema>,
): Promise<void> {
  await storingAhead(db, async (tx, ahead) => {
    await lockClass(tx, viewer, classId, "update");
    await closeRooms(tx, classId, ahead);
    await eraseClass(tx, classId);
  });
  await finishErasing(db);
}

interface Erasure {
  /** Their password, or their email if they have no password. */
  readonly password: string;
  /** The classes that they were told would go too. */
  readonly classIds: readonly string[];
}

/** Erases the account, and the classes that nobody else could ever open again. */
export async function eraseAccount(
  db: Database,
  viewer: Person | null,
  { password, classIds }: Erasure,
): Promise<void> {
  const personId = await confirmErasure(db, viewer, password);
  await db.transaction(async (tx) => {
    // They can take on no class from here on.
    await tx.select({ id: people.id }).from(people).where(eq(people.id, personId)).for("update");
    // Without this lock, two teachers who go at once would each leave their class to the other.
    const taught = tx.select({ id: teachers.classId }).from(teachers).where(eq(teachers.personId, personId));
    const theirs = await tx
      .select({ id: classes.id })
      .from(classes)
      .where(inArray(classes.id, taught))
      .orderBy(classes.id)
      .for("update");

    const alone = await classesTaughtAlone(tx, personId);
    const unwarned = alone.find(({ id }) => !classIds.includes(id));
    if (unwarned) {
      throw new Refused("changed", WORDS.nowOnlyTeacher({ name: unwarned.name }));
    }
    // As when a teacher leaves a class: no link of theirs may let anyone into it afterwards.
    for (const { id } of theirs) await dropLinks(tx, id);
    for (const { id } of alone) await eraseClass(tx, id);
    await erasePeople(tx, [personId]);
  });
  await finishErasing(db);
}

/**
 * Erases a class that the caller has the right to erase, and those of its pupils, past and present, whom no other class
 * has or had. Call it in a transaction, and `finishErasing` after that.
 */
export async function eraseClass(tx: Database, classId: string): Promise<void> {
  // Nobody can be enrolled from here on.
  await tx.select({ id: classes.id }).from(classes).where(eq(classes.id, classId)).for("update");
  const roll = (await rollOf(tx, classId)).map(({ id }) => id);
  await lockPupils(tx, roll);
  await signOutWithout(tx, classId);
  await tx.delete(classes).where(eq(classes.id, classId));
  await forgetPupils(tx, await unclaimed(tx, roll, undefined));
}

/** Takes their names, and every way of signing in or sending work. Their play is left for `finishErasing`. */
async function forgetPupils(tx: Database, pupilIds: readonly string[]): Promise<void> {
  await revokeTokensOf(tx, pupilIds);
  await closeSignInsOf(tx, pupilIds);
  await tx.delete(pupils).where(isAmong(pupils.personId, pupilIds));
}

/**
 * Erases all that is left of pupils who have been forgotten. A year's play takes seconds to delete, so it goes a little
 * at a time, and on the embedded database no room waits for it. Upkeep carries on if this is cut short.
 */
export async function finishErasing(db: Database): Promise<void> {
  const named = db.select().from(pupils).where(eq(pupils.personId, people.id));
  const forgotten = await db
    .select({ id: people.id })
    .from(people)
    .where(and(eq(people.kind, "pupil"), notExists(named)))
    .orderBy(people.id);
  for await (const ids of batchesOf(
    forgotten.map(({ id }) => id),
    AT_ONCE.pupils,
  )) {
    const some = inArray(records.id, sql`(${recordsOfOnly(db, ids)} limit ${AT_ONCE.records})`);
    while ((await db.delete(records).where(some).returning({ id: records.id })).length > 0);
    await db.transaction(async (tx) => {
      await lockPupils(tx, ids);
      await erasePeople(tx, ids);
    });
  }
}

/** Erases those who left their last class as long ago as an archived class is kept. */
export async function eraseLeavers(db: Database): Promise<void> {
  const recently = sql`${pastEnrolments.leftAt} > now() - make_interval(days => ${ARCHIVE_DAYS})`;
  const due = await unclaimed(db, db.select({ id: pastEnrolments.personId }).from(pastEnrolments), recently);
  for (const id of due) {
    await db.transaction(async (tx) => {
      // A teacher may have brought them back meanwhile.
      await lockPupils(tx, [id]);
      await erasePeople(tx, await unclaimed(tx, [id], recently));
    });
  }
}

/** Those among some pupils who are in no class, and have no past enrolment of the kind that `counts`. */
async function unclaimed(db: Database, among: string[] | SQLWrapper, counts: SQL | undefined): Promise<string[]> {
  const present = db.select().from(enrolments).where(eq(enrolments.personId, people.id));
  const past = db
    .select()
    .from(pastEnrolments)
    .where(and(eq(pastEnrolments.personId, people.id), counts));
  const found = await db
    .select({ id: people.id })
    .from(people)
    .where(and(inArray(people.id, among), notExists(present), notExists(past)));
  return found.map(({ id }) => id);
}

/** For a class that is closing: signs out its pupils who have no other open class. */
async function signOutWithout(tx: Database, classId: string): Promise<void> {
  const enrolled = await tx.select().from(enrolments).where(eq(enrolments.classId, classId));
  const members = enrolled.map(({ personId }) => personId);
  // Without this lock, two classes that close at once would each spare a pupil for the sake of the other.
  await lockPupils(tx, members);
  const otherOpenClass = tx
    .select()
    .from(enrolments)
    .innerJoin(classes, eq(classes.id, enrolments.classId))
    .where(and(eq(enrolments.personId, signIns.personId), ne(classes.id, classId), isNull(classes.archivedAt)));
  await tx.delete(signIns).where(and(inArray(signIns.personId, members), notExists(otherOpenClass)));
}

/**
 * Erases people whom the caller has the right to erase. A record that they shared stays for the others, with their
 * seat unlinked; one that was theirs alone goes. Call it in a transaction.
 */
export async function erasePeople(tx: Database, personIds: readonly string[]): Promise<void> {
  await leaveRooms(tx, personIds);
  await tx.delete(records).where(inArray(records.id, recordsOfOnly(tx, personIds)));
  await revokeTokensOf(tx, personIds);
  await tx.delete(people).where(inArray(people.id, personIds));
}

/** The ids of the records in which nobody else has a seat. */
function recordsOfOnly(db: Database, personIds: readonly string[]): SQLWrapper {
  const other = alias(seats, "other");
  const others = db
    .select()
    .from(other)
    .where(and(eq(other.recordId, seats.recordId), notInArray(other.personId, [...personIds])));
  return db
    .select({ id: seats.recordId })
    .from(seats)
    .where(and(inArray(seats.personId, personIds), notExists(others)));
}
