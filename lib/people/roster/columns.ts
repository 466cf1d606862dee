/** Decides which column holds what: by its heading, or failing that by what is in it. */

import { wordsOf } from "@/lib/platform/language/words";
import { headingOf, type Meaning, namesPupils } from "./headings";
import { bare, familyLeaning, isFullName, isName, shoutsFamilyFirst } from "./names";
import { cellAt, filled, mostly, type Row } from "./sheet";
import { hasLeft, isActive, isPupilRole, isRole } from "./skips";

const WORDS = wordsOf("rosterDoubts");

/** What a teacher can change. Columns count from 0. With `whole`, the other name columns are not read. */
export interface Columns {
  readonly whole?: number;
  readonly familyFirst?: boolean;
  readonly given?: number;
  /** Takes the given name's place in the rows that have one. */
  readonly preferred?: number;
  readonly family?: number;
  readonly preferredFamily?: number;
  readonly class?: number;
  readonly id?: number;
}

export interface Guess {
  readonly columns: Columns;
  /** Every column with a meaning, the best first. */
  readonly all: (meaning: Meaning) => number[];
  readonly doubts: string[];
}

type Values = (column: number | undefined) => string[];

const SAMPLE_ROWS = 200;

const variety = (values: readonly string[]): number => new Set(values).size / values.length;

function byHeadings(all: Guess["all"], isOwn: (column: number) => boolean, values: Values): Columns {
  const first = (meaning: Meaning): number | undefined =>
    all(meaning).find((column) => mostly(values(column), (cell) => !/^[\d\s.-]+$|^\S+@/.test(cell)));
  const [given, preferred, name, reversed] = (["given", "preferred", "name", "reversed"] as const).map(first);
  const preferredFamily = first("preferredFamily");
  const family = first("family") ?? (name === undefined ? preferredFamily : undefined);
  const whole = [first("whole"), reversed, name]
    .filter((column) => column !== undefined)
    .sort((a, b) => Number(isOwn(b)) - Number(isOwn(a)))[0];
  const asWhole = { whole, familyFirst: whole === reversed };
  if (given !== undefined && family !== undefined) {
    // In a list of contacts, a bare "First name" after the pupil's name is the contact's.
    const ofContact =
      whole !== undefined &&
      isOwn(whole) &&
      !isOwn(given) &&
      whole < given &&
      all("contact").length > 0 &&
      !mostly(values(given), (cell) => values(whole).some((full) => full.includes(cell)));
    return ofContact ? asWhole : { given, family, preferred, preferredFamily };
  }
  // Beside a surname, "Name" is the given name; beside "Vorname" or "Prénom" it is the surname.
  const half = given ?? family;
  if (
    name !== undefined &&
    values(half).length * 2 > values(name).length &&
    !mostly(values(half), (cell) => values(name).some((full) => full !== cell && full.includes(cell)))
  ) {
    return { given: given ?? name, family: family ?? name, preferred, preferredFamily };
  }
  if (whole !== undefined) return asWhole;
  return given === undefined && preferred === undefined
    ? {}
    : { given: given ?? preferred, family, preferred: given === undefined ? undefined : preferred };
}

function byContents(free: readonly number[], rows: readonly Row[], values: Values, doubts: string[]): Columns {
  const common = free.filter((column) => values(column).length * 2 >= rows.length);
  const named = common.filter((column) => {
    const cells = values(column);
    const isWord = (cell: string): boolean =>
      isName(bare(cell)) &&
      (free.length === 1 || !isRole(cell)) &&
      !/^(?:[A-Z]|(?:fe)?male|yes|no|true|false)$/i.test(cell);
    return (
      cells.filter(isWord).length * 2 >= cells.length &&
      (common.length === 1 || cells.length < 3 || variety(cells) > 0.34)
    );
  });
  const [first, second] = named;
  if (first === undefined) return {};
  const wholeAt = [first, second].find((column) => mostly(values(column), (cell) => isFullName(bare(cell))));
  if (second === undefined) {
    const beside = free.find(
      (column) =>
        column === first + 1 && !common.includes(column) && values(column).length > 0 && values(column).every(isName),
    );
    return wholeAt === undefined && beside !== undefined ? { given: first, family: beside } : { whole: first };
  }
  if (wholeAt === first) return { whole: first };
  const [given, family] =
    familyLeaning(values(first)) > familyLeaning(values(second)) ? [second, first] : [first, second];
  doubts.push(WORDS.guessedNames({ given: given + 1, family: family + 1 }));
  return { given, family };
}

export function guessColumns(headings: readonly string[], allRows: readonly Row[]): Guess {
  const sample = allRows.slice(0, SAMPLE_ROWS);
  const wide = sample.filter((row) => filled(row).length > 1);
  const rows = wide.length * 2 >= sample.length ? wide : sample;
  const values: Values = (column) => rows.map((row) => cellAt(row, column)).filter(Boolean);
  const meanings = headings.map(headingOf);
  const isOwn = (column: number): boolean => meanings[column]?.own === true;
  const ranked = meanings
    .flatMap((heading, column) => (heading ? [{ ...heading, column }] : []))
    .sort((a, b) => Number(b.own) - Number(a.own) || a.rank - b.rank);
  const width = Math.max(headings.length, ...rows.map((row) => row.cells.length));
  const free = [...Array(width).keys()].filter((column) => !meanings[column]);
  const holding = (holds: (cell: string) => boolean): number[] =>
    free.filter((column) => mostly(values(column), holds));
  const coded = (pattern: RegExp): number | undefined =>
    holding((cell) => pattern.test(cell)).find((column) => values(column).length * 2 >= rows.length);
  const unheaded: Partial<Record<Meaning, number[]>> = {
    role: holding((cell) => isRole(cell) && width > 1 && (headings.length === 0 || isPupilRole(cell))),
    status: holding((cell) => isActive(cell) || hasLeft(cell)).filter((column) => values(column).some(isActive)),
  };
  const all: Guess["all"] = (meaning) => [
    ...ranked.filter((heading) => heading.meaning === meaning).map(({ column }) => column),
    ...(unheaded[meaning] ?? []),
  ];

  const doubts: string[] = [];
  const headed = meanings.some(namesPupils);
  const names = headed ? byHeadings(all, isOwn, values) : byContents(free, rows, values, doubts);
  const rivals = holding((cell) => isName(cell) && isFullName(cell)).some((column) => column !== names.whole);
  if (!headed && (headings.length > 0 || rivals) && names.whole !== undefined) {
    doubts.push(WORDS.guessedColumn({ column: names.whole + 1 }));
  }
  const sameAgain = meanings.filter(
    (heading) =>
      namesPupils(heading) && heading?.rank === meanings[names.whole ?? names.given ?? -1]?.rank && !heading?.own,
  );
  if (sameAgain.length > 1) doubts.push(WORDS.sameHeading);
  // Rows numbered 1, 2, 3 change their numbers when a pupil joins, so those are not ids.
  const isId = (column: number): boolean => values(column).some((cell, index) => cell !== String(index + 1));
  const columns = {
    ...names,
    familyFirst: names.whole !== undefined && (names.familyFirst || shoutsFamilyFirst(values(names.whole).map(bare))),
    class: all("class").find((column) => values(column).length > 0) ?? coded(/^\d{1,2}[A-Z]{1,3}$/i),
    id: all("id").find(isId) ?? (headed ? undefined : coded(/^[A-Z]{0,3}\d{4,}[A-Z]?$/i)),
  };
  return { columns, all, doubts };
}
