import fc from "fast-check";
import { expect, test } from "vitest";
import { LANGUAGES, pathIn } from "@/lib/platform/language/languages";
import { nextPath } from "./next-path";

test("a path on this site is kept whole", () => {
  expect(nextPath("/solve?numbers=1,2&target=3#top")).toBe("/solve?numbers=1,2&target=3#top");
});

test.each([
  ["/es/invite/abc", "/invite/abc"],
  ["/ar-arab?from=card", "/?from=card"],
  ["/es//other.example", "/other.example"],
  ["/es/.//other.example", "/other.example"],
  ["/ar/\\other.example", "/other.example"],
])("%j loses its language, and stays on this site", (asked, path) => expect(nextPath(asked)).toBe(path));

test.each([
  [undefined],
  [["/a", "/b"]],
  [""],
  ["https://other.example"],
  ["//other.example"],
  ["/\\other.example"],
  ["/\t/other.example"],
  ["/.//other.example"],
  ["javascript:0"],
])("%j leads to the adult's classes", (asked) => expect(nextPath(asked)).toBe("/teach"));

test("a pupil who was going nowhere on this site goes to their own home", () => {
  expect(["/room/BCDFG", "//other.example", "//", null].map((asked) => nextPath(asked, "/"))).toEqual([
    "/room/BCDFG",
    "/",
    "/",
    "/",
  ]);
});

test("nothing leads off the site, or could break a header", () => {
  const unit = fc.constantFrom(
    "/",
    "\\",
    ".",
    "..",
    "%2e",
    "\t",
    "\n",
    "\0",
    "@",
    ":",
    "?",
    "#",
    "é",
    "es",
    "es/",
    "other.example",
  );
  const stays = fc.property(fc.string({ unit, maxLength: 6 }), (rest) => {
    const path = nextPath(`/${rest}`);
    for (const language of LANGUAGES) {
      expect(new URL(pathIn(language, path), "https://school.example/sign-up").origin).toBe("https://school.example");
    }
    expect(path).toMatch(/^[!-~]+$/);
  });
  fc.assert(stays, { seed: 1, numRuns: 2000 });
});
