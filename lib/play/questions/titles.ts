/** The words by which other pages name Questions and its subjects. */

import type { Subject } from "@/lib/games/questions/rules";
import type { KindOfSum } from "@/lib/learning/skills/facts";
import { SKILL_IDS } from "@/lib/learning/skills/skills";
import { listed } from "@/lib/platform/language/lists";
import { maths } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import { SKILL_NAMES } from "@/lib/play/learning-words/skills";

const WORDS = wordsOf("questionTitles");

export const ABOUT = {
  get name() {
    return WORDS.name;
  },
  get aim() {
    return WORDS.aim;
  },
  get facts() {
    return WORDS.facts;
  },
  get link() {
    return WORDS.link;
  },
  get pointRule() {
    return WORDS.pointRule;
  },
  result: (score: number): string => (score === 0 ? WORDS.finished : WORDS.rightFirstTime({ score })),
  get check() {
    return { name: WORDS.check, result: (): string => WORDS.finished };
  },
};

const MOST_NAMED = 4;

/** Without its answer: "7 × 8". */
export function factAsAsked(fact: string): string {
  const kinds: Readonly<Record<string, string>> = WORDS.kinds satisfies Record<KindOfSum, string>;
  return Object.hasOwn(kinds, fact) ? `${kinds[fact]}` : maths(fact.replace("*", " × ").replace("+", " + "));
}

export function subjectWords({ facts, skill }: Subject): string {
  if (facts)
    return facts.length > MOST_NAMED
      ? WORDS.manyFacts({ count: facts.length })
      : listed(facts.map(factAsAsked), "comma");
  const known = SKILL_IDS.find((id) => id === skill);
  return known ? SKILL_NAMES[known] : WORDS.warmUp;
}
