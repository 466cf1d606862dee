import { randomUUID } from "node:crypto";
import { FAMILIES } from "@/lib/games/list";
import { between, seeded, shuffle } from "@/lib/games/random";
import type { Derived } from "@/lib/games/record";
import { NEW_LEARNER } from "@/lib/learning/model/model";
import { DAY_MS, MINUTE_MS } from "@/lib/math/time";
import type { Class } from "@/lib/people/classes/access";
import { type Day, dayOf, daysAfter, isWeekday, startOf } from "@/lib/platform/days";
import { derive } from "@/lib/play/records/derive";
import { TEACHING } from "@/lib/teaching/list";
import { learnerAfter, type SimulatedTerm } from "@/lib/teaching/simulation/game";
import { type Character, inWeek, WEEKS } from "./cast";

const LESSON_STARTS = 9.5 * 60 * MINUTE_MS;

const LESSONS_A_WEEK = 4;

/** The weekdays of a week. The last week is the six days before today, so nothing is played in the future. */
function schoolDays(today: Day, week: number, weekStartsOn: number): Day[] {
  const days = Array.from({ length: 6 }, (_, day) => daysAfter(today, day - 6 - 7 * (WEEKS - 1 - week)));
  return days.filter((day) => isWeekday(day, weekStartsOn));
}

/** A character's six weeks, a game at a time, so that the caller can let other work in between. */
export function* termOf(
  character: Character,
  seed: number,
  { createdAt, timeZone, weekStartsOn }: Pick<Class, "createdAt" | "timeZone" | "weekStartsOn">,
): Generator<Derived> {
  const { level = "medium", weeks = WEEKS, pack = "parts" } = character;
  const random = seeded(seed);
  let [learner, now] = [NEW_LEARNER, 0];
  const term: SimulatedTerm = { level, random, soFar: () => ({ learner, now }) };
  const games = FAMILIES.flatMap((family) => TEACHING[family].simulate?.(term) ?? []);

  for (let week = 0; week < weeks; week++) {
    const pupil = inWeek(character, week);
    const planned = games.map((plan) =>
      plan({ pupil, pack: week < WEEKS / 2 ? "parts" : pack, isLast: week === WEEKS - 1 }),
    );
    const lessons = shuffle(
      random,
      Array.from({ length: LESSONS_A_WEEK }, (_, lesson) => planned.flatMap((each) => each[lesson] ?? [])),
    );

    const days = schoolDays(dayOf(createdAt, timeZone), week, weekStartsOn).slice(-lessons.length);
    for (const [index, day] of days.entries()) {
      // Dealing goes by a clock of its own, so that the class is the same on whichever weekday it is made.
      now = (7 * week + index) * DAY_MS;
      const toCalendar = +startOf(day, timeZone) + LESSON_STARTS + between(random, 0, 5 * MINUTE_MS) - now;
      for (const play of lessons[index] ?? []) {
        const derived = derive({ ...play(), id: randomUUID(), startedAt: now });
        yield { ...derived, record: { ...derived.record, startedAt: now + toCalendar } };
        learner = learnerAfter(learner, derived);
        now += (derived.record.events.at(-1)?.at ?? 0) + between(random, 2_000, 9_000);
      }
    }
  }
}
