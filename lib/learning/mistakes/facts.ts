/** Mistakes in number facts. Both are also the commonest random slips, so they take more repeats to show. */

import { sum } from "@/lib/math/lists";
import type { Sum } from "../evidence";
import type { Mistake } from "./mistake";
import { type Fault, wrongStep } from "./wrong-step";

/** As many as a `Practice` holds. */
const MOST_FACTS = 20;

function distinct(facts: readonly Sum[]): Sum[] {
  const key = ({ left, right }: Sum): string => `${Math.min(left, right)} ${Math.max(left, right)}`;
  return [...new Map(facts.map((fact) => [key(fact), fact])).values()].slice(0, MOST_FACTS);
}

/** Nobody counts on by ten or more, or needs to for one. */
export const countsTheStart: Fault = ({ left, operator, right }) => {
  const counted = Math.min(left, right);
  return operator === "+" && counted >= 2 && counted <= 9 ? { gives: [left + right - 1], luck: 0.25 } : null;
};

export const countingOn: Mistake = {
  read(entry) {
    const { task, right } = entry;
    if (task.kind !== "sum") return wrongStep(countsTheStart, entry);
    // The take that follows an overshoot belongs to the same turn.
    if (task.numbers.length < 2 || (right && task.overshot)) return null;
    // An overshoot can only be too high, so more of them are out by just this much.
    const made = sum(task.numbers) === task.target + 1;
    return { luck: 0.45, made: made ? { as: "total", numbers: task.numbers, target: task.target } : null };
  },
  topic(sightings) {
    const facts = distinct(sightings.flatMap(({ fact }) => (fact && fact.left + fact.right <= 100 ? [fact] : [])));
    return 2 * sightings.filter(({ fact }) => fact).length > sightings.length && facts.length > 0
      ? { kind: "facts", facts }
      : { kind: "totals" };
  },
};

const inTables = (factor: number): boolean => Number.isInteger(factor) && factor >= 2 && factor <= 12;

/** The multiplication that a step rests on: 56 ÷ 8 rests on 7 × 8. */
function tableFact({ left, operator, right }: Sum): Sum | null {
  const factor = operator === "/" ? left / right : left;
  const isOne = (operator === "*" || operator === "/") && inTables(factor) && inTables(right);
  return isOne ? { left: factor, operator: "*", right } : null;
}

const nextDoor: Fault = (step) => {
  const fact = tableFact(step);
  if (!fact) return null;
  const { left, right } = fact;
  if (step.operator === "/") return { gives: [left - 1, left + 1], luck: 0.45 };
  const neighbours = [-left, left, -right, right].map((by) => left * right + by);
  // 3 × 3 given as 6 is more likely to be an addition.
  return { gives: neighbours.filter((product) => product !== left + right), luck: 0.4 };
};

export const neighbouringFact: Mistake = {
  read: (entry) => wrongStep(nextDoor, entry),
  topic: (sightings) => ({
    kind: "facts",
    facts: distinct(sightings.flatMap(({ fact }) => (fact && tableFact(fact)) ?? [])),
  }),
};
