/** The different equations that a group has found for a card, and those that it has not. */
import { equationKey } from "@/lib/math/same-equation";
import type { Level } from "../../level";
import { type Card, LEAST_SIZE, SIZES, type Size } from "../card";
import { solve } from "../solver";
import { markSheet } from "./sheet";

export interface Way {
  readonly equation: string;
  readonly size: number;
  /** Each different way in which it was written, earliest first. */
  readonly forms: readonly string[];
  /** Which of the lists have it. */
  readonly finders: readonly number[];
}

/** The right answers among some lists of them, gathered by equation in the order in which they first appear. */
export function waysFound(card: Card, lists: readonly (readonly string[])[]): Way[] {
  const ways = new Map<string, { size: number; forms: Set<string>; finders: number[] }>();
  for (const [finder, answers] of lists.entries()) {
    const formsByFirst = new Map<string, Set<string>>();
    for (const { mark } of markSheet(card, answers)) {
      if (mark.kind === "repeat") formsByFirst.get(mark.first)?.add(mark.printed);
      if (mark.kind !== "right") continue;
      const way = ways.get(mark.equation) ?? { size: mark.size, forms: new Set(), finders: [] };
      ways.set(mark.equation, way);
      way.finders.push(finder);
      formsByFirst.set(mark.printed, way.forms.add(mark.printed));
    }
  }
  return [...ways].map(([equation, way]) => ({ equation, ...way, forms: [...way.forms] }));
}

/** The solutions of one size that nobody found. */
export interface Missed {
  readonly size: Size;
  readonly count: number;
  readonly plainest: readonly string[];
}

const EXAMPLES = 3;

/** A size that has none left is left out. */
export function waysMissed(card: Card, found: readonly Way[], level: Level = "easy"): Missed[] {
  const known = new Set(found.map(({ equation }) => equation));
  const missed = solve(card).filter(({ expression }) => !known.has(equationKey(expression)));
  return SIZES.filter((size) => size >= LEAST_SIZE[level]).flatMap((size) => {
    const texts = missed.filter((solution) => solution.size === size).map(({ text }) => text);
    return texts.length === 0 ? [] : [{ size, count: texts.length, plainest: texts.slice(0, EXAMPLES) }];
  });
}
