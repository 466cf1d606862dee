/** What an exported table holds, whichever kind of file it is written to. */

import type { Day } from "@/lib/platform/days";

/**
 * A string is text, whatever it looks like. A `Date` is written as the class's clocks showed it. An `answer` is text
 * too, unless it is a whole number.
 */
export type Cell = string | number | Date | { readonly day: Day } | { readonly answer: string } | null;

export type Row = readonly Cell[];

export interface Table {
  readonly headings: readonly string[];
  /** The rows are read as they are written, so that a long table is never held whole. */
  readonly batches: AsyncIterable<readonly Row[]> | Iterable<readonly Row[]>;
}

export const ROWS_A_BATCH = 100;

/** One that a spreadsheet shows as it was written: it has no leading zero, and at most 15 digits. */
export const WHOLE_NUMBER = /^(0|[1-9]\d{0,14})$/;

/** Gives a moment as "2026-09-03 09:40:00". */
export function clockIn(timeZone: string): (moment: Date) => string {
  // Swedish dates are ISO's, which Excel reads in every language.
  return new Intl.DateTimeFormat("sv-SE", { timeZone, dateStyle: "short", timeStyle: "medium" }).format;
}

/** Only plain letters, digits and hyphens, which are safe in a header and on any disk. It has no extension. */
export function fileName(...parts: readonly string[]): string {
  const plain = parts.map((part) => part.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().slice(0, 40));
  return plain.flatMap((part) => part.match(/[a-z0-9]+/g) ?? []).join("-");
}
