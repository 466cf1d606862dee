/** A sighting of a mistake, in words for a teacher. Sightings are stored as data, and worded as they are shown. */
import { type Card, decimalOn, faceOf, fractionOf } from "@/lib/games/fraction-card";
import { type Made, printSum } from "@/lib/learning/evidence";
import { maths } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";

const WORDS = wordsOf("givenAnswers");
const CARDS = wordsOf("fractionCardNames");

export function sightingWords(made: Made): string {
  switch (made.as) {
    case "step":
      return WORDS.given({ asked: printSum(made.fact), given: maths(made.said) });
    case "answer": {
      const { written, fact, said = "" } = made;
      const answer = { asked: maths(written), given: maths(made.given) };
      return fact && printSum(fact) !== written
        ? WORDS.asIf({ ...answer, step: printSum(fact), said: maths(said) })
        : WORDS.given(answer);
    }
    case "total":
      return WORDS.total({ numbers: made.numbers.join(" + "), target: made.target });
    case "matched":
    case "kept-apart":
    case "put-under":
      return WORDS[made.as]({ held: cardName(made.held.card), other: cardName(made.other.card) });
  }
}

/** "1/3 of a ring" */
export function cardName(card: Card): string {
  const [face, { shaded, parts }] = [faceOf(card), fractionOf(card)];
  if (face === "decimal") return maths(decimalOn(card));
  const fraction = `${shaded}/${parts}`;
  if (face === "numeral") return maths(fraction);
  return parts === 1 ? CARDS.whole[face] : CARDS.part[face]({ fraction });
}
