/**
 * Writes a table as a workbook, whose cells carry their own types, so that it opens alike in every language. It is
 * zipped and sent a batch of rows at a time, where a spreadsheet library would build the whole sheet in one go.
 */

import { Zip, ZipDeflate } from "fflate";
import { currentLanguage } from "#reader";
import { DAY_MS } from "@/lib/math/time";
import { wordsOf } from "@/lib/platform/language/words";
import { batchesOf } from "@/lib/platform/turns";
import { type Cell, clockIn, type Row, type Table, WHOLE_NUMBER } from "./cells";
import { fixedParts, opening, SHEET_PATH, STRINGS_PATH, STYLES } from "./workbook-parts";

const WORDS = wordsOf("reportExport");

/** In characters. */
const [NARROWEST, WIDEST, DAY_WIDTH, TIME_WIDTH] = [12, 60, 12, 21];

/** In points, for three lines. LibreOffice does not make a row taller for headings that wrap. */
const HEADINGS_HEIGHT = 45;

/** Under the headings. A workbook lists its texts after its rows, so each different one is held until the end. */
export const MOST_ROWS = 50_000;

const STRINGS_A_BATCH = 2000;

const LETTER = /\p{L}/u;

/** A sentence in plain text, which the route shows to a browser as a page. */
export function refusalOfLongTable(): Response {
  const headers = { "Content-Type": "text/plain; charset=utf-8", "Cache-Control": "no-store" };
  return new Response(WORDS.tooManyRows({ most: MOST_ROWS }), { status: 413, headers });
}

export async function* writeXlsx(table: Table, timeZone: string, sheet: string): AsyncGenerator<Uint8Array> {
  const strings = new Map<string, number>();
  const parts = {
    ...Object.fromEntries(Object.entries(fixedParts(escaped(sheet))).map(([path, xml]) => [path, [xml]])),
    [SHEET_PATH]: writeSheet(table, timeZone, strings),
    [STRINGS_PATH]: writeStrings(strings),
  };
  const zipped: Uint8Array[] = [];
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    zipped.push(bytes);
  });
  for (const [path, pieces] of Object.entries(parts)) {
    const file = new ZipDeflate(path, { level: 3 });
    zip.add(file);
    for await (const xml of pieces) {
      file.push(Buffer.from(xml));
      yield Buffer.concat(zipped.splice(0));
    }
    file.push(new Uint8Array(), true);
  }
  zip.end();
  yield Buffer.concat(zipped);
}

/** The headings stay in sight, and the columns run the way that the reader reads. */
function sheetViews(): string {
  const rightToLeft = currentLanguage().rightToLeft ? 1 : 0;
  return `<sheetViews><sheetView rightToLeft="${rightToLeft}" tabSelected="1" workbookViewId="0">
    <pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>`;
}

/** Adds each text to `strings`, whose places the cells give. */
async function* writeSheet(table: Table, timeZone: string, strings: Map<string, number>): AsyncGenerator<string> {
  const { headings, batches } = table;
  const clock = clockIn(timeZone);
  const letters = headings.map((_, column) => lettersOf(column));
  let line = 0;

  const value = (style: number, stored: number): string => `s="${style}"><v>${stored}</v>`;
  function text(words: string, style: number = LETTER.test(words) ? STYLES.text : STYLES.sum): string {
    if (!strings.has(words)) strings.set(words, strings.size);
    return `t="s" ${value(style, strings.get(words) ?? 0)}`;
  }
  function typed(cell: NonNullable<Cell>): string {
    if (typeof cell === "number") return value(STYLES.number, cell);
    if (typeof cell === "string") return line === 1 ? text(cell, STYLES.heading) : text(cell);
    // A workbook's times have no zone.
    if (cell instanceof Date) return value(STYLES.time, daysUntil(`${clock(cell)}Z`));
    if ("day" in cell) return value(STYLES.day, daysUntil(cell.day));
    return WHOLE_NUMBER.test(cell.answer) ? value(STYLES.number, Number(cell.answer)) : text(cell.answer);
  }
  function written(row: Row): string {
    line += 1;
    const cells = row.map((cell, at) =>
      cell === null || cell === "" ? "" : `<c r="${letters[at]}${line}" ${typed(cell)}</c>`,
    );
    const height = line === 1 ? ` ht="${HEADINGS_HEIGHT}" customHeight="1"` : "";
    return `<row r="${line}"${height}>${cells.join("")}</row>`;
  }
  function top(firstRows: readonly Row[]): string {
    const columns = headings.map(
      (heading, at) =>
        `<col min="${at + 1}" max="${at + 1}" width="${widthOfColumn(heading, firstRows, at)}" customWidth="1"/>`,
    );
    return `${opening("worksheet")}${sheetViews()}<cols>${columns.join("")}</cols><sheetData>${written(headings)}`;
  }

  for await (const rows of batches) {
    if (rows.length > 0) yield (line === 0 ? top(rows) : "") + rows.map(written).join("");
  }
  yield `${line === 0 ? top([]) : ""}</sheetData></worksheet>`;
}

async function* writeStrings(strings: ReadonlyMap<string, number>): AsyncGenerator<string> {
  const written = (text: string): string =>
    `<si><t${/^\s|\s$/.test(text) ? KEEP_SPACES : ""}>${escaped(text)}</t></si>`;
  yield opening("sst");
  for await (const batch of batchesOf([...strings.keys()], STRINGS_A_BATCH)) yield batch.map(written).join("");
  yield "</sst>";
}

const KEEP_SPACES = ' xml:space="preserve"';

function escaped(text: string): string {
  return (
    text
      // XML cannot hold these at all.
      .replace(/(?![\t\n\r])[\p{Cc}\p{Cs}\ufffe\uffff]/gu, "")
      // A workbook reads "_x0041_" as "A", unless its first underscore is itself written that way.
      .replace(/_(?=x[\da-f]{4}_)/gi, "_x005F_")
      .replaceAll("&", "&amp;")
      .replaceAll("<", "&lt;")
      .replaceAll(">", "&gt;")
  );
}

/** "A" for 0, and "AA" for 26. */
function lettersOf(column: number): string {
  return (column < 26 ? "" : lettersOf(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));
}

/** A workbook counts days from 30 December 1899. */
function daysUntil(moment: string): number {
  return (Date.parse(moment) - Date.UTC(1899, 11, 30)) / DAY_MS;
}

/** Widths come before the rows, so they go by the first. An empty column may yet hold a time, which must fit to be read. */
function widthOfColumn(heading: string, firstRows: readonly Row[], column: number): number {
  const widths = firstRows.flatMap(({ [column]: cell = null }) => (cell === null ? [] : widthOf(cell)));
  const forCells = widths.length === 0 ? TIME_WIDTH : Math.min(WIDEST, Math.max(NARROWEST, ...widths));
  // Half of a heading's length leaves a line to spare for where its words break.
  return Math.max(forCells, Math.ceil(heading.length / 2) + 2);
}

function widthOf(cell: NonNullable<Cell>): number {
  if (cell instanceof Date) return TIME_WIDTH;
  if (typeof cell !== "object") return String(cell).length + 2;
  return "day" in cell ? DAY_WIDTH : cell.answer.length + 2;
}
