/** An expression of several steps, a line at a time, with a box round what is done next. */

import { type Expression, evaluate } from "@/lib/math/expression";
import { calculate, type Fraction, OPERATORS, type Operator, whole } from "@/lib/math/fraction";
import { printExpression, SYMBOLS } from "@/lib/math/print";
import { readEquation } from "@/lib/math/read";
import { type Caption, soItIs } from "./caption";
import type { Picture, Step } from "./picture";
import { written, writtenSum } from "./written";

export interface Boxes {
  readonly kind: "boxes";
  /** Every line down to the answer, so that there is room for them all from the start. */
  readonly lines: readonly BoxedLine[];
  /** How many lines are drawn, and how many of those have their box. */
  readonly shown: number;
  readonly boxed: number;
}

export interface BoxedLine {
  /** Numbers, signs and brackets. */
  readonly marks: readonly string[];
  /** The first and last marks in the box. What it comes to stands at the first of those places in the next line. */
  readonly box: readonly [number, number] | null;
}

type Mark = Fraction | Operator | "(" | ")";

/** For an expression that `subjectOfExpression` takes as having several steps. */
export function orderPicture(expression: Expression, said?: string): Picture<Boxes> {
  const [text, answer] = [printExpression(expression), evaluate(expression)];
  if (!answer) throw new RangeError(`${text} divides by zero.`);

  const lines: BoxedLine[] = [];
  const turns: { readonly why: Caption; readonly sum: string; readonly result: string }[] = [];
  for (let marks = marksOf(text); marks.length > 1; ) {
    const { at, why } = nextIn(marks);
    const [left, operator, right] = marks.slice(at - 1, at + 2) as [Fraction, Operator, Fraction];
    const result = calculate(left, operator, right) ?? answer;
    const reach = marks[at - 2] === "(" && marks[at + 2] === ")" ? 2 : 1;
    lines.push({ marks: marks.map(writtenMark), box: [at - reach, at + reach] });
    turns.push({ why, sum: writtenSum(left, operator, right), result: written(result) });
    marks = marks.toSpliced(at - reach, 2 * reach + 1, result);
  }
  lines.push({ marks: [written(answer)], box: null });

  const step = (caption: Caption, shown: number, boxed: number): Step<Boxes> => ({
    caption,
    drawing: { kind: "boxes", lines, shown, boxed },
  });
  const asSaid = leftToRight(text, said, written(answer));
  const steps = turns.flatMap(({ why, sum, result }, turn) =>
    turn === turns.length - 1
      ? [step({ code: "lastStep", sum }, turn + 1, turn + 1)]
      : [step(why, turn + 1, turn + 1), step({ code: "comesTo", sum, result }, turn + 2, turn + 1)],
  );
  const end = step(soItIs(text, answer), lines.length, turns.length);
  return {
    steps: [step(asSaid && said ? { code: "leftToRight", said } : { code: "whichFirst" }, 1, 0), ...steps],
    end: asSaid ? { ...end, followedBy: { code: "withBrackets", bracketed: asSaid } } : end,
  };
}

/** `text` is as `printExpression` prints it: a sign has spaces round it, and a number's own minus has none. */
function marksOf(text: string): Mark[] {
  return (text.replace(/\((−\d+)\)/g, "$1").match(/−?\d+|\S/g) ?? []).map((mark) => {
    if (mark === "(" || mark === ")") return mark;
    return OPERATORS.find((operator) => SYMBOLS[operator] === mark) ?? whole(Number(mark.replace("−", "-")));
  });
}

function writtenMark(mark: Mark, at: number, marks: readonly Mark[]): string {
  if (typeof mark === "string") return mark === "(" || mark === ")" ? mark : SYMBOLS[mark];
  return mark.numerator < 0n && at > 0 && marks[at - 1] !== "(" ? `(${written(mark)})` : written(mark);
}

/** The place of the sign that is worked next, and the rule that says so. */
function nextIn(marks: readonly Mark[]): { readonly at: number; readonly why: Caption } {
  const closes = marks.indexOf(")");
  const [from, to] = closes < 0 ? [-1, marks.length] : [marks.lastIndexOf("(", closes), closes];
  const signs = marks.flatMap((mark, at) => (at > from && at < to && typeof mark === "string" ? [at] : []));
  const strong = signs.filter((at) => marks[at] === "*" || marks[at] === "/");
  const at = strong[0] ?? signs[0] ?? 1;
  if (strong.length > 0 && strong.length < signs.length)
    return { at, why: closes < 0 ? { code: "timesFirst" } : { code: "timesFirstInBrackets" } };
  return { at, why: closes < 0 ? { code: "equalRank" } : { code: "bracketsFirst" } };
}

/** The expression with the brackets that would make `said` true, if working from left to right explains it. */
function leftToRight(text: string, said: string | undefined, answer: string): string | null {
  const reading = readEquation(text, "left-to-right");
  const value = reading.ok && evaluate(reading.expression);
  if (!value || written(value) === answer || written(value) !== said?.replace("-", "−")) return null;
  return `${printExpression(reading.expression)} = ${written(value)}`;
}
