import { isDeepStrictEqual } from "node:util";
import { eq } from "drizzle-orm";
import type { z } from "zod";
import type { Database } from "@/db/database";
import { enrolments, pastEnrolments } from "@/db/schema/classes";
import { type PlaySettings, people, uploadTokens } from "@/db/schema/people";
import { attempts, seats } from "@/db/schema/records";
import { FAMILIES } from "@/lib/games/list";
import { type Person, requireAdult } from "@/lib/people/accounts/person";
import { TEACHERS_SWITCHES } from "@/lib/people/accounts/support-words";
import { requirePupil } from "@/lib/people/classes/access";
import type { mergeSchema } from "@/lib/people/classes/inputs";
import { lockPupils } from "@/lib/people/classes/locks";
import { enrolAlso } from "@/lib/people/classes/move";
import { othersClassesOf } from "@/lib/people/classes/pupil";
import { keepNameNumbers } from "@/lib/people/classes/roll";
import { saveTeachersSettings } from "@/lib/people/classes/support";
import { wordsOf } from "@/lib/platform/language/words";
import { Refused } from "@/lib/platform/refused";
import { mergeTries } from "@/lib/play/daily/tries";
import { dropSnapshots } from "@/lib/play/records/drop-snapshots";
import { mergeFeats } from "@/lib/play/records/feats";
import { mergeOwnMonsters } from "@/lib/play/records/own-monster";
import { recountTotal } from "@/lib/play/records/points";
import { mergeInRooms } from "@/lib/play/rooms/person-data";
import { mergeAssignments } from "@/lib/teaching/assignments/personal";
import { mergeFocusGroups } from "@/lib/teaching/focus-groups/personal";
import { mergeLetterLanguages } from "@/lib/teaching/letters/language";
import { mergeLetters } from "@/lib/teaching/letters/printed";

const WORDS = wordsOf("personalData");

/**
 * Makes two pupils one. The one who is kept has both histories, and both lots of classes and settings, and is sent whatever work
 * the duplicate's devices still hold. The duplicate's name, pictures, card and sign-ins go.
 */
export async function mergePupils(
  db: Database,
  viewer: Person | null,
  wanted: z.infer<typeof mergeSchema>,
): Promise<void> {
  const teacher = requireAdult(viewer);
  await db.transaction(async (tx) => {
    await lockPupils(tx, [wanted.keptId, wanted.duplicateId]);
    const { personId: keptId } = await requirePupil(tx, teacher, wanted.keptId);
    const { personId: duplicateId } = await requirePupil(tx, teacher, wanted.duplicateId);
    if (keptId === duplicateId) throw new Refused("bad-input", WORDS.samePupil);
    // Another teacher would find a pupil gone, and in their place a child whom they may have no right to see.
    if ((await othersClassesOf(tx, teacher, duplicateId)).length > 0) {
      throw new Refused("shared", WORDS.duplicateShared);
    }
    if ((await othersClassesOf(tx, teacher, duplicateId, pastEnrolments)).length > 0) {
      throw new Refused("shared", WORDS.duplicateReported);
    }

    // The duplicate leaves the rolls first, or the one who is kept would be numbered as their namesake.
    const held = await tx.delete(enrolments).where(eq(enrolments.personId, duplicateId)).returning();
    const past = await tx
      .update(pastEnrolments)
      .set({ personId: keptId, nameNumber: null })
      .where(eq(pastEnrolments.personId, duplicateId))
      .returning();
    await enrolAlso(
      tx,
      held.map(({ classId, schoolId, joinedAt }) => ({ classId, schoolId, joinedAt, personId: keptId })),
    );
    await mergeSettings(tx, keptId, duplicateId);
    await mergeInRooms(tx, keptId, duplicateId);
    for (const table of [seats, attempts, uploadTokens]) {
      await tx.update(table).set({ personId: keptId }).where(eq(table.personId, duplicateId));
    }
    await dropSnapshots(tx, [{ personId: keptId, at: new Date(0) }]);
    await mergeTries(tx, keptId, duplicateId);
    await mergeFeats(tx, keptId, duplicateId);
    await mergeOwnMonsters(tx, keptId, duplicateId);
    await mergeLetters(tx, keptId, duplicateId);
    await mergeLetterLanguages(tx, keptId, duplicateId);
    for (const board of FAMILIES) await recountTotal(tx, keptId, board);
    await mergeAssignments(tx, keptId, duplicateId);
    await mergeFocusGroups(tx, keptId, duplicateId);
    await tx.delete(people).where(eq(people.id, duplicateId));
    await keepNameNumbers(
      tx,
      past.map(({ classId }) => classId),
    );
  });
}

/**
 * Where the two differ, what a teacher saved last wins, or else the kept one's choice. Help that either was given
 * stays: each kind of support, and the app doing the arithmetic.
 */
async function mergeSettings(tx: Database, keptId: string, duplicateId: string): Promise<void> {
  const settingsOf = async (id: string): Promise<PlaySettings> =>
    (await tx.select().from(people).where(eq(people.id, id)))[0]?.settings ?? {};
  const [kept, duplicate] = [await settingsOf(keptId), await settingsOf(duplicateId)];
  const merged: PlaySettings = {
    ...((duplicate.setAt ?? 0) > (kept.setAt ?? 0) ? { ...kept, ...duplicate } : { ...duplicate, ...kept }),
    ...Object.fromEntries(
      TEACHERS_SWITCHES.filter((name) => kept[name] || duplicate[name]).map((name) => [name, true]),
    ),
    ...((kept.ownArithmetic === false || duplicate.ownArithmetic === false) && { ownArithmetic: false }),
  };
  if (isDeepStrictEqual(merged, kept)) return;
  // A device gives way only to settings that were saved since it last heard.
  await saveTeachersSettings(tx, [keptId], { ...merged, setAt: Date.now() });
}
