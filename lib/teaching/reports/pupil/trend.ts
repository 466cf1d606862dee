/** How one pupil's unaided work changes over a range of days. */

import type { Family } from "@/lib/games/list";
import { DAY_MS } from "@/lib/math/time";
import { type Day, daysAfter, startOf } from "@/lib/platform/days";
import { gameOf } from "@/lib/play/list";
import type { Measured } from "@/lib/teaching/descriptor";
import { familiesIn, TEACHING } from "@/lib/teaching/list";
import type { Scope } from "@/lib/teaching/scope";
import { type Summary, totalsIn } from "../summary/summary";

interface Point extends Measured {
  readonly first: Day;
}

export interface Series {
  readonly family: Family;
  /** How many days each point covers. The earliest may cover fewer. */
  readonly days: number;
  readonly points: readonly Point[];
}

const MOST_POINTS = 14;

/** The days of one point. */
export interface Period {
  readonly first: Day;
  /** The earliest may have fewer. */
  readonly days: number;
  readonly from: Date;
  readonly until: Date;
}

/** By the day for a fortnight or less, and otherwise by whole weeks, counted back from the last day. */
export function periodsIn(scope: Scope): Period[] {
  const { first, last } = scope.days;
  const length = (Date.parse(last) - Date.parse(first)) / DAY_MS + 1;
  const days = length <= MOST_POINTS ? 1 : 7 * Math.ceil(length / 7 / MOST_POINTS);
  const count = Math.ceil(length / days);
  const starts = Array.from({ length: count }, (_, index) =>
    index === 0 ? first : daysAfter(last, 1 - (count - index) * days),
  );
  const edges = starts.map((day) => startOf(day, scope.taught.timeZone));
  return starts.map((day, index) => ({
    first: day,
    days,
    from: edges[index] ?? scope.from,
    until: edges[index + 1] ?? scope.until,
  }));
}

export function trendsIn(scope: Scope, periods: readonly (Period & { readonly summary: Summary })[]): Series[] {
  return familiesIn(scope).flatMap((family) => {
    if (gameOf(family).minor && periods.every(({ summary }) => !(family in summary.games))) return [];
    const { trend } = TEACHING[family];
    const points = periods.map(({ first, summary }) => ({ first, ...trend.measure(totalsIn(summary, family)) }));
    return { family, days: periods[0]?.days ?? 1, points };
  });
}

/** One point is no trend, and a chart of it would be nearly empty. */
export function hasLine({ points }: Series): boolean {
  return points.filter(({ height }) => height !== null).length > 1;
}

const MOST_WEEKS = 12;

/** How many of the days that were played fall in each of the range's latest whole weeks, counted back from its end. */
export function daysByWeek({ first, last }: Scope["days"], played: readonly Day[]): { first: Day; count: number }[] {
  return Array.from({ length: MOST_WEEKS }, (_, place) => daysAfter(last, 1 - 7 * (MOST_WEEKS - place)))
    .filter((start) => start >= first)
    .map((start) => ({
      first: start,
      count: played.filter((day) => day >= start && day < daysAfter(start, 7)).length,
    }));
}
