/** What a teacher can do for one pupil. A pupil is one person, so each of these holds in all their classes. */
import { and, eq, inArray, notExists } from "drizzle-orm";
import type { z } from "zod";
import type { Database } from "@/db/database";
import { classes, enrolments, type pastEnrolments, teachers } from "@/db/schema/classes";
import { pupils } from "@/db/schema/people";
import type { Person } from "@/lib/people/accounts/person";
import { closeSignInsOf } from "@/lib/people/accounts/sign-ins";
import { clearTries, WRONG_PASSWORDS } from "@/lib/people/accounts/throttle";
import { revokeTokensOf } from "@/lib/people/accounts/upload-tokens";
import { type Class, type Pupil, requirePupil } from "./access";
import { isPublished } from "./draft";
import { newCredentials } from "./enrol";
import type { onePupilSchema, renameSchema, resetSchema } from "./inputs";
import { renumberRenamed } from "./roll";

type OnePupil = z.infer<typeof onePupilSchema>;

export async function renamePupil(
  db: Database,
  viewer: Person | null,
  { pupilId, givenName, familyName }: z.infer<typeof renameSchema>,
): Promise<void> {
  await db.transaction(async (tx) => {
    const old = await requirePupil(tx, viewer, pupilId);
    await tx.update(pupils).set({ givenName, familyName }).where(eq(pupils.personId, pupilId));
    await renumberRenamed(tx, [{ personId: old.personId, from: old.givenName, to: givenName }]);
  });
}

export async function unpausePupil(db: Database, viewer: Person | null, { pupilId }: OnePupil): Promise<void> {
  const { personId } = await requirePupil(db, viewer, pupilId);
  await clearTries(db, WRONG_PASSWORDS, personId);
}

/** Signs them out everywhere. Work that is waiting on a device still arrives. */
export async function resetPupil(
  db: Database,
  viewer: Person | null,
  { pupilId, renew }: z.infer<typeof resetSchema>,
): Promise<void> {
  const old = await requirePupil(db, viewer, pupilId);
  const { pictures, cardSecret } = credentialsUnlike(old);
  const renewed = { pictures: { pictures }, card: { cardSecret }, both: { pictures, cardSecret } }[renew];
  await db.transaction(async (tx) => {
    await tx.update(pupils).set(renewed).where(eq(pupils.personId, pupilId));
    await closeSignInsOf(tx, [pupilId]);
    await clearTries(tx, WRONG_PASSWORDS, old.personId);
  });
}

function credentialsUnlike(old: Pupil): ReturnType<typeof newCredentials> {
  const fresh = newCredentials();
  return fresh.pictures.join() === old.pictures.join() ? credentialsUnlike(old) : fresh;
}

/** For a lost tablet. It signs them out too, or a device that is signed in could ask for a new token. */
export async function revokeDevices(db: Database, viewer: Person | null, { pupilId }: OnePupil): Promise<void> {
  await requirePupil(db, viewer, pupilId);
  await db.transaction(async (tx) => {
    await closeSignInsOf(tx, [pupilId]);
    await revokeTokensOf(tx, [pupilId]);
  });
}

/** A pupil's classes that this teacher does not teach: those that they are in or, by `pastEnrolments`, have left. */
export function othersClassesOf(
  db: Database,
  teacher: Person,
  pupilId: string,
  roll: typeof enrolments | typeof pastEnrolments = enrolments,
): Promise<Pick<Class, "archivedAt">[]> {
  const taught = db
    .select()
    .from(teachers)
    .where(and(eq(teachers.classId, classes.id), eq(teachers.personId, teacher.id)));
  return db
    .select({ archivedAt: classes.archivedAt })
    .from(classes)
    .where(
      and(
        inArray(classes.id, db.select({ id: roll.classId }).from(roll).where(eq(roll.personId, pupilId))),
        isPublished(db),
        notExists(taught),
      ),
    );
}
