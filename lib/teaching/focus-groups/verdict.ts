/** All that a group's page claims, in the sentences that it shows. It says what changed, and never why. */
import { lastingOf } from "@/lib/learning/checks/change";
import { dayWords } from "@/lib/platform/day-words";
import { daysBetween } from "@/lib/platform/days";
import { listed } from "@/lib/platform/language/lists";
import { wordsOf } from "@/lib/platform/language/words";
import { upToAPage } from "@/lib/ui/pager";
import {
  awaitedFor,
  type Compared,
  compareChecks,
  daysApart,
  meanRight,
  resultOf,
  sittingOf,
  sittingsOf,
  turnoutFor,
} from "./figures";
import type { GroupSummary } from "./group";

const RESULT_WORDS = wordsOf("groupResult");
const PROGRESS_WORDS = wordsOf("groupProgress");
const TRUST_WORDS = wordsOf("groupTrust");

export interface Verdict {
  readonly headline: string;
  /** Each is about one thing: the change, the rest of the class, four weeks on. */
  readonly lines: readonly string[];
}

/** The rest of the class rose about as much if it rose by this share of what the group did. */
const AS_MUCH = 2 / 3;
/** They had too little time to be compared if their checks were less than this share as far apart as the group's. */
const AS_LONG = 2 / 3;

export function verdictOf(group: GroupSummary): Verdict {
  const result = resultOf(group);
  if (!result) return progressOf(group);
  const { change, pupils } = result;
  const all = group.members.length;
  // In a group that gained, to name some would slight others who rose nearly as far.
  const stoodOut = change === "gained" ? [] : pupils.filter((pupil) => pupil.change === "gained");
  const meaning = [
    RESULT_WORDS.change[change],
    stoodOut.length > 0 &&
      RESULT_WORDS.stoodOut({ names: listed(upToAPage(stoodOut.map(({ who }) => who.pupil.shortName))) }),
    all > 1 && whoIsCounted(pupils.length, all),
  ];
  return {
    headline: headlineOf(result, all),
    lines: [meaning.filter(Boolean).join(" "), restOfClass(group, result), fourWeeksOn(group, result)].filter(
      (line) => line !== null,
    ),
  };
}

/** A headline is shown alone in lists, so it must itself say when it is not of `all` the members. */
function headlineOf({ change, pupils, before, after }: Compared, all: number): string {
  const [first] = pupils;
  const figures = { before: Math.round(before), after: Math.round(after), total: first?.before.total ?? 0 };
  if (change === "unclear") return RESULT_WORDS.noChange(figures);
  if (first && pupils.length === 1) return RESULT_WORDS.pupilWent({ ...figures, name: first.who.pupil.shortName });
  return pupils.length === all
    ? RESULT_WORDS.groupWent(figures)
    : RESULT_WORDS.someWent({ ...figures, sat: pupils.length, all });
}

function whoIsCounted(sat: number, all: number): string {
  if (sat === 1) return RESULT_WORDS.onlyOne({ all });
  if (sat < all) return RESULT_WORDS.ofSome({ sat, all });
  return all === 2 ? RESULT_WORDS.ofBoth : RESULT_WORDS.ofAll({ all });
}

function restOfClass({ rest }: GroupSummary, result: Compared): string | null {
  const theirs = compareChecks(rest, "first", "second");
  if (!theirs) return null;
  const figures = { count: theirs.pupils.length, before: Math.round(theirs.before), after: Math.round(theirs.after) };
  const rise = result.after - result.before;
  const asMuch = result.change === "gained" && theirs.after - theirs.before >= AS_MUCH * rise;
  if (asMuch) return RESULT_WORDS.restAsMuch(figures);
  const went = (figures.before === figures.after ? RESULT_WORDS.restStayed : RESULT_WORDS.restWent)(figures);
  // Beside pupils with less time or less room to rise, the group would look better than it has been shown to be.
  const days = {
    rest: daysApart(theirs.pupils, "first", "second"),
    group: daysApart(result.pupils, "first", "second"),
  };
  if (days.rest < AS_LONG * days.group) return `${went} ${RESULT_WORDS.noTime(days)}`;
  const room = (theirs.pupils[0]?.before.total ?? 0) - theirs.before;
  return room < rise ? `${went} ${RESULT_WORDS.noRoom}` : went;
}

/** Only a gain can hold. Without one, the third check is given as a count, since to judge it would be a second try. */
function fourWeeksOn(group: GroupSummary, { change, pupils }: Compared): string | null {
  const sat = pupils.flatMap((pair) => {
    const later = sittingOf(pair.who, "third");
    return later ? { ...pair, later } : [];
  });
  const awaited = awaitedFor(
    group,
    pupils.map(({ who }) => who),
    "third",
  );
  if (sat.length <= awaited.length) {
    return awaited.length > 0 && group.today < group.timetable.third.opens
      ? PROGRESS_WORDS.thirdOpens({ day: dayWords(group.timetable.third.opens) })
      : null;
  }
  const mean = (when: "before" | "after" | "later"): number => meanRight(sat.map((each) => each[when]));
  const counts = RESULT_WORDS.allThree({
    count: sat.length,
    first: mean("before"),
    second: mean("after"),
    third: mean("later"),
  });
  const weeks = Math.round(daysApart(sat, "second", "third") / 7);
  return change === "gained" ? `${RESULT_WORDS.lasting[lastingOf(sat)]({ weeks })} ${counts}` : counts;
}

/** Until there is a result. */
function progressOf(group: GroupSummary): Verdict {
  const { stage, stoppedOn, members, timetable } = group;
  const firsts = sittingsOf(members, "first");
  const [one] = firsts;
  const began = one ? [PROGRESS_WORDS.began({ count: firsts.length, right: meanRight(firsts), total: one.total })] : [];
  if (stoppedOn) return { headline: PROGRESS_WORDS.stopped({ day: dayWords(stoppedOn) }), lines: began };
  switch (stage) {
    case "first": {
      const turnout = turnoutFor(group, "first");
      if (turnout.sat === 0) return { headline: PROGRESS_WORDS.made, lines: [PROGRESS_WORDS.madeAbout] };
      return { headline: PROGRESS_WORDS.satFirst(turnout), lines: [PROGRESS_WORDS.practiceFollows] };
    }
    case "practice":
      return {
        headline: PROGRESS_WORDS.practising({ week: weekOfPractice(group), weeks: timetable.weeks }),
        lines: [...began, PROGRESS_WORDS.secondOpens({ day: dayWords(timetable.second.opens) })],
      };
    case "second":
      return {
        headline: PROGRESS_WORDS.satSecond(turnoutFor(group, "second")),
        lines: [...began, one ? PROGRESS_WORDS.resultFollows : PROGRESS_WORDS.noFirsts],
      };
    default:
      return { headline: PROGRESS_WORDS.noPairs, lines: began };
  }
}

/** From 1. */
export function weekOfPractice({ timetable, today }: GroupSummary): number {
  return 1 + Math.floor(daysBetween(timetable.practice.opens, today) / 7);
}

/** Up to this many pupils, a group is called small. */
const SMALL_GROUP = 8;

export function trustIn(group: GroupSummary): string[] {
  const size = resultOf(group)?.pupils.length ?? group.members.length;
  const luck = size > SMALL_GROUP ? TRUST_WORDS.large : TRUST_WORDS.small({ count: size });
  return [luck, TRUST_WORDS.picked, TRUST_WORDS.cause];
}
