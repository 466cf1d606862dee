/**
 * What an attempt can be at, in terms that belong to no one game. Games produce these, and skills, named mistakes and
 * reports read them. Tasks are stored, so their keys and kinds never change.
 */
import type { Operator } from "@/lib/math/fraction";
import { type Card, type Face, faceOf, type Kind, kindOf } from "./fraction-card";
import type { Level } from "./level";

export type Task = StepTask | ExpressionTask | CardTask | ListedAnswerTask | TotalTask | LayTask | CannotGoTask;

/** One sum, such as 7 × 8. Its numbers are as `printFraction` prints them. */
export interface StepTask {
  readonly kind: "step";
  readonly left: string;
  readonly operator: Operator;
  readonly right: string;
}

/** Working out several steps that are given, such as 2 + 3 × 4. */
export interface ExpressionTask {
  readonly kind: "expression";
  /** As `printExpression` prints it. */
  readonly text: string;
}

interface TargetCard {
  readonly numbers: readonly number[];
  readonly target: number;
}

/** Writing an answer that makes a card's target from its numbers. */
export interface CardTask {
  readonly kind: "card";
  readonly card: TargetCard;
  readonly level: Level;
  /** At that level, where the deal knew it. */
  readonly difficulty: number | null;
  /** The only operations that were allowed, where a teacher limited them. */
  readonly operators?: readonly Operator[];
  /** On the attempt that ends a card which was played alone, where finding the way was the player's job. */
  readonly search?: Search;
}

export const STRATEGIES = ["work-backwards", "brackets", "make-ones"] as const;
export type Strategy = (typeof STRATEGIES)[number];

/** The strategy that a card was dealt to need or, for any other, how many numbers its answer must use. */
export type WayName = Strategy | "three-numbers" | "four-numbers" | "five-numbers";

export interface Search {
  readonly way: WayName;
  /** With no hint, and not by trying everything. */
  readonly found: boolean;
}

/** How a player found their way through a card with no hint, or gave it up. It says nothing of their sums. */
export interface Way {
  /** For a card that was solved: how hard it is, from 1 to 3, on one scale for every card. */
  readonly stars?: number;
  /** Left out where a teacher limited them. An operation is offered if an answer no longer than the player's has it. */
  readonly operations?: { readonly used: readonly Operator[]; readonly offered: readonly Operator[] };
}

/** One of a list of answers to a card. It is not a `card` task, or ten ways would count as ten cards solved. */
export interface ListedAnswerTask {
  readonly kind: "listed-answer";
  readonly card: TargetCard;
  readonly round: number;
}

/** Finding numbers that add up to a target. */
export interface TotalTask {
  readonly kind: "sum";
  readonly mode: string;
  readonly target: number;
  /** In the order that they were touched. */
  readonly numbers: readonly number[];
  readonly overshot: boolean;
  readonly changedMind: boolean;
}

/** Which fractions are in play: single parts of a whole, equivalent fractions, or fractions and decimals. */
export type FractionPack = "parts" | "equivalents" | "decimals";

export interface SeenCard {
  readonly card: Card;
  readonly kind: Kind;
  readonly face: Face;
}

export function seenCard(card: Card): SeenCard {
  return { card, kind: kindOf(card), face: faceOf(card) };
}

/** Judging which fractions are equal to the one in the hand. */
interface Trying {
  readonly pack: FractionPack;
  readonly held: SeenCard;
  /** From 1. A later try counts as helped: only the first is evidence of what a child knows. */
  readonly attempt: number;
}

export interface LayTask extends Trying {
  readonly kind: "lay-card";
  /** The rules that laying it there broke, by the game's own names for them. */
  readonly broken: readonly string[];
  /** The cards that it was laid in line with. */
  readonly row: readonly SeenCard[];
  readonly column: readonly SeenCard[];
  /** Those of the row that are of another kind. */
  readonly takenAsSame: readonly SeenCard[];
  /** Those of the column that are of its own kind. */
  readonly takenAsDifferent: readonly SeenCard[];
}

export interface CannotGoTask extends Trying {
  readonly kind: "cannot-go";
  /** How many places would have taken the card. */
  readonly places: number;
  /** The cards that it could have matched. */
  readonly overlooked: readonly SeenCard[];
}
