import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { currentLanguage, inLanguage } from "#reader";
import { dayWords, momentWords } from "../day-words";
import { ENGLISH, getLanguage, LANGUAGES, pathIn, splitPath } from "./languages";
import { listed } from "./lists";
import { figure, isolated, maths, plainMaths, withLocalMaths } from "./notation";
import { wordsOf } from "./words";

const IDS = ["en", "es", "ar", "ar-arab"];

/** With the marks that are not drawn made plain: ⟦left to right⟧ and ⟨its own direction⟩. */
function read(id, work) {
  return inLanguage(getLanguage(id), work)
    .replace(/\u2066([^\u2069]*)\u2069/g, "⟦$1⟧")
    .replace(/[\u2067\u2068]([^\u2069]*)\u2069/g, "⟨$1⟩")
    .replaceAll("\u200e", "");
}

test.each([
  ["en", "12 ÷ 4 × 0.5", "12 ÷ 4 × 0.5"],
  ["es", "12 ÷ 4 × 0.5", "12 : 4 · 0,5"],
  ["ar", "12 ÷ 4 × 0.5", "⟦12 ÷ 4 × 0.5⟧"],
  ["ar-arab", "12 ÷ 4 × 0.5", "⟦١٢ ÷ ٤ × ٠٫٥⟧"],
  ["ar-arab", 120, "١٢٠"],
  ["ar-arab", "−3", "⟦−٣⟧"],
  ["ar", "×", "×"],
])("in %s, %s is written %s", (id, written, shown) => expect(read(id, () => maths(written))).toBe(shown));

test("each Arabic-Indic number in a sum is kept from pulling the next sign to its left", () => {
  expect(inLanguage(getLanguage("ar-arab"), () => maths("42 − 17"))).toBe("\u2066٤٢\u200e − ١٧\u200e\u2069");
});

test.each([
  ["إذن 42 − 17 = 25.", "إذن ⟦42 − 17 = 25⟧."],
  ["احسب (2 + 3) × 4 الآن", "احسب ⟦(2 + 3) × 4⟧ الآن"],
  ["جدول (مثل 7 × 8)", "جدول (مثل ⟦7 × 8⟧)"],
  ["(7 × 8 مثلًا)", "(⟦7 × 8⟧ مثلًا)"],
  ["الناتج −3 أو 3/4", "الناتج ⟦−3⟧ أو ⟦3/4⟧"],
  ["5 × ? = 15", "⟦5 × ? = 15⟧"],
  ["3 من 4", "3 من 4"],
])("the sums in %s run left to right", (sentence, shown) => {
  expect(read("ar", () => withLocalMaths(sentence))).toBe(shown);
});

test("a Latin name keeps its own digits", () => {
  expect(read("ar-arab", () => withLocalMaths("12 صفحة، A4، UTF-16"))).toBe("١٢ صفحة، A4، UTF-16");
});

test.each(LANGUAGES.map(({ id }) => id))("a voice gets the usual signs back from %s", (id) => {
  expect(read(id, () => plainMaths(maths("(8 ÷ 2) × 3"))).replace(/\p{Nd}/gu, "n")).toBe("(n ÷ n) × n");
});

test("counts take the language's plural forms and grouping", () => {
  const stars = (id) => [1, 2, 3, 11].map((count) => read(id, () => wordsOf("ui").stars({ count })));
  expect(stars("en")).toEqual(["1 star", "2 stars", "3 stars", "11 stars"]);
  expect(stars("ar-arab")).toEqual(["نجمة واحدة", "نجمتان", "٣ نجوم", "١١ نجمة"]);
  expect(IDS.map((id) => read(id, () => figure(12000.5)))).toEqual(["12,000.5", "12.000,5", "12,000.5", "١٢٬٠٠٠٫٥"]);
  expect(read("es", () => wordsOf("pager").more({ count: 12000 }))).toBe("12.000 más");
});

test.each(LANGUAGES)("a small count is written as Intl would write it in $id", ({ id, locale }) => {
  const counts = [...Array(1002).keys(), -1, 0.5];
  const written = inLanguage(getLanguage(id), () => counts.map((count) => figure(count)));
  expect(written).toEqual(counts.map(new Intl.NumberFormat(locale).format));
});

