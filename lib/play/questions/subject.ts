/** Which facts a run's subject stands for, and reading one from an address. */

import type { Subject } from "@/lib/games/questions/rules";
import { FACTS, isSumFact, type KindOfSum, type NumberFact } from "@/lib/learning/skills/facts";
import { SKILL_IDS, type SkillId } from "@/lib/learning/skills/skills";
import { isolated } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import { shortened } from "@/lib/ui/shortened";

const WORDS = wordsOf("unaskable");

export type SumFact = NumberFact | KindOfSum;

export const SUM_FACTS: readonly SumFact[] = [...FACTS.keys()].filter(isSumFact);

/** The skills that plain sums can ask for. */
export const SUM_SKILLS: readonly SkillId[] = SKILL_IDS.filter((skill) => factsIn({ skill }).length > 0);

/** Empty for a warm-up. */
export function factsIn({ facts, skill }: Subject): SumFact[] {
  return SUM_FACTS.filter((fact) => (facts ? facts.includes(fact) : FACTS.get(fact) === skill));
}

/** Why no run can be dealt on a subject, or null if one can. */
export function whyUnaskable({ facts, skill }: Subject): string | null {
  if (facts && skill !== undefined) return WORDS.factsAndSkill;
  if (facts?.length === 0) return WORDS.noFacts;
  const stranger = facts?.find((fact) => !SUM_FACTS.some((known) => known === fact));
  // The examples are as an address has them, in every language.
  if (stranger !== undefined)
    return WORDS.unknownFact({ fact: shortened(stranger), product: isolated("7*8"), sum: isolated("6+9") });
  return skill === undefined || SUM_SKILLS.some((known) => known === skill)
    ? null
    : WORDS.unknownSkill({ skill: shortened(skill) });
}

/** `?facts=7*8,6*7` or `?skill=first-tables`. A plus sign that was not encoded arrives as a space. */
export function subjectIn(query: URLSearchParams): Subject {
  const [facts, skill] = [query.get("facts"), query.get("skill")];
  return {
    ...(facts && { facts: [...new Set(facts.replace(/(\d) (\d)/g, "$1+$2").split(/, ?/))] }),
    ...(skill && { skill }),
  };
}
