/** What the pages say of how a pupil stands with a skill. */
import type { Mastery, SkillKnowledge } from "@/lib/learning/model/knowledge";
import { factsOf, placeOf } from "@/lib/learning/skills/facts";
import type { SkillId } from "@/lib/learning/skills/skills";
import type { Tally } from "@/lib/learning/skills/tally";
import { wordsOf } from "@/lib/platform/language/words";

const WORDS = wordsOf("skillStanding");

export const MASTERY_NAMES: Readonly<Record<Mastery, string>> = wordsOf("masteryNames");

/** Whether a skill is made of facts to recall, and not of kinds of sum or of fraction. */
export function hasNumberFacts(skill: SkillId): boolean {
  return factsOf(skill).some(placeOf);
}

/** Null for a skill that has no parts to count. */
export function knownWords(skill: SkillId, { facts, seen, known }: SkillKnowledge): string | null {
  if (facts < 2) return null;
  return (hasNumberFacts(skill) ? WORDS.factsKnown : WORDS.kindsKnown)({ known, facts, seen });
}

/** The first tries, and then whatever is counted apart. */
export function tallyWords({ right, tries, onScreen, helped }: Tally): string[] {
  return [
    tries > 0 ? WORDS.right({ right, tries }) : WORDS.noTries,
    ...(onScreen > 0 ? [WORDS.onScreen({ count: onScreen })] : []),
    ...(helped > 0 ? [WORDS.helped({ count: helped })] : []),
  ];
}
