import { tz } from "@date-fns/tz";
import { isMatch, parseISO } from "date-fns";
import { DAY_MS } from "@/lib/math/time";

/** A day of the calendar, as `2026-09-03`. Which moments it covers depends on a class's time zone. */
export type Day = string;

export function isDay(text: unknown): text is Day {
  return typeof text === "string" && /^2\d{3}-\d\d-\d\d$/.test(text) && isMatch(text, "yyyy-MM-dd");
}

/** By time zone. Making one takes a hundred times as long as using it. */
const calendars = new Map<string, Intl.DateTimeFormat>();

export function dayOf(moment: Date, timeZone: string): Day {
  // Swedish dates are ISO's.
  const calendar = calendars.get(timeZone) ?? new Intl.DateTimeFormat("sv-SE", { timeZone });
  calendars.set(timeZone, calendar);
  return calendar.format(moment);
}

export function startOf(day: Day, timeZone: string): Date {
  return new Date(+parseISO(day, { in: tz(timeZone) }));
}

export function daysAfter(day: Day, days: number): Day {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}

/** Negative if `last` is the earlier. */
export function daysBetween(first: Day, last: Day): number {
  return (Date.parse(last) - Date.parse(first)) / DAY_MS;
}

/** Whether it is among the first five days of its week. Sunday is 0. */
export function isWeekday(day: Day, weekStartsOn: number): boolean {
  return (new Date(day).getUTCDay() + 7 - weekStartsOn) % 7 < 5;
}
