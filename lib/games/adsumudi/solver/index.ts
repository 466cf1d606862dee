/**
 * The idea: leave the numbers out. Over five places there are only 33,732 different equations, and an equation
 * and its negative can share one form, which leaves 20,097 forms (`forms.ts`), each one operation on two smaller ones.
 * The 4,190 that leave a place out are listed once, and a card is one exact operation for each (`values.ts`), with no
 * repeats to weed out except those that equal numbers cause (`repeats.ts`). Nothing is built on the rest, so they are made
 * only where their two sides can reach the target. Only the few forms that hit it are written out (`writer.ts`).
 */
import type { Expression } from "@/lib/math/expression";
import { type Fraction, whole } from "@/lib/math/fraction";
import { printExpression } from "@/lib/math/print";
import type { Level } from "../../level";
import { type Card, isCard, LEAST_SIZE, type Size } from "../card";
import { withoutRepeats } from "./repeats";
import { formsMaking, wholeForms } from "./values";
import { isPlain } from "./working";
import { Writer } from "./writer";

export interface Solution {
  readonly size: Size;
  readonly text: string;
  /** Every step is a whole number of 0 or more. */
  readonly plain: boolean;
  readonly expression: Expression;
}

/** A way to make a target from tiles. The numbers in `expression` are positions in the list of tiles. */
export interface Route {
  readonly expression: Expression;
  readonly plain: boolean;
  readonly effort: number;
}

/** Every different solution that needs no leading minus: by size, and within a size the plainest first. */
export function solve(card: Card): Solution[] {
  const numbers = sortedNumbers(card);
  const writer = new Writer(numbers);
  const found: { solution: Solution; rank: number }[] = [];

  for (const { form, sign } of withoutRepeats(formsMaking(card.target, numbers.map(whole)), numbers)) {
    if (form.operator === null) continue;
    const working = writer.write(form, sign);
    const { expression } = working;
    const text = printExpression(expression);
    const size = form.size as Size;
    found.push({ solution: { size, text, plain: isPlain(working), expression }, rank: size * 1e4 + working.effort });
  }
  return found.sort((a, b) => a.rank - b.rank).map(({ solution }) => solution);
}

/** Every way to make the target from tiles that were made from one card, a tile on its own included. */
export function routesTo(target: number, tiles: readonly Fraction[]): Route[] {
  const writer = new Writer([...tiles.keys()]);
  return formsMaking(target, tiles).map(({ form, sign }) => {
    const working = writer.write(form, sign);
    return { expression: working.expression, plain: isPlain(working), effort: working.effort };
  });
}

/** The whole number closest to the target that can be made at the level (the lower of two), and how. */
export function nearest(card: Card, level: Level): { value: number; solution: Solution } | null {
  const numbers = sortedNumbers(card);
  const distance = (value: number): number => Math.abs(value - card.target) * 2 + (value > card.target ? 1 : 0);
  const inReach = [...wholeForms(numbers.map(whole))].filter(({ form }) => form.size >= LEAST_SIZE[level]);
  if (inReach.length === 0) return null;

  const { value } = inReach.reduce((best, other) => (distance(other.value) < distance(best.value) ? other : best));
  const writer = new Writer(numbers);
  const { size, working } = inReach
    .filter((made) => made.value === value)
    .map(({ form, sign }) => ({ size: form.size as Size, working: writer.write(form, sign) }))
    .reduce((best, other) => (other.working.effort < best.working.effort ? other : best));
  const { expression } = working;
  return { value, solution: { size, text: printExpression(expression), plain: isPlain(working), expression } };
}

/** Sorted, so that the order of a card's numbers changes nothing. */
function sortedNumbers(card: Card): number[] {
  if (!isCard(card)) throw new RangeError(`This is beyond the limits of a card: ${JSON.stringify(card)}`);
  return card.numbers.toSorted((a, b) => a - b);
}
