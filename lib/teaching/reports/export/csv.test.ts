import { buffer } from "node:stream/consumers";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { fileName } from "./cells";
import { writeCsv } from "./csv";

async function written([headings, ...rows], timeZone = "UTC") {
  return String(await buffer(writeCsv({ headings, batches: [[], rows] }, timeZone)));
}

const readBack = async (text) => Papa.parse(await written([[text, 1]]), { delimiter: "," }).data[0][0];

test("a file has a byte order mark, CRLF, bare numbers and the class's own time", async () => {
  const rows = [
    ["Chloé", 'Say "hi", Ōta', null],
    [3, new Date("2026-06-30T23:30:00Z"), ""],
  ];
  expect(await written(rows, "Europe/London")).toBe(
    '\uFEFF"Chloé","Say ""hi"", Ōta",\r\n3,"2026-07-01 00:30:00",""\r\n',
  );
});

test("a day is left for the spreadsheet to read, and an answer is text like any other", async () => {
  const row = [{ day: "2026-09-03" }, { answer: "56" }, { answer: "3/4" }];
  expect(await written([row])).toBe(`\uFEFF"2026-09-03","56","'3/4"\r\n`);
});

test.each([
  "=1+1",
  " =1+1",
  "+44",
  "-3 + 5",
  "@SUM(A1)",
  "=1\n+1",
  "\t1",
  "3/4",
  "8 - 3",
  "(3)",
  "1,2",
  "007",
  "1e5",
  "TRUE",
  "May 5",
  "5-May",
])("%j is marked as text", async (text) => expect(await readBack(text)).toBe(`'${text}`));

test.each(["Anne-Marie", "May", "O'Brien", "56", "2 + 3 × 4", "Make 15 from 10, 2"])("%j is left alone", async (text) =>
  expect(await readBack(text)).toBe(text),
);

test("a file's name keeps only plain letters and digits", () => {
  expect(fileName("reckon", 'Élèves "5"/..\r\nX: y', "五年", "2026-09-03")).toBe("reckon-eleves-5-x-y-2026-09-03");
});
