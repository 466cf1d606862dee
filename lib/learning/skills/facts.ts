/** The facts: which one a sum rests on, which skill holds each, and the sums that ask for one. */
import type { Kind } from "@/lib/games/fraction-card";
import { between, pick, type Random } from "@/lib/games/random";
import type { FractionPack } from "@/lib/games/tasks";
import { groupBy } from "@/lib/math/lists";
import type { Sum } from "../evidence";
import type { SkillId } from "./skills";

/** The smallest thing that a player can be said to know. Facts are stored, so their spelling never changes. */
export type Fact = NumberFact | KindOfSum | "order" | `${FractionPack}:${Kind}`;

/** The smaller number comes first. 8 × 7 and 56 ÷ 8 both rest on `7*8`, and 15 − 8 on `7+8`. */
export type NumberFact = `${number}${"+" | "*"}${number}`;

/** Sums beyond the charts are worked out and not recalled, so those that are worked in one way are one fact. */
const KINDS_OF_SUM = ["teens", "adding-columns", "carrying", "taking-columns", "exchanging"] as const;
export type KindOfSum = (typeof KINDS_OF_SUM)[number];

export type Chart = "addition" | "tables";

export const CHART_NUMBERS: Readonly<Record<Chart, readonly number[]>> = {
  addition: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10],
  tables: [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12],
};

export interface ChartedFact {
  readonly chart: Chart;
  /** The two numbers that are added or multiplied, smaller first. */
  readonly pair: readonly [number, number];
}

export function factAt(chart: Chart, one: number, other: number): NumberFact {
  return `${Math.min(one, other)}${chart === "addition" ? "+" : "*"}${Math.max(one, other)}`;
}

/** Null for a fact that is on neither chart. */
export function placeOf(fact: Fact): ChartedFact | null {
  const [, one, sign, other] = /^(\d+)([+*])(\d+)$/.exec(fact) ?? [];
  return sign ? { chart: sign === "+" ? "addition" : "tables", pair: [Number(one), Number(other)] } : null;
}

/** Null where one of the two is not a whole number, or is below zero. */
function underlying({ left, operator, right }: Sum): ChartedFact | null {
  const other = { "+": left, "-": left - right, "*": left, "/": left / right }[operator];
  if (![other, right].every((number) => Number.isInteger(number) && number >= 0)) return null;
  const chart = operator === "+" || operator === "-" ? "addition" : "tables";
  return { chart, pair: [Math.min(other, right), Math.max(other, right)] };
}

export function chartedFact(sum: Sum): ChartedFact | null {
  const fact = underlying(sum);
  return fact?.pair.every((number) => CHART_NUMBERS[fact.chart].includes(number)) ? fact : null;
}

/** Null for a sum that is no fact of ours: 13 × 7, or adding nothing. */
export function factOfSum(sum: Sum): Fact | null {
  const charted = chartedFact(sum);
  if (charted) return factAt(charted.chart, ...charted.pair);
  const found = underlying(sum);
  if (found?.chart !== "addition") return null;
  const [one, other] = found.pair;
  if (one === 0 || one + other > 100) return null;
  if (one + other <= 20) return "teens";
  const regroups = (one % 10) + (other % 10) >= 10;
  if (sum.operator === "+") return regroups ? "carrying" : "adding-columns";
  return regroups ? "exchanging" : "taking-columns";
}

export function skillOfSum(sum: Sum): SkillId {
  const fact = underlying(sum);
  if (fact?.chart === "addition") return skillOfTotal(fact.pair[0] + fact.pair[1]);
  if (!fact || !chartedFact(sum)) return "other-sums";
  if (fact.pair[1] > 10) return "tables-to-12";
  return fact.pair.some((factor) => [2, 5, 10].includes(factor)) ? "first-tables" : "tables-to-10";
}

export function skillOfTotal(total: number): SkillId {
  if (total <= 10) return "within-10";
  if (total <= 20) return "past-10";
  return total <= 100 ? "within-100" : "other-sums";
}

const FRACTIONS: Readonly<Record<FractionPack, readonly Kind[]>> = {
  parts: ["1/1", "1/2", "1/3", "1/4", "1/5", "1/6"],
  equivalents: ["1/2", "1/3", "2/3", "1/4", "3/4", "1/5"],
  decimals: ["1/2", "1/4", "3/4", "1/5", "2/5", "1/10"],
};

export function factOfFraction(pack: FractionPack, kind: Kind): Fact | null {
  return FRACTIONS[pack].includes(kind) ? `${pack}:${kind}` : null;
}

function chartedFacts(chart: Chart): [Fact, SkillId][] {
  const operator = chart === "addition" ? "+" : "*";
  return CHART_NUMBERS[chart].flatMap((left, place, numbers) =>
    numbers
      .slice(place)
      .map((right): [Fact, SkillId] => [factAt(chart, left, right), skillOfSum({ left, operator, right })]),
  );
}

/** Every fact, with the skill that holds it. */
export const FACTS: ReadonlyMap<Fact, SkillId> = new Map([
  ...chartedFacts("addition"),
  ...chartedFacts("tables"),
  ...KINDS_OF_SUM.map((kind): [Fact, SkillId] => [kind, kind === "teens" ? "past-10" : "within-100"]),
  ["order", "order"],
  ...(["parts", "equivalents", "decimals"] as const).flatMap((pack) =>
    FRACTIONS[pack].map((kind): [Fact, SkillId] => [`${pack}:${kind}`, pack]),
  ),
]);

const BY_SKILL = groupBy([...FACTS.keys()], (fact) => `${FACTS.get(fact)}`);

export function factsOf(skill: SkillId): Fact[] {
  return [...(BY_SKILL.get(skill) ?? [])];
}

export function isSumFact(fact: Fact): fact is NumberFact | KindOfSum {
  return placeOf(fact) !== null || KINDS_OF_SUM.some((kind) => kind === fact);
}

/** A sum that rests on the fact: either way round, or undone one time in four. A kind of sum gets fresh numbers. */
export function sumFor(fact: NumberFact | KindOfSum, random: Random): Sum {
  const place = placeOf(fact);
  for (;;) {
    const [one, other] = place?.pair ?? [between(random, 2, 39), between(random, 11, 59)];
    const [left, right] = random() < 0.5 ? [one, other] : [other, one];
    const [done, undone]: [Sum, Sum] =
      place?.chart === "tables"
        ? [
            { left, operator: "*", right },
            { left: left * right, operator: "/", right },
          ]
        : [
            { left, operator: "+", right },
            { left: left + right, operator: "-", right },
          ];
    const sum = pick(random, [done, done, done, undone]);
    if (factOfSum(sum) === fact) return sum;
  }
}
