/** Why a sum or an address of `/show` has no picture. */
import { MOST_PARTS } from "@/lib/learning/pictures/fractions";
import { MOST_NUMBERS } from "@/lib/learning/pictures/subject";
import { LONGEST_BAR } from "@/lib/learning/pictures/total";
import { LONGEST_TEXT } from "@/lib/math/read";
import { wordsOf } from "@/lib/platform/language/words";
import { MOST_DIGITS_IN_ORDER } from "./read-subject";
import { MOST_DIGITS, type ShowProblem } from "./read-sum";

const WORDS = wordsOf("show");

const BLANKS = {
  characters: LONGEST_TEXT,
  digits: MOST_DIGITS,
  numbers: MOST_NUMBERS,
  digitsInOrder: MOST_DIGITS_IN_ORDER,
  longestBar: LONGEST_BAR,
  parts: MOST_PARTS,
  tilesExample: "tiles=7,8&target=13",
  cardsExample: "cards=1/4,0.4",
};

export function showProblemWords(problem: ShowProblem): string {
  const message = WORDS.problems[problem];
  return typeof message === "string" ? message : message(BLANKS);
}
