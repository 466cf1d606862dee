/** The language of a pupil's letters home. Like the letters, it is the pupil's and not a class's. */
import { and, eq, inArray, isNull } from "drizzle-orm";
import { z } from "zod";
import type { Database } from "@/db/database";
import { people, pupils } from "@/db/schema/people";
import type { Person } from "@/lib/people/accounts/person";
import { oneClassSchema, onePupilSchema } from "@/lib/people/classes/inputs";
import { lockMembers, lockOpenClass } from "@/lib/people/classes/locks";
import { getLanguage, LANGUAGES, type Language } from "@/lib/platform/language/languages";

export interface FamilyLanguages {
  /** What a teacher has set for the letters. It comes first. */
  readonly set?: Language;
  /** What the pupil has chosen to play in. */
  readonly own?: Language;
}

/** A null takes back what was set. */
export const letterLanguageSchema = oneClassSchema.extend({
  ...onePupilSchema.shape,
  language: z.enum(LANGUAGES.map(({ id }) => id)).nullable(),
});

export async function setLetterLanguage(
  db: Database,
  viewer: Person | null,
  { classId, pupilId, language }: z.infer<typeof letterLanguageSchema>,
): Promise<void> {
  await db.transaction(async (tx) => {
    await lockOpenClass(tx, viewer, classId);
    await lockMembers(tx, classId, [pupilId]);
    await tx.update(pupils).set({ letterLanguage: language }).where(eq(pupils.personId, pupilId));
  });
}

/** By pupil. The caller has checked its viewer, as it has for `mergeLetterLanguages`. */
export async function languagesOf(db: Database, pupilIds: readonly string[]): Promise<Map<string, FamilyLanguages>> {
  const found = await db
    .select({ id: people.id, set: pupils.letterLanguage, settings: people.settings })
    .from(pupils)
    .innerJoin(people, eq(people.id, pupils.personId))
    .where(inArray(people.id, pupilIds));
  return new Map(
    found.map(({ id, set, settings }) => [id, { set: getLanguage(set), own: getLanguage(settings.language) }]),
  );
}

/** Where both have one set, the kept pupil's stays. */
export async function mergeLetterLanguages(tx: Database, keptId: string, duplicateId: string): Promise<void> {
  const theirs = (await languagesOf(tx, [duplicateId])).get(duplicateId)?.set;
  if (!theirs) return;
  await tx
    .update(pupils)
    .set({ letterLanguage: theirs.id })
    .where(and(eq(pupils.personId, keptId), isNull(pupils.letterLanguage)));
}
