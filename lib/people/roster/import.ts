import { and, asc, desc, eq, inArray, isNotNull, isNull, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { type Database, given } from "@/db/database";
import { classes, enrolments, pastEnrolments, teachers } from "@/db/schema/classes";
import { people, pupils } from "@/db/schema/people";
import { groupBy } from "@/lib/math/lists";
import { type Person, requireAdult } from "@/lib/people/accounts/person";
import { type Class, inCareOf, inOpenClass, requireClass } from "@/lib/people/classes/access";
import { insertClass } from "@/lib/people/classes/class";
import { enrolNew, keepDemoApart, type NewAccount, newAccount, requireClassesFit } from "@/lib/people/classes/enrol";
import { lockPupils } from "@/lib/people/classes/locks";
import { enrolAlso } from "@/lib/people/classes/move";
import { classNameSchema, familyNameSchema, givenNameSchema, tidyName } from "@/lib/people/classes/name";
import { renumberRenamed, staysIn } from "@/lib/people/classes/roll";
import { shownName } from "@/lib/people/classes/shown-name";
import { wordsOf } from "@/lib/platform/language/words";
import { notYours, Refused } from "@/lib/platform/refused";
import { inTurns, PUPILS_A_TURN } from "@/lib/platform/turns";
import { LONGEST_ID, MOST_CLASSES, MOST_PUPILS } from "./limits";
import {
  type Enrolled,
  findReturning,
  type Incoming,
  type PastPupil,
  personKey,
  plan,
  type Step,
  stillPast,
} from "./plan";

const WORDS = wordsOf("classRefusals");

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

export interface Destination extends Pick<Class, "id" | "name" | "demoProgress"> {
  readonly enrolled: readonly Enrolled[];
}

export type Imported = Pick<Class, "id" | "name"> & Readonly<Record<Step["kind"], number>>;

/** The classes that the viewer can import into, with who is in them. */
export async function listDestinations(db: Database, viewer: Person | null): Promise<Destination[]> {
  const open = await db
    .select({ id: classes.id, name: classes.name, demoProgress: classes.demoProgress })
    .from(teachers)
    .innerJoin(classes, eq(classes.id, teachers.classId))
    .where(and(eq(teachers.personId, requireAdult(viewer).id), isNull(classes.archivedAt)))
    .orderBy(asc(classes.createdAt));
  const stays = await staysIn(
    db,
    open.map(({ id }) => id),
  );
  const byClass = groupBy(stays, ({ classId }) => classId);
  return open.map((taught) => ({
    ...taught,
    enrolled: (byClass.get(taught.id) ?? []).flatMap(({ id, givenName, familyName, schoolId, leftAt }) =>
      leftAt ? [] : { personId: id, givenName, familyName, schoolId: schoolId ?? "" },
    ),
  }));
}

/** The pupils in the viewer's care who have left a class of theirs, or are in an archived one. */
export async function listPastPupils(db: Database, viewer: Person | null): Promise<PastPupil[]> {
  const teacher = requireAdult(viewer);
  const from = (table: typeof enrolments | typeof pastEnrolments, which?: SQL) =>
    db
      .select({
        personId: pupils.personId,
        givenName: pupils.givenName,
        familyName: pupils.familyName,
        schoolId: sql<string>`coalesce(${table.schoolId}, '')`,
        classId: classes.id,
        className: classes.name,
        placed: inOpenClass(db, pupils.personId).mapWith(Boolean),
      })
      .from(table)
      .innerJoin(pupils, eq(pupils.personId, table.personId))
      .innerJoin(classes, eq(classes.id, table.classId))
      .innerJoin(teachers, eq(teachers.classId, classes.id))
      .where(and(eq(teachers.personId, teacher.id), isNull(classes.demoProgress), which))
      .orderBy(desc(classes.createdAt), asc(table.position));
  return [
    ...(await from(enrolments, isNotNull(classes.archivedAt))),
    ...(await from(pastEnrolments, inCareOf(db, teacher))),
  ];
}

async function update(tx: Database, classId: string, changed: readonly Enrolled[]): Promise<void> {
  if (changed.length === 0) return;
  const listed = given(changed, sql`"personId" uuid, "givenName" text, "familyName" text, "schoolId" text`);
  await tx
    .update(pupils)
    .set({ givenName: sql`given."givenName"`, familyName: sql`given."familyName"` })
    .from(listed)
    .where(eq(pupils.personId, sql`given."personId"`));
  await tx
    .update(enrolments)
    .set({ schoolId: sql`nullif(given."schoolId", '')` })
    .from(listed)
    .where(and(eq(enrolments.classId, classId), eq(enrolments.personId, sql`given."personId"`)));
}

/** `known` holds the teacher's pupils by id and name, so that a child in two classes is one person. */
async function fill(
  tx: Database,
  into: Destination,
  steps: readonly Step[],
  known: Map<string, string>,
  accounts: NewAccount[],
): Promise<Imported> {
  const updated = steps.flatMap((step) => (step.kind === "updated" ? [step] : []));
  await update(
    tx,
    into.id,
    updated.map(({ was, pupil }) => ({ ...was, ...pupil })),
  );
  await renumberRenamed(
    tx,
    updated.map(({ was, pupil }) => ({ personId: was.personId, from: was.givenName, to: pupil.givenName })),
  );

  const joining = new Map<string, string | null>();
  const strangers: Incoming[] = [];
  for (const step of steps) {
    if (step.kind !== "new") continue;
    const personId = known.get(personKey(step.pupil)) ?? step.back?.personId;
    if (personId) joining.set(personId, step.pupil.schoolId || step.back?.schoolId || null);
    else strangers.push(step.pupil);
  }
  await keepDemoApart(tx, [into.id], []);
  await lockPupils(tx, [...joining.keys()]);
  await enrolAlso(
    tx,
    [...joining].map(([personId, schoolId]) => ({ classId: into.id, personId, schoolId })),
  );
  const made = await enrolNew(
    tx,
    into,
    strangers.map((pupil) => ({ ...pupil, schoolId: pupil.schoolId || null })),
    accounts,
  );
  await requireClassesFit(tx, [into.id]);
  for (const [at, pupil] of strangers.entries()) if (pupil.schoolId && made[at]) known.set(personKey(pupil), made[at]);

  const count = (kind: Step["kind"]): number => steps.filter((step) => step.kind === kind).length;
  return { id: into.id, name: shownName(into), new: count("new"), updated: count("updated"), same: count("same") };
}

/** All or nothing. Sent twice, the second waits for the first and then finds its classes and pupils already there. */
export async function importPupils(
  db: Database,
  viewer: Person | null,
  { classId, lists }: Import,
): Promise<Imported[]> {
  const teacher = requireAdult(viewer);
  const listed = lists.flatMap((list) => list.pupils);
  const accounts = await inTurns(listed, PUPILS_A_TURN, (batch) => batch.map(newAccount));
  return db.transaction(async (tx) => {
    const { timeZone, archivedAt } = await requireClass(tx, teacher, classId);
    if (archivedAt) throw new Refused("archived", WORDS.import.archived);
    // The teacher's row guards the making of classes, and the classes' rows guard against a co-teacher.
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

    const destinations = await listDestinations(tx, teacher);
    const bound = new Map<Destination, Incoming[]>();
    for (const { into, pupils: list } of lists) {
      let found = destinations.find(({ id, name }) => ("id" in into ? id === into.id : name === into.name));
      if (!found) {
        if ("id" in into) throw notYours();
        found = { ...(await insertClass(tx, teacher, { name: into.name, timeZone })), enrolled: [] };
        destinations.push(found);
      }
      bound.set(found, [...(bound.get(found) ?? []), ...list]);
    }
    const withIds = destinations.flatMap(({ enrolled }) => enrolled).filter(({ schoolId }) => schoolId);
    const known = new Map(withIds.map((pupil) => [personKey(pupil), pupil.personId]));
    let past = await listPastPupils(tx, teacher);
    const imported: Imported[] = [];
    for (const [into, list] of bound) {
      const steps = findReturning(plan(list, into.enrolled), past, into.id);
      past = stillPast(past, steps);
      imported.push(await fill(tx, into, steps, known, accounts));
    }
    return imported;
  });
}
