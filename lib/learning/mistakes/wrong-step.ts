/** Finds a faulty way of doing one step, whether the step was tapped on its own or is inside a typed answer. */

import { remembering } from "@/lib/games/remembering";
import { type Expression, evaluate } from "@/lib/math/expression";
import { calculate, equal, type Fraction, readFraction, whole } from "@/lib/math/fraction";
import { printExpression } from "@/lib/math/print";
import { readEquation } from "@/lib/math/read";
import type { Chance, Sum } from "../evidence";
import type { Entry } from "./mistake";

/** What the faulty way would give for a step, and the `Chance.luck` of that. Null where the step does not call on the skill. */
export type Fault = (fact: Sum) => { readonly gives: readonly number[]; readonly luck: number } | null;

/** The text of an answer that a child wrote whole, doing its arithmetic in their head. */
export function typedAnswer({ task, entered, arithmetic }: Entry): { text: string; target: number } | null {
  const isAnswer = task.kind === "card" || task.kind === "listed-answer";
  return isAnswer && entered !== null && arithmetic === "player" ? { text: entered, target: task.card.target } : null;
}

export function comesTo(expression: Expression, number: number): boolean {
  const value = evaluate(expression);
  return value !== null && equal(value, whole(number));
}

function natural(value: Fraction | null): number | null {
  return value?.denominator === 1n && value.numerator >= 0n ? Number(value.numerator) : null;
}

interface Inner {
  readonly fact: Sum;
  /** The whole answer, had this step come to something else. */
  given(result: Expression): Expression;
}

function stepsIn(expression: Expression, given: Inner["given"]): Inner[] {
  if (typeof expression === "number") return [];
  if ("negated" in expression) return stepsIn(expression.negated, (negated) => given({ negated }));
  const [left, right] = [natural(evaluate(expression.left)), natural(evaluate(expression.right))];
  return [
    ...stepsIn(expression.left, (result) => given({ ...expression, left: result })),
    ...stepsIn(expression.right, (result) => given({ ...expression, right: result })),
    ...(left === null || right === null ? [] : [{ fact: { left, operator: expression.operator, right }, given }]),
  ];
}

/** Each faulty way asks this of the same entry. */
const readTyped = remembering((entry: Entry) => {
  const typed = typedAnswer(entry);
  const reading = typed && readEquation(typed.text);
  if (!reading?.ok || !typed) return null;
  const { expression, claim } = reading;
  return { expression, meant: claim ?? typed.target, inner: stepsIn(expression, (result) => result) };
});

function inTyped(fault: Fault, entry: Entry): Chance | null {
  const typed = readTyped(entry);
  if (!typed) return null;
  const { expression, meant, inner } = typed;
  const steps = inner.flatMap((step) => {
    const faulty = fault(step.fact);
    return faulty ? [{ ...step, ...faulty }] : [];
  });
  if (steps.length === 0) return null;

  const luck = Math.max(...steps.map((step) => step.luck));
  if (comesTo(expression, meant)) return { luck, made: null };
  for (const { fact, gives, given } of steps) {
    const result = gives.find((each) => comesTo(given(each), meant));
    if (result === undefined) continue;
    const written = printExpression(expression);
    return { luck, made: { as: "answer", written, given: meant, fact, said: result } };
  }
  return { luck, made: null };
}

export function wrongStep(fault: Fault, entry: Entry): Chance | null {
  const { task, entered } = entry;
  if (task.kind !== "step") return inTyped(fault, entry);
  const [left, right] = [natural(readFraction(task.left)), natural(readFraction(task.right))];
  if (left === null || right === null || entered === null) return null;
  const fact = { left, operator: task.operator, right };
  const faulty = calculate(whole(left), task.operator, whole(right)) && fault(fact);
  if (!faulty) return null;
  const given = natural(readFraction(entered));
  const made = !entry.right && given !== null && faulty.gives.includes(given);
  return { luck: faulty.luck, made: made ? { as: "step", fact, said: given } : null };
}
