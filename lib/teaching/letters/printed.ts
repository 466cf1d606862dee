/** Remembering which letters were printed, so that the next ones go on from them. */
import { and, asc, eq, inArray, or, sql } from "drizzle-orm";
import { z } from "zod";
import type { Database } from "@/db/database";
import { letters } from "@/db/schema/letters";
import { groupBy } from "@/lib/math/lists";
import type { Person } from "@/lib/people/accounts/person";
import { oneClassSchema, onePupilSchema } from "@/lib/people/classes/inputs";
import { lockMembers, lockOpenClass } from "@/lib/people/classes/locks";
import { wordsOf } from "@/lib/platform/language/words";
import { Refused } from "@/lib/platform/refused";
import { lastDayBefore, type PrintedLetter } from "./span";

const WORDS = wordsOf("lettersRefused");

const MOST_LETTERS = 5000;
/** Two instances' clocks may differ a little. */
const CLOCK_SLACK_MS = 60_000;

const BAD_MOMENT = { error: () => WORDS.badMoment };

/** In milliseconds since 1970, within the years that a `Day` can name. */
const moment = z.int(BAD_MOMENT).min(Date.UTC(1999, 0), BAD_MOMENT).max(Date.UTC(3000, 0), BAD_MOMENT);

/** Letters as a page showed them. */
export const shownLettersSchema = oneClassSchema.extend({
  shown: z
    .array(
      onePupilSchema
        .extend({ since: moment, until: moment })
        .refine(({ since, until }) => since <= until, { error: () => WORDS.backwards }),
    )
    .min(1, { error: () => WORDS.noneChosen })
    .max(MOST_LETTERS, { error: () => WORDS.tooMany({ most: MOST_LETTERS }) }),
});

type ShownLetters = z.infer<typeof shownLettersSchema>;

/** Locks the pupils, who must be in an open class of the viewer's, and gives a row for each. */
async function lockLetters(
  tx: Database,
  viewer: Person | null,
  { classId, shown }: ShownLetters,
): Promise<(typeof letters.$inferSelect)[]> {
  const { timeZone } = await lockOpenClass(tx, viewer, classId);
  const byPupil = new Map(shown.map((letter) => [letter.pupilId.toLowerCase(), letter]));
  await lockMembers(tx, classId, [...byPupil.keys()]);
  return [...byPupil].map(([personId, { since, until }]) => ({
    personId,
    day: lastDayBefore(new Date(until), timeZone),
    since: new Date(since),
    until: new Date(until),
  }));
}

/** A letter that is printed again on its day takes the place of the first printing. */
export async function noteLetters(db: Database, viewer: Person | null, wanted: ShownLetters): Promise<void> {
  await db.transaction(async (tx) => {
    const rows = await lockLetters(tx, viewer, wanted);
    if (rows.some(({ until }) => +until > Date.now() + CLOCK_SLACK_MS)) {
      throw new Refused("bad-input", WORDS.inFuture);
    }
    await tx
      .insert(letters)
      .values(rows)
      .onConflictDoUpdate({
        target: [letters.personId, letters.day],
        set: { since: sql`excluded.since`, until: sql`excluded.until` },
      });
  });
}

/** For letters that never went home. The next ones go on from those before. */
export async function forgetLetters(db: Database, viewer: Person | null, wanted: ShownLetters): Promise<void> {
  await db.transaction(async (tx) => {
    const rows = await lockLetters(tx, viewer, wanted);
    const isShown = rows.map(({ personId, until }) => and(eq(letters.personId, personId), eq(letters.until, until)));
    await tx.delete(letters).where(or(...isShown));
  });
}

/** By pupil, oldest first. The caller has checked its viewer, as it has for `mergeLetters`. */
export async function lettersOf(db: Database, pupilIds: readonly string[]): Promise<Map<string, PrintedLetter[]>> {
  const found = await db.select().from(letters).where(inArray(letters.personId, pupilIds)).orderBy(asc(letters.until));
  return new Map(
    [...groupBy(found, ({ personId }) => personId)].map(([id, theirs]) => [
      id,
      theirs.map(({ day, since, until }) => ({ day, since, until })),
    ]),
  );
}

/** Where both had a letter on one day, the kept pupil's stays. */
export async function mergeLetters(tx: Database, keptId: string, duplicateId: string): Promise<void> {
  const theirs = (await lettersOf(tx, [duplicateId])).get(duplicateId);
  if (!theirs) return;
  await tx
    .insert(letters)
    .values(theirs.map((letter) => ({ ...letter, personId: keptId })))
    .onConflictDoNothing();
}
