/**
 * Putting class lists into classes, all or nothing. On the embedded database a transaction holds up every room, so the
 * matching is done, and new pupils and new classes are stored as drafts, before the one that makes it all count.
 */
import { and, eq, inArray, sql } from "drizzle-orm";
import { z } from "zod";
import { type Database, given } from "@/db/database";
import { withoutKeyChecks } from "@/db/key-checks";
import { classes, enrolments, teachers } from "@/db/schema/classes";
import { people, pupils } from "@/db/schema/people";
import { type Person, requireAdult } from "@/lib/people/accounts/person";
import { type Class, requireClass } from "@/lib/people/classes/access";
import { addToDrafts, discardDrafts, draftClass, emptyDrafts, publishDrafts } from "@/lib/people/classes/draft";
import { keepDemoApart, requireClassesFit } from "@/lib/people/classes/enrol";
import { lockPupils } from "@/lib/people/classes/locks";
import { enrolNumbered } from "@/lib/people/classes/move";
import { classNameSchema, familyNameSchema, givenNameSchema, tidyName } from "@/lib/people/classes/name";
import { renumberRenamed, storeNameNumbers } from "@/lib/people/classes/roll";
import { shownName } from "@/lib/people/classes/shown-name";
import { wordsOf } from "@/lib/platform/language/words";
import { log } from "@/lib/platform/log";
import { Refused } from "@/lib/platform/refused";
import { type Change, planChanges, renamingsIn } from "./changes";
import { stampOfClasses } from "./destinations";
import { LONGEST_ID, MOST_CLASSES, MOST_PUPILS } from "./limits";
import { type Numbered, numberArrivals } from "./numbers";
import type { Step } from "./plan";

const WORDS = wordsOf("classRefusals");

/** Looking up a whole school's names in one statement would hold up rooms. */
const PIECES_OF_A_STAMP = 4;

const pupilSchema = z.object({
  givenName: givenNameSchema,
  familyName: familyNameSchema,
  schoolId: z
    .string()
    .overwrite(tidyName)
    .max(LONGEST_ID, { error: () => WORDS.import.longId({ most: LONGEST_ID }) }),
});

export const importSchema = z.object({
  /** The class whose page it is. New classes take its time zone. */
  classId: z.string(),
  lists: z
    .array(
      z.object({
        into: z.union([z.object({ id: z.string() }), z.object({ name: classNameSchema })]),
        pupils: z.array(pupilSchema).min(1, { error: () => WORDS.import.nobody }),
      }),
    )
    .min(1, { error: () => WORDS.import.nobody })
    .max(MOST_CLASSES, { error: () => WORDS.import.tooManyClasses({ most: MOST_CLASSES }) })
    .refine((lists) => lists.flatMap((list) => list.pupils).length <= MOST_PUPILS, {
      error: () => WORDS.import.tooManyPupils({ most: MOST_PUPILS }),
    }),
});

export type Import = z.infer<typeof importSchema>;

export type Imported = Pick<Class, "id" | "name"> & Readonly<Record<Step["kind"], number>>;

/** Sent twice, the second finds its classes and pupils already there. */
export async function importPupils(db: Database, viewer: Person | null, wanted: Import): Promise<Imported[]> {
  const teacher = requireAdult(viewer);
  const stamp = await stampOfClasses(db, teacher, PIECES_OF_A_STAMP);
  const ahead = await check(db, teacher, wanted);
  if (ahead.changes.every(({ steps }) => steps.every(({ kind }) => kind === "same")))
    return ahead.changes.map(summaryOf);
  let checked = ahead;
  try {
    await fillDrafts(db, ahead);
    return await db.transaction(async (tx) => {
      await lockClassesOf(tx, teacher);
      if ((await stampOfClasses(tx, teacher)) !== stamp) {
        checked = await check(tx, teacher, wanted);
        // All at once, since pupils are only ever locked in order of id.
        await lockPupils(
          tx,
          checked.changes.flatMap(({ joining }) => joining.map(({ personId }) => personId)),
        );
        await fillDrafts(tx, checked);
      }
      await apply(tx, teacher, checked);
      return checked.changes.map(summaryOf);
    });
  } finally {
    const drafted = [...ahead.changes, ...checked.changes];
    const draftIds = drafted.map(({ draftId }) => draftId);
    const made = new Set(drafted.flatMap(({ strangers }) => strangers.map(({ id }) => id)));
    await discardDrafts(db, draftIds, made).catch((error: unknown) =>
      log.error("An import's drafts were not erased, and are left for upkeep", error),
    );
  }
}

interface Checked extends Numbered {
  /** For the new classes. */
  readonly timeZone: string;
}

