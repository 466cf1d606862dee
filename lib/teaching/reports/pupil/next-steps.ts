/** What one pupil should do next. */

import { separator } from "@/lib/platform/language/lists";
import { wordsOf } from "@/lib/platform/language/words";
import type { Finding } from "@/lib/teaching/finding";
import { practiceFor } from "@/lib/teaching/list";
import { findingsIn, type MendedMistake, NOT_PLAYED } from "../findings";
import { gridOf, needsPractice } from "../skills/grid";
import type { SkillsReport } from "../skills/report";
import { knownWords, MASTERY_NAMES, tallyWords } from "../skills/words";

const WORDS = wordsOf("pupilPage");

/** For a scope of one pupil: their findings, the weightiest first. With none, it is their weakest skill, if any is weak. */
export function nextStepsIn(report: SkillsReport): { steps: Finding[]; mended: MendedMistake[] } {
  const { findings, mended } = findingsIn(report);
  const steps = findings.filter(({ key }) => key !== NOT_PLAYED);
  return { steps: steps.length > 0 ? steps : weakSkills(report).slice(0, 1), mended };
}

function weakSkills(report: SkillsReport): Finding[] {
  return gridOf(report).flatMap(({ pupil, cells }) =>
    cells
      .filter(needsPractice)
      .sort((one, other) => (one.chance ?? 0) - (other.chance ?? 0))
      .flatMap((cell): Finding[] => {
        const { id, name, topic } = cell.skill;
        if (!topic) return [];
        const counts = [MASTERY_NAMES[cell.mastery], knownWords(id, cell), tallyWords(cell)[0]]
          .filter(Boolean)
          .join(separator());
        const about = { key: id, title: WORDS.practise({ skill: name }), counts, pupilIds: [pupil.id] };
        return [{ ...about, weight: 1, examples: [], practice: practiceFor(topic) }];
      }),
  );
}
