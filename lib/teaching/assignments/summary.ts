/** What a row of the list and a page of results both say of an assignment. */

import { dayWords } from "@/lib/platform/day-words";
import { dayOf } from "@/lib/platform/days";
import { setPracticeFor } from "@/lib/teaching/practice-address";
import { datesAfter } from "./dates";
import { kindOf } from "./kinds";
import type { Played, WeekResult } from "./results";
import { type Assignment, lastDayOf } from "./weeks";
import { DELIVERY_WORDS, RESULT_WORDS as WORDS } from "./words";

/** Who it is for, how much, and how. `pupils` counts those that it names. */
export function termsOf(assignment: Assignment, pupils: number): string[] {
  const { practice, amount, hints, weekly, lastDue, wholeClass } = assignment;
  const kind = kindOf(practice);
  return [
    wholeClass ? WORDS.wholeClass : WORDS.pupils(pupils),
    kind.amountWords(amount, practice),
    ...(kind.terms?.(practice) ?? []),
    ...(kind.hasHints ? [hints ? WORDS.hintsOn : WORDS.hintsOff] : []),
    ...(weekly ? [WORDS.everyWeek(lastDue && dayWords(lastDue))] : []),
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
    ...(overdue.length > 0 ? [WORDS.overdue(overdue)] : []),
    ...(unbegun.length > 0 ? [WORDS.unbegun(unbegun)] : []),
    ...(unreceived.length > 0 ? [DELIVERY_WORDS.who(unreceived)] : []),
  ];
}

/** The cards, boards or games that were played for it and did not count. */
export function leftOverWords({ practice }: Assignment, { unfinished, uncounted }: Played): string[] {
  const some = (count: number): string => kindOf(practice).amountWords(count, practice);
  return [
    ...(uncounted > 0 ? [WORDS.uncounted(some(uncounted))] : []),
    ...(unfinished > 0 ? [WORDS.unfinished(some(unfinished))] : []),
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
