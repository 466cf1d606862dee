/** A teacher changes a focus group, stops it or deletes it. */
import { and, eq, inArray, sql } from "drizzle-orm";
import type { z } from "zod";
import type { Database } from "@/db/database";
import { assignments } from "@/db/schema/assignments";
import { focusGroups, focusMembers } from "@/db/schema/focus-groups";
import type { Person } from "@/lib/people/accounts/person";
import { requireClass } from "@/lib/people/classes/access";
import { lockMembers, lockOpenClass } from "@/lib/people/classes/locks";
import { wordsOf } from "@/lib/platform/language/words";
import { notYours, Refused } from "@/lib/platform/refused";
import { requireScope } from "@/lib/teaching/scope";
import type { FocusGroup } from "./group";
import type { groupChangeSchema, oneGroupSchema } from "./inputs";
import { readGroup } from "./read";
import { isRunning, timetableOf } from "./timetable";
import { assignTo, type GroupRow, resetWork, setAnotherFirst, withdrawFrom } from "./work";

const REFUSALS = wordsOf("groupRefusals");

type OneGroup = z.infer<typeof oneGroupSchema>;

/** All or nothing. Adding a member again, or removing one who has gone, changes nothing. */
export async function changeGroup(
  db: Database,
  viewer: Person | null,
  wanted: z.infer<typeof groupChangeSchema>,
  now = new Date(),
): Promise<void> {
  await db.transaction(async (tx) => {
    await lockOpenClass(tx, viewer, wanted.classId);
    const stored = await lockGroup(tx, viewer, wanted);
    const group = await readGroup(tx, await requireScope(tx, viewer, wanted.classId, {}, { now }), stored.id);
    if (!isRunning(group.stage)) throw new Refused("ended", REFUSALS.over);

    const { weeks = stored.weeks, withClass = stored.withClass, add = [], remove = [] } = wanted;
    if (weeks !== stored.weeks && !group.weekChoices.includes(weeks)) {
      throw new Refused(
        "bad-input",
        group.weekChoices.length > 0 ? REFUSALS.weeksPassed : REFUSALS.weeksFixed,
        "weeks",
      );
    }
    const changed = { ...stored, weeks, withClass };
    if (withClass && !stored.withClass && group.today > timetableOf(changed).first.closes) {
      throw new Refused("too-late", REFUSALS.tooLateForClass, "withClass");
    }
    await tx.update(focusGroups).set({ weeks, withClass }).where(eq(focusGroups.id, stored.id));
    await resetWork(tx, changed);

    const present = group.members.flatMap(({ pupil, left }) => (left ? [] : pupil.id));
    const [inside, leaving] = [new Set(present), new Set(remove)];
    const coming = [...new Set(add)].filter((id) => !inside.has(id));
    const going = present.filter((id) => leaving.has(id));
    if (going.length > 0 && going.length === present.length + coming.length) {
      throw new Refused("bad-input", REFUSALS.nobodyLeft, "remove");
    }
    if (coming.length > 0) await addMembers(tx, changed, group, coming, now);
    if (going.length > 0) await removeMembers(tx, changed, going, now);
  });
}

async function addMembers(tx: Database, row: GroupRow, group: FocusGroup, ids: string[], now: Date): Promise<void> {
  const { today, members, rest } = group;
  if (today > timetableOf(row).practice.closes) throw new Refused("too-late", REFUSALS.tooLateToAdd, "add");
  await lockMembers(tx, row.classId, ids);
  // One who comes back keeps the day on which they joined.
  const returning = inArray(
    focusMembers.personId,
    members.map(({ pupil }) => pupil.id),
  );
  await tx
    .insert(focusMembers)
    .values(ids.map((personId) => ({ groupId: row.id, personId, joinedAt: now })))
    .onConflictDoUpdate({
      target: [focusMembers.groupId, focusMembers.personId],
      set: {
        leftAt: null,
        joinedAt: sql`case when ${returning} then ${focusMembers.joinedAt} else excluded.joined_at end`,
      },
    });
  await assignTo(tx, row, ids);
  const scored = [
    ...rest.filter(({ checks: { first } }) => first.state !== "not-sat"),
    ...members.filter(({ checks: { first } }) => first.state === "set-aside" && first.why === "before-picking"),
  ].filter(({ pupil }) => ids.includes(pupil.id));
  await setAnotherFirst(
    tx,
    row,
    scored.map(({ pupil }) => pupil.id),
    { today, now },
  );
}

async function removeMembers(tx: Database, row: GroupRow, ids: string[], now: Date): Promise<void> {
  await tx
    .update(focusMembers)
    .set({ leftAt: now })
    .where(and(eq(focusMembers.groupId, row.id), inArray(focusMembers.personId, ids)));
  await withdrawFrom(tx, row, ids);
}

/** Takes its work off pupils' home pages, for good. Its results stay. */
export async function stopGroup(
  db: Database,
  viewer: Person | null,
  wanted: OneGroup,
  now = new Date(),
): Promise<void> {
  await db.transaction(async (tx) => {
    const { id, stoppedAt } = await lockGroup(tx, viewer, wanted);
    if (stoppedAt) return;
    await tx.update(focusGroups).set({ stoppedAt: now }).where(eq(focusGroups.id, id));
    await tx.update(assignments).set({ stoppedAt: now }).where(eq(assignments.groupId, id));
  });
}

/** The games and checks that were played for it stay in the reports. */
export async function deleteGroup(db: Database, viewer: Person | null, wanted: OneGroup): Promise<void> {
  await db.transaction(async (tx) => {
    const { id } = await lockGroup(tx, viewer, wanted);
    await tx.delete(focusGroups).where(eq(focusGroups.id, id));
  });
}

async function lockGroup(tx: Database, viewer: Person | null, { classId, groupId }: OneGroup): Promise<GroupRow> {
  const taught = await requireClass(tx, viewer, classId);
  const [group] = await tx
    .select()
    .from(focusGroups)
    .where(and(eq(focusGroups.id, groupId), eq(focusGroups.classId, taught.id)))
    .for("update");
  if (!group) throw notYours();
  return group;
}
