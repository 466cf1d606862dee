/** Reads the sum and the answer in an address of `/show`, as people type them. */

import type { PrintedSum } from "@/lib/learning/pictures/picture";
import { plainDigits } from "@/lib/math/digits";
import { type Expression, evaluate, numbersIn } from "@/lib/math/expression";
import { OPERATORS, printFraction } from "@/lib/math/fraction";
import { LONGEST_TEXT, type ReadProblem, readEquation } from "@/lib/math/read";
import { tokenise } from "@/lib/math/tokens";

/** Every number that a card can make fits, and each is exact as a double. */
export const MOST_DIGITS = 15;

export type ShowProblem =
  | ReadProblem["code"]
  | "no-sign"
  | "many-steps"
  | "too-large"
  | "zero-bottom"
  | "said-unreadable"
  | "tiles-unreadable"
  | "cards-unreadable";

export type SumReading = { readonly sum: PrintedSum; readonly said?: string } | { readonly problem: ShowProblem };

/** A whole number, a fraction, or the negative of one. */
function isNumber(expression: Expression): boolean {
  if (typeof expression === "number") return true;
  if ("negated" in expression) return isNumber(expression.negated);
  const { left, operator, right } = expression;
  return operator === "/" && typeof right === "number" && isNumber(left) && numbersIn(left).length === 1;
}

const isTooLarge = (expression: Expression): boolean => numbersIn(expression).some((each) => each >= 10 ** MOST_DIGITS);

function printed(expression: Expression): string | null {
  const value = evaluate(expression);
  return value && printFraction(value);
}

function readOneStep(text: string): SumReading {
  const reading = readEquation(text);
  if (!reading.ok) return { problem: reading.problem.code };
  const { expression, claim } = reading;
  if (isTooLarge(expression) || isTooLarge(Math.abs(claim ?? 0))) return { problem: "too-large" };
  if (typeof expression === "number" || "negated" in expression) {
    return { problem: isNumber(expression) ? "no-sign" : "many-steps" };
  }
  if (!isNumber(expression.left) || !isNumber(expression.right)) return { problem: "many-steps" };
  const [left, right] = [printed(expression.left), printed(expression.right)];
  if (!left || !right) return { problem: "zero-bottom" };
  return { sum: { left, operator: expression.operator, right }, said: claim?.toString() };
}

/** `42-17=35` needs no `said`. */
export function readSum(typed: string, said = ""): SumReading {
  if (typed.length > LONGEST_TEXT) return { problem: "too-long" };
  const text = withPlusSigns(typed);
  // In 1/2 × 3/4 each slash makes a fraction, but alone in 12/4 it divides.
  const signs = tokenise(text.replace(/^\s*-|=.*/g, "")).filter(({ kind }) => OPERATORS.some((sign) => sign === kind));
  const reading = readOneStep(signs.length > 1 ? text.replace(/\d+\/\d+/g, "($&)") : text);
  if ("problem" in reading || said.trim() === "") return reading;

  const value = readSaid(said);
  return value ? { ...reading, said: value } : { problem: "said-unreadable" };
}

/** With 0 to 9. A + in an address arrives as a space. A question mark may stand for the answer. */
export function withPlusSigns(typed: string): string {
  return plainDigits(typed)
    .replace(/([\d)])\s+(?=[\d(])/g, "$1+")
    .replace(/[?؟]\s*$/, "");
}

/** As `printFraction` prints it. Null unless it is one number. */
export function readSaid(said: string): string | null {
  const answer = readEquation(said);
  return answer.ok && isNumber(answer.expression) && !isTooLarge(answer.expression) ? printed(answer.expression) : null;
}
