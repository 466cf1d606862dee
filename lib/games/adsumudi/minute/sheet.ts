/** One player's answers to one card, and what they score. */
import { printExpression } from "@/lib/math/print";
import { equationKey } from "@/lib/math/same-equation";
import { remembering } from "../../remembering";
import type { Card } from "../card";
import { checkText, type Fault } from "../check";

/** Far more than anyone writes in five minutes. */
export const MOST_ANSWERS = 40;

export type Mark =
  /** `equation` is the same for every form of one equation, and `printed` is this form with true symbols. */
  | { readonly kind: "right"; readonly size: number; readonly equation: string; readonly printed: string }
  /** A second form of an equation that is higher up the sheet, as `first`. */
  | { readonly kind: "repeat"; readonly printed: string; readonly first: string }
  | { readonly kind: "wrong"; readonly fault: Fault };

export interface Line {
  /** As it was typed. */
  readonly text: string;
  readonly mark: Mark;
}

/** A sheet is marked afresh whenever it grows, so each answer's mark is remembered: enough for a class's full sheets. */
const remembered = new Map<string, Mark>();
const MOST_REMEMBERED = 5000;

/** An answer as if it were alone on its sheet. There are no levels here: one of any size is right. */
function markAlone(card: Card, text: string): Mark {
  const key = `${card.numbers}=${card.target} ${text}`;
  const known = remembered.get(key);
  if (known) return known;
  // Only the oldest goes, or a class that is near its reveal would have every answer read again at once.
  if (remembered.size >= MOST_REMEMBERED) remembered.delete(remembered.keys().next().value ?? "");
  const mark = markAfresh(card, text);
  remembered.set(key, mark);
  return mark;
}

function markAfresh(card: Card, text: string): Mark {
  const verdict = checkText(card, "easy", text);
  if (!verdict.ok) return { kind: "wrong", fault: verdict };
  const { size, expression } = verdict;
  return { kind: "right", size, equation: equationKey(expression), printed: printExpression(expression) };
}

export function markSheet(card: Card, answers: readonly string[]): readonly Line[] {
  return linesOf(answers, card);
}

const linesOf = remembering((answers: readonly string[], card: Card): readonly Line[] => {
  const firsts = new Map<string, string>();
  function mark(text: string): Mark {
    const alone = markAlone(card, text);
    if (alone.kind !== "right") return alone;
    const { equation, printed } = alone;
    const first = firsts.get(equation);
    if (first !== undefined) return { kind: "repeat", printed, first };
    firsts.set(equation, printed);
    return alone;
  }
  return answers.map((text) => ({ text, mark: mark(text) }));
});

/**
 * What is handed in from a box that holds `text` as writing ends: a right answer that the sheet lacks and has room for.
 * Anything else may be half typed, and so must not count as a mistake.
 */
export function lastAnswers(card: Card, written: readonly string[], text: string): string[] {
  // Time may run out partway through a closing "= 15".
  const answer = text.replace(/=\s*(\d*)$/, (claim, digits) => (`${card.target}`.startsWith(digits) ? "" : claim));
  const scores = markSheet(card, [...written, answer]).at(-1)?.mark.kind === "right";
  return scores && written.length < MOST_ANSWERS ? [answer] : [];
}

/** A point for each number that each right answer uses. */
export function pointsOf(lines: readonly Line[]): number {
  return lines.reduce((sum, { mark }) => sum + (mark.kind === "right" ? mark.size : 0), 0);
}
