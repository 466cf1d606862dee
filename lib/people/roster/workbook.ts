/** Reads only the cells that hold something, where a spreadsheet library would make room for a sheet's whole range. */
import { Parser } from "saxen";
import { wordsOf } from "@/lib/platform/language/words";
import { Refused } from "@/lib/platform/refused";
import { MOST_CELLS, MOST_COLUMNS, MOST_ROWS, tooManyCells, unreadable } from "./limits";
import { type Row, type Sheet, tidy } from "./sheet";
import { unpack } from "./unpack";

const WORDS = wordsOf("rosterFiles");

const OTHER_ZIPS: readonly [RegExp, keyof typeof WORDS.kinds][] = [
  [/^content\.xml$/, "openDocument"],
  [/\.iwa$|^index\.zip$/, "apple"],
  [/^word\//, "word"],
  [/^xl\/workbook\.bin$/, "binaryWorkbook"],
  [/\.csv$/, "zip"],
];

type Attribute = (name: string) => string;

/** `closed` is given the value or text that has gone by since the last `c` or `si` opened, less phonetic guides. */
function walk(
  xml: string,
  opened: (tag: string, attribute: Attribute) => void,
  closed?: (tag: string, text: string) => void,
): void {
  const local = (name: string): string => name.slice(name.indexOf(":") + 1);
  const parser = new Parser();
  let [text, inside, phonetic] = ["", "", false];
  const hear = (piece: string): void => {
    if ((inside === "t" || inside === "v") && !phonetic) text += piece;
  };
  parser.on("openTag", (name, attributes, decode) => {
    inside = local(name);
    if (inside === "c" || inside === "si") text = "";
    if (inside === "rPh") phonetic = true;
    opened(inside, (wanted) => decode(Object.entries(attributes()).find(([key]) => local(key) === wanted)?.[1] ?? ""));
  });
  parser.on("text", (piece, decode) => hear(decode(piece)));
  parser.on("cdata", hear);
  parser.on("closeTag", (name) => {
    inside = "";
    if (local(name) === "rPh") phonetic = false;
    closed?.(local(name), text);
  });
  parser.parse(xml);
}

const textOf = (stored: string): string =>
  tidy(stored.replace(/_x([\dA-F]{4})_/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16))));

/** 1 for "A7", 27 for "AA7". */
const columnOf = (reference: string): number =>
  [...(/^[A-Z]{1,4}/.exec(reference)?.[0] ?? "")].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);

function shown(type: string, stored: string, strings: readonly string[]): string {
  if (stored === "" || type === "e") return "";
  if (type === "b") return stored === "1" ? "true" : "false";
  if (type === "s") return strings[Number(stored)] ?? damaged();
  // An id may be stored as 1.3001E4 or 13001.0.
  return (type === "" || type === "n") && Number.isSafeInteger(Number(stored))
    ? String(Number(stored))
    : textOf(stored);
}

function rowsOf(xml: string, strings: readonly string[], room: { cells: number; rows: number }): Row[] {
  const rows: Row[] = [];
  let cells: string[] = [];
  let [line, column, type, hidden] = [0, 0, "", false];
  walk(
    xml,
    (tag, attribute) => {
      if (tag === "c") [column, type] = [columnOf(attribute("r")) || column + 1, attribute("t")];
      if (tag === "row") [line, column, cells] = [Number(attribute("r")) || line + 1, 0, []];
      if (tag === "row") hidden = /1|true/.test(attribute("hidden"));
    },
    (tag, stored) => {
      if (tag === "row" && cells.length > 0) {
        rows.push({ line, cells, hidden });
        room.rows -= 1;
      }
      const value = tag === "c" ? shown(type, stored, strings) : "";
      if (value === "") return;
      room.cells -= Math.max(1, column - cells.length);
      if (column > MOST_COLUMNS || room.cells < 0 || room.rows < 0) throw tooManyCells();
      while (cells.length < column) cells.push("");
      cells[column - 1] = value;
    },
  );
  return rows;
}

function damaged(): never {
  throw unreadable(WORDS.damaged);
}

/** The parts that a part points at, by each link's id and by its kind. Writers name and place them as they like. */
// Not translated: the names are those of XML's attributes.
function linksOf(parts: Map<string, string>, from: string): Map<string, string> {
  const links = new Map<string, string>();
  walk(parts.get(from.replace(/[^/]*$/, "_rels/$&.rels")) ?? "<none/>", (_, attribute) => {
    const path = decodeURI(new URL(attribute("Target"), `file:///${from}`).pathname.slice(1)).toLowerCase();
    links.set(attribute("Id"), path).set(attribute("Type").replace(/^.*\//, ""), path);
  });
  return links;
}

function sheetsOf(parts: Map<string, string>): Sheet[] {
  const main = linksOf(parts, "").get("officeDocument") ?? "xl/workbook.xml";
  const workbook = parts.get(main);
  if (!workbook || main.startsWith("word/")) {
    const kind = OTHER_ZIPS.find(([pattern]) => [...parts.keys()].some((name) => pattern.test(name)))?.[1] ?? damaged();
    throw unreadable(`${WORDS.kinds[kind]} ${WORDS.whatIsRead}`);
  }
  const paths = linksOf(parts, main);
  const strings: string[] = [];
  walk(
    parts.get(paths.get("sharedStrings") ?? "xl/sharedstrings.xml") ?? "<sst/>",
    () => undefined,
    (tag, text) => tag === "si" && strings.push(textOf(text)),
  );
  const sheets: Sheet[] = [];
  const room = { cells: MOST_CELLS, rows: MOST_ROWS };
  walk(workbook, (tag, attribute) => {
    if (tag !== "sheet" || /hidden/i.test(attribute("state"))) return;
    const path = paths.get(attribute("id")) ?? "";
    sheets.push({ name: tidy(attribute("name")), rows: rowsOf(parts.get(path) ?? damaged(), strings, room) });
    // No part is read twice, however many sheets point at it.
    parts.delete(path);
  });
  return sheets;
}

/** The sheets that are not hidden, in order. */
export function sheetsOfWorkbook(bytes: Uint8Array): Sheet[] {
  try {
    return sheetsOf(unpack(bytes));
  } catch (error) {
    if (error instanceof Refused) throw error;
    return damaged();
  }
}
