/** From a class list to its pupils. It is pure, and the browser and `reckon roster` both run it. */

import { groupBy } from "@/lib/math/lists";
import { wordsOf } from "@/lib/platform/language/words";
import { type Columns, guessColumns } from "./columns";
import { headingOf } from "./headings";
import { LONGEST_ID, MOST_CLASSES, MOST_PUPILS, tooBig, tooManyPupils, unreadable } from "./limits";
import { nameKey } from "./names";
import { type Opened, open } from "./open";
import { rowReader } from "./read-row";
import { type Entry, idKey, type Listed, repeatsAmong } from "./repeats";
import { cellAt, filled, type Row, type Sheet } from "./sheet";
import { isKept, isRole, type Reason, titleOf } from "./skips";
import { inOrder, tablesOf } from "./tables";

const WORDS = wordsOf("rosterDoubts");

/** Where a row is. Text is a sheet with no name. */
interface Place extends Pick<Row, "line" | "list"> {
  readonly sheet: string;
}

/** What the reader made of one row. */
export interface Verdict {
  /** No other row of the list has it. */
  readonly key: string;
  readonly place: Place;
  readonly text: string;
  /** Who the row would be, if it could be anybody. */
  readonly pupil?: Listed;
  readonly reason?: Reason;
}

/** How the rows under one set of headings were read. */
export interface Layout {
  readonly key: string;
  readonly sheet: string;
  /** For each column, its heading or else something that is in it. */
  readonly labels: readonly string[];
  readonly columns: Columns;
}

export interface Roster {
  readonly pupils: Listed[];
  readonly rows: Verdict[];
  readonly layouts: Layout[];
  /** Sentences about what had to be guessed. */
  readonly doubts: string[];
}

/** The teacher's own choice of columns, by the key of a layout. */
export type Choices = Readonly<Record<string, Columns>>;
/** Whether the teacher takes a row for a pupil, by the key of its verdict. */
export type Decisions = Readonly<Record<string, boolean>>;

export const isTaken = ({ key, pupil, reason }: Verdict, decisions: Decisions): boolean =>
  pupil !== undefined && (decisions[key] ?? isKept(reason));

/** "Row 4", or "Year 5, row 4, list 2". */
export function placeInWords({ sheet, line, list }: Place): string {
  if (list) return sheet ? WORDS.places.listOfSheet({ sheet, line, list }) : WORDS.places.list({ line, list });
  return sheet ? WORDS.places.rowOfSheet({ sheet, line }) : WORDS.places.row({ line });
}

/** The class that titles put each row in, and the rows that are titles or stand under one for adults. */
function readTitles(
  rows: readonly Row[],
  firstHeadings: readonly string[] | undefined,
  skips: Map<Row, Reason | undefined>,
): Map<Row, string> {
  const classOf = new Map<Row, string>();
  let [className, adults] = ["", false];
  const margin = rows.reduce((least, { cells }) => Math.min(least, cells.findIndex(Boolean)), Number.POSITIVE_INFINITY);
  // Away from the margin, a lone "Mother" is a cell of a row that has no name.
  const mayBeTitle = (row: Row): boolean => !row.child && (!!row.cells[margin] || !filled(row).some(isRole));
  const titles = rows.map((row) => (mayBeTitle(row) ? titleOf(filled(row)) : undefined));
  for (const [at, row] of rows.entries()) {
    const title = titles[at];
    // Over a sheet's only list, "Contacts" or "Teacher:" is a label on the pupils.
    if (row.cells === firstHeadings && !titles.slice(at).some((later) => later && later.opens !== "nothing"))
      adults = false;
    if (title?.opens === "class") className = title.name;
    if (title && title.opens !== "nothing") adults = title.opens === "adults";
    if (title || adults) skips.set(row, title ? "title" : "adult");
    classOf.set(row, className);
  }
  return classOf;
}

/** A class that is written once, at the first of its rows, as merged cells leave it, is that of the rows below too. */
function classesIn(rows: readonly Row[], column: number, doubts: string[]): Map<Row, string> {
  const written = rows.map((row) => cellAt(row, column)).filter(Boolean);
  const carries =
    cellAt(rows[0], column) !== "" && new Set(written).size === written.length && written.length < rows.length;
  if (carries) doubts.push(WORDS.classAbove);
  let above = "";
  return new Map(
    rows.map((row) => {
      above = cellAt(row, column) || (carries ? above : "");
      return [row, above];
    }),
  );
}

