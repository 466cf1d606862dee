import { type Practice, whyUndealable } from "@/lib/games/practice";
import type { Operator } from "@/lib/math/fraction";
import { SYMBOLS } from "@/lib/math/print";
import { listed } from "@/lib/platform/language/lists";
import { wordsOf } from "@/lib/platform/language/words";

const WORDS = wordsOf("undealable");

/** "+, − and ×" */
export function signsListed(operators: readonly Operator[], joiner: "and" | "or" = "and"): string {
  return listed(
    operators.map((operator) => SYMBOLS[operator]),
    joiner,
  );
}

/** Why a practice cannot be dealt, in words for a teacher, or null if it can. */
export function undealableWords(practice: Practice): string | null {
  const why = whyUndealable(practice);
  switch (why?.code) {
    case undefined:
      return null;
    case "no-answer": {
      const card = { target: why.target, numbers: listed(why.numbers, "comma") };
      return why.only ? WORDS.noAnswerWith({ ...card, signs: signsListed(why.only) }) : WORDS.noAnswer(card);
    }
    case "lacks-operation":
      return WORDS.lacksOperation({ signs: signsListed(why.anyOf, "or") });
    case "fact-out-of-range":
      return WORDS.factOutOfRange({ largest: why.largest });
    case "not-in-pack":
      return WORDS.notInPack({ kinds: listed(why.kinds, "or") });
    case "not-with-stars":
      return WORDS.notWithStars;
    case "never-needed":
      return WORDS.neverNeeded;
    case "pairs-need-gentle":
      return WORDS.pairsNeedGentle;
  }
}
