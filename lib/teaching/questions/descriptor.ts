import { check } from "@/lib/games/questions/check";
import { questions } from "@/lib/games/questions/rules";
import type { Evidence, Topic } from "@/lib/learning/evidence";
import { factOfSum, placeOf } from "@/lib/learning/skills/facts";
import { wordsOf } from "@/lib/platform/language/words";
import { gameOf } from "@/lib/play/list";
import { SUM_FACTS, SUM_SKILLS, type SumFact, whyUnaskable } from "@/lib/play/questions/subject";
import {
  type PracticeForm,
  type PracticeOf,
  type Share,
  shareChart,
  shareOf,
  type TeachingDescriptor,
} from "@/lib/teaching/descriptor";
import { checkNarrator } from "./check-replay";
import { Fields } from "./fields";
import { Board, narrator } from "./replay";
import { dealSheet } from "./worksheet";

const WORDS = wordsOf("questionTeaching");
const FOR_PARENTS = wordsOf("gamesForParents");

function isIn(topic: Topic, fact: SumFact): boolean {
  const { chart, pair } = placeOf(fact) ?? {};
  switch (topic.kind) {
    case "facts":
      return topic.facts.some((sum) => factOfSum(sum) === fact);
    case "tables":
      return chart === "tables" && topic.tables.some((table) => pair?.includes(table));
    default:
      return topic.kind === fact;
  }
}

const practice: PracticeForm<PracticeOf<"questions">> = {
  get note() {
    return WORDS.note;
  },
  usual: { practice: { game: "questions" }, amount: "3" },
  forTopic(topic) {
    if (SUM_SKILLS.some((skill) => skill === topic.skill)) return { game: "questions", skill: topic.skill };
    const facts = SUM_FACTS.filter((fact) => isIn(topic, fact));
    return facts.length > 0 ? { game: "questions", facts } : null;
  },
  Fields,
  whyUnsettable: (chosen) => (chosen.items ? WORDS.onlyAsCheck : whyUnaskable(chosen)),
  get worksheet() {
    return { about: WORDS.worksheet, deal: dealSheet };
  },
};

const countRight = (evidence: readonly Evidence[]): number => evidence.filter(({ right }) => right).length;

/** In a run, a sum stays until it is right. In a check, each question gets one answer of any kind. */
function countAnswered(evidence: readonly Evidence[]): number {
  return evidence.filter(({ game, right }) => right || game === check.id).length;
}

interface Totals {
  readonly answered: number;
  readonly unaided: Share;
}

export const questionsTeaching: TeachingDescriptor<Totals> = {
  replay: {
    narrators: () => [
      [questions, narrator],
      [check, checkNarrator],
    ],
    Board,
  },
  get columns() {
    return [{ key: "questions", heading: WORDS.column, csvHeadings: [WORDS.column] }];
  },
  totals: (evidence) => ({
    answered: countAnswered(evidence),
    unaided: shareOf(evidence.flatMap(({ right, helped }) => (helped ? [] : right))),
  }),
  figures: ({ answered }) => ({ questions: answered }),
  get trend() {
    return shareChart<Totals>(WORDS.trend, ({ unaided }) => unaided);
  },
  forParents: { played: (blanks) => FOR_PARENTS.questions(blanks), count: ({ answered }) => answered },
  get charts() {
    const { name } = gameOf("questions");
    return { addition: name, tables: name };
  },
  summary(game, score, evidence) {
    if (score === null) return null;
    if (game !== check.id) return { result: WORDS.summary({ score }) };
    return { about: WORDS.check, result: WORDS.checkSummary({ right: countRight(evidence), asked: score }) };
  },
  practice,
};
