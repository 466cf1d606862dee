/**
 * A check's plain sums. A fact is its own best match, so every form asks the same facts, and turns them round from one
 * form to the next. A sum in columns keeps its ones, which are what make it hard, and gets other tens.
 */

import { between, type Random, shuffle } from "@/lib/games/random";
import type { Operator } from "@/lib/math/fraction";
import { range } from "@/lib/math/lists";
import { printSum, type Sum } from "../evidence";
import { chartedFact, factsOf, placeOf } from "../skills/facts";
import type { SkillId } from "../skills/skills";
import { CHECK_LENGTH, inTurn, type Slot } from "./slot";

/** The two numbers that are added or multiplied. */
export type Pair = readonly [number, number];

/** A pair, and how it is asked: 7 and 8 under ÷ is 56 ÷ 8. */
interface Way {
  readonly pair: Pair;
  readonly operator: Operator;
}

const UNDOES = { "+": "-", "*": "/" } as const;

/** Each once, the smaller number first. */
export function pairsBetween(least: number, most: number): Pair[] {
  return range(least, most).flatMap((one) => range(one, most).map((other): Pair => [one, other]));
}

export function pairsOfSkill(skill: SkillId): Pair[] {
  return factsOf(skill).flatMap((fact) => {
    const place = placeOf(fact);
    return place ? [place.pair] : [];
  });
}

function sumOf({ pair: [one, right], operator }: Way): Sum {
  return { left: { "+": one, "*": one, "-": one + right, "/": one * right }[operator], operator, right };
}

function turned({ pair: [one, other], operator }: Way): Way {
  return { pair: [other, one], operator };
}

/** The first so many that differ. */
function slotsOf(ways: readonly Way[], count: number): Slot[] {
  const different = new Map(ways.map((way) => [printSum(sumOf(way)), way]));
  return [...different.values()].slice(0, count).map((way) => ({
    about: way.pair.toSorted().join(),
    inForm: (form) => ({ kind: "sum", ...sumOf(inTurn([way, turned(way)], form)) }),
  }));
}

/** Every pair once before any is asked the other way round. */
function waysOf(pairs: readonly Pair[], operator: Operator, random: Random): Way[] {
  const ways = pairs.map((pair) => (random() < 0.5 ? { pair, operator } : turned({ pair, operator })));
  return [...ways, ...ways.map(turned)];
}

interface Mix {
  /** How many are sums or products, and how many are the differences or quotients that undo them. */
  readonly done: number;
  readonly undone: number;
}

/** What is undone comes from the other end of the list, so that as many facts as possible are asked. */
export function factSlots(pairs: readonly Pair[], operator: "+" | "*", { done, undone }: Mix, random: Random): Slot[] {
  const mixed = shuffle(random, pairs);
  return [
    ...slotsOf(waysOf(mixed, operator, random), done),
    ...slotsOf(waysOf(mixed.toReversed(), UNDOES[operator], random), undone),
  ];
}

function wayOf(sum: Sum): Way {
  const { left, operator, right } = sum;
  return { pair: [{ "+": left, "*": left, "-": left - right, "/": left / right }[operator], right], operator };
}

export function isCheckable(fact: Sum): boolean {
  return chartedFact(fact) !== null || (fact.operator === "+" && fact.left + fact.right <= 100);
}

/** The named facts in every way and then, since a few facts make too short a check, those that they are mixed up with. */
export function namedFactSlots(facts: readonly Sum[], random: Random): Slot[] {
  const named = facts.map(wayOf);
  const undone = named.flatMap(({ pair, operator }): Way[] => (operator === "*" ? [{ pair, operator: "/" }] : []));
  const steps = range(-5, 5).flatMap((across) => range(-5, 5).map((down): Pair => [across, down]));
  const nearby = shuffle(random, steps)
    .sort((one, other) => Math.hypot(...one) - Math.hypot(...other))
    .flatMap(([across, down]) =>
      named.map(({ pair, operator }): Way => ({ pair: [pair[0] + across, pair[1] + down], operator })),
    )
    .filter((way) => Math.min(...way.pair) >= 2 && isCheckable(sumOf(way)));
  const withTurns = (ways: readonly Way[]): Way[] => [...ways, ...ways.map(turned)];
  return slotsOf([...withTurns(named), ...withTurns(undone), ...nearby], CHECK_LENGTH);
}

/** 3 − 8 and 3 ÷ 12, which are the only sums that show a pupil to be turning them round. */
export function smallerFirstSlots(operator: "-" | "/", count: number, random: Random): Slot[] {
  return range(0, count - 1).map((place) => {
    const [by, lefts] = [2 + (place % 4), shuffle(random, place < 4 ? [2, 3, 4] : [5, 6, 7])];
    return {
      // Not translated: it only tells one slot from another.
      about: `smaller first ${by}`,
      inForm(form) {
        const left = inTurn(lefts, form);
        return { kind: "sum", left, operator, right: operator === "-" ? left + by : left * by };
      },
    };
  });
}

/** A third of them have a one-digit number, such as 37 + 8. */
export function columnSlots(operator: "+" | "-", regroups: boolean, count: number, random: Random): Slot[] {
  const ones = range(1, 9)
    .flatMap((top) => range(2, 9).map((bottom): Pair => [top, bottom]))
    .filter(([top, bottom]) => (regroups ? top + bottom > 10 : top + bottom < 10));
  return shuffle(random, ones)
    .slice(0, count)
    .map(([top, bottom], place) => {
      const right = bottom + (place % 3 === 0 ? 0 : 10 * between(random, 1, 3));
      const tens = shuffle(random, range(2, 5));
      return {
        about: [top, bottom].sort().join(),
        inForm: (form) => ({ kind: "sum", ...sumOf({ pair: [10 * inTurn(tens, form) + top, right], operator }) }),
      };
    });
}
