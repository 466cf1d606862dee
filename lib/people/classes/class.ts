/** Making a class, and changing its settings and its code. */

import { eq } from "drizzle-orm";
import type { z } from "zod";
import { currentLanguage } from "#reader";
import type { Database } from "@/db/database";
import { classes, teachers } from "@/db/schema/classes";
import { type Person, requireAdult } from "@/lib/people/accounts/person";
import { wordsOf } from "@/lib/platform/language/words";
import { Refused } from "@/lib/platform/refused";
import { newCode } from "@/lib/platform/secrets";
import { type Class, requireClass } from "./access";
import type { classSettingsSchema, oneClassSchema } from "./inputs";

const WORDS = wordsOf("classRefusals");

/** Six of our 19 letters make 47 million codes. */
const CLASS_CODE_LENGTH = 6;

type NewClass = Pick<Class, "name" | "timeZone">;

/** Makes a class with one teacher, whom the caller has checked. Call it in a transaction. */
export async function insertClass(
  tx: Database,
  teacher: Pick<Person, "id">,
  { name, timeZone }: NewClass,
): Promise<Class> {
  const made = await insertWithCode(tx, { name, timeZone });
  await tx.insert(teachers).values({ classId: made.id, personId: teacher.id });
  return made;
}

/** Makes a class's own row, with a code that no other has. */
export async function insertWithCode(db: Database, wanted: NewClass & Partial<Class>): Promise<Class> {
  const [made] = await db
    .insert(classes)
    .values({ ...wanted, weekStartsOn: currentLanguage().weekStartsOn, code: newCode(CLASS_CODE_LENGTH) })
    .onConflictDoNothing({ target: classes.code })
    .returning();
  return made ?? insertWithCode(db, wanted);
}

/** Gives the new class's id. */
export async function startClass(db: Database, viewer: Person | null, wanted: NewClass): Promise<string> {
  const teacher = requireAdult(viewer);
  return (await db.transaction((tx) => insertClass(tx, teacher, wanted))).id;
}

type OneClass = z.infer<typeof oneClassSchema>;

export async function changeSettings(
  db: Database,
  viewer: Person | null,
  {
    classId,
    name,
    timeZone,
    weekStartsOn,
    curriculum,
    leaderboards,
    publicBoards,
    weeklyGoal,
  }: z.infer<typeof classSettingsSchema>,
): Promise<void> {
  const { demoProgress } = await requireClass(db, viewer, classId);
  if (demoProgress !== null && (leaderboards || publicBoards)) {
    throw new Refused("demo", WORDS.demoOnBoards);
  }
  await db
    .update(classes)
    .set({ name, timeZone, weekStartsOn, curriculum, leaderboards, publicBoards, weeklyGoal })
    .where(eq(classes.id, classId));
}

/** The old code stops at once. Sign-ins and the cards' QR codes carry on. */
export async function renewCode(db: Database, viewer: Person | null, { classId }: OneClass): Promise<void> {
  await requireClass(db, viewer, classId);
  let code = newCode(CLASS_CODE_LENGTH);
  while ((await db.$count(classes, eq(classes.code, code))) > 0) code = newCode(CLASS_CODE_LENGTH);
  await db.update(classes).set({ code }).where(eq(classes.id, classId));
}
