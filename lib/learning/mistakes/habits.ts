/** Tells a mistake that one child keeps making from slips that happen to look like it. */
import type { Attempt } from "@/lib/games/game";
import { sum } from "@/lib/math/lists";
import { entriesOf, type Latest } from "@/lib/math/totals";
import type { Chance, Notes } from "../evidence";
import { droppedCarry, smallerFromLarger } from "./columns";
import { countingOn, neighbouringFact } from "./facts";
import type { Chances, Entered, MistakeLog, OwnEntries } from "./log";
import type { Mistake, Sighting } from "./mistake";
import { leftToRight, reversed } from "./order";
import { byShape, missedEquivalent } from "./parts";

export const MISTAKES = {
  "left-to-right": leftToRight,
  reversed,
  "smaller-from-larger": smallerFromLarger,
  "dropped-carry": droppedCarry,
  "counting-on": countingOn,
  "neighbouring-fact": neighbouringFact,
  "by-shape": byShape,
  "missed-equivalent": missedEquivalent,
} as const satisfies Record<string, Mistake>;

export type MistakeName = keyof typeof MISTAKES;
export const MISTAKE_NAMES = Object.keys(MISTAKES) as readonly MistakeName[];

/** The mistakes that an attempt gave a chance to make. Undefined unless it was the child's own first try. */
export function chancesIn(attempt: Omit<Attempt, "seat" | "at">): Notes["chances"] {
  const { helped, again, arithmetic, entered } = attempt;
  if (helped || again || arithmetic !== "player" || entered === null) return undefined;
  const chances: Record<string, Chance> = {};
  for (const name of MISTAKE_NAMES) {
    const chance = MISTAKES[name].read(attempt);
    if (chance) chances[name] = chance;
  }
  return chances;
}

export interface Habit {
  readonly name: MistakeName;
  readonly chances: number;
  readonly sightings: Latest<Sighting>;
}

const FEWEST_SIGHTINGS = 2;
/** The least share of chances. Over a year even a rare slip is more than chance, yet is not worth a lesson. */
const LEAST_SHARE = 0.075;
/** A mistake is named only if random slips would give so many sightings with less than this probability. */
const DOUBT = 0.005;
/** Until a child's own entries say otherwise, they slip on one in ten. */
const USUAL = { slips: 1, entries: 10 };
/** How many chances it takes for the slips on them to count as much as the child's slips at large. */
const CHANCES_TO_TRUST = 20;

/** So many independent events, each with one probability. */
type Events = readonly [count: number, probability: number];

/** The probability that exactly none happen, one happens, and so on, short of `limit`. */
function binomial([count, probability]: Events, limit: number): number[] {
  // In logarithms, since the first terms of a long run are too small for a number.
  let log = count * Math.log1p(-probability);
  return Array.from({ length: Math.min(count + 1, limit) }, (_, times) => {
    const exactly = Math.exp(log);
    log += Math.log(((count - times) * probability) / ((times + 1) * (1 - probability)));
    return exactly;
  });
}

/** The probability that at least so many of them all happen. */
function atLeast(count: number, all: readonly Events[]): number {
  let exactly = Float64Array.of(1);
  for (const events of all) {
    const [before, more] = [exactly, binomial(events, count)];
    exactly = new Float64Array(Math.min(count, before.length + more.length - 1));
    for (let some = 0; some < before.length; some++) {
      for (let others = 0; others < more.length && some + others < count; others++) {
        exactly[some + others] = (exactly[some + others] ?? 0) + (before[some] ?? 0) * (more[others] ?? 0);
      }
    }
  }
  return 1 - sum([...exactly]);
}

/** How often the child goes wrong in other ways: on these chances, leaning on the rest of their work of that kind. */
function otherSlips(own: OwnEntries, { byKind, made }: Chances): number {
  const kinds = entriesOf(byKind).map(([kind]) => kind);
  const others = (among: OwnEntries, count: keyof Entered): number =>
    sum(kinds.map((kind) => among[kind]?.[count] ?? 0)) - made[count];
  const atLarge = (others(own, "wrong") + USUAL.slips) / (others(own, "entries") + USUAL.entries);
  return (others(byKind, "wrong") + atLarge * CHANCES_TO_TRUST) / (others(byKind, "entries") + CHANCES_TO_TRUST);
}

export function countChances({ byLuck }: Chances): number {
  return sum(entriesOf(byLuck).map(([, count]) => count));
}

export function isHabit(own: OwnEntries, chances: Chances): boolean {
  const sightings = chances.made.entries;
  if (sightings < Math.max(FEWEST_SIGHTINGS, LEAST_SHARE * countChances(chances))) return false;

  // For each slip that does not look like the mistake, luck / (1 − luck) of them do.
  const slips = otherSlips(own, chances);
  const byLuck = entriesOf(chances.byLuck).map(
    ([luck, count]): Events => [count, (slips * +luck) / (1 - +luck + slips * +luck)],
  );
  return atLeast(sightings, byLuck) < DOUBT;
}

/** The mistakes that repeat in one child's entries. */
export function habitsIn({ own, mistakes }: MistakeLog): Habit[] {
  return MISTAKE_NAMES.flatMap((name): Habit[] => {
    const history = mistakes[name];
    if (!history || !isHabit(own, history.chances)) return [];
    return [{ name, chances: countChances(history.chances), sightings: history.sightings }];
  });
}
