import { strToU8, zipSync } from "fflate";

type Cell = string | number;

const escaped = (text: string) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

/** An .xlsx with shared strings, as Excel writes one. A sheet is its rows, or its XML. */
export function workbook(sheets: Record<string, Cell[][] | string>): Uint8Array {
  const strings: string[] = [];
  const cell = (value: Cell, column: number, line: number) => {
    const at = `r="${String.fromCharCode(65 + column)}${line}"`;
    if (value === "") return "";
    return typeof value === "number"
      ? `<c ${at}><v>${value.toExponential()}</v></c>`
      : `<c ${at} t="s"><v>${strings.push(value) - 1}</v></c>`;
  };
  const xmlOf = (rows: Cell[][]) =>
    `<worksheet><sheetData>${rows.map((row, at) => `<row r="${at + 1}">${row.map((value, column) => cell(value, column, at + 1)).join("")}</row>`).join("")}</sheetData></worksheet>`;
  const names = Object.keys(sheets);
  const parts = {
    ...Object.fromEntries(
      Object.values(sheets).map((sheet, at) => [
        `xl/worksheets/sheet${at}.xml`,
        typeof sheet === "string" ? sheet : xmlOf(sheet),
      ]),
    ),
    "xl/workbook.xml": `<workbook><sheets>${names.map((name, at) => `<sheet name="${name}" r:id="r${at}"${name === "Hidden" ? ' state="hidden"' : ""}/>`).join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${names.map((_, at) => `<Relationship Id="r${at}" Target="worksheets/sheet${at}.xml"/>`).join("")}</Relationships>`,
    "xl/sharedStrings.xml": `<sst>${strings.map((text) => `<si><t>${escaped(text)}</t></si>`).join("")}</sst>`,
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])), { level: 1 });
}
