import { expect, test } from "vitest";
import { inLanguage } from "#reader";
import { getLanguage } from "@/lib/platform/language/languages";
import { givenWords, titleOfTopic } from "./checks";
import { cardName, sightingWords } from "./mistakes";

const shownIn = (id, words) => inLanguage(getLanguage(id), words).replace(/[\u200e\u2066-\u2069]/g, "");

test.each([
  ["es", [7], "La tabla del 7"],
  ["es", [8, 7], "Las tablas del 7 y 8"],
  ["ar-arab", [8, 7], "جدولا ضرب ٧ و٨"],
])("in %s, the tables %j are “%s”", (id, tables, title) => {
  expect(shownIn(id, () => titleOfTopic({ kind: "tables", tables }))).toBe(title);
});

test("a wrong answer has the reader's own signs, digits and decimal point", () => {
  const fact = { left: 56, operator: "/", right: 8 };
  expect(shownIn("es", () => sightingWords({ as: "step", fact, said: 6 }))).toBe("56 : 8 con respuesta 6");
  expect(shownIn("ar-arab", () => givenWords({ kind: "sum", ...fact }, "-6"))).toBe("٥٦ ÷ ٨ والإجابة −٦");
  expect(shownIn("es", () => cardName("decimal:5/10"))).toBe("0,5");
  expect(shownIn("ar-arab", () => cardName("ring:1/3"))).toBe("١/٣ من حلقة");
});
