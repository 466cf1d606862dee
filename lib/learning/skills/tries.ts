/** One pupil's attempts, added up as tries at skills and at the facts of the times tables. */
import { type ByKey, countBy, type Latest, latestOf, totalBy } from "@/lib/math/totals";
import { type Evidence, EXAMPLES_EACH, type Moment, momentOf, type Sum } from "../evidence";
import { chartedFact, type Fact, factAt, type NumberFact } from "./facts";
import type { SkillId } from "./skills";
import { type Tally, tallyOf } from "./tally";

export interface SkillTries {
  readonly tally: Tally;
  /** How often each fact was missed. */
  readonly missed: ByKey<Fact, number>;
}

export function triesBySkill(evidence: readonly Evidence[]): ByKey<SkillId, SkillTries> {
  return totalBy(
    evidence.filter(({ shows }) => shows !== null),
    ({ skill }) => skill as SkillId,
    (tries) => ({
      tally: tallyOf(tries),
      missed: countBy(
        tries.filter(({ fact, shows }) => fact && shows === "miss"),
        ({ fact }) => fact as Fact,
      ),
    }),
  );
}

export interface WrongAnswer {
  readonly asked: Sum;
  readonly given: string;
}

export interface TableMisses {
  readonly misses: Latest<WrongAnswer & Moment>;
  /** How often each wrong answer was given, by `answerKey`. */
  readonly answers: ByKey<string, number>;
}

/** First tries at single steps. */
export interface TableTries {
  readonly tries: ByKey<NumberFact, number>;
  readonly missed: ByKey<NumberFact, TableMisses>;
}

export function tableTries(evidence: readonly Evidence[]): TableTries {
  const tries = evidence.flatMap((row) => {
    const { step } = row.notes;
    if (!step || (row.shows !== "hit" && row.shows !== "miss")) return [];
    const charted = chartedFact(step.asked);
    return charted?.chart === "tables" ? [{ row, step, fact: factAt("tables", ...charted.pair) }] : [];
  });
  return {
    tries: countBy(tries, ({ fact }) => fact),
    missed: totalBy(
      tries.filter(({ row }) => row.shows === "miss"),
      ({ fact }) => fact,
      (same) => ({
        misses: latestOf(
          same.map(({ row, step }) => ({ ...step, ...momentOf(row) })),
          EXAMPLES_EACH,
        ),
        answers: countBy(same, ({ step }) => answerKey(step)),
      }),
    ),
  };
}

function answerKey({ asked: { left, operator, right }, given }: WrongAnswer): string {
  return JSON.stringify([left, operator, right, given]);
}

export function answerWith(key: string): WrongAnswer {
  const [left, operator, right, given] = JSON.parse(key) as [number, Sum["operator"], number, string];
  return { asked: { left, operator, right }, given };
}
