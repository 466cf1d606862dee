import type { ReactNode } from "react";
import { type Card, decimalOn, faceOf, fractionOf } from "@/lib/games/fraction-card";
import { maths } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import { CardMarks } from "./drawings/card-marks";

const WORDS = wordsOf("cardFaces");

/** What the eye would see, and no more: naming the kind is still left to the child. */
export function describeCard(card: Card): string {
  const face = faceOf(card);
  const { shaded, parts } = fractionOf(card);
  if (face === "decimal") return WORDS.decimal({ decimal: maths(decimalOn(card)) });
  if (face === "numeral") return WORDS.numeral({ top: shaded, bottom: parts });
  return WORDS.shapes[face]({ parts, shaded });
}

/** What is printed on a card, as wide as its box. On paper the shading is grey, so it needs no coloured ink. */
export function CardDrawing({ card }: { readonly card: Card }): ReactNode {
  return (
    <svg
      role="img"
      aria-label={describeCard(card)}
      viewBox="-50 -50 100 100"
      textAnchor="middle"
      className="block w-full select-none fill-ink font-display font-semibold forced-color-adjust-none forced-colors:bg-piece"
    >
      <CardMarks card={card} />
    </svg>
  );
}
