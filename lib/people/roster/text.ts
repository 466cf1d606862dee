/** Cuts text into rows and cells. The hard part is the comma, which parts columns, or pupils, or "Last, First". */
import Papa from "papaparse";
import { wordsOf } from "@/lib/platform/language/words";
import { headingScore as scoreOf } from "./headings";
import { MOST_COLUMNS, MOST_PUPILS, MOST_ROWS, tooManyCells, tooManyPupils, unreadable } from "./limits";
import { bare, isFullName, isName, isSuffix, lessNames } from "./names";
import { filled, mostly, type Row, tidy } from "./sheet";
import { titleOf } from "./skips";

const WORDS = wordsOf("rosterFiles");

const SEPARATORS = ["\t", ";", "|", ","];
const SAMPLE_LINES = 60;

/** "Smith, Zak" is no row of headings. */
const headingScore = (cells: readonly string[]): number => scoreOf(cells.filter(lessNames));

/** A row of a table copied from a PDF: a name, and after only a space a date, an id or a class. */
const isPrinted = (line: string): boolean =>
  /^(?:\d+[.)]? )?[^\d,;|\t]+(?:, [^\d,;|\t]+)? [A-Z]?\d[\w./-][^,;|\t]*$/.test(line.slice(0, 200)) &&
  !titleOf([tidy(line).replace(/20\d\d/g, "")]);

/** Excel's ="007" keeps an id's zeros. */
const unwrap = (cell: string): string => tidy(cell).replace(/^="(.*)"$/, "$1");

const numbered = (lines: readonly (readonly string[])[]): Row[] =>
  lines.map((cells, index) => ({ line: index + 1, cells: cells.map(unwrap) })).filter((row) => row.cells.some(Boolean));

function parse(text: string, delimiter: string): Papa.ParseResult<string[]> {
  // A quotation mark opens a cell even after a space.
  const snug = text.replace(/([,;|\t]) {1,8}"(?=[^",;|\t\n])/g, '$1"');
  return Papa.parse<string[]>(snug, { delimiter, newline: "\n" });
}

