import Papa from "papaparse";
import { type Cell, clockIn, type Row, type Table, WHOLE_NUMBER } from "./cells";

const MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*";

/** What a spreadsheet would run as a formula, or turn into a date, a number or a truth value. */
const MISREAD = [
  /^\s*[=+\-@＝＋－＠]|^[\t\r\n]/,
  /^[\d\s/.,:%()$£€-]+$/,
  /^\s*([\d.]+e[+-]?\d+|true|false)\s*$/i,
  new RegExp(`^\\s*(\\d+[ /-]*${MONTH}|${MONTH}[ /-]*\\d)[\\d\\s,/-]*$`, "i"),
];

function asText(text: string): string {
  return !WHOLE_NUMBER.test(text) && MISREAD.some((pattern) => pattern.test(text)) ? `'${text}` : text;
}

/** Excel reads a file as UTF-8 only when it opens with a byte order mark. */
export async function* writeCsv({ headings, batches }: Table, timeZone: string): AsyncGenerator<string> {
  const clock = clockIn(timeZone);

  function written(cell: Cell): string | number | null {
    if (cell === null || typeof cell === "number") return cell;
    if (typeof cell === "string") return asText(cell);
    if (cell instanceof Date) return clock(cell);
    return "day" in cell ? cell.day : asText(cell.answer);
  }

  function lines(rows: readonly Row[]): string {
    const cells = rows.map((row) => row.map(written));
    return `${Papa.unparse(cells, { newline: "\r\n", quotes: (cell: unknown) => typeof cell === "string" })}\r\n`;
  }

  yield `\uFEFF${lines([headings])}`;
  for await (const rows of batches) if (rows.length > 0) yield lines(rows);
}
