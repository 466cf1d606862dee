/** The different equations that a group has found for a card, and those that it has not. */
import { equationKey } from "@/lib/math/same-equation";
import type { Level } from "../../level";
import { type Card, LEAST_SIZE, SIZES, type Size } from "../card";
import { solve } from "../solver";
import { markAlone } from "./sheet";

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
  const ways = new Map<string, { size: number; forms: Set<string>; finders: Set<number> }>();
  for (const [finder, answers] of lists.entries()) {
    for (const text of answers) {
      const mark = markAlone(card, text);
      if (mark.kind !== "right") continue;
      const way = ways.get(mark.equation) ?? { size: mark.size, forms: new Set(), finders: new Set() };
      way.forms.add(mark.printed);
      way.finders.add(finder);
      ways.set(mark.equation, way);
    }
  }
  return [...ways].map(([equation, { size, forms, finders }]) => ({
    equation,
    size,
    forms: [...forms],
    finders: [...finders],
  }));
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
