/** Pupils changing class. The class that they leave keeps a past enrolment, so that its reports stay as they were. */
import { eq, sql } from "drizzle-orm";
import type { z } from "zod";
import { type Database, given, isAmong } from "@/db/database";
import { classes, enrolments, pastEnrolments } from "@/db/schema/classes";
import type { Person } from "@/lib/people/accounts/person";
import { closeSignInsOf } from "@/lib/people/accounts/sign-ins";
import { wordsOf } from "@/lib/platform/language/words";
import { notYours, Refused } from "@/lib/platform/refused";
import { requirePupil } from "./access";
import { keepDemoApart, requireClassesFit } from "./enrol";
import type { moveSchema, pastPupilSchema, somePupilsSchema } from "./inputs";
import { type Enrolment, lockClass, lockMembers, lockOpenClass, lockPupils } from "./locks";
import { keepNameNumbers, rollOf } from "./roll";

const WORDS = wordsOf("classRefusals");

type Wanted = typeof enrolments.$inferInsert;

/** A pupil who is in the class already stays as they are, but gains a school id if they had none, and the earlier date. */
export async function enrolAlso(tx: Database, wanted: readonly Wanted[]): Promise<void> {
  if (wanted.length === 0) return;
  await enrolNumbered(tx, wanted);
  await keepNameNumbers(
    tx,
    wanted.map(({ classId }) => classId),
  );
}

/** As `enrolAlso`, for a caller that has numbered the namesakes itself. */
export async function enrolNumbered(tx: Database, wanted: readonly Wanted[]): Promise<void> {
  const classIds = wanted.map(({ classId }) => classId);
  await keepDemoApart(
    tx,
    classIds,
    wanted.map(({ personId }) => personId),
  );
  const now = new Date();
  const joining = wanted.map(({ joinedAt = now, ...enrolment }) => ({ ...enrolment, joinedAt }));
  const columns = sql`"classId" uuid, "personId" uuid, "schoolId" text, "nameNumber" int, "joinedAt" timestamptz`;
  await tx.execute(sql`
    insert into ${enrolments} (class_id, person_id, school_id, name_number, joined_at)
    select * from ${given(joining, columns)}
    on conflict (class_id, person_id) do update set
      school_id = coalesce(${enrolments.schoolId}, excluded.school_id),
      joined_at = case when excluded.joined_at >= ${enrolments.joinedAt} or ${enrolments.joinedAt} is null
        then ${enrolments.joinedAt} else excluded.joined_at end`);
  await requireClassesFit(tx, classIds);
}

/** Puts locked members of one class into another, and takes them out of the first unless they are to `stay`. */
export async function transfer(tx: Database, members: Enrolment[], toClassId: string, stay: boolean): Promise<void> {
  if (members.some(({ classId }) => classId === toClassId)) {
    throw new Refused("bad-input", WORDS.alreadyThere);
  }
  await enrolAlso(
    tx,
    members.map(({ personId, schoolId }) => ({ classId: toClassId, personId, schoolId })),
  );
  if (!stay) await unenrol(tx, members);
}

/** Ends the enrolments of some members of one class. For an archived class, they ended when it did. */
export async function unenrol(tx: Database, members: readonly Enrolment[]): Promise<void> {
  const [first] = members;
  if (!first) return;
  const [from] = await tx.select().from(classes).where(eq(classes.id, first.classId));
  const leftAt = from?.archivedAt ?? new Date();
  const ids = members.map(({ personId }) => personId);
  const columns = sql`class_id, person_id, school_id, name_number, position, joined_at`;
  await tx.execute(sql`
    with ended as (
      delete from ${enrolments} where class_id = ${first.classId} and ${isAmong(enrolments.personId, ids)} returning *)
    insert into ${pastEnrolments} (${columns}, left_at) select ${columns}, ${leftAt.toISOString()}::timestamptz from ended`);
}

/** Moves pupils between two classes of the viewer's. Their cards, pictures and sign-ins carry on. */
export async function movePupils(
  db: Database,
  viewer: Person | null,
  { classId, pupilIds, toClassId, stay }: z.infer<typeof moveSchema>,
): Promise<void> {
  await db.transaction(async (tx) => {
    await lockClass(tx, viewer, classId, "share");
    const to = await lockOpenClass(tx, viewer, toClassId);
    await transfer(tx, await lockMembers(tx, classId, pupilIds), to.id, stay);
  });
}

/** Takes pupils out of a class and signs them out. Upkeep erases in time those who go on to no other. */
export async function removePupils(
  db: Database,
  viewer: Person | null,
  { classId, pupilIds }: z.infer<typeof somePupilsSchema>,
): Promise<void> {
  await db.transaction(async (tx) => {
    await lockClass(tx, viewer, classId, "update");
    const members = await lockMembers(tx, classId, pupilIds);
    await keepDemoApart(tx, [classId], []);
    await unenrol(tx, members);
    await closeSignInsOf(tx, pupilIds);
  });
}

/** Puts a pupil back in a class that they left, with the card that they had. */
export async function bringPupilBack(
  db: Database,
  viewer: Person | null,
  { classId, pupilId }: z.infer<typeof pastPupilSchema>,
): Promise<void> {
  await db.transaction(async (tx) => {
    await lockOpenClass(tx, viewer, classId);
    await lockPupils(tx, [pupilId]);
    const { personId } = await requirePupil(tx, viewer, pupilId);
    const was = (await rollOf(tx, classId)).find(({ id }) => id === personId);
    if (!was) throw notYours();
    await enrolAlso(tx, [{ classId, personId, schoolId: was.schoolId }]);
  });
}
