import { buffer } from "node:stream/consumers";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { inLanguage } from "#reader";
import { sheetsOfWorkbook } from "@/lib/people/roster/workbook";
import { getLanguage } from "@/lib/platform/language/languages";
import { writeXlsx } from "./xlsx";

const fileOf = (table) => buffer(writeXlsx(table, "Europe/London", "Pupils"));

/** The cells under the headings, as the file's XML has them: a shared string, or else a number. */
async function written(...row) {
  const parts = unzipSync(await fileOf({ headings: row.map(() => "Heading"), batches: [[row]] }));
  const [sheet, shared] = ["worksheets/sheet1", "sharedStrings"].map((name) => strFromU8(parts[`xl/${name}.xml`]));
  const strings = [...shared.matchAll(/<t\b[^>]*>(.*?)<\/t>/gs)].map(([, text]) => text);
  return [...sheet.matchAll(/<c r="[A-Z]+2"([^>]*)><v>(.*?)<\/v>/g)].map(([, attributes, value]) =>
    attributes.includes('t="s"') ? strings[value] : Number(value),
  );
}

test("numbers and whole answers are numbers, and other answers are text", async () => {
  const answers = ["56", "3/4", "007", "=1+1"].map((answer) => ({ answer }));
  expect(await written(0, 3, ...answers)).toEqual([0, 3, 56, "3/4", "007", "=1+1"]);
});

test("days and times are dates, by the class's clocks", async () => {
  const [day, summer, winter] = await written(
    { day: "2026-07-01" },
    new Date("2026-06-30T23:00:00Z"),
    new Date("2026-01-01T12:00:00Z"),
  );
  // A workbook counts days from 30 December 1899.
  expect([day, summer, winter]).toEqual([46204, 46204, 46023.5]);
});

test.each(["=1+1", "@SUM(A1)", "-3 + 5", "12345", "May 5", " Chloé 五年", "constructor", "__proto__"])(
  "%j is text, with no mark added",
  async (text) => expect(await written(text, text)).toEqual([text, text]),
);

test("text that looks like the file's own markup is escaped", async () => {
  expect(await written("<f>1</f>&", "_x0041_", "a\0\ud800b")).toEqual([
    "&lt;f&gt;1&lt;/f&gt;&amp;",
    "_x005F_x0041_",
    "ab",
  ]);
});

test("an Arabic sheet runs from right to left, and its sums do not", async () => {
  const table = { headings: ["أ", "ب", "ج"], batches: [[["23 − 6", { answer: "8 ÷ 2" }, "ليلى"]]] };
  const partsIn = async (id) => unzipSync(await inLanguage(getLanguage(id), () => fileOf(table)));
  const [arabic, spanish] = [await partsIn("ar"), await partsIn("es")];
  const sheet = strFromU8(arabic["xl/worksheets/sheet1.xml"]);
  expect(sheet).toContain('rightToLeft="1"');
  expect(strFromU8(spanish["xl/worksheets/sheet1.xml"])).toContain('rightToLeft="0"');
  const styles = strFromU8(arabic["xl/styles.xml"]).split("<cellXfs")[1].split("<xf").slice(1);
  const used = [...sheet.matchAll(/<c r="[A-C]2"[^>]* s="(\d+)"/g)].map(([, place]) => styles[place]);
  expect(used.map((style) => style.includes('readingOrder="1"'))).toEqual([true, true, false]);
});

test("a long heading has room to be read", async () => {
  const parts = unzipSync(await fileOf({ headings: ["Puntos de la semana del 2026-11-13"], batches: [[[0]]] }));
  expect(strFromU8(parts["xl/worksheets/sheet1.xml"])).toMatch(/<col [^>]*width="19".*<row r="1" ht="45"/s);
});

test.each([[[]], [[2, 0, 3]]])("batches of %j rows make one sheet, past column Z", async (sizes) => {
  const rowOf = (name) => Array.from({ length: 28 }, (_, column) => `${name} ${column}`);
  const batches = sizes.map((size, batch) => Array.from({ length: size }, (_, line) => rowOf(`${batch} ${line}`)));
  const [{ name, rows }] = sheetsOfWorkbook(await fileOf({ headings: rowOf("Heading"), batches }));
  expect([name, rows.map(({ cells }) => cells)]).toEqual(["Pupils", [rowOf("Heading"), ...batches.flat()]]);
});
