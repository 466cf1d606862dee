/** How the pupils of each of a teacher's classes stand with every skill, as each class's Skills page has it. */
import type { Database } from "@/db/database";
import { knowledgeOfSkill, type Mastery } from "@/lib/learning/model/knowledge";
import { SKILL_IDS, type SkillId } from "@/lib/learning/skills/skills";
import type { Person } from "@/lib/people/accounts/person";
import { shownName } from "@/lib/people/classes/shown-name";
import { inTurns } from "@/lib/platform/turns";
import { SKILL_NAMES } from "@/lib/play/learning-words/skills";
import { rebuildFirst } from "@/lib/play/records/rebuild";
import { JUDGED_A_TURN } from "@/lib/teaching/reports/skills/grid";
import { learnersInEach } from "@/lib/teaching/reports/skills/report";
import { countByMastery } from "@/lib/teaching/reports/skills/teach-next";
import { presentIn, pupilIdsIn, requireOpenScopes } from "@/lib/teaching/scope";

interface ClassStanding {
  readonly classId: string;
  readonly name: string;
  readonly isDemo: boolean;
  /** Every pupil is counted under just one. */
  readonly counts: Readonly<Record<Mastery, number>>;
}

export interface ComparedSkill {
  readonly id: SkillId;
  readonly name: string;
  /** Over all the classes. A pupil in two is one, and simulated pupils count only where there are no others. */
  readonly needingHelp: number;
  /** By name, and never by how they did. */
  readonly classes: readonly ClassStanding[];
}

export interface Comparison {
  readonly skills: readonly ComparedSkill[];
  /** How many games an upgrade could not rebuild. */
  readonly unread: number;
}

/** Every skill at once, since reading the learners is all the cost. */
export async function readComparison(db: Database, viewer: Person | null, now = new Date()): Promise<Comparison> {
  // As on Skills, a pupil who has left is not counted.
  const scopes = (await requireOpenScopes(db, viewer, { now })).map((scope) => ({
    ...scope,
    pupils: presentIn(scope),
  }));
  const unread = await rebuildFirst(db, pupilIdsIn(scopes));
  const learners = await learnersInEach(db, scopes);
  const onlyDemos = scopes.every(({ taught }) => taught.demoProgress !== null);

  const judged: { readonly pupilId: string; readonly masteries: readonly Mastery[] }[][] = [];
  for (const theirs of learners) {
    judged.push(
      await inTurns([...theirs], JUDGED_A_TURN, (some) =>
        some.map(([pupilId, { learner, at }]) => ({
          pupilId,
          masteries: SKILL_IDS.map((id) => knowledgeOfSkill(learner, id, at).mastery),
        })),
      ),
    );
  }

  const skills = SKILL_IDS.map((id, index) => {
    const needingHelp = new Set<string>();
    const classes = scopes.map(({ taught }, place) => {
      const isDemo = taught.demoProgress !== null;
      const pupils = (judged[place] ?? []).map(({ pupilId, masteries }) => ({
        pupilId,
        mastery: masteries[index] ?? "too-few",
      }));
      for (const { pupilId, mastery } of pupils) {
        if (mastery === "needs-help" && (onlyDemos || !isDemo)) needingHelp.add(pupilId);
      }
      return { classId: taught.id, name: shownName(taught), isDemo, counts: countByMastery(pupils) };
    });
    return { id, name: SKILL_NAMES[id], needingHelp: needingHelp.size, classes };
  });
  return { skills, unread };
}
