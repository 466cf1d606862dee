/** Two cards' fractions, each cut from a whole of the same size, and then laid over each other. */

import { type Card, decimalOn, faceOf, fractionOf } from "@/lib/games/fraction-card";
import type { Caption } from "./caption";
import type { Picture, Step } from "./picture";

export type Pair = readonly [Card, Card];

export interface Wholes {
  readonly kind: "wholes";
  readonly cards: Pair;
  readonly whole: "strip" | "hundred-square";
  /** How many of the cards have their whole cut and shaded. */
  readonly cut: 0 | 1 | 2;
  readonly overlaid: boolean;
}

/** The most parts of a strip that can be counted on a phone. */
export const MOST_PARTS = 20;

/** "0.25" or "1/4" */
export function writtenCard(card: Card): string {
  const { shaded, parts } = fractionOf(card);
  if (faceOf(card) === "decimal") return decimalOn(card);
  return parts === 1 ? `${shaded}` : `${shaded}/${parts}`;
}

export function hundredthsOf(card: Card): number {
  const { shaded, parts } = fractionOf(card);
  return (100 * shaded) / parts;
}

const fitStrips = (cards: Pair): boolean => cards.every((card) => fractionOf(card).parts <= MOST_PARTS);
const fitSquares = (cards: Pair): boolean => cards.every((card) => Number.isInteger(hundredthsOf(card)));

/** Whether one kind of whole can be cut for both cards. It can for any two of a pack. */
export function canCompare(cards: Pair): boolean {
  return fitStrips(cards) || fitSquares(cards);
}

export function fractionsPicture(cards: Pair): Picture<Wholes> {
  const onSquares = fitSquares(cards) && (!fitStrips(cards) || cards.some((card) => faceOf(card) === "decimal"));

  const step = (caption: Caption, cut: Wholes["cut"], overlaid = false): Step<Wholes> => ({
    caption,
    drawing: { kind: "wholes", cards, whole: onSquares ? "hundred-square" : "strip", cut, overlaid },
  });
  const [one, other] = cards;
  const cutting = onSquares ? onSquare : onStrip;
  return {
    steps: [
      step(opening(cards, onSquares), 0),
      step(cutting(one), 1),
      step(cutting(other), 2),
      step(onSquares ? { code: "overlaySquares" } : { code: "overlayStrips" }, 2, true),
    ],
    end: step(verdict(cards, onSquares), 2, true),
  };
}

function isShape(card: Card): boolean {
  return faceOf(card) !== "numeral" && faceOf(card) !== "decimal";
}

function opening([one, other]: Pair, onSquares: boolean): Caption {
  if (onSquares) return { code: "startSquares" };
  if (!isShape(one) || !isShape(other)) return { code: "startStrips" };
  return faceOf(one) === faceOf(other) ? { code: "sameShape" } : { code: "otherShapes" };
}

function onStrip(card: Card): Caption {
  const { shaded, parts } = fractionOf(card);
  if (parts === 1) return { code: "uncut" };
  if (!isShape(card)) return { code: "writtenOnStrip", name: writtenCard(card), parts, shaded };
  return { code: "shapeOnStrip", parts, shaded };
}

function onSquare(card: Card): Caption {
  const { shaded, parts } = fractionOf(card);
  const [name, squares] = [writtenCard(card), hundredthsOf(card)];
  if (parts === 1) return { code: "uncut" };
  if (parts === 10) return { code: "tenths", name, tenths: shaded, squares };
  if (parts === 100) return { code: "hundredths", name, squares: shaded };
  if (parts === 1000) return { code: "thousandths", name, thousandths: shaded, squares };
  return 100 % parts === 0
    ? { code: "cutSquares", name, parts, each: 100 / parts, squares }
    : { code: "covers", name, squares };
}

function verdict(cards: Pair, onSquares: boolean): Caption {
  const [one, other] = [fractionOf(cards[0]), fractionOf(cards[1])];
  const lead = one.shaded * other.parts - other.shaded * one.parts;
  const [more, less] = lead < 0 ? [cards[1], cards[0]] : cards;
  const [first, second] = [writtenCard(more), writtenCard(less)];
  if (lead !== 0) {
    if (onSquares)
      return { code: "moreSquares", more: first, less: second, many: hundredthsOf(more), few: hundredthsOf(less) };
    return one.shaded === other.shaded
      ? { code: "largerParts", more: first, less: second }
      : { code: "moreShaded", more: first, less: second };
  }
  if (first === second) return { code: "bothAre", name: first };
  return onSquares
    ? { code: "sameSquares", one: first, other: second, squares: hundredthsOf(more) }
    : { code: "equivalent", one: first, other: second };
}
