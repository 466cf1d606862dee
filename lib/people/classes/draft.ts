/**
 * A draft is a class that is filled a few pupils at a time, before anyone can see it. It has no teacher, and was archived
 * so long ago that it is due to be erased in an hour. So upkeep clears one that a crash has left behind.
 * It ends as a class of its own, or gives its pupils to one that exists.
 */
import { and, eq, exists, ne, not, notExists, or, type SQL, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { type Database, given, isAmong } from "@/db/database";
import { withoutKeyChecks } from "@/db/key-checks";
import { classes, enrolments, pastEnrolments, teachers } from "@/db/schema/classes";
import { people } from "@/db/schema/people";
import { DAY_MS, HOUR_MS } from "@/lib/math/time";
import type { Person } from "@/lib/people/accounts/person";
import { batchesOf } from "@/lib/platform/turns";
import type { Class } from "./access";
import { insertWithCode } from "./class";
import { insertPupils, type Joiner, keepDemoApart, type Newcomer } from "./enrol";
import { ARCHIVE_DAYS } from "./lifetimes";
import { lockPupils } from "./locks";

const PUPILS_A_STATEMENT = 50;

/** The condition that a row of `classes` is no draft. */
export function isPublished(db: Database): SQL {
  return exists(db.select().from(teachers).where(eq(teachers.classId, classes.id)));
}

export async function draftClass(
  db: Database,
  wanted: Pick<Class, "id" | "name" | "timeZone">,
  newcomers: readonly Newcomer[],
): Promise<void> {
  await insertWithCode(db, { ...wanted, archivedAt: new Date(Date.now() + HOUR_MS - ARCHIVE_DAYS * DAY_MS) });
  for await (const some of batchesOf(newcomers, PUPILS_A_STATEMENT)) await insertPupils(db, wanted, some);
}

/** Adds pupils who have accounts to drafts that will be published. One who has been erased meanwhile is left out. */
export async function addToDrafts(db: Database, joining: readonly Joiner[]): Promise<void> {
  const columns = sql`"classId" uuid, "personId" uuid, "schoolId" text, "nameNumber" int`;
  for await (const some of batchesOf(joining, PUPILS_A_STATEMENT)) {
    const ids = some.map(({ personId }) => personId);
    await keepDemoApart(db, [], ids);
    const locked = sql`select id from ${people} where ${isAmong(people.id, ids)} order by id for key share`;
    await db.execute(sql`
      insert into ${enrolments} (class_id, person_id, school_id, name_number, joined_at)
      select *, ${new Date().toISOString()}::timestamptz from ${given(some, columns)}
      where given."personId" = any(array(${locked}))`);
  }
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

/**
 * Erases those that were not published, and the accounts that were `made` for them. Any other pupil is only taken out.
 * If all of such a pupil's other classes have been erased meanwhile, the draft is left for upkeep, which erases their
 * play with it.
 */
export async function discardDrafts(
  db: Database,
  classIds: readonly string[],
  made: ReadonlySet<string>,
): Promise<void> {
  if (classIds.length === 0) return;
  const drafts = await db
    .select({ id: classes.id })
    .from(classes)
    .where(and(isAmong(classes.id, classIds), not(isPublished(db))));
  for (const { id } of drafts) {
    const inDraft = eq(enrolments.classId, id);
    const enrolled = db.select({ id: enrolments.personId }).from(enrolments).where(inDraft);
    const held = (await enrolled).map((pupil) => pupil.id);
    for await (const some of batchesOf(held, PUPILS_A_STATEMENT)) {
      const theirs = some.filter((personId) => made.has(personId));
      await db.transaction(async (tx) => {
        // Without this lock, the draft and a class that is being erased could each leave a pupil to the other.
        await lockPupils(tx, some);
        await tx.delete(people).where(isAmong(people.id, theirs));
        await tx.delete(enrolments).where(and(inDraft, isAmong(enrolments.personId, some), onAnotherRoll(tx)));
      });
    }
    await db.delete(classes).where(and(eq(classes.id, id), notExists(enrolled)));
  }
}

/** The condition that the pupil of a row of `enrolments` is in some other class, or has left one. */
function onAnotherRoll(db: Database): SQL | undefined {
  const other = alias(enrolments, "other");
  const present = and(eq(other.personId, enrolments.personId), ne(other.classId, enrolments.classId));
  return or(
    exists(db.select().from(other).where(present)),
    exists(db.select().from(pastEnrolments).where(eq(pastEnrolments.personId, enrolments.personId))),
  );
}
