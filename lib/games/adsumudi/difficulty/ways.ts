/**
 * Sums, over every way of working a card, the product of how easy each step is.
 *
 * A way joins parts two at a time. Nobody needs negatives, since taking the smaller from the larger reaches the same
 * targets. Sets of up to three numbers are worked forwards into tables, where ways to the same value merge. Larger sets
 * are worked backwards: each value of the smaller part leaves a few values that the larger part could have to make.
 *
 * Fractions are not reduced. None draws on more than four numbers, or the target and three, so within CARD_LIMITS both
 * halves stay far below 2^53. Only comparing two of them can pass it.
 */
import type { Card, Size } from "../card";

export type Operation = "+" | "-" | "*" | "/";

/** How readily a person does something: a positive factor, or 0 to rule it out. */
export interface Ease {
  /** A step. The sides of − and ÷ are in order; those of + and × are in none. */
  step(operation: Operation, left: number, right: number): number;
  /** Making a value on the way to the target, and keeping it in mind. */
  hold(value: number, whole: boolean): number;
}

/** The value `top / bottom`, never negative, and the summed ease of the ways to it. */
interface Part {
  readonly top: number;
  readonly bottom: number;
  ease: number;
}

/** Some of a card's numbers, a bit for each. */
type Subset = number;

const count = (subset: Subset): number => (subset === 0 ? 0 : (subset & 1) + count(subset >> 1));
const COUNTS = Array.from({ length: 32 }, (_, subset) => count(subset));
const MOST_WORKED_FORWARDS = 3;

/** For each subset, the smaller half of each way of cutting it in two. */
const HALVES: readonly Subset[][] = COUNTS.map((size, subset) =>
  [...COUNTS.keys()].filter((half) => {
    if (half === 0 || (half & subset) !== half) return false;
    return 2 * count(half) < size || (2 * count(half) === size && half < subset - half);
  }),
);

const SLOTS = 2048;
/** The factor is arbitrary: it only scatters whole numbers and simple fractions. */
const slot = (value: number): number => (value * 1237.7) & (SLOTS - 1);

function equals(part: Part, top: number, bottom: number): boolean {
  const product = part.top * bottom;
  if (product !== top * part.bottom) return false;
  return Number.isSafeInteger(product) || BigInt(part.top) * BigInt(bottom) === BigInt(top) * BigInt(part.bottom);
}

/** The summed ease of the ways that use exactly each count of numbers: 0 exactly where there is none. */
export function sumWays({ numbers, target }: Card, { step, hold }: Ease): Record<Size, number> {
  const tables: Map<number, Part>[] = [];
  // A bit for each subset that makes some value in a slot. Nearly every look-up misses, and this is cheaper than a Map.
  const makers = new Int32Array(SLOTS);
  function keep(subset: Subset, parts: Map<number, Part>): Map<number, Part> {
    for (const value of parts.keys()) makers[slot(value)] = (makers[slot(value)] ?? 0) | (1 << subset);
    tables[subset] = parts;
    return parts;
  }
  for (const [place, top] of numbers.entries()) keep(1 << place, new Map([[top, { top, bottom: 1, ease: 1 }]]));

  /** Everything that a subset makes, keyed by the nearest double. Three numbers cannot make two that share one. */
  function table(subset: Subset): Map<number, Part> {
    const known = tables[subset];
    if (known) return known;
    const parts = new Map<number, Part>();
    const add = (top: number, bottom: number, ease: number): void => {
      if (ease === 0) return;
      const part = parts.get(top / bottom);
      if (part) part.ease += ease;
      else parts.set(top / bottom, { top, bottom, ease });
    };
    for (const half of HALVES[subset] ?? []) {
      for (const one of table(half).values()) {
        for (const other of table(subset - half).values()) {
          const [x, y, both] = [one.top / one.bottom, other.top / other.bottom, one.ease * other.ease];
          const [left, right, under] = [one.top * other.bottom, other.top * one.bottom, one.bottom * other.bottom];
          add(left + right, under, both * step("+", x, y));
          add(Math.abs(left - right), under, both * step("-", Math.max(x, y), Math.min(x, y)));
          add(one.top * other.top, under, both * step("*", x, y));
          if (right !== 0) add(left, right, both * step("/", x, y));
          if (left !== 0 && left !== right) add(right, left, both * step("/", y, x));
        }
      }
    }
    for (const part of parts.values()) {
      part.ease *= hold(part.top / part.bottom, part.top % part.bottom === 0);
      if (part.ease === 0) parts.delete(part.top / part.bottom);
    }
    return keep(subset, parts);
  }

  /** The ease of a step whose one side is `known`, and whose other side `rest` must make as `top / bottom`. */
  function need(rest: Subset, top: number, bottom: number, operation: Operation, known: number, first = true): number {
    const value = top / bottom;
    if ((COUNTS[rest] ?? 0) <= MOST_WORKED_FORWARDS) {
      const parts = table(rest);
      const part = (makers[slot(value)] ?? 0) & (1 << rest) ? parts.get(value) : undefined;
      if (!part || !equals(part, top, bottom)) return 0;
      return part.ease * (first ? step(operation, value, known) : step(operation, known, value));
    }
    const last = first ? step(operation, value, known) : step(operation, known, value);
    const ease = last * hold(value, top % bottom === 0);
    return ease === 0 ? 0 : ease * reach(rest, top, bottom);
  }

  /** Zero times anything, or divided by anything else, is zero: the one step that cannot be worked backwards. */
  function wipeOut(rest: Subset): number {
    let sum = 0;
    for (const [value, { ease }] of table(rest)) {
      sum += ease * (step("*", 0, value) + (value === 0 ? 0 : step("/", 0, value)));
    }
    return sum;
  }

  function reach(subset: Subset, top: number, bottom: number): number {
    let sum = 0;
    for (const half of HALVES[subset] ?? []) {
      const rest = subset - half;
      for (const part of table(half).values()) {
        const known = part.top / part.bottom;
        const wanted = top * part.bottom;
        const had = part.top * bottom;
        const under = bottom * part.bottom;
        let ease = need(rest, wanted + had, under, "-", known);
        if (wanted >= had) ease += need(rest, wanted - had, under, "+", known);
        if (wanted <= had && top !== 0) ease += need(rest, had - wanted, under, "-", known, false);
        if (had !== 0) {
          ease += need(rest, wanted, had, "*", known) + need(rest, top * part.top, under, "/", known);
          if (top !== 0 && top !== bottom) ease += need(rest, had, wanted, "/", known, false);
        } else if (top === 0) ease += wipeOut(rest);
        sum += part.ease * ease;
      }
    }
    return sum;
  }

  const sums = { 2: 0, 3: 0, 4: 0, 5: 0 };
  for (let subset = 3; subset < 1 << numbers.length; subset++) {
    const size = count(subset);
    if (size > 1) sums[size as Size] += reach(subset, target, 1);
  }
  return sums;
}
