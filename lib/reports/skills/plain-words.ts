import { listed } from "@/lib/boards/table/names";
import type { Evidence } from "../evidence";
import type { Scope } from "../scope";
import { factTries, printSum } from "./facts";
import { gridOf } from "./grid";
import { commonest, type Grasp, missesIn, tallyOf } from "./tally";

const MOST_FACTS = 5;

const OPENINGS: readonly [Grasp, string][] = [
  ["secure", "Going well"],
  ["getting-there", "Coming along"],
  ["needs-help", "Needs more practice"],
];

/** A few lines for a parent, with no codes, from a scope of one pupil. */
export function skillsInPlainWords(scope: Scope, evidence: readonly Evidence[]): { heading: string; words: string }[] {
  const cells = gridOf(scope, evidence)[0]?.cells ?? [];
  const lines = OPENINGS.flatMap(([grasp, heading]) => {
    const names = cells.filter((cell) => cell.grasp === grasp).map(({ skill }) => skill.name);
    return names.length > 0 ? [{ heading, words: `${names.join(". ")}.` }] : [];
  });
  if (lines.length === 0) return [{ heading: "Skills", words: "There has not been enough play yet to say." }];

  const facts = commonest(factTries(evidence), ({ chart, pair }) => `${chart} ${pair}`)
    .filter((same) => missesIn(same).length >= Math.max(2, tallyOf(same).tries / 3))
    .sort((a, b) => missesIn(b).length - missesIn(a).length)
    .slice(0, MOST_FACTS)
    .map(([{ chart, pair }]) => printSum({ left: pair[0], operator: chart === "tables" ? "*" : "+", right: pair[1] }));
  return facts.length > 0 ? [...lines, { heading: "Facts to practise at home", words: `${listed(facts)}.` }] : lines;
}
