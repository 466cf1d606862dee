/** Mistakes about the order of things: of the operations, and of the two numbers in one. */
import { printExpression } from "@/lib/math/print";
import { readEquation } from "@/lib/math/read";
import type { Chance } from "../evidence";
import type { Mistake } from "./mistake";
import { comesTo, type Fault, typedAnswer, wrongStep } from "./wrong-step";

function makes(text: string, order: "usual" | "left-to-right", number: number): boolean {
  const reading = readEquation(text, order);
  return reading.ok && comesTo(reading.expression, number);
}

/** Anyone may leave out a pair of brackets, or start at the left, now and then. */
const luck = 0.2;

/** Steps that were set out for the pupil are a chance if the two orders make different things of them. */
function inGivenSteps(text: string, given: number): Chance | null {
  const [usual, naive] = [readEquation(text), readEquation(text, "left-to-right")];
  if (!usual.ok || !naive.ok || printExpression(usual.expression) === printExpression(naive.expression)) return null;
  const made = Number.isSafeInteger(given) && comesTo(naive.expression, given) && !comesTo(usual.expression, given);
  return { luck, made: made ? { as: "answer", written: text, given } : null };
}

export const leftToRight: Mistake = {
  read(entry) {
    if (entry.task.kind === "expression") return inGivenSteps(entry.task.text, Number(entry.entered));
    const typed = typedAnswer(entry);
    const reading = typed && readEquation(typed.text);
    if (!typed || !reading?.ok) return null;
    const meant = reading.claim ?? typed.target;
    if (!comesTo(reading.expression, meant)) {
      const made = { as: "answer", written: printExpression(reading.expression), given: meant } as const;
      return makes(typed.text, "left-to-right", meant) ? { luck, made } : null;
    }
    // A right answer was a chance if its brackets were all that kept it from being this mistake.
    const bare = printExpression(reading.expression).replace(/[()]/g, "");
    return makes(bare, "left-to-right", meant) && !makes(bare, "usual", meant) ? { luck, made: null } : null;
  },
  topic: () => ({ kind: "order" }),
};

const turnedRound: Fault = ({ left, operator, right }) => {
  if ((operator !== "-" && operator !== "/") || left === right) return null;
  const result = operator === "-" ? right - left : right / left;
  return { gives: left < right && Number.isInteger(result) ? [result] : [], luck: 0.15 };
};

export const reversed: Mistake = {
  read: (entry) => wrongStep(turnedRound, entry),
  topic(sightings) {
    const divisions = sightings.filter(({ fact }) => fact?.operator === "/").length;
    return { kind: "operation", operator: 2 * divisions > sightings.length ? "/" : "-", reversed: true };
  },
};
