/** What a group's page says of single pupils: who needs a word, and who is missing from its figures. */
import { groupBy } from "@/lib/math/lists";
import { pupilAddress, replayAddress } from "@/lib/people/classes/pages";
import { dayWords } from "@/lib/platform/day-words";
import { listed } from "@/lib/platform/language/lists";
import { wordsOf } from "@/lib/platform/language/words";
import { upToAPage } from "@/lib/ui/pager";
import { compareChecks, resultOf, sittingOf } from "./figures";
import type { FocusGroup, Member, MemberInFull } from "./group";
import { CHECKS, type CheckName, isRunning } from "./timetable";

const WORDS = wordsOf("groupNotes");
const ABSENCE_WORDS = wordsOf("groupAbsences");

export interface Concern {
  readonly member: Member;
  readonly why: "unmoved" | "lower" | "slipped" | "idle";
  readonly text: string;
  /** Where their moves are. */
  readonly href: string;
}

/** As shares of the questions. A pupil has not moved within the first, and has no room to beyond the second. */
const UNMOVED = 0.1;
const NEARLY_ALL = 0.9;
/** A pupil is not said to be doing no practice until they have had this many school days for it. */
const DAYS_OF_GRACE = 3;

/** Pupils who have left are past helping here, and are only in the figures. */
export function concernsOf(group: FocusGroup): Concern[] {
  const result = resultOf(group);
  const pairs = new Map(result?.pupils.map((pair) => [pair.who, pair]));
  const sinceSecond = compareChecks(group.members, "second", "third")?.pupils ?? [];
  const slipped = new Set(sinceSecond.flatMap(({ who, change }) => (change === "fell" ? who : [])));
  return group.members.flatMap((member): Concern[] => {
    if (member.left) return [];
    const pair = pairs.get(member);
    if (!pair) return !result && isIdle(group, member) ? [concern(group, member, "idle")] : [];
    const { before, after } = pair;
    const latest = sittingOf(member, "third") ?? after;
    if (latest.right >= NEARLY_ALL * latest.total) return [];
    const rise = (Math.max(after.right, latest.right) - before.right) / before.total;
    if (rise <= UNMOVED) return [concern(group, member, rise < -UNMOVED ? "lower" : "unmoved")];
    return slipped.has(member) ? [concern(group, member, "slipped")] : [];
  });
}

function isIdle({ stage }: FocusGroup, member: Member): boolean {
  const { days, schoolDays } = member.practised;
  return isRunning(stage) && days === 0 && schoolDays > DAYS_OF_GRACE && sittingOf(member, "first") !== null;
}

function concern({ classId }: FocusGroup, member: MemberInFull, why: Concern["why"]): Concern {
  const { pupil, practised, wrongAnswer: wrong } = member;
  const { days, schoolDays } = practised;
  const practice = days === 0 ? WORDS.notPractised({ schoolDays }) : WORDS.practised({ days, schoolDays });
  const remains = wrong && wrong.check !== "first" && wrong.times > 1;
  const wrongWords = wrong ? [(remains ? WORDS.stillWrong : WORDS.wrong)({ answer: wrong.words })] : [];
  return {
    member,
    why,
    text: why === "idle" ? WORDS.nothingArrived({ schoolDays }) : [practice, ...wrongWords].join(" "),
    href: wrong ? replayAddress(classId, pupil.id, wrong.recordId, wrong.at) : pupilAddress(classId, pupil.id),
  };
}

/** Who is away, late or gone, and whose check cannot count. Pupils of whom the same is true share a sentence. */
export function absencesOf(group: FocusGroup): string[] {
  const facts = group.members.flatMap((member) => {
    const { pupil, joinedLate, left } = member;
    return [
      ...CHECKS.map((check) => whyMissing(group, member, check)),
      joinedLate && ABSENCE_WORDS.joined({ day: dayWords(joinedLate) }),
      left && ABSENCE_WORDS.left[left.what]({ day: dayWords(left.day) }),
    ].flatMap((fact) => (fact ? { fact, name: pupil.shortName } : []));
  });
  return [...groupBy(facts, ({ fact }) => fact)].map(([fact, theirs]) =>
    ABSENCE_WORDS.whose({ fact, names: listed(upToAPage(theirs.map(({ name }) => name)), "comma") }),
  );
}

function whyMissing({ stage, today, timetable }: FocusGroup, member: Member, check: CheckName): string | null {
  const result = member.checks[check];
  if (result.state === "sat") return null;
  if (result.state === "set-aside") return ABSENCE_WORDS[result.why][check];
  // On the day that a group is made, nobody is late.
  if (stage === "first" && today === timetable.first.opens) return null;
  const { why } = result;
  // The timeline, or their leaving, says these already.
  return why === "not-open" || why === "left" || why === "stopped" ? null : ABSENCE_WORDS[why][check];
}
