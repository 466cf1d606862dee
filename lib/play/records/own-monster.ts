/** What a person has chosen for their own monster, kept so that it follows them between devices. */
import { eq } from "drizzle-orm";
import { z } from "zod";
import type { Database } from "@/db/database";
import { people } from "@/db/schema/people";
import { afterChoosing, isMonsterChoice, MOST_CHOICES, type MonsterChoice } from "@/lib/ui/monster-looks/choice";

/** Ids are not looked up, since a device may be newer than its server. Only their owner is ever sent them. */
export const monsterChoiceSchema = z.custom<MonsterChoice>(
  isMonsterChoice,
  // Not translated: only the JSON API says it.
  `A monster has up to ${MOST_CHOICES} pairs of ids, each of 1 to 40 small letters, digits and hyphens.`,
);

/** Gives the whole choice. For each part of it, the last change to arrive wins. The caller has checked its viewer. */
export async function changeOwnMonster(db: Database, personId: string, changed: MonsterChoice): Promise<MonsterChoice> {
  if (Object.keys(changed).length === 0) return choiceOf(db, personId);
  return db.transaction(async (tx) => {
    await tx.select({ id: people.id }).from(people).where(eq(people.id, personId)).for("no key update");
    const ownMonster = afterChoosing(await choiceOf(tx, personId), changed);
    await tx.update(people).set({ ownMonster }).where(eq(people.id, personId));
    return ownMonster;
  });
}

/** Where both have chosen, the kept one's choice stands. */
export async function mergeOwnMonsters(tx: Database, keptId: string, duplicateId: string): Promise<void> {
  await changeOwnMonster(tx, keptId, afterChoosing(await choiceOf(tx, duplicateId), await choiceOf(tx, keptId)));
}

async function choiceOf(db: Database, personId: string): Promise<MonsterChoice> {
  const [person] = await db.select({ ownMonster: people.ownMonster }).from(people).where(eq(people.id, personId));
  return person?.ownMonster ?? {};
}
