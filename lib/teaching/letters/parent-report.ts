/** One child's play, in words for their family. It is given nobody else's evidence, so it cannot compare. */

import { FAMILIES } from "@/lib/games/list";
import { chanceOfFact, knowledgeOf, knowledgeOfSkill, type SkillKnowledge } from "@/lib/learning/model/knowledge";
import { factsOf, placeOf } from "@/lib/learning/skills/facts";
import { SKILL_IDS, type SkillId } from "@/lib/learning/skills/skills";
import type { Class } from "@/lib/people/classes/access";
import { listed } from "@/lib/platform/language/lists";
import { wordsOf } from "@/lib/platform/language/words";
import { SKILL_NAMES } from "@/lib/play/learning-words/skills";
import { gameOf } from "@/lib/play/list";
import { factWords } from "@/lib/play/today/words";
import { FEWEST_MISSES } from "@/lib/teaching/finding";
import { TEACHING } from "@/lib/teaching/list";
import { needsPractice } from "@/lib/teaching/reports/skills/grid";
import type { DatedLearner } from "@/lib/teaching/reports/skills/report";
import { hasNumberFacts } from "@/lib/teaching/reports/skills/words";
import { daysPlayed, type Summary, totalsIn } from "@/lib/teaching/reports/summary/summary";

const WORDS = wordsOf("letterHome");

export interface ParentReport {
  readonly days: number;
  readonly played: readonly string[];
  readonly unaided: readonly string[];
  readonly toPractise: readonly string[];
}

/** Limits that keep the report to one page. */
const MOST = { unaided: 3, toPractise: 2 };

export function parentReport(summary: Summary, dated: DatedLearner, taught: Pick<Class, "timeZone">): ParentReport {
  const { timeZone } = taught;
  const { strengths, gaps } = skillsInPlainWords(dated);
  const games = FAMILIES.map((family) => ({
    ...TEACHING[family].forParents,
    family,
    theirs: totalsIn(summary, family),
  }));
  return {
    days: daysPlayed(summary, timeZone).length,
    played: games.flatMap(({ family, played, count, theirs }) =>
      count(theirs) > 0 ? played({ game: gameOf(family).name, count: count(theirs) }) : [],
    ),
    unaided: [...games.flatMap(({ strength, theirs }) => strength?.(theirs) ?? []), ...strengths].slice(
      0,
      MOST.unaided,
    ),
    toPractise: gaps.slice(0, MOST.toPractise),
  };
}

const MOST_FACTS = 3;

interface PlainSkills {
  /** The secure ones first. */
  readonly strengths: readonly string[];
  /** The widest first. */
  readonly gaps: readonly string[];
}

/** One pupil's row of the grid, for their family: no codes, and no percentages. */
export function skillsInPlainWords(dated: DatedLearner): PlainSkills {
  const { learner, at } = dated;
  const widestFirst = SKILL_IDS.map((id) => ({ id, ...knowledgeOfSkill(learner, id, at) })).sort(
    (a, b) => (a.chance ?? 0) - (b.chance ?? 0),
  );
  // A skill with no facts, such as "Other sums", would tell a family nothing.
  const surestFirst = widestFirst.filter(({ facts }) => facts > 0).reverse();
  const strengths = ["secure", "going-well"].flatMap((wanted) =>
    surestFirst.filter(({ mastery }) => mastery === wanted),
  );
  // One slip is not a thing to practise.
  const gaps = widestFirst.filter(
    (each) => needsPractice(each) && (learner.skills[each.id]?.misses ?? 0) >= FEWEST_MISSES,
  );
  return {
    strengths: strengths.map((each) => strengthWords(each.id, each)),
    gaps: gaps.map(({ id }) => gapWords(id, dated)),
  };
}

function strengthWords(id: SkillId, { mastery, known, facts }: SkillKnowledge): string {
  const skill = SKILL_NAMES[id];
  if (hasNumberFacts(id) && known > 0) return WORDS.known({ skill, known, facts });
  return mastery === "secure" ? skill : WORDS.goingWell({ skill });
}

/** With the weakest facts and their right answers: a wrong one is never sent home. */
function gapWords(id: SkillId, { learner, at }: DatedLearner): string {
  const facts = factsOf(id)
    .filter((fact) => knowledgeOf(learner, fact, at) === "weak")
    .sort((a, b) => chanceOfFact(learner, a, at) - chanceOfFact(learner, b, at))
    .filter(placeOf)
    .slice(0, MOST_FACTS)
    .map((fact) => factWords(fact).replaceAll(" ", "\u00a0"));
  return facts.length > 0 ? WORDS.suchAs({ skill: SKILL_NAMES[id], facts: listed(facts) }) : SKILL_NAMES[id];
}
