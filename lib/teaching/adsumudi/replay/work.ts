/** Telling the work on an Adsumudi card, whichever mode it is played in. */

import type { Card } from "@/lib/games/adsumudi/card";
import type { Fault } from "@/lib/games/adsumudi/check";
import { lastSum, typedSlip } from "@/lib/games/adsumudi/solo/retry";
import { layOut } from "@/lib/games/adsumudi/tiles";
import { applyWork, isMiss, slipOf, verdictOf, type Work, type WorkMove } from "@/lib/games/adsumudi/work";
import type { Level } from "@/lib/games/level";
import { subjectOfWriting } from "@/lib/learning/pictures/subject";
import type { Step } from "@/lib/math/expression";
import { printFraction } from "@/lib/math/fraction";
import { printExpression } from "@/lib/math/print";
import { listed } from "@/lib/platform/language/lists";
import { maths } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import { LEVEL_NAMES } from "@/lib/play/boards/table/names";
import { showAddress } from "@/lib/play/pictures/address";
import { signed, sumWords, type Told } from "@/lib/teaching/narrator";
import type { AdsumudiPicture } from "./picture";

const WORDS = wordsOf("cardReplay");

export function cardPicture({ numbers, target }: Card, lines: readonly string[] = []): AdsumudiPicture {
  return { game: "adsumudi", target, tiles: numbers.map(String), lit: null, lines };
}

export function workPicture({ card, merges }: Work, lit: number | null = null): AdsumudiPicture {
  const { tiles, steps } = layOut(card, merges);
  const lines = steps.map((step) => maths(`${asked(step)} = ${signed(printFraction(step.result))}`));
  return { ...cardPicture(card, lines), tiles: tiles.map((tile) => tile && printFraction(tile.value)), lit };
}

export function dealWords({ numbers, target }: Card, level?: Level | null): string {
  const card = { target, numbers: listed(numbers, "comma") };
  return level ? WORDS.dealtAt({ ...card, level: LEVEL_NAMES[level] }) : WORDS.dealt(card);
}

/** Moves that the rules have accepted, in order, with the work that they leave. */
export function tellWork(from: Work, moves: readonly WorkMove[]): { told: Told<AdsumudiPicture>[]; work: Work } {
  let work = from;
  const told = moves.map((move) => {
    const applied = applyWork(work, move);
    if (!applied.ok) throw new RangeError(`A recorded move is refused: ${applied.code}.`);
    work = applied.state;
    return tellMove(move, work);
  });
  return { told, work };
}

function tellMove(move: WorkMove, after: Work): Told<AdsumudiPicture> {
  const { tiles, steps } = layOut(after.card, after.merges);
  const picture = workPicture(after, move.type === "merge" ? move.left : move.type === "feed" ? move.place : null);
  if (move.type === "hint") return { words: WORDS.hint, mark: "hint", picture: { ...picture, hint: move.hint } };

  const step = steps.at(-1);
  if (move.type === "merge" && step) {
    const [sum, result] = [asked(step), signed(printFraction(step.result))];
    const slip = slipOf(after);
    if (slip !== null) {
      const explained = showAddress(lastSum(after), slip);
      return { words: WORDS.slipped({ sum, said: signed(slip), result }), mark: "slip", picture, explained };
    }
    const words = (move.entered === undefined ? WORDS.chose : WORDS.workedOut)({ sum, result });
    return { words, picture };
  }

  const verdict = verdictOf(after);
  if (!verdict) return { words: WORDS.undid, picture };
  const fed = move.type === "feed" && tiles[move.place];
  const given = move.type === "write" ? WORDS.typed : WORDS.fed;
  const answer = maths(move.type === "write" ? move.text : fed ? printExpression(fed.expression) : "");
  if (verdict.ok) return { words: given.right({ answer, target: after.card.target }), mark: "right", picture };
  const slip = move.type === "write" ? typedSlip(after.card, move.text, verdict) : null;
  const whole = move.type === "write" ? subjectOfWriting(move.text, after.card.target) : null;
  return {
    words: `${given.wrong({ answer })} ${faultWords(verdict, after.card)}`,
    picture,
    ...(isMiss(verdict) && { mark: "slip" }),
    ...(whole && { explained: showAddress(whole) }),
    ...(slip?.sum && { explained: showAddress(slip.sum, slip.said) }),
  };
}

export function faultWords(fault: Fault, { target }: Card): string {
  switch (fault.reason) {
    case "unreadable":
      return WORDS.faults.unreadable;
    case "not-on-card":
      return WORDS.faults.notOnCard({ number: fault.number });
    case "number-reused":
      return WORDS.faults.reused({ number: fault.number });
    case "divide-by-zero":
      return WORDS.faults.byZero;
    case "too-few-numbers":
      return WORDS.faults.tooFew({ target, needed: fault.needed });
    case "wrong-value": {
      if (fault.wrongStep) {
        const { step, value, said } = fault.wrongStep;
        return WORDS.faults.wrongStep({
          step: printExpression(step),
          value: signed(value),
          said: printExpression(said),
        });
      }
      if (fault.value === `${target}`) return WORDS.faults.makes({ value: target, wanted: `${fault.claim}` });
      const makes = WORDS.faults.makes({ value: signed(fault.value), wanted: target });
      return fault.bracketed
        ? `${makes} ${WORDS.faults.needsBrackets({ sum: printExpression(fault.bracketed) })}`
        : makes;
    }
  }
}

function asked({ left, operator, right }: Step): string {
  return sumWords({ left: printFraction(left), operator, right: printFraction(right) });
}
