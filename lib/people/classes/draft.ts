/**
 * A draft is a class that is filled a few pupils at a time, before anyone can see it. It has no teacher, and was archived
 * so long ago that it is due to be erased in an hour. So upkeep clears one that a crash has left behind.
 * It ends as a class of its own, or gives its pupils to one that exists.
 */
import { and, eq, inArray, notExists, sql } from "drizzle-orm";
import { type Database, earlyLimit, given, isAmong } from "@/db/database";
import { withoutKeyChecks } from "@/db/key-checks";
import { classes, enrolments, teachers } from "@/db/schema/classes";
import { people } from "@/db/schema/people";
import { DAY_MS, HOUR_MS } from "@/lib/math/time";
import type { Person } from "@/lib/people/accounts/person";
import { batchesOf } from "@/lib/platform/turns";
import type { Class } from "./access";
import { insertWithCode } from "./class";
import { insertPupils, type Newcomer } from "./enrol";
import { ARCHIVE_DAYS } from "./lifetimes";

const PUPILS_A_STATEMENT = 50;

export async function draftClass(
  db: Database,
  wanted: Pick<Class, "id" | "name" | "timeZone">,
  newcomers: readonly Newcomer[],
): Promise<void> {
  await insertWithCode(db, { ...wanted, archivedAt: new Date(Date.now() + HOUR_MS - ARCHIVE_DAYS * DAY_MS) });
  for await (const some of batchesOf(newcomers, PUPILS_A_STATEMENT)) await insertPupils(db, wanted, some);
}

/** Opens them, as the teacher's. Call it in a transaction. */
export async function publishDrafts(tx: Database, teacher: Person, classIds: readonly string[]): Promise<void> {
  if (classIds.length === 0) return;
  await tx.update(classes).set({ archivedAt: null }).where(isAmong(classes.id, classIds));
  await tx.insert(teachers).values(classIds.map((classId) => ({ classId, personId: teacher.id })));
}

/** Moves each draft's pupils to a class that the caller has locked, and leaves it empty. Call it in a transaction. */
export async function emptyDrafts(tx: Database, moves: readonly { draftId: string; classId: string }[]): Promise<void> {
  if (moves.length === 0) return;
  const draftIds = moves.map(({ draftId }) => draftId);
  // The keys are sure to hold: the classes are locked, and no handover can name a draft's pupil.
  await withoutKeyChecks(tx, () =>
    tx
      .update(enrolments)
      .set({ classId: sql`given."classId"` })
      .from(given(moves, sql`"draftId" uuid, "classId" uuid`))
      .where(and(isAmong(enrolments.classId, draftIds), eq(enrolments.classId, sql`given."draftId"`))),
  );
}

/** Erases those that were not published, with any pupils that they still have. */
export async function discardDrafts(db: Database, classIds: readonly string[]): Promise<void> {
  if (classIds.length === 0) return;
  const taught = db.select().from(teachers).where(eq(teachers.classId, classes.id));
  const drafts = await db
    .select({ id: classes.id })
    .from(classes)
    .where(and(isAmong(classes.id, classIds), notExists(taught)));
  for (const { id } of drafts) {
    const enrolled = db.select({ id: enrolments.personId }).from(enrolments).where(eq(enrolments.classId, id));
    const some = inArray(people.id, sql`(${enrolled} ${earlyLimit(PUPILS_A_STATEMENT)})`);
    while ((await db.delete(people).where(some).returning({ id: people.id })).length > 0);
    await db.delete(classes).where(eq(classes.id, id));
  }
}
