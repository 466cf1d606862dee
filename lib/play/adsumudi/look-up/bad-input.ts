import { currentLanguage } from "#reader";
import { CARD_LIMITS } from "@/lib/games/adsumudi/card";
import type { CardProblem } from "@/lib/games/adsumudi/read-card";
import { maths } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";

const WORDS = wordsOf("cardProblems");

/** The code is for programs, and never changes. The message is for people. */
export interface BadInput {
  readonly code: string;
  readonly message: string;
}

const { fewestNumbers: fewest, mostNumbers: most, largestNumber, largestTarget } = CARD_LIMITS;
const LONGEST_QUOTE = 24;

export function explain(problem: CardProblem): BadInput {
  return badInput(problem.code, messageFor(problem));
}

/** The API and the command print these too, so outside a right-to-left page a quotation carries no direction marks. */
export function badInput(code: string, message: string): BadInput {
  return { code, message: currentLanguage().rightToLeft ? message : message.replace(/[\u2067-\u2069]/g, "") };
}

/** An address holds numbers in 0 to 9. Anything but a number is given back as it was typed. */
export function inOwnDigits(text: string): string {
  return /^\d+$/.test(text) ? maths(text) : text;
}

/** Someone's own text, cut short, and with nothing in it that could steer a terminal. */
export function quoted(text: string): string {
  const characters = [...inOwnDigits(text).replace(/\p{C}/gu, "\ufffd")];
  return `“${characters.slice(0, LONGEST_QUOTE).join("")}${characters.length > LONGEST_QUOTE ? "…" : ""}”`;
}

function messageFor(problem: CardProblem): string {
  switch (problem.code) {
    case "numbers-missing":
      return WORDS.numbersMissing({ fewest, most });
    case "too-few-numbers":
    case "too-many-numbers":
      return WORDS.wrongCount({ fewest, most, count: problem.count });
    case "number-not-whole":
      return WORDS.numberNotWhole({ text: quoted(problem.text), largest: largestNumber });
    case "number-too-large":
      return WORDS.numberTooLarge({ text: quoted(problem.text), largest: largestNumber });
    case "target-missing":
      return WORDS.targetMissing;
    case "target-not-whole":
      return WORDS.targetNotWhole({ text: quoted(problem.text), largest: largestTarget });
    case "target-too-large":
      return WORDS.targetTooLarge({ text: quoted(problem.text), largest: largestTarget });
  }
}
