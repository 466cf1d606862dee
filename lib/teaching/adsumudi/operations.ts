/** Which operations a pupil chooses, set against what their cards offered. */

import type { Card } from "@/lib/games/adsumudi/card";
import { type Evidence, type Moment, momentOf, ofKind } from "@/lib/learning/evidence";
import { OPERATORS, type Operator } from "@/lib/math/fraction";
import { type Latest, latestOf } from "@/lib/math/totals";

/** Each names an operation in a finding's address, and in the catalogue. */
export const OPERATION_KEYS = {
  "+": "addition",
  "-": "subtraction",
  "*": "multiplication",
  "/": "division",
} as const satisfies Record<Operator, string>;

/** A habit that has been dropped should not be reported, so only this many of the latest cards are looked at. */
export const LATEST_CARDS = 40;
export const FEWEST_OFFERS = 10;
/** An operation is avoided when it is used on fewer than one in this many of the cards that offer it. */
export const RARELY = 10;

/** A card that was solved or given up with no hint. Each of `used` and `offered` has a character for an operation. */
export interface Choice extends Moment {
  readonly card: Card;
  readonly entered: string | null;
  readonly used: string;
  readonly offered: string;
}

/** From one pupil's evidence. */
export function choicesIn(evidence: readonly Evidence[]): Latest<Choice> {
  const choices = ofKind(evidence, "card").flatMap((row): Choice[] => {
    const { task, entered, notes } = row;
    if (!notes.way?.operations) return [];
    const { used, offered } = notes.way.operations;
    return [{ card: task.card, entered, used: used.join(""), offered: offered.join(""), ...momentOf(row) }];
  });
  return latestOf(choices, LATEST_CARDS);
}

export interface OperationUse {
  readonly operator: Operator;
  readonly offered: number;
  readonly used: number;
  /** The cards that offered it, and were solved without it or skipped. */
  readonly passedOver: readonly Choice[];
  readonly avoided: boolean;
}

export function operationUse({ latest: cards }: Latest<Choice>): OperationUse[] {
  // Someone who skips every card has not chosen one operation over another.
  const chooses = cards.filter(({ used }) => used.length > 0).length >= FEWEST_OFFERS;

  return OPERATORS.map((operator) => {
    const offering = cards.filter(({ offered }) => offered.includes(operator));
    const passedOver = offering.filter(({ used }) => !used.includes(operator));
    const [offered, used] = [offering.length, offering.length - passedOver.length];
    const avoided = chooses && offered >= FEWEST_OFFERS && used * RARELY < offered;
    return { operator, offered, used, passedOver, avoided };
  });
}
