/** What a grown-up is told of a child. It claims nothing from a handful of answers. */
import type { Habit } from "@/lib/learning/mistakes/habits";
import { chanceOfFact, knowledgeOf, knowledgeOfSkill } from "@/lib/learning/model/knowledge";
import type { Learner } from "@/lib/learning/model/model";
import type { Journey } from "@/lib/learning/path/progress";
import type { Stop } from "@/lib/learning/path/stops";
import { whereaboutsOf } from "@/lib/learning/path/whereabouts";
import { FACTS, type Fact, placeOf } from "@/lib/learning/skills/facts";
import { SKILL_IDS, type SkillId } from "@/lib/learning/skills/skills";
import { SYMBOLS } from "@/lib/math/print";
import { wordsOf } from "@/lib/platform/language/words";
import type { FactCounts } from "@/lib/play/facts/chart-knowledge";
import { SKILLS_AT_HOME } from "@/lib/play/learning-words/skill-notes";
import { STOP_AT_HOME } from "@/lib/play/learning-words/stop-notes";

const WORDS = wordsOf("familyReport");

/** With fewer first tries than this, one bad minute would decide what is called hard. */
const FEWEST_ANSWERS = 20;

export interface Report {
  /** First tries with no help. */
  readonly answers: number;
  /** Whether there are enough of them to name what is hard. If not, `well` and `hard` are empty. */
  readonly enough: boolean;
  readonly facts: FactCounts;
  readonly well: readonly SkillId[];
  readonly hard: {
    /** As "7 × 8", the weakest first. */
    readonly facts: readonly string[];
    readonly skills: readonly SkillId[];
    readonly habit: Habit | null;
  };
  readonly finished: number;
  /** As on their map. Null once all that suit them are finished. */
  readonly stop: Stop | null;
  /** Sentences: one thing to do at the kitchen table. */
  readonly together: readonly string[];
}

/** Null for a fact that is on neither chart. */
function printFact(fact: Fact): string | null {
  const place = placeOf(fact);
  return place?.pair.join(` ${SYMBOLS[place.chart === "addition" ? "+" : "*"]} `) ?? null;
}

export function reportOn(
  learner: Learner,
  journey: Journey,
  habits: readonly Habit[],
  now: number,
  smallNumbers = false,
): Report {
  const answers = learner.overall.hits + learner.overall.misses;
  const enough = answers >= FEWEST_ANSWERS;
  const states = [...FACTS].map(([fact, skill]) => ({ fact, skill, state: knowledgeOf(learner, fact, now) }));
  const charted = states.filter(({ fact }) => placeOf(fact));
  const weak = states
    .filter(({ state }) => enough && state === "weak")
    .sort((one, other) => chanceOfFact(learner, one.fact, now) - chanceOfFact(learner, other.fact, now));

  const skills = SKILL_IDS.filter((id) => enough && id in SKILLS_AT_HOME).map((id) => {
    const { mastery } = knowledgeOfSkill(learner, id, now);
    // A weak fact that cannot be written as a sum, such as exchanging a ten, is named by its skill.
    const isHard = mastery === "needs-help" || weak.some(({ fact, skill }) => skill === id && !placeOf(fact));
    return { id, isHard, isWell: !isHard && (mastery === "secure" || mastery === "going-well") };
  });
  const [habit = null] = enough ? habits.toSorted((one, other) => other.sightings.count - one.sightings.count) : [];
  // One slip at 1 + 1 should not set a family's evening.
  const isMoreThanASlip = ({ fact, skill }: (typeof weak)[number]): boolean =>
    (learner.facts[fact]?.misses ?? 0) > 1 || knowledgeOfSkill(learner, skill, now).mastery === "needs-help";
  const { present: stop, finished } = whereaboutsOf(journey, learner, now, smallNumbers);

  return {
    answers,
    enough,
    facts: {
      all: charted.length,
      met: charted.filter(({ state }) => state !== "unseen").length,
      known: charted.filter(({ state }) => state === "known").length,
    },
    well: skills.flatMap(({ id, isWell }) => (isWell ? id : [])),
    hard: {
      facts: weak.flatMap(({ fact }) => printFact(fact) ?? []),
      skills: skills.flatMap(({ id, isHard }) => (isHard ? id : [])),
      habit,
    },
    finished: finished.length,
    stop,
    together: togetherFor(weak.find(isMoreThanASlip), stop),
  };
}

/** For the weakest fact if there is one, and else for the stop that they are at. */
function togetherFor(weakest: { fact: Fact; skill: SkillId } | undefined, stop: Stop | null): string[] {
  const atHome = weakest && SKILLS_AT_HOME[weakest.skill];
  if (!atHome) return [stop ? STOP_AT_HOME[stop.id] : WORDS.afterThePath];
  const sum = printFact(weakest.fact);
  return sum ? [atHome, WORDS.startWith({ sum })] : [atHome];
}
