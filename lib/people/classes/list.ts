import { and, asc, eq, inArray, isNull, sql } from "drizzle-orm";
import { currentLanguage } from "#reader";
import type { Database } from "@/db/database";
import { classes, enrolments, teachers } from "@/db/schema/classes";
import { type Person, requireAdult } from "@/lib/people/accounts/person";
import type { Class } from "./access";
import { ROLL_SIZE } from "./roll";

export interface ListedClass extends Pick<Class, "id" | "name" | "code" | "timeZone" | "archivedAt" | "demoProgress"> {
  /** An archived class counts all that it had. */
  readonly pupils: number;
}

type Named = Pick<Class, "name">;

/**
 * The reader's own order, so nothing that is stored may follow it. "Year 2" comes before "Year 10", "Émile" with the
 * other Es, and in Spanish "Ñ" after "N".
 */
export function byName(): (a: Named, b: Named) => number {
  const { compare } = new Intl.Collator(currentLanguage().locale, { numeric: true });
  return (a, b) => compare(a.name, b.name);
}

/** The classes that the viewer teaches, archived or not. */
export async function listClasses(db: Database, viewer: Person | null): Promise<ListedClass[]> {
  const teacher = requireAdult(viewer);
  const { id, name, code, timeZone, archivedAt, demoProgress } = classes;
  // Counted class by class: for a join, Postgres may read the whole school's enrolments.
  const present = db.$count(enrolments, eq(enrolments.classId, id));
  const pupils = sql<number>`case when ${archivedAt} is null then ${present}::int else ${ROLL_SIZE} end`;
  const taught = await db
    .select({ id, name, code, timeZone, archivedAt, demoProgress, pupils })
    .from(teachers)
    .innerJoin(classes, eq(classes.id, teachers.classId))
    .where(eq(teachers.personId, teacher.id))
    .orderBy(classes.createdAt);
  return taught.sort(byName());
}

/** The classes that a pupil is in or an adult teaches, by name, without the archived ones. */
export async function classesOf(db: Database, person: Person): Promise<Class[]> {
  const members = person.kind === "pupil" ? enrolments : teachers;
  const theirs = db.select({ id: members.classId }).from(members).where(eq(members.personId, person.id));
  return db
    .select()
    .from(classes)
    .where(and(inArray(classes.id, theirs), isNull(classes.archivedAt)))
    .orderBy(asc(classes.name), asc(classes.createdAt));
}
