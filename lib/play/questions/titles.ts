/** The words by which other pages name Questions and its subjects. */

import type { Subject } from "@/lib/games/questions/rules";
import type { KindOfSum } from "@/lib/learning/skills/facts";
import { SKILL_IDS } from "@/lib/learning/skills/skills";
import { listed } from "@/lib/platform/language/lists";
import { maths } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import { SKILL_NAMES } from "@/lib/play/learning-words/skills";

export const ABOUT = wordsOf("questionTitles");

const MOST_NAMED = 4;

/** Without its answer: "7 × 8". */
export function factAsAsked(fact: string): string {
  const kinds: Readonly<Record<string, string>> = ABOUT.kinds satisfies Record<KindOfSum, string>;
  return Object.hasOwn(kinds, fact) ? `${kinds[fact]}` : maths(fact.replace("*", " × ").replace("+", " + "));
}

export function subjectWords({ facts, skill }: Subject): string {
  if (facts)
    return facts.length > MOST_NAMED
      ? ABOUT.manyFacts({ count: facts.length })
      : listed(facts.map(factAsAsked), "comma");
  const known = SKILL_IDS.find((id) => id === skill);
  return known ? SKILL_NAMES[known] : ABOUT.warmUp;
}
