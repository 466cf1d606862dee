/** Skills as a class stands with them, and which to teach next. */
import type { Mastery } from "@/lib/learning/model/knowledge";
import type { Fact } from "@/lib/learning/skills/facts";
import { NO_TRIES, type Tally } from "@/lib/learning/skills/tally";
import { addUp, entriesOf } from "@/lib/math/totals";
import type { ReportedPupil } from "@/lib/teaching/scope";
import { summaryIn } from "../summary/summary";
import { type ClassSkill, type GridRow, needsPractice, type SkillCell } from "./grid";
import type { SkillsReport } from "./report";

/** The greatest need first. */
export const MASTERIES = [
  "needs-help",
  "getting-there",
  "going-well",
  "secure",
  "too-few",
] as const satisfies Mastery[];

export function countByMastery(all: readonly { readonly mastery: Mastery }[]): Record<Mastery, number> {
  const counts = { "needs-help": 0, "getting-there": 0, "going-well": 0, secure: 0, "too-few": 0 };
  for (const { mastery } of all) counts[mastery] += 1;
  return counts;
}

export interface SkillInClass {
  readonly skill: ClassSkill;
  /** In the order of `MASTERIES`, and then by name. */
  readonly pupils: readonly { readonly pupil: ReportedPupil; readonly cell: SkillCell }[];
  readonly counts: Readonly<Record<Mastery, number>>;
  /** Those who need help or are getting there. */
  readonly needing: readonly ReportedPupil[];
  /** What those pupils tried in the chosen days, and the facts that they missed there, most often first. */
  readonly tally: Tally;
  readonly missed: readonly { readonly fact: Fact; readonly misses: number }[];
}

/** Each skill of the grid. A pupil who has left an open class cannot be taught in it, and is not counted. */
export function skillsInClass({ scope, summaries }: SkillsReport, grid: readonly GridRow[]): SkillInClass[] {
  const present = grid.filter(({ pupil }) => !pupil.leftAt || scope.taught.archivedAt);
  return (present[0]?.cells ?? []).map(({ skill }, place) => {
    const pupils = present
      .flatMap(({ pupil, cells }) => (cells[place] ? { pupil, cell: cells[place] } : []))
      .sort((a, b) => MASTERIES.indexOf(a.cell.mastery) - MASTERIES.indexOf(b.cell.mastery));
    const counts = countByMastery(pupils.map(({ cell }) => cell));
    const needing = pupils.filter(({ cell }) => needsPractice(cell)).map(({ pupil }) => pupil);
    const ids = needing.map(({ id }) => id).sort();
    const theirs = ids
      .flatMap((id) => summaryIn(summaries, id).skills[skill.id] ?? [])
      .reduce(addUp, { tally: NO_TRIES, missed: {} });
    const missed = entriesOf(theirs.missed).map(([fact, misses]) => ({ fact, misses }));
    return { skill, pupils, counts, needing, tally: theirs.tally, missed: missed.sort((a, b) => b.misses - a.misses) };
  });
}

const MOST_TO_TEACH = 3;

/**
 * A pupil who needs help counts twice, and one who is getting there once. Of two skills that tie, the one that is
 * taught first comes first. A skill with no topic is not one thing, so it cannot be taught.
 */
export function teachNext(skills: readonly SkillInClass[]): SkillInClass[] {
  const need = ({ counts }: SkillInClass): number => 2 * counts["needs-help"] + counts["getting-there"];
  return skills
    .filter((each) => each.skill.topic && need(each) > 0)
    .sort((a, b) => need(b) - need(a))
    .slice(0, MOST_TO_TEACH);
}
