/** The figures of the skills page: the grid of pupils by skill, and the heat maps of facts. */
import { curriculumOf } from "@/lib/learning/curriculum";
import { type Knowledge, knowledgeOf, knowledgeOfSkill, type SkillKnowledge } from "@/lib/learning/model/knowledge";
import { type Chart, FACTS, type Fact, placeOf } from "@/lib/learning/skills/facts";
import { SKILL_IDS, SKILLS, type Skill, type SkillId } from "@/lib/learning/skills/skills";
import { NO_TRIES, type Tally } from "@/lib/learning/skills/tally";
import { inTurns } from "@/lib/platform/turns";
import { SKILL_NAMES } from "@/lib/play/learning-words/skills";
import type { ReportedPupil } from "@/lib/teaching/scope";
import { summaryIn } from "../summary/summary";
import { type Learners, learnerIn, type SkillsReport } from "./report";

/** A skill, with its code in the class's curriculum. */
export interface ClassSkill extends Skill {
  readonly id: SkillId;
  readonly name: string;
  readonly code: string | undefined;
}

/** The tally is of the chosen days and game. The knowledge is from all of the pupil's play. */
export interface SkillCell extends Tally, SkillKnowledge {
  readonly skill: ClassSkill;
}

export interface GridRow {
  readonly pupil: ReportedPupil;
  /** One for each skill that anyone in the scope has met, in the same order in every row. */
  readonly cells: readonly SkillCell[];
}

/** For a scope of a few pupils. A class's is for `gridInTurns`. */
export function gridOf(report: SkillsReport): GridRow[] {
  return rowsOf(report, skillsMet(report), report.scope.pupils);
}

/** Judging all that one pupil knows takes about half a millisecond. */
export const JUDGED_A_TURN = 10;

export function gridInTurns(report: SkillsReport): Promise<GridRow[]> {
  const skills = skillsMet(report);
  return inTurns(report.scope.pupils, JUDGED_A_TURN, (some) => rowsOf(report, skills, some));
}

function skillsMet({ scope, summaries, learners }: SkillsReport): ClassSkill[] {
  const curriculum = curriculumOf(scope.taught);
  const isMet = (skill: SkillId): boolean =>
    scope.pupils.some(
      ({ id }) => skill in summaryIn(summaries, id).skills || skill in learnerIn(learners, id).learner.skills,
    );
  return SKILL_IDS.filter(isMet).map((id) => ({
    ...SKILLS[id],
    id,
    name: SKILL_NAMES[id],
    code: SKILLS[id].codes[curriculum],
  }));
}

function rowsOf(report: SkillsReport, skills: readonly ClassSkill[], pupils: readonly ReportedPupil[]): GridRow[] {
  return pupils.map((pupil) => {
    const [tries, { learner, at }] = [
      summaryIn(report.summaries, pupil.id).skills,
      learnerIn(report.learners, pupil.id),
    ];
    const cells = skills.map((skill) => ({
      skill,
      ...(tries[skill.id]?.tally ?? NO_TRIES),
      ...knowledgeOfSkill(learner, skill.id, at),
    }));
    return { pupil, cells };
  });
}

/** Too few tries is not a need, and nor is having more facts still to meet. */
export function needsPractice({ mastery }: SkillKnowledge): boolean {
  return mastery === "needs-help" || mastery === "getting-there";
}

export function needingPractice(grid: readonly GridRow[], skill: ClassSkill): string[] {
  const needs = (cell: SkillCell): boolean => cell.skill === skill && needsPractice(cell);
  return grid.filter(({ cells }) => cells.some(needs)).map(({ pupil }) => pupil.id);
}

/** How many pupils stand each way with a fact, and the shade that sums them up. One pupil's is their own standing. */
export interface Heat extends Readonly<Record<Knowledge, number>> {
  readonly shade: Knowledge | "weak-for-some";
}

/** The shares of the pupils for whom a fact must be weak to be shaded so. One pupil alone is not "some". */
const WEAK_FOR = { many: 1 / 4, some: 1 / 8 };

export function heatOf(learners: Learners, fact: Fact): Heat {
  const counts = { unseen: 0, weak: 0, learning: 0, known: 0 };
  for (const { learner, at } of learners.values()) counts[knowledgeOf(learner, fact, at)] += 1;
  return { ...counts, shade: shadeOf(counts, learners.size) };
}

/** Whether any of them has met a fact of the chart. */
export function hasMet(learners: Learners, chart: Chart): boolean {
  const charted = [...FACTS.keys()].filter((fact) => placeOf(fact)?.chart === chart);
  return [...learners.values()].some(({ learner }) => charted.some((fact) => fact in learner.facts));
}

function shadeOf({ unseen, weak, known }: Record<Knowledge, number>, pupils: number): Heat["shade"] {
  if (weak >= Math.max(1, WEAK_FOR.many * pupils)) return "weak";
  if (weak >= Math.max(2, WEAK_FOR.some * pupils)) return "weak-for-some";
  if (2 * unseen > pupils) return "unseen";
  return 2 * known > pupils ? "known" : "learning";
}
