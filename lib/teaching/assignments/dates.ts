/** The days that work is set for: whether they will do, and what the form offers next. */
import { type Day, daysAfter, daysBetween } from "@/lib/platform/days";
import { wordsOf } from "@/lib/platform/language/words";

const WORDS = wordsOf("settingWork");

export interface Dates {
  readonly starts: Day;
  /** The first week's, if it is weekly. */
  readonly due: Day;
  /** For weekly work that ends. */
  readonly lastDue: Day | null;
}

const DAYS_IN_REACH = 366;
/** With its holidays. */
const WEEKS_IN_TERM = 15;

/** What is wrong with them, and in which field, or null if they will do. */
export function faultIn({ starts, due, lastDue }: Dates, today: Day): { field: keyof Dates; message: string } | null {
  const furthest = daysAfter(today, DAYS_IN_REACH);
  if (due < today) return { field: "due", message: WORDS.duePassed };
  if (starts < today) return { field: "starts", message: WORDS.startPassed };
  if (due < starts) return { field: "due", message: WORDS.dueBeforeStart };
  if (due > furthest) return { field: "due", message: WORDS.tooFar };
  if (lastDue && lastDue < due) return { field: "lastDue", message: WORDS.lastBeforeFirst };
  return lastDue && lastDue > furthest ? { field: "lastDue", message: WORDS.lastTooFar } : null;
}

/** A week: seven whole days, after what is left of today. */
export function usualDue(starts: Day, today: Day): Day {
  return daysAfter(starts, starts > today ? 6 : 7);
}

/** The same days of the week, as soon after these as they fit or, for `termly` work, a term later. */
export function datesAfter({ starts, due, lastDue }: Dates, termly = false): Dates {
  const ends = lastDue ?? due;
  const weeks = Math.max(
    Math.ceil(daysBetween(starts, ends) / 7),
    Math.floor(daysBetween(due, ends) / 7) + 1,
    termly ? WEEKS_IN_TERM : 0,
  );
  const later = (day: Day): Day => daysAfter(day, 7 * weeks);
  return {
    starts: later(starts) > ends ? later(starts) : daysAfter(ends, 1),
    due: later(due),
    lastDue: lastDue && later(lastDue),
  };
}
