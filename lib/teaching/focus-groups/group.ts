/** The facts about a focus group. They say what was played and when, and leave what that shows to the verdict. */
import type { Practice } from "@/lib/games/practice";
import type { Score } from "@/lib/learning/checks/change";
import type { Topic } from "@/lib/learning/evidence";
import type { Day } from "@/lib/platform/days";
import type { ReportedPupil } from "@/lib/teaching/scope";
import { type CheckName, isRunning, type Stage, type Timetable } from "./timetable";

/** A check that a pupil answered to its end. */
export interface Sitting extends Score {
  /** When it was finished. It may have been sent much later. */
  readonly at: Date;
  readonly day: Day;
  readonly recordId: string;
}

export type WhySetAside =
  /** They sat the first check with the class, and may have been picked for that very score. */
  | "before-picking"
  | "after-practice"
  /** It was sat in another check's time. */
  | "out-of-turn";

export type WhyNotSat =
  | "not-open"
  /** It is open, and has reached a device of theirs. */
  | "waiting"
  /** It is open, and has reached none. */
  | "not-received"
  /** They began it, and have not reached its end. */
  | "unfinished"
  /** It has closed. One that was sat offline may still arrive. */
  | "missed"
  | "left"
  /** The group was stopped, or its class archived, before the check closed. */
  | "stopped";

/** Only a check that is `sat` belongs in a figure. */
export type CheckResult =
  | ({ readonly state: "sat" } & Sitting)
  | ({ readonly state: "set-aside"; readonly why: WhySetAside } & Sitting)
  | { readonly state: "not-sat"; readonly why: WhyNotSat };

/** A pupil who is given the checks. */
export interface Sitter {
  readonly pupil: ReportedPupil;
  readonly checks: Readonly<Record<CheckName, CheckResult>>;
}

/** A member's play at the group's own practice, up to their second check. */
export interface Practised {
  /** On which they tried any of it, however it went. */
  readonly days: number;
  /** The weekdays of practice that they have had so far, and any other day on which they practised. */
  readonly schoolDays: number;
  /** In cards, boards or games: `done` to the end, of the `set` in the weeks that they have had so far. */
  readonly done: number;
  readonly set: number;
}

export interface Member extends Sitter {
  /** The day on which they were added, if that was after the group began. They have had less time. */
  readonly joinedLate: Day | null;
  /** What they did until then is kept. */
  readonly left: { readonly what: "group" | "class"; readonly day: Day } | null;
  readonly practised: Practised;
}

/** A wrong answer from a member's latest check: the one that they have given most often, in any of the checks. */
export interface WrongAnswer {
  /** "7 × 8" */
  readonly asked: string;
  /** "48" */
  readonly given: string;
  /** "7 × 8 given as 48", or "1/3 of a ring matched with 1/5 of a ring" */
  readonly words: string;
  readonly times: number;
  /** The check that it is from. After the first, it is a mistake that remains. */
  readonly check: CheckName;
  /** For `replayAddress`. */
  readonly recordId: string;
  readonly at: Date;
}

/** All that a list of groups needs. */
export interface GroupSummary {
  readonly id: string;
  readonly classId: string;
  /** "The 7 and 8 tables" */
  readonly title: string;
  /** The key of the finding, or the id of the skill, that it was made from. */
  readonly origin: string;
  readonly topic: Topic;
  readonly timetable: Timetable;
  /** By the class's clock, which stops when it is archived. */
  readonly today: Day;
  readonly stage: Stage;
  readonly stoppedOn: Day | null;
  /** What is set in each week. */
  readonly work: { readonly practice: Practice; readonly amount: number };
  /** By given name, with those who have left. */
  readonly members: readonly Member[];
  readonly withClass: boolean;
  /** Those who were never in the group, if they are given its checks or have sat one. */
  readonly rest: readonly Sitter[];
}

export interface MemberInFull extends Member {
  readonly wrongAnswer: WrongAnswer | null;
}

export interface FocusGroup extends GroupSummary {
  readonly members: readonly MemberInFull[];
  /** The pupils who could be added now. */
  readonly addable: readonly ReportedPupil[];
  /** What its weeks of practice could be changed to now. Empty once they are fixed. */
  readonly weekChoices: readonly number[];
}

/**
 * The running group, if any, that a finding or a skill already has. Once a group's practice is over, it stands only for
 * its own pupils, so that others with the same need can be given a new one. A finding about tables gains and loses a
 * table from week to week, so it also belongs to a group that has all its pupils and one of its tables.
 */
export function groupFor(
  groups: readonly GroupSummary[],
  wanted: { readonly origin: string; readonly topic?: Topic; readonly pupilIds: readonly string[] },
): GroupSummary | undefined {
  const ids = new Set(wanted.pupilIds);
  return groups.find(({ origin, topic, stage, today, timetable, members }) => {
    if (!isRunning(stage)) return false;
    const held = members.filter(({ pupil, left }) => !left && ids.has(pupil.id)).length;
    if (origin === wanted.origin) return today <= timetable.practice.closes || held > 0;
    const sharesTable = tablesOf(topic).some((table) => tablesOf(wanted.topic).includes(table));
    return sharesTable && held > 0 && held === wanted.pupilIds.length;
  });
}

/** None for a whole skill, which is more than any finding's tables. */
function tablesOf(topic: Topic | undefined): readonly number[] {
  return topic?.kind === "tables" && !topic.skill ? topic.tables : [];
}