function readSheet(sheet: Sheet, choices: Choices): Omit<Roster, "pupils"> {
  const all = inOrder(sheet.rows);
  const tables = tablesOf(all);
  const reasons = new Map<Row, Reason | undefined>();
  const classOf = readTitles(all, tables[0]?.headings, reasons);
  for (const row of tables.flatMap(({ titles }) => titles)) reasons.set(row, "title");
  const found = new Map<Row, Entry>();
  const layouts: Layout[] = [];
  const doubts = all.some(({ list }) => list) ? [WORDS.sideBySide] : [];
  const alikes = groupBy(tables, ({ headings }) => [sheet.name, ...headings].join("\n"));
  if (alikes.size > MOST_CLASSES) throw tooBig("headings");
  for (const [key, alike] of alikes) {
    const headings = alike[0]?.headings ?? [];
    const rows = alike.flatMap((table) => table.rows).filter((row) => !reasons.has(row));
    if (rows.length === 0) continue;
    const guess = guessColumns(headings, rows);
    const columns = choices[key] ?? guess.columns;
    if (!choices[key]) doubts.push(...guess.doubts);
    const widest = rows.reduce((wide, { cells }) => (cells.length > wide.length ? cells : wide), headings);
    layouts.push({ key, sheet: sheet.name, columns, labels: widest.map((cell, at) => headings[at] || cell) });

    const read = rowReader(headings, rows, columns, guess.all);
    const classes = columns.class === undefined ? classOf : classesIn(rows, columns.class, doubts);
    const names = new Set<string>();
    for (const row of alike.flatMap((table) => [...table.titles, ...table.rows])) {
      const { name, reason } = read(row);
      if (!reasons.has(row)) reasons.set(row, reason);
      if (!name) continue;
      if (isKept(reasons.get(row)) && names.add(nameKey(name)).size > MOST_PUPILS) throw tooManyPupils();
      const id = cellAt(row, columns.id);
      // Excel shortens a long number to 1.23E+11, which no longer tells pupils apart.
      const schoolId = id.length > LONGEST_ID || /^\d[.,]\d+E\+\d+$|^(?:n\/a|null|0|-)$/i.test(id) ? "" : id;
      found.set(row, { row, pupil: { ...name, className: classes.get(row) ?? "", schoolId } });
    }
    const entries = rows.flatMap((row) => (isKept(reasons.get(row)) && found.get(row)) || []);
    for (const { row } of repeatsAmong(entries, headings, guess.all, doubts)) reasons.set(row, "repeat");
  }
  const verdictOf = (row: Row): Verdict => ({
    key: [sheet.name, row.line, row.list].join("\n"),
    place: { sheet: sheet.name, line: row.line, list: row.list },
    text: filled(row).join(", ").slice(0, 120),
    pupil: found.get(row)?.pupil,
    reason: reasons.get(row),
  });
  return { rows: all.filter((row) => reasons.has(row)).map(verdictOf), layouts, doubts };
}

const pupilsOf = (rows: readonly Verdict[], decisions: Decisions = {}): Listed[] =>
  rows.flatMap((row) => (isTaken(row, decisions) && row.pupil) || []);

/** It may find nobody, and still say what columns and rows there are to choose from. */
export function findPupils(opened: Opened, choices: Choices = {}, decisions: Decisions = {}): Roster {
  const sheets = opened.sheets
    .filter(({ rows }) => rows.length > 0)
    .map((sheet) => ({ name: sheet.name, ...readSheet(sheet, choices) }));
  const headed = sheets.filter(({ name, layouts }) => layouts.some(({ key }) => key !== name || choices[key]));
  const anyHeaded = headed.some(({ rows }) => pupilsOf(rows).length > 0);
  const seen = new Set<string>();
  const identity = (pupil: Listed): string => `${nameKey(pupil)}\n${idKey(pupil.schoolId)}`;
  // Beside a class list, a workbook often has notes, staff, or the same pupils again with their marks.
  const kept = sheets.filter((sheet) => {
    const pupils = pupilsOf(sheet.rows);
    const isNotes =
      /note|instruction|read ?me|info|about|cover|summary/i.test(sheet.name) || (anyHeaded && pupils.length < 3);
    const isOther = (isNotes && !headed.includes(sheet)) || titleOf([sheet.name])?.opens === "adults";
    if (sheets.length > 1 && (isOther || pupils.every((pupil) => seen.has(identity(pupil))))) return false;
    for (const pupil of pupils) seen.add(identity(pupil)).add(identity({ ...pupil, schoolId: "" }));
    return true;
  });
  const rows = sheets.flatMap((sheet) =>
    sheet.rows.map(
      ({ pupil, reason, ...row }): Verdict => ({
        ...row,
        pupil: pupil && { ...pupil, className: pupil.className || (kept.length > 1 ? sheet.name : "") },
        reason: kept.includes(sheet) ? reason : "sheet",
      }),
    ),
  );
  const pupils = pupilsOf(rows, decisions);
  if (pupils.length > MOST_PUPILS) throw tooManyPupils();
  const doubts = kept.flatMap((sheet) => sheet.doubts);
  const hasFamilyColumn = kept.some(({ layouts }) => layouts.some(({ columns }) => columns.family !== undefined));
  if (hasFamilyColumn && pupils.length > 0 && pupils.every(({ familyName }) => familyName === "")) {
    doubts.push(WORDS.oneName);
  }
  if (pupils.some((pupil) => /[\ufffd?]|ã[¡-¿]|â€/.test(nameKey(pupil)))) {
    doubts.push(WORDS.lostLetters);
  }
  return { pupils, rows, layouts: sheets.flatMap(({ layouts }) => layouts), doubts: [...new Set(doubts)] };
}

/** Why a roster has no pupils. */
export function whyNobody({ layouts, rows }: Roster): string {
  if (layouts.length === 0) return rows.every(({ text }) => headingOf(text)) ? WORDS.nobody.empty : WORDS.nobody.titles;
  const named = layouts.some(({ columns }) => (columns.whole ?? columns.given ?? columns.family) !== undefined);
  return named ? WORDS.nobody.skipped : WORDS.nobody.noNames;
}

/** The pupils in a file or in pasted text. Throws `Refused`, with the cause, if there are none. */
export function readRoster(source: Uint8Array | string, encoding?: string): Roster & Pick<Opened, "guessed"> {
  const opened = open(source, encoding);
  const roster = findPupils(opened);
  if (roster.pupils.length === 0) throw unreadable(whyNobody(roster));
  return { ...roster, guessed: opened.guessed };
}
