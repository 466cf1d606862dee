/** What a report's pupils know. Unlike its counts, that comes from all their play, in every game, up to its last day. */
import type { Database } from "@/db/database";
import { type Learner, NEW_LEARNER } from "@/lib/learning/model/model";
import { learnersAt } from "@/lib/play/records/learners";
import { rebuildFirst } from "@/lib/play/records/rebuild";
import { endFor, pupilIdsIn, type Scope } from "@/lib/teaching/scope";
import { summariesInEach } from "../summary/read";
import type { Summaries } from "../summary/summary";

/** A learner, and the moment at which to judge it, in milliseconds since 1970. */
export interface DatedLearner {
  readonly learner: Learner;
  readonly at: number;
}

/** By pupil. */
export type Learners = ReadonlyMap<string, DatedLearner>;

export function learnerIn(learners: Learners, pupilId: string): DatedLearner {
  return learners.get(pupilId) ?? { learner: NEW_LEARNER, at: 0 };
}

/** For each scope. A pupil who has left stays as they were then: the class sees neither later play nor later forgetting. */
export async function learnersInEach(db: Database, scopes: readonly Scope[]): Promise<Learners[]> {
  const asked = scopes.flatMap((scope) =>
    scope.pupils.map((pupil) => {
      const until = endFor(scope, pupil);
      return { scope, id: pupil.id, until, at: Math.min(+until, +scope.now) };
    }),
  );
  const found = await learnersAt(db, asked);
  return scopes.map(
    (scope) =>
      new Map(found.filter((each) => each.scope === scope).map(({ id, learner, at }) => [id, { learner, at }])),
  );
}

/** What was tried in a scope's days and game, and what its pupils know by the end of them. */
export interface SkillsReport {
  readonly scope: Scope;
  readonly summaries: Summaries;
  readonly learners: Learners;
  /** How many of these pupils' games an upgrade could not rebuild. What the report makes of those cannot be relied on. */
  readonly unread: number;
}

export async function readSkills(db: Database, scope: Scope): Promise<SkillsReport> {
  const unread = await rebuildFirst(db, pupilIdsIn([scope]));
  const [[summaries = new Map()], [learners = new Map()]] = await Promise.all([
    summariesInEach(db, [scope]),
    learnersInEach(db, [scope]),
  ]);
  return { scope, summaries, learners, unread };
}

/** The days that Skills opens on. A week has too few tries at each skill to say much. */
export const SKILL_DAYS = 28;
