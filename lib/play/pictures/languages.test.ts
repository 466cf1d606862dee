import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { inLanguage } from "#reader";
import { fractionsPicture } from "@/lib/learning/pictures/fractions";
import { picturesOf } from "@/lib/learning/pictures/picture-of";
import { OPERATORS } from "@/lib/math/fraction";
import { getLanguage } from "@/lib/platform/language/languages";
import { maths } from "@/lib/platform/language/notation";
import { draw } from "./drawings/draw";
import { Maths } from "./maths";
import { stepForKey } from "./picture-frame";
import { sentenceOf } from "./sentence";

const reading = (id, work) => inLanguage(getLanguage(id), work);
const unmarked = (text) => text.replace(/[\u2066-\u2069\u200e]/g, "");

test.each([
  ["es", "0,5 = 1/2."],
  ["ar", "0.5 = 1/2."],
  ["ar-arab", "٠٫٥ = ١/٢."],
])("in %s, a caption's decimal is written %s", (id, written) => {
  const { end } = fractionsPicture(["decimal:5/10", "numeral:1/2"]);
  expect(unmarked(reading(id, () => sentenceOf(end)))).toContain(written);
});

test.each([
  ["ar-arab", "1/2 + 3/4", ["١", "٢", "٣", "٤"]],
  ["ar-arab", "(1 + 2)/4 = ?", ["١ + ٢", "٤"]],
  ["ar-arab", "3/", ["٣", ""]],
  ["es", "(1 × 2)/(3 × 4)", ["1 · 2", "3 · 4"]],
])("in %s, the fractions of %s are stacked", (id, sum, rows) => {
  const markup = reading(id, () => renderToStaticMarkup(createElement(Maths, null, maths(sum))));
  const stacked = [...unmarked(markup).matchAll(/<span[^>]*>([^<]*)<\/span>/g)];
  expect(stacked.map(([, row]) => row.replaceAll("\u00a0", " ").trim())).toEqual(rows);
});

test("with Arabic-Indic digits, no picture of a sum says or shows a Latin letter or digit", () => {
  const numbers = ["-3", "0", "3/4", "4", "8", "17", "96"];
  const steps = numbers
    .flatMap((left) => numbers.flatMap((right) => OPERATORS.map((operator) => ({ left, operator, right }))))
    .flatMap((sum) => picturesOf(sum, "5"))
    .flatMap((picture) => [...picture.steps, picture.end]);
  reading("ar-arab", () => {
    for (const step of steps) {
      const drawn = renderToStaticMarkup(draw(step.drawing)).match(/(?<=aria-label=")[^"]+|(?<=>)[^<]+/g);
      expect([sentenceOf(step), ...drawn].join()).not.toMatch(/\w/);
    }
  });
});

test("the arrow that goes on points the way that the reader reads", () => {
  const steps = (id) => reading(id, () => ["ArrowRight", "ArrowLeft", "PageDown"].map(stepForKey));
  expect([steps("es"), steps("ar")]).toEqual([
    [1, -1, 1],
    [-1, 1, 1],
  ]);
});
