import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { inLanguage } from "#reader";
import { getLanguage } from "./language/languages";
import { noticePage } from "./notice-page";

const coloursIn = (css: string) => css.split("prefers-color-scheme").map((part) => part.match(/--color-[\w-]+: #\w+/g));

test("its colours are the design's, light and dark", () => {
  const [light, dark] = coloursIn(readFileSync("lib/ui/styles/tokens.css", "utf8"));
  const [ownLight, ownDark] = coloursIn(noticePage({ title: "", message: "" }).html);
  expect(light).toEqual(expect.arrayContaining(ownLight));
  expect(dark).toEqual(expect.arrayContaining(ownDark));
});

test("its words stay text", () => {
  expect(noticePage({ title: "A", message: "<b>&lt;" }).html).toContain("<p>&lt;b>&amp;lt;</p>");
});

test("it has the reader's language and direction, and its links keep them", () => {
  const { html, headers } = inLanguage(getLanguage("ar-arab"), () =>
    noticePage({ title: "", message: "", retryAt: "/teach" }),
  );
  expect(html).toContain('<html lang="ar" dir="rtl">');
  expect(html.match(/(?<=<a href=")[^"]+/g)).toEqual(["/ar-arab/teach", "/ar-arab"]);
  expect(headers.Refresh).toBe("15; url=/ar-arab/teach");
});
