/**
 * What the demo's teacher has set: two focus groups and three assignments. Nobody has played yet, so the groups are written
 * with none of the reading that a teacher's click needs, for which every room would wait.
 */
import { and, eq, isNull, type SQL } from "drizzle-orm";
import type { Database } from "@/db/database";
import { focusGroups, focusMembers } from "@/db/schema/focus-groups";
import type { Topic } from "@/lib/learning/evidence";
import { MINUTE_MS } from "@/lib/math/time";
import type { Person } from "@/lib/people/accounts/person";
import type { Class } from "@/lib/people/classes/access";
import { type Day, dayOf, daysAfter, startOf } from "@/lib/platform/days";
import { setAssignment } from "@/lib/teaching/assignments/set";
import { insertGroup } from "@/lib/teaching/focus-groups/make";
import { assignTo, resetWork } from "@/lib/teaching/focus-groups/work";
import type { Character } from "./cast";

const BEFORE_SCHOOL = 8 * 60 * MINUTE_MS;

/** In a transaction that has locked the class. `those` gives the ids of the pupils whose characters are picked. */
type WorkStep = (tx: Database, teacher: Person, taught: Class, those: Picker) => Promise<unknown>;
type Picker = (picked: (character: Character) => unknown) => string[];

const FINISHED = "tables-6-9";
const UNDER_WAY = "smaller-from-larger";

const ASSIGNMENTS = [
  { practice: { game: "match-and-mix", pack: "parts" }, amount: 1, set: -27, starts: -27, due: -21 },
  { practice: { game: "adsumudi" }, amount: 30, set: -6, starts: -6, due: 1 },
  { practice: { game: "sumtate", mode: "classic" }, amount: 3, set: -1, starts: 7, due: 13 },
] as const;

/** Everything is dated before the class was made, which tells it from a visitor's work. */
export const WORK_STEPS: readonly WorkStep[] = [
  grouping(FINISHED, { kind: "tables", tables: [6, 9] }, ({ earlier }) => earlier, -63),
  checkingClass(FINISHED),
  grouping(UNDER_WAY, { kind: "exchanging" }, ({ planted }) => planted?.mistake === UNDER_WAY, -14),
  // Not translated: it is a name.
  adding(UNDER_WAY, ({ name }) => name === "Yusuf", -4),
  ...ASSIGNMENTS.map(assigning),
];

/** If the teacher has erased all of its pupils, there is no group. */
function grouping(origin: string, topic: Topic, picked: Parameters<Picker>[0], day: number): WorkStep {
  return async (tx, _, taught, those) => {
    const pupilIds = those(picked);
    if (pupilIds.length === 0) return;
    await insertGroup(tx, taught, { origin, topic, pupilIds }, { now: morningOf(taught, day), seed: 1 });
  };
}

/** The rest of the class takes the group's checks too. */
function checkingClass(origin: string): WorkStep {
  return async (tx, _, taught) => {
    const [group] = await tx.update(focusGroups).set({ withClass: true }).where(isGroup(taught, origin)).returning();
    if (group) await resetWork(tx, group);
  };
}

function adding(origin: string, picked: Parameters<Picker>[0], day: number): WorkStep {
  return async (tx, _, taught, those) => {
    const [group] = await tx.select().from(focusGroups).where(isGroup(taught, origin));
    const pupilIds = those(picked);
    if (!group || pupilIds.length === 0) return;
    const joining = pupilIds.map((personId) => ({ groupId: group.id, personId, joinedAt: morningOf(taught, day) }));
    await tx.insert(focusMembers).values(joining).onConflictDoNothing();
    await assignTo(tx, group, pupilIds);
  };
}

/** One that the teacher has stopped is left as it is. */
function isGroup({ id }: Class, origin: string): SQL | undefined {
  return and(eq(focusGroups.classId, id), eq(focusGroups.origin, origin), isNull(focusGroups.stoppedAt));
}

function assigning({ practice, amount, set, starts, due }: (typeof ASSIGNMENTS)[number]): WorkStep {
  return (tx, teacher, taught) => {
    const dates = { starts: dayFrom(taught, starts), due: dayFrom(taught, due) };
    const wanted = { classId: taught.id, pupilIds: null, practice, amount, hints: true, weekly: false, ...dates };
    return setAssignment(tx, teacher, wanted, morningOf(taught, set));
  };
}

/** So many days after the class was made. */
function dayFrom({ createdAt, timeZone }: Class, days: number): Day {
  return daysAfter(dayOf(createdAt, timeZone), days);
}

function morningOf(taught: Class, days: number): Date {
  return new Date(+startOf(dayFrom(taught, days), taught.timeZone) + BEFORE_SCHOOL);
}
