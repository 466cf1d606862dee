/** What the demo's teacher has set: two focus groups and three assignments, each through the functions that a click calls. */
import type { Database } from "@/db/database";
import type { Topic } from "@/lib/learning/evidence";
import { MINUTE_MS } from "@/lib/math/time";
import type { Person } from "@/lib/people/accounts/person";
import type { Class } from "@/lib/people/classes/access";
import { type Day, dayOf, daysAfter, startOf } from "@/lib/platform/days";
import { setAssignment } from "@/lib/teaching/assignments/set";
import { changeGroup } from "@/lib/teaching/focus-groups/change";
import { makeGroup } from "@/lib/teaching/focus-groups/make";
import { CAST, type Character } from "./cast";

const BEFORE_SCHOOL = 8 * 60 * MINUTE_MS;

/** `pupilIds` are in the order of the cast. Everything is dated before the class was made, which tells it from a visitor's. */
export async function setDemoWork(
  tx: Database,
  teacher: Person,
  { id: classId, createdAt, timeZone }: Class,
  pupilIds: readonly string[],
): Promise<void> {
  const day = (fromToday: number): Day => daysAfter(dayOf(createdAt, timeZone), fromToday);
  const morning = (fromToday: number): Date => new Date(+startOf(day(fromToday), timeZone) + BEFORE_SCHOOL);
  const those = (picked: (character: Character) => unknown): string[] =>
    pupilIds.filter((_, place) => CAST[place] && picked(CAST[place]));
  const group = (origin: string, topic: Topic, members: string[], began: number): Promise<string> =>
    makeGroup(tx, teacher, { classId, origin, topic, pupilIds: members }, { now: morning(began), seed: 1 });

  const weak = those(({ earlier }) => earlier);
  const finished = await group("tables-6-9", { kind: "tables", tables: [6, 9] }, weak, -63);
  await changeGroup(tx, teacher, { classId, groupId: finished, withClass: true }, morning(-63));

  const mistake = "smaller-from-larger";
  const mistaken = those(({ planted }) => planted?.mistake === mistake);
  const underWay = await group(mistake, { kind: "exchanging" }, mistaken, -14);
  // Not translated: it is a name.
  const away = those(({ name }) => name === "Yusuf");
  await changeGroup(tx, teacher, { classId, groupId: underWay, add: away }, morning(-4));

  for (const { practice, amount, set, starts, due } of [
    { practice: { game: "match-and-mix", pack: "parts" }, amount: 1, set: -27, starts: -27, due: -21 },
    { practice: { game: "adsumudi" }, amount: 30, set: -6, starts: -6, due: 1 },
    { practice: { game: "sumtate", mode: "classic" }, amount: 3, set: -1, starts: 7, due: 13 },
  ] as const) {
    const terms = { practice, amount, hints: true, weekly: false, starts: day(starts), due: day(due) };
    await setAssignment(tx, teacher, { classId, pupilIds: null, ...terms }, morning(set));
  }
}
