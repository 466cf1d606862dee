/** What a list is matched against: a teacher's open classes, who is in them, and whom the teacher has had before. */
import { and, asc, desc, eq, isNotNull, isNull, type SQL, sql } from "drizzle-orm";
import { type Database, rows } from "@/db/database";
import { classes, enrolments, pastEnrolments, teachers } from "@/db/schema/classes";
import { pupils } from "@/db/schema/people";
import { groupBy } from "@/lib/math/lists";
import { type Person, requireAdult } from "@/lib/people/accounts/person";
import { type Class, inCareOf, inOpenClass } from "@/lib/people/classes/access";
import { staysIn } from "@/lib/people/classes/roll";
import type { Enrolled, PastPupil } from "./plan";

export interface Destination extends Pick<Class, "id" | "name" | "demoProgress"> {
  readonly enrolled: readonly Enrolled[];
}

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

/**
 * Changes whenever a class of the teacher's comes, goes, is renamed or archived, or its pupils, their names, numbers or ids
 * do. It is the same in however many `pieces` it is read. Outside a transaction, moves go between them.
 */
export async function stampOfClasses(db: Database, teacher: Person, pieces = 1): Promise<number> {
  // Subqueries keep it on the indexes. With no statistics, a join reads every pupil in the database, for each class.
  async function tally(fields: SQL, among: SQL): Promise<number> {
    const ofClass = sql`(select sum(hashtext(row(taught.class_id, ${fields})::text)) from ${among})`;
    const query = sql`select sum(${ofClass})::bigint as sum from ${teachers} as taught where person_id = ${teacher.id}`;
    return (await rows<{ sum: number | null }>(db, query))[0]?.sum ?? 0;
  }
  const names = sql`(select row(given_name, family_name) from ${pupils} where person_id = stay.person_id)`;
  let stamp = await tally(sql`name, archived_at is null`, sql`${classes} where id = taught.class_id`);
  for (let piece = 0; piece < pieces; piece++) {
    const inPiece = sql`class_id = taught.class_id and position % ${pieces}::int = ${piece}::int`;
    for (const table of [enrolments, pastEnrolments]) {
      const fields = sql`${table === enrolments}::bool, position, school_id, name_number, ${names}`;
      stamp += await tally(fields, sql`${table} as stay where ${inPiece}`);
    }
  }
  return stamp;
}