test("someone's own text stays as it is, and sits apart in a sentence of another script", () => {
  const found = (id, find) => read(id, () => wordsOf("pager").notFound({ find }));
  expect(found("ar-arab", "Year 4 × 2")).toBe("لا يوجد اسم فيه «⟨Year 4 × 2⟩»");
  expect(found("ar-arab", "5.2")).toBe("لا يوجد اسم فيه «⟨5.2⟩»");
  expect(found("es", "A×B {x} <b> \ue000")).toBe("Ningún nombre contiene «A×B {x} <b> \ue000»");
  expect(found("en", "ليلى")).toBe("No name has “⟨ليلى⟩”");
  expect(isolated("Amara")).toBe("Amara");
});

test("a tag is drawn round its words, which stay text", () => {
  const drawn = wordsOf("localWarning").why({
    host: "<i>",
    b: (host) => <b>{host}</b>,
    code: (typed) => <code>{typed}</code>,
  });
  expect(renderToStaticMarkup(drawn)).toMatch(/^They lead to <b>&lt;i&gt;<\/b>, .* <code>reckon --lan<\/code> and/);
});

test("lists and days are the language's own", () => {
  expect([[], ["a"], [1, 2, 3]].map((items) => listed(items, "or"))).toEqual(["", "a", "1, 2 or 3"]);
  expect(read("ar-arab", () => listed([1, 2, 3]))).toBe("١ و٢ و٣");
  expect(IDS.map((id) => read(id, () => dayWords("2026-09-03")).replace(/[⟨⟩]/g, ""))).toEqual([
    "Thu 3 Sep",
    "jue 3 sept",
    "الخميس 3 سبتمبر",
    "الخميس ٣ سبتمبر",
  ]);
  expect(momentWords(new Date("2026-09-03T23:05Z"), "Europe/Madrid")).toBe("Fri 4 Sep, 01:05");
});

test.each([
  ["and", "Inés", "Ana e Inés"],
  ["and", "Íñigo", "Ana e Íñigo"],
  ["and", "Hilda", "Ana e Hilda"],
  ["and", "Ian", "Ana y Ian"],
  ["and", "Omar", "Ana y Omar"],
  ["or", "Óscar", "Ana u Óscar"],
  ["or", "Inés", "Ana o Inés"],
  ["or", 80, "Ana u 80"],
  ["or", 11, "Ana u 11"],
  ["or", 110, "Ana o 110"],
])("Spanish words its %s to suit %s", (joiner, last, expected) => {
  expect(read("es", () => listed(["Ana", last], joiner))).toBe(expected);
});

test("an Arabic list of numbers runs from right to left, though it has no letter", () => {
  expect(inLanguage(getLanguage("ar"), () => isolated(listed([1, 2, 3], "comma")))).toBe("\u20671، 2، 3\u2069");
});

test("an Arabic day runs from right to left inside a sentence", () => {
  expect(inLanguage(getLanguage("ar"), () => isolated(dayWords("2026-09-03")))).toMatch(/^\u2067/);
});

test("requests that overlap each keep their own language", async () => {
  const later = async () => {
    await new Promise(setImmediate);
    return wordsOf("ui").close;
  };
  const closes = await Promise.all(IDS.map((id) => inLanguage(getLanguage(id), later)));
  expect(closes).toEqual(["Close", "Cerrar", "إغلاق", "إغلاق"]);
  expect(currentLanguage()).toBe(ENGLISH);
});

test.each([
  ["/", "/es"],
  ["/?a=1", "/es?a=1"],
  ["/ar/teach?next=/ar#top", "/es/teach?next=/ar#top"],
  ["/ar-arab", "/es"],
  ["/establish", "/es/establish"],
  ["?page=2", "?page=2"],
  ["https://school.example/", "https://school.example/"],
])("in Spanish, %s is %s", (address, spanish) => expect(pathIn(getLanguage("es"), address)).toBe(spanish));

test.each(["/es//site.example", "/es/\\site.example", "/es/\t/site.example"])("%j stays on this site", (address) => {
  expect(splitPath(address).path).toBe("/site.example");
});

test("a row of numbers in a sentence is kept left to right as a whole", () => {
  const said = () => wordsOf("cardProblems").notACardLine({ example: maths("10 2 13 6 4 = 15"), text: "x" });
  expect(read("ar", said)).toContain("⟦10 2 13 6 4 = 15⟧");
});

test("an isolated name is not taken for a sum", () => {
  expect(read("ar-arab", () => wordsOf("lists").item({ item: isolated("4/1") }))).toContain("4/1");
});

test("semicolons stand between all the items of a list", () => {
  expect(listed(["a, b", "c", "d"], "semicolon")).toBe("a, b; c; d");
  expect(listed([], "semicolon")).toBe("");
});
