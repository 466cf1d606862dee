/** A sighting of a mistake, in words for a teacher. Sightings are stored as data, and worded as they are shown. */
import { type Card, decimalOn, faceOf, fractionOf } from "@/lib/games/fraction-card";
import { type Made, printSum } from "@/lib/learning/evidence";

export function sightingWords(made: Made): string {
  switch (made.as) {
    case "step":
      return `${printSum(made.fact)} given as ${made.said}`;
    case "answer": {
      const { written, given, fact, said } = made;
      return fact && printSum(fact) !== written
        ? `${written} given as ${given}, as if ${printSum(fact)} were ${said}`
        : `${written} given as ${given}`;
    }
    case "total":
      return `${made.numbers.join(" + ")} chosen to make ${made.target}`;
    case "matched":
      return `${cardName(made.held.card)} matched with ${cardName(made.other.card)}`;
    case "kept-apart":
      return `${cardName(made.held.card)} laid as different from ${cardName(made.other.card)}`;
    case "put-under":
      return `${cardName(made.held.card)} passed over, though it matched ${cardName(made.other.card)}`;
  }
}

/** "1/3 of a ring" */
export function cardName(card: Card): string {
  const [face, { shaded, parts }] = [faceOf(card), fractionOf(card)];
  if (face === "decimal") return decimalOn(card);
  if (face === "numeral") return `${shaded}/${parts}`;
  return parts === 1 ? `a whole ${face}` : `${shaded}/${parts} of a ${face}`;
}
