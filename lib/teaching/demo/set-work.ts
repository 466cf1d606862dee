/** What the demo's teacher has set: two focus groups and three assignments, each through the functions that a click calls. */
import { and, eq } from "drizzle-orm";
import type { Database } from "@/db/database";
import { focusGroups } from "@/db/schema/focus-groups";
import type { Topic } from "@/lib/learning/evidence";
import { MINUTE_MS } from "@/lib/math/time";
import type { Person } from "@/lib/people/accounts/person";
import type { Class } from "@/lib/people/classes/access";
import { type Day, dayOf, daysAfter, startOf } from "@/lib/platform/days";
import { setAssignment } from "@/lib/teaching/assignments/set";
import { changeGroup } from "@/lib/teaching/focus-groups/change";
import { makeGroup } from "@/lib/teaching/focus-groups/make";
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
  changing(FINISHED, () => ({ withClass: true }), -63),
  grouping(UNDER_WAY, { kind: "exchanging" }, ({ planted }) => planted?.mistake === UNDER_WAY, -14),
  // Not translated: it is a name.
  changing(UNDER_WAY, (those) => ({ add: those(({ name }) => name === "Yusuf") }), -4),
  ...ASSIGNMENTS.map(assigning),
];

function grouping(origin: string, topic: Topic, picked: Parameters<Picker>[0], day: number): WorkStep {
  return (tx, teacher, taught, those) => {
    const wanted = { classId: taught.id, origin, topic, pupilIds: those(picked) };
    return makeGroup(tx, teacher, wanted, { now: morningOf(taught, day), seed: 1 });
  };
}

function changing(
  origin: string,
  change: (those: Picker) => { withClass: boolean } | { add: string[] },
  day: number,
): WorkStep {
  return async (tx, teacher, taught, those) => {
    const [group] = await tx
      .select({ classId: focusGroups.classId, groupId: focusGroups.id })
      .from(focusGroups)
      .where(and(eq(focusGroups.classId, taught.id), eq(focusGroups.origin, origin)));
    if (group) await changeGroup(tx, teacher, { ...group, ...change(those) }, morningOf(taught, day));
  };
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
