/** Tells the named mistakes that a pupil still makes from those that they have mended. */
import {
  countChances,
  type Habit,
  habitsIn,
  isHabit,
  MISTAKE_NAMES,
  type MistakeName,
} from "@/lib/learning/mistakes/habits";
import type { MistakeLog } from "@/lib/learning/mistakes/log";
import { dayOf } from "@/lib/platform/days";

export interface Mended {
  readonly name: MistakeName;
  /** Their right first tries since it was last seen, each of which was a chance to make it. */
  readonly rightSince: number;
}

const FEWEST_RIGHT = 3;
/** A run of right tries mends a mistake when, at the rate that it was being made, so long a run is this unlikely. */
const BY_LUCK = 0.05;

export function mistakesOf(log: MistakeLog, timeZone: string): { open: Habit[]; mended: Mended[] } {
  const habits = habitsIn(log);
  const mended = MISTAKE_NAMES.flatMap((name): Mended[] => {
    const history = log.mistakes[name];
    if (!history?.lastSeen || history.rightSince.count < FEWEST_RIGHT) return [];
    const { lastSeen, rightSince } = history;
    // Right answers thin a habit out, so it is judged as it stood when it was last seen.
    const wasHabit = isHabit(lastSeen.own, lastSeen.chances);
    if (!wasHabit && habits.every((habit) => habit.name !== name)) return [];
    const chances = wasHabit ? lastSeen.chances : history.chances;
    const isUnlikely = (1 - chances.made.entries / countChances(chances)) ** rightSince.count < BY_LUCK;
    const isLaterDay = (at: number): boolean =>
      dayOf(new Date(at), timeZone) !== dayOf(new Date(lastSeen.at), timeZone);
    return isUnlikely && rightSince.latest.some(isLaterDay) ? [{ name, rightSince: rightSince.count }] : [];
  });
  return { open: habits.filter((habit) => mended.every(({ name }) => name !== habit.name)), mended };
}
