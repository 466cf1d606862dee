/** A lesson as the projector shows it, and its questions in writing. It holds nothing about any pupil. */

import { kindOf } from "@/lib/games/fraction-card";
import { writtenCard } from "@/lib/learning/pictures/fractions";
import type { Subject } from "@/lib/learning/pictures/subject";
import { written, writtenSum } from "@/lib/learning/pictures/written";
import { evaluate } from "@/lib/math/expression";
import { printExpression } from "@/lib/math/print";
import { maths } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import { sumIn } from "./on-topic";

const WORDS = wordsOf("teachingSlides");

export interface Slide {
  readonly subject: Subject;
  /** A wrong answer to look at, or a question to try. */
  readonly part: "shown" | "together";
  /** Each is first put in writing, and then pictured. The picture of two cards opens with its own question. */
  readonly as: "question" | "picture";
}

export function slidesOf(shown: readonly Subject[], together: readonly Subject[]): Slide[] {
  const both = (subject: Subject, part: Slide["part"]): Slide[] =>
    (subject.kind === "fractions" ? (["picture"] as const) : (["question", "picture"] as const)).map((as) => ({
      subject,
      part,
      as,
    }));
  return [...shown.flatMap((each) => both(each, "shown")), ...together.flatMap((each) => both(each, "together"))];
}

const equation = (question: string, answer: string): string => maths(`${question} = ${answer}`);

/** "42 − 17 = 35" as it was given, "42 − 17 = ?" if nothing was, or "1/5 and 1/6". */
export function asGiven(subject: Subject, join = equation): string {
  switch (subject.kind) {
    case "sum":
      return join(writtenSum(subject.sum.left, subject.sum.operator, subject.sum.right), written(subject.said ?? "?"));
    case "order":
      return join(printExpression(subject.expression), written(subject.said ?? "?"));
    case "total":
      return join(subject.numbers.join(" + "), `${subject.target}`);
    case "fractions":
      return WORDS.pair({ one: maths(writtenCard(subject.cards[0])), other: maths(writtenCard(subject.cards[1])) });
  }
}

/** "42 − 17 as 35", for the teacher's plan, where it must not pass for a true sum. */
export function asMistaken(subject: Subject): string {
  return asGiven(subject, (question, answer) => WORDS.mistaken({ question, answer }));
}

/** A question to try, with its answer, for the teacher's plan. */
export function asAnswered(subject: Subject): string {
  if (subject.kind === "fractions") {
    const [one, other] = subject.cards;
    return maths(`${writtenCard(one)} ${kindOf(one) === kindOf(other) ? "=" : "≠"} ${writtenCard(other)}`);
  }
  const expression = subject.kind === "order" ? subject.expression : sumIn(subject);
  const value = expression === null ? null : evaluate(expression);
  return expression && value ? equation(printExpression(expression), written(value)) : asGiven(subject);
}
