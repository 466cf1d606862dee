/** One click makes a focus group from a finding or a skill, or finds the one that it has already. */
import { randomInt, randomUUID } from "node:crypto";
import { sql } from "drizzle-orm";
import type { z } from "zod";
import type { Database } from "@/db/database";
import { focusGroups, focusMembers } from "@/db/schema/focus-groups";
import type { Person } from "@/lib/people/accounts/person";
import type { Class } from "@/lib/people/classes/access";
import { lockMembers, lockOpenClass } from "@/lib/people/classes/locks";
import { dayOf } from "@/lib/platform/days";
import { wordsOf } from "@/lib/platform/language/words";
import { notYours, Refused } from "@/lib/platform/refused";
import { whyUnsettable } from "@/lib/teaching/assignments/draft";
import { practiceFor } from "@/lib/teaching/list";
import { requireScope } from "@/lib/teaching/scope";
import { groupFor } from "./group";
import type { newGroupSchema } from "./inputs";
import { listRecentGroups } from "./read";
import { USUAL_WEEKS } from "./timetable";
import { type GroupRow, setWork } from "./work";

const REFUSALS = wordsOf("groupRefusals");

/** Gives the group's id. A finding may name pupils who have since left the class, and they are left out. */
export async function makeGroup(
  db: Database,
  viewer: Person | null,
  { classId, origin, topic, pupilIds }: z.infer<typeof newGroupSchema>,
  { now = new Date(), seed = randomInt(2 ** 30) }: { readonly now?: Date; readonly seed?: number } = {},
): Promise<string> {
  return db.transaction(async (tx) => {
    const { id } = await lockOpenClass(tx, viewer, classId);
    // Two clicks at once must not each find none.
    await tx.execute(sql`select pg_advisory_xact_lock(hashtextextended(${`focus ${id} ${origin}`}, 0))`);
    const scope = await requireScope(tx, viewer, id, {}, { now });
    const wanted = new Set(pupilIds);
    const picked = scope.roll.filter((pupil) => wanted.has(pupil.id));
    if (picked.length < wanted.size) throw notYours();
    const existing = groupFor(await listRecentGroups(tx, scope), { origin, topic, pupilIds });
    if (existing) return existing.id;

    const fault = whyUnsettable(practiceFor(topic));
    if (fault) throw new Refused("undealable", fault, "topic");
    const present = picked.flatMap((pupil) => (pupil.leftAt ? [] : pupil.id));
    if (present.length === 0) throw new Refused("bad-input", REFUSALS.allLeft, "pupilIds");
    await lockMembers(tx, id, present);

    return insertGroup(tx, scope.taught, { origin, topic, pupilIds: present }, { now, seed });
  });
}

/** Gives its id. The caller has checked the topic and the pupils, and has locked the class in this transaction. */
export async function insertGroup(
  tx: Database,
  { id: classId, timeZone }: Pick<Class, "id" | "timeZone">,
  { origin, topic, pupilIds }: Omit<z.infer<typeof newGroupSchema>, "classId">,
  { now, seed }: { readonly now: Date; readonly seed: number },
): Promise<string> {
  const days = { starts: dayOf(now, timeZone), weeks: USUAL_WEEKS, madeAt: now, stoppedAt: null };
  const group: GroupRow = { id: randomUUID(), classId, origin, topic, withClass: false, ...days };
  await tx.insert(focusGroups).values(group);
  await tx.insert(focusMembers).values(pupilIds.map((personId) => ({ groupId: group.id, personId, joinedAt: now })));
  await setWork(tx, group, pupilIds, seed);
  return group.id;
}