async function check(db: Database, teacher: Person, { classId, lists }: Import): Promise<Checked> {
  const { timeZone, archivedAt } = await requireClass(db, teacher, classId);
  if (archivedAt) throw new Refused("archived", WORDS.import.archived);
  const changes = await planChanges(db, teacher, lists);
  const classIds = changes.map(({ into }) => into.id);
  await keepDemoApart(db, classIds, []);
  return { ...(await numberArrivals(db, changes)), timeZone };
}

async function fillDrafts(db: Database, { changes, timeZone }: Checked): Promise<void> {
  for (const { into, isNew, draftId, strangers } of changes) {
    if (isNew || strangers.length > 0) await draftClass(db, { id: draftId, name: into.name, timeZone }, strangers);
  }
  await addToDrafts(
    db,
    changes.flatMap(({ isNew, joining }) => (isNew ? joining : [])),
  );
}

/** The teacher's row guards the making of classes, and the classes' rows guard against a co-teacher. */
async function lockClassesOf(tx: Database, teacher: Person): Promise<void> {
  // Not translated: it is SQL.
  await tx.select({ id: people.id }).from(people).where(eq(people.id, teacher.id)).for("no key update");
  const taught = tx.select({ id: teachers.classId }).from(teachers).where(eq(teachers.personId, teacher.id));
  // Not translated: it is SQL.
  await tx
    .select({ id: classes.id })
    .from(classes)
    .where(inArray(classes.id, taught))
    .orderBy(classes.id)
    .for("no key update");
}

async function apply(tx: Database, teacher: Person, { changes, renumbered }: Checked): Promise<void> {
  await publishDrafts(
    tx,
    teacher,
    changes.flatMap(({ draftId, isNew }) => (isNew ? draftId : [])),
  );
  const grown = changes.flatMap(({ into, isNew, draftId, strangers }) =>
    !isNew && strangers.length > 0 ? { draftId, classId: into.id } : [],
  );
  await emptyDrafts(tx, grown);
  const grownIds = grown.map(({ classId }) => classId);
  if (grown.length > 0) await requireClassesFit(tx, grownIds);
  await storeNameNumbers(tx, renumbered);
  await enrolJoiners(tx, changes);
  await update(tx, changes);
}

/** Into the classes that exist. A new class has had its own since it was a draft. */
async function enrolJoiners(tx: Database, changes: readonly Change[]): Promise<void> {
  const joining = changes.flatMap((change) => (change.isNew ? [] : change.joining));
  if (joining.length === 0) return;
  await lockPupils(
    tx,
    joining.map(({ personId }) => personId),
  );
  // The keys are sure to hold: the classes are locked, and a pupil who had been erased would have changed the stamp.
  await withoutKeyChecks(tx, () => enrolNumbered(tx, joining));
}

async function update(tx: Database, changes: readonly Change[]): Promise<void> {
  const updated = changes.flatMap(({ into, steps }) =>
    steps.flatMap((step) => (step.kind === "updated" ? { classId: into.id, ...step } : [])),
  );
  // A pupil whom two lists rename takes the last one's name.
  const names = new Map(
    updated
      .filter(({ was, pupil }) => was.givenName !== pupil.givenName || was.familyName !== pupil.familyName)
      .map(({ was: { personId }, pupil }) => [personId, { ...pupil, personId }]),
  );
  if (names.size > 0) {
    await tx
      .update(pupils)
      .set({ givenName: sql`given."givenName"`, familyName: sql`given."familyName"` })
      .from(given([...names.values()], sql`"personId" uuid, "givenName" text, "familyName" text`))
      .where(eq(pupils.personId, sql`given."personId"`));
  }
  const ids = updated
    .filter(({ was, pupil }) => was.schoolId !== pupil.schoolId)
    .map(({ classId, was: { personId }, pupil: { schoolId } }) => ({ classId, personId, schoolId }));
  if (ids.length > 0) {
    await tx
      .update(enrolments)
      .set({ schoolId: sql`nullif(given."schoolId", '')` })
      .from(given(ids, sql`"classId" uuid, "personId" uuid, "schoolId" text`))
      .where(and(eq(enrolments.classId, sql`given."classId"`), eq(enrolments.personId, sql`given."personId"`)));
  }
  await renumberRenamed(tx, renamingsIn(changes));
}

function summaryOf({ into, steps }: Change): Imported {
  const count = (kind: Step["kind"]): number => steps.filter((step) => step.kind === kind).length;
  return { id: into.id, name: shownName(into), new: count("new"), updated: count("updated"), same: count("same") };
}
