/** What a picture can be of, and which picture a miss calls for. It is small, so a screen can ask before it loads any. */
import { answerOf, type CheckItem, NO_MATCH } from "@/lib/games/check-item";
import type { Attempt, Seat } from "@/lib/games/game";
import { remembering } from "@/lib/games/remembering";
import type { CannotGoTask, LayTask } from "@/lib/games/tasks";
import { type Expression, evaluate, numbersIn } from "@/lib/math/expression";
import { equal, printFraction } from "@/lib/math/fraction";
import { printExpression } from "@/lib/math/print";
import { readEquation } from "@/lib/math/read";
import type { Pair } from "./fractions";
import type { PrintedSum } from "./picture";

/** Plain JSON. `said` is the wrong answer that was given. */
export type Subject =
  | { readonly kind: "sum"; readonly sum: PrintedSum; readonly said?: string }
  | { readonly kind: "order"; readonly expression: Expression; readonly said?: string }
  | { readonly kind: "total"; readonly numbers: readonly number[]; readonly target: number }
  | { readonly kind: "fractions"; readonly cards: Pair };

/** More lines than this cannot be read on a phone. */
export const MOST_NUMBERS = 6;

/** As many as a child will look through after a game. */
export const MOST_MISSES = 10;

/** Null where the mathematics was right, or nothing was worked out: a rule of the game was broken, or it was given up. */
export function subjectOfMiss(attempt: Pick<Attempt, "task" | "entered" | "right" | "arithmetic">): Subject | null {
  const { task, entered, right, arithmetic } = attempt;
  if (right || entered === null) return null;
  switch (task.kind) {
    case "step":
      return { kind: "sum", sum: { left: task.left, operator: task.operator, right: task.right }, said: entered };
    case "expression":
      return subjectOfItem(task, entered);
    case "sum":
      return { kind: "total", numbers: task.numbers, target: task.target };
    case "lay-card":
    case "cannot-go":
      return misjudged(task);
    case "card":
    case "listed-answer":
      return arithmetic === "player" ? subjectOfWriting(entered, task.card.target) : null;
  }
}

/** For a wrong answer in a check. A card for which no other was chosen is pictured beside the one that it has. */
export function subjectOfItem(item: CheckItem, said?: string): Subject | null {
  if (item.kind === "sum") return subjectOfExpression(item, said);
  if (item.kind === "expression") {
    const reading = readEquation(item.text);
    return reading.ok ? subjectOfExpression(reading.expression, said) : null;
  }
  const other = item.choices.find((card) => card === (said && said !== NO_MATCH ? said : answerOf(item)));
  return other ? { kind: "fractions", cards: [item.card, other] } : null;
}

const rememberedSubject = remembering(subjectOfMiss);

/** A seat's latest misses, each once, in the order that they were first made. */
export function missesOf(attempts: readonly Attempt[], seat: Seat): Subject[] {
  const subjects = attempts
    .filter((attempt) => attempt.seat === seat)
    .flatMap((attempt) => rememberedSubject(attempt) ?? []);
  return [...new Map(subjects.map((subject) => [JSON.stringify(subject), subject])).values()].slice(-MOST_MISSES);
}

/** Null for a lone number or too many, a division by zero among several steps, or a minus sign before a bracket. */
export function subjectOfExpression(expression: Expression, said?: string): Subject | null {
  const count = numbersIn(expression).length;
  if (count > MOST_NUMBERS || /−[(−]/.test(printExpression(expression))) return null;
  if (count > 2) return evaluate(expression) && { kind: "order", expression, said };
  if (typeof expression === "number" || "negated" in expression) return null;
  const printed = (side: Expression): string => printExpression(side).replace("−", "-");
  const { left, operator, right } = expression;
  return { kind: "sum", sum: { left: printed(left), operator, right: printed(right) }, said };
}

function misjudged(task: LayTask | CannotGoTask): Subject | null {
  const [other] = task.kind === "lay-card" ? [...task.takenAsSame, ...task.takenAsDifferent] : task.overlooked;
  return other ? { kind: "fractions", cards: [task.held.card, other.card] } : null;
}

/** For a typed answer: its first wrong step, or all of it. Null if its arithmetic is right. */
export function subjectOfWriting(text: string, target: number): Subject | null {
  const reading = readEquation(text);
  if (!reading.ok) return null;
  const { step, said } = reading.wrongStep ?? { step: reading.expression, said: reading.claim ?? target };
  const [value, claim] = [evaluate(step), evaluate(said)];
  return !claim || (value && equal(value, claim)) ? null : subjectOfExpression(step, printFraction(claim));
}
