/** Findings about the times tables that pupils slip on, in any game. */
import { EXAMPLES_EACH, printSum } from "@/lib/learning/evidence";
import { chanceOfFact, WEAK_BELOW } from "@/lib/learning/model/knowledge";
import { CHART_NUMBERS, factAt, type NumberFact } from "@/lib/learning/skills/facts";
import { answerWith, type TableTries, type WrongAnswer } from "@/lib/learning/skills/tries";
import { groupBy, sum } from "@/lib/math/lists";
import { addUp, entriesOf } from "@/lib/math/totals";
import { listed } from "@/lib/platform/language/lists";
import { maths } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import { showAddress } from "@/lib/play/pictures/address";
import { examplesOf, FEWEST_MISSES, type Finding, nameIfAlone } from "@/lib/teaching/finding";
import { practiceFor } from "@/lib/teaching/list";
import type { Scope } from "@/lib/teaching/scope";
import { type DatedLearner, learnerIn, type SkillsReport } from "./skills/report";

const WORDS = wordsOf("classFindings");
const ANSWERS = wordsOf("givenAnswers");

interface Pupil extends TableTries, DatedLearner {
  readonly id: string;
}

function factsIn(tables: readonly number[], others: readonly number[]): NumberFact[] {
  return [...new Set(tables.flatMap((table) => others.map((other) => factAt("tables", table, other))))];
}

function triesAt(facts: readonly NumberFact[], { tries }: Pupil): number {
  return sum(facts.map((fact) => tries[fact] ?? 0));
}

function missesAt(facts: readonly NumberFact[], { missed }: Pupil): number {
  return sum(facts.map((fact) => missed[fact]?.misses.count ?? 0));
}

/** Nobody else can be in a finding, so nobody else's learner is asked about. */
export function slipsOnTables({ missed }: TableTries): boolean {
  return sum(entriesOf(missed).map(([, { misses }]) => misses.count)) >= FEWEST_MISSES;
}

/** Whether they missed these facts in the report's days, and by the end of them would still be said to need help. */
function isWeak(facts: readonly NumberFact[], pupil: Pupil): boolean {
  if (missesAt(facts, pupil) < FEWEST_MISSES) return false;
  const { tries, learner, at } = pupil;
  const expected = facts.map((fact) => (tries[fact] ? tries[fact] * chanceOfFact(learner, fact, at) : 0));
  return sum(expected) / triesAt(facts, pupil) < WEAK_BELOW;
}

/** The table that most pupils struggle with, joined by a second if most of them share it. Then the same for the rest. */
export function tableFindings({ scope, summaries, learners }: SkillsReport): Finding[] {
  let pupils = [...summaries]
    .filter(([, { tables }]) => entriesOf(tables.missed).length > 0)
    .map(([id, { tables }]): Pupil => ({ id, ...tables, ...learnerIn(learners, id) }));
  let left = CHART_NUMBERS.tables;
  const findings: Finding[] = [];
  for (;;) {
    const [worst, ...others] = left
      .map((table) => {
        const facts = factsIn([table], left);
        const weak = new Set(pupils.filter((pupil) => isWeak(facts, pupil)));
        return { table, facts, weak, misses: sum(pupils.map((pupil) => missesAt(facts, pupil))) };
      })
      .sort((a, b) => b.weak.size - a.weak.size || b.misses - a.misses);
    if (!worst || worst.weak.size === 0) return findings;
    const weak = [...worst.weak];
    const second = others.find((other) => weak.filter((pupil) => other.weak.has(pupil)).length * 2 > weak.length);
    const tables = (second ? [worst.table, second.table] : [worst.table]).sort((a, b) => a - b);
    const pupilIds = weak.toSorted((a, b) => triesAt(worst.facts, b) - triesAt(worst.facts, a)).map(({ id }) => id);
    findings.push({
      ...tableFinding(scope, tables, pupilIds),
      ...evidenceFor(factsIn(tables, left), weak),
    });
    pupils = pupils.filter((pupil) => !worst.weak.has(pupil));
    left = left.filter((table) => table !== worst.table);
  }
}

type Grounds = Pick<Finding, "counts" | "examples" | "picture">;

function tableFinding(scope: Scope, tables: number[], pupilIds: string[]): Omit<Finding, keyof Grounds> {
  const named = { tables: listed(tables), tableCount: tables.length };
  const name = nameIfAlone(scope, pupilIds);
  const topic = { kind: "tables", tables } as const;
  return {
    key: `tables-${tables.join("-")}`,
    title: name ? WORDS.tablesOfPupil({ ...named, name }) : WORDS.tablesOfPupils({ ...named, count: pupilIds.length }),
    namesPupil: Boolean(name),
    pupilIds,
    weight: pupilIds.length,
    tip: WORDS.tablesTip,
    topic,
    practice: practiceFor(topic),
  };
}

function shown({ asked, given }: WrongAnswer): Record<keyof WrongAnswer, string> {
  return { asked: printSum(asked), given: maths(given) };
}

function evidenceFor(facts: readonly NumberFact[], pupils: readonly Pupil[]): Grounds {
  const theirs = pupils.map(({ id, missed }) => ({
    id,
    missed: entriesOf(missed).filter(([fact]) => facts.includes(fact)),
  }));
  const byFact = groupBy(
    theirs.flatMap(({ missed }) => missed),
    ([fact]) => fact,
  );
  const [hardest] = [...byFact.values()]
    .map((same) => same.map(([, missed]) => missed).reduce(addUp))
    .sort((a, b) => b.misses.count - a.misses.count);
  const [usual] = entriesOf(hardest?.answers)
    .sort(([, a], [, b]) => b - a)
    .map(([key]) => answerWith(key));
  const isOften = usual && hardest && hardest.misses.count > 1;
  const often = isOften ? [WORDS.mostOften(shown(usual))] : [];
  const total = (count: typeof triesAt): number => sum(pupils.map((pupil) => count(facts, pupil)));
  return {
    counts: [WORDS.tableMisses({ misses: total(missesAt), tries: total(triesAt) }), ...often].join(" "),
    examples: theirs.flatMap(({ id, missed }) => {
      const latest = missed.flatMap(([, { misses }]) => misses.latest).sort((a, b) => a.at - b.at);
      return examplesOf(id, latest.slice(-EXAMPLES_EACH), (wrong) => ANSWERS.given(shown(wrong)));
    }),
    picture: usual && showAddress(usual.asked, usual.given),
  };
}