function separatorOf(sample: readonly string[]): string | undefined {
  const trials = SEPARATORS.map((separator) => {
    const { data } = parse(sample.join("\n"), separator);
    const split = data.filter((cells) => cells.length > 1);
    const headings = Math.max(0, ...split.map((cells) => headingScore(cells.slice(0, MOST_COLUMNS).map(tidy))));
    return { separator, headings, share: split.length / data.length };
  });
  const headed = trials.reduce((best, trial) => (trial.headings > best.headings ? trial : best));
  if (headed.headings > 1) return headed.separator;
  const common = trials.find(({ share }) => share >= 0.5) ?? trials.find(({ share }) => share > 0);
  if (common?.separator !== "," || headed.headings > 0) return common?.separator;
  // Commas that a person typed have a space after them, and in a name there is only one.
  const typed = (line: string): boolean => {
    const [, ...rest] = line.split(",").filter((part) => part.trim() && !isSuffix(part.trim()));
    return (
      rest.length === 0 || (rest.length === 1 && rest.every((part) => /^\s/.test(part) && isName(bare(tidy(part)))))
    );
  };
  if (sample.some((line) => /,\s*"/.test(line))) return ",";
  const headedAlone = sample.some((line) => !line.includes(",") && headingScore([tidy(line)]) > 0);
  const withCommas = sample.filter((line) => line.includes(","));
  return mostly(withCommas, typed) || (headedAlone && withCommas.every((line) => /^[^,]*,[^,\d@]+$/.test(line)))
    ? undefined
    : ",";
}

/** Names that run on, as in a sentence or an email's "To" line. */
function runOn(lines: readonly string[]): string[] | undefined {
  const separator = [";", "\t", ","].find((mark) => lines.some((line) => line.includes(mark)));
  if (!separator || (lines.length > 1 && !lines.some((line) => line.includes(`${separator} `)))) return undefined;
  const parts: string[] = [];
  const withoutAddresses = lines.join("\n").replace(/ ?<[^<>\s@]{1,64}@[^<>\s]{1,200}>/g, "");
  const { data, errors } = parse(withoutAddresses, separator);
  if (errors.length > 0) return undefined;
  for (const cell of data.flat()) {
    const part = tidy(cell);
    if (isSuffix(part)) parts.push(`${parts.pop() ?? ""} ${part}`);
    else if (part) parts.push(part);
    if (parts.length > 2 * MOST_PUPILS) throw tooManyPupils();
  }
  const names = parts.map(bare);
  if (names.length <= lines.length || !names.every(isName) || headingScore(parts) > 0) return undefined;
  const isList =
    lines.length === 1
      ? names.length > 2 || names.every(isFullName)
      : names.length > 2 * lines.length && names.every(isFullName);
  return isList ? [...parts.slice(0, -1), ...(parts.at(-1) ?? "").split(/(?:^| )(?:and|&) /)] : undefined;
}

/** Mends `Okafor, Amara,5B`, where a name that needed quotation marks has made its row too long. */
function rejoin(lines: readonly string[][]): string[][] {
  const headings = lines.slice(0, SAMPLE_LINES).find((cells) => cells.length > 1 && headingScore(cells.map(tidy)) > 0);
  return lines.map((cells) => {
    if (!headings || cells.length !== headings.length + 1) return cells;
    const at = cells.findIndex((cell, index) => index > 0 && /^ \S/.test(cell));
    return at < 0 ? cells : [...cells.slice(0, at - 1), `${cells[at - 1]},${cells[at]}`, ...cells.slice(at + 1)];
  });
}

export function rowsOfText(raw: string): Row[] {
  const whole = raw.replace(/^\ufeff+|^```\w*$/gm, "").replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, "\n");
  const declared = /^"?sep=(.)"?[,;\t]*\n/i.exec(whole);
  const text = declared ? whole.slice(declared[0].length - 1) : whole;
  const lines = text.split("\n");
  const written = lines.filter((line) => /[^\s,;]/.test(line));
  if (written.length > MOST_ROWS || lines.length > 11 * MOST_ROWS) throw tooManyCells();

  const list = !declared && written.length <= SAMPLE_LINES ? runOn(written) : undefined;
  if (list) return numbered(list.map((name) => [name]));

  const sample = written.slice(0, SAMPLE_LINES).map((line) => line.slice(0, 20_000));
  const printed = sample.filter(isPrinted).length * 2 >= sample.length;
  const separator = declared?.[1] ?? (printed ? undefined : separatorOf(sample));
  if (!separator) {
    // A printed report lines its columns up with spaces.
    const aligned = sample.some((line) => headingScore(line.trim().split(/ {2,}/).map(tidy)) > 1);
    const unquoted = (line: string): string =>
      tidy(line).replace(/^"(.*)"$/, (_, inner: string) => inner.replaceAll('""', '"'));
    const hasSex = sample.filter(isPrinted).every((line) => / [MFW] [A-Z]?\d/.test(line));
    const data = hasSex ? /(\S*\d\S*| [MFW](?= ))/ : /(\S*\d\S*)/;
    const cellsOf = (line: string): string[] =>
      printed && isPrinted(line) ? tidy(line).split(data).filter(tidy) : [unquoted(line)];
    return numbered(lines.map((line) => (aligned ? line.trim().split(/ {2,}/, MOST_COLUMNS) : cellsOf(line))));
  }
  const { data, errors } = parse(text, separator);
  if (data.some((cells) => cells.length > MOST_COLUMNS)) throw tooManyCells();
  const broken = errors.find(({ type }) => type === "Quotes");
  if (broken) {
    throw unreadable(WORDS.strayQuote({ row: (broken.row ?? 0) + 1 }));
  }
  return numbered(separator === "," ? rejoin(data) : data).filter((row) =>
    filled(row).some((cell) => /[^-:= ]/.test(cell)),
  );
}
