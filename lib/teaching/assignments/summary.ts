/** What a row of the list and a page of results both say of an assignment. */

import type { Tally } from "@/lib/learning/skills/tally";
import { dayWords } from "@/lib/platform/day-words";
import { dayOf } from "@/lib/platform/days";
import { listed } from "@/lib/platform/language/lists";
import { wordsOf } from "@/lib/platform/language/words";
import { setPracticeFor } from "@/lib/teaching/practice-address";
import { datesAfter } from "./dates";
import { kindOf, unitOf } from "./kinds";
import type { Played, WeekResult } from "./results";
import { type Assignment, lastDayOf } from "./weeks";

const WORDS = wordsOf("assignmentResults");

/** Who it is for, how much, and how. `pupils` counts those that it names. */
export function termsOf(assignment: Assignment, pupils: number): string[] {
  const { practice, amount, hints, weekly, lastDue, wholeClass } = assignment;
  const kind = kindOf(practice);
  return [
    wholeClass ? WORDS.wholeClass : WORDS.pupils({ count: pupils }),
    kind.amountWords(amount, practice),
    ...(kind.terms?.(practice) ?? []),
    ...(kind.hasHints ? [hints ? WORDS.hintsOn : WORDS.hintsOff] : []),
    ...(weekly ? [lastDue ? WORDS.everyWeekTo({ day: dayWords(lastDue) }) : WORDS.everyWeek] : []),
  ];
}

export function countFinished({ pupils }: WeekResult): number {
  return pupils.filter(({ finishedOn }) => finishedOn).length;
}

/** Whether pupils can still see this week's work. */
export function isOnShow({ scope: { taught, now }, assignment, week }: WeekResult): boolean {
  return !taught.archivedAt && !assignment.stoppedAt && lastDayOf(assignment, week) >= dayOf(now, taught.timeZone);
}

/** Who a word from the teacher could still move: those without it, those who are late, and those who have not begun. */
export function chasingWords(result: WeekResult): string[] {
  const waiting = isOnShow(result) ? result.pupils.filter(({ pupil, finishedOn }) => !pupil.leftAt && !finishedOn) : [];
  const names = (some: typeof waiting): string[] => some.map(({ pupil }) => pupil.shortName);
  const hasIt = waiting.filter(({ unreceived }) => !unreceived);
  const unreceived = names(waiting.filter(({ unreceived }) => unreceived));
  const overdue = names(hasIt.filter(({ late }) => late));
  const unbegun = names(
    hasIt.filter(({ late, done, unfinished, uncounted }) => !late && done + unfinished + uncounted === 0),
  );
  return [
    ...(overdue.length > 0 ? [WORDS.overdue({ names: firstFew(overdue) })] : []),
    ...(unbegun.length > 0 ? [WORDS.unbegun({ names: firstFew(unbegun) })] : []),
    ...(unreceived.length > 0 ? [WORDS.unreceived({ names: firstFew(unreceived) })] : []),
  ];
}

const MOST_NAMED = 4;

/** "Ben C., Dev P., Eli R. and 4 more" */
function firstFew(names: readonly string[]): string {
  if (names.length <= MOST_NAMED) return listed(names);
  const named = names.slice(0, MOST_NAMED - 1);
  return listed([...named, WORDS.others({ count: names.length - named.length })]);
}

export function firstTriesWords(tally: Tally): string {
  return tally.tries === 0 ? WORDS.noFirstTries : WORDS.firstTries(tally);
}

/** The answers that are no first tries, and so are counted apart. */
export function apartWords({ helped, onScreen }: Tally, length: "brief" | "full"): string[] {
  const words = WORDS.apart[length];
  return [
    ...(helped > 0 ? [words.helped({ count: helped })] : []),
    ...(onScreen > 0 ? [words.onScreen({ count: onScreen })] : []),
  ];
}

/** The cards, boards or games that were played for it and did not count. */
export function leftOverWords({ practice }: Assignment, { unfinished, uncounted }: Played): string[] {
  const unit = unitOf(practice);
  return [
    ...(uncounted > 0 ? [WORDS.uncounted[unit]({ count: uncounted })] : []),
    ...(unfinished > 0 ? [WORDS.unfinished[unit]({ count: unfinished })] : []),
  ];
}

/** The form that sets it again a term after it started, or today if a term has passed. An archived class has none. */
export function nextTermAddress({ scope, assignment, week, pupils }: WeekResult): string | null {
  const { taught, now } = scope;
  if (taught.archivedAt) return null;
  const named = assignment.wholeClass ? [] : pupils.map(({ pupil }) => pupil.id);
  const { starts, due } = datesAfter({ starts: week.opens, due: week.due, lastDue: null }, true);
  const address = setPracticeFor(scope, named, assignment.practice);
  return starts > dayOf(now, taught.timeZone) ? `${address}&${new URLSearchParams({ starts, due })}` : address;
}
