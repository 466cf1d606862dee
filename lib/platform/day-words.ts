/**
 * Days and times, in the reader's language. The short names of days and months are the catalogue's, since browsers
 * disagree about them, and a page that is drawn on the server must read the same in a browser.
 */
import { TZDate } from "@date-fns/tz";
import { type Day, daysAfter } from "./days";
import { dateFormat } from "./language/formats";
import { wordsOf } from "./language/words";
import { currentZoneName } from "./time-zone";

const WORDS = wordsOf("dates");
const A_SUNDAY = "2026-01-04";
const SHORT_DAY = { day: "numeric", month: "short", timeZone: "UTC" } as const;

/** "Thu 3 Sep" */
export function dayWords(day: Day): string {
  return localDayWords(new TZDate(Date.parse(day), "UTC"));
}

/** "Thu 3 Sep to Wed 9 Sep" */
export function daysWords(first: Day, last: Day): string {
  return first === last ? dayWords(first) : WORDS.days({ first: dayWords(first), last: dayWords(last) });
}

/** "Monday". Sunday is 0. */
export function weekdayWords(weekday: number): string {
  return dateFormat({ weekday: "long", timeZone: "UTC" }).format(new Date(daysAfter(A_SUNDAY, weekday)));
}

/** "3 Oct" */
export function shortDay(day: Day): string {
  return dateFormat(SHORT_DAY).format(new Date(day));
}

/** "3 Sep 2027" */
export function dayAndYear(day: Day): string {
  const date = new Date(day);
  const month = Object.values(WORDS.months)[date.getUTCMonth()] ?? "";
  return WORDS.dayAndYear({ day: date.getUTCDate(), month, year: date.getUTCFullYear() });
}

/** "3–9 Oct" */
export function shortDays(first: Day, last: Day): string {
  return dateFormat(SHORT_DAY).formatRange(new Date(first), new Date(last));
}

/** "Thu 3 Sep, 09:40" */
export function momentWords(moment: Date, timeZone: string): string {
  const local = new TZDate(moment, timeZone);
  const padded = (part: number): string => String(part).padStart(2, "0");
  return WORDS.moment({
    day: localDayWords(local),
    hours: padded(local.getHours()),
    minutes: padded(local.getMinutes()),
  });
}

/** "3 September 2027" */
export function dateInWords(timeZone: string, moment: Date): string {
  return dateFormat({ timeZone, dateStyle: "long" }).format(moment);
}

/** "midnight UTC", or "midnight, New York time" */
export function midnightInWords(timeZone: string): string {
  const place = currentZoneName(timeZone).split("/").at(-1)?.replaceAll("_", " ") ?? "";
  return timeZone === "UTC" ? WORDS.midnightUtc : WORDS.midnightIn({ place });
}

function localDayWords(local: TZDate): string {
  const weekday = Object.values(WORDS.weekdays)[local.getDay()] ?? "";
  const month = Object.values(WORDS.months)[local.getMonth()] ?? "";
  return WORDS.day({ weekday, day: local.getDate(), month });
}
