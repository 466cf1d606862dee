import { renderToStaticMarkup } from "react-dom/server";
import { describe, expect, test } from "vitest";
import { fractionOf } from "@/lib/games/fraction-card";
import { PACK_NAMES, PACKS } from "@/lib/games/fraction-packs";
import { seeded } from "@/lib/games/random";
import { checkOf } from "@/lib/learning/checks/forms";
import { printSum } from "@/lib/learning/evidence";
import { STOPS } from "@/lib/learning/path/stops";
import { factOfSum } from "@/lib/learning/skills/facts";
import { SKILLS } from "@/lib/learning/skills/skills";
import { sum } from "@/lib/math/lists";
import { factsIn, SUM_FACTS, SUM_SKILLS } from "@/lib/play/questions/subject";
import { practicesFor } from "@/lib/teaching/list";
import { dealExercises } from "@/lib/teaching/match-and-mix/exercises";
import { dealSheetSums } from "@/lib/teaching/questions/sheet-sums";
import { dealPuzzles, EVERY_PAIR } from "@/lib/teaching/sumtate/puzzles";
import { worksheetAddress } from "@/lib/teaching/worksheet-address";
import { printoutFor } from "./screens/print-menu";
import { worksheetAt } from "./worksheet";

const url = new URL("https://school.test");
const sheetAt = (query) => worksheetAt({ query: new URLSearchParams(query), url, curriculum: "england" });
const drawn = (work, seed = 1) =>
  renderToStaticMarkup(sheetAt(`${worksheetAddress("c", work).split("?")[1]}&seed=${seed}&cards=1`).pages);
const SEEDS = [1, 2, 3];

describe("a worksheet", () => {
  const topics = Object.values(SKILLS).flatMap(({ topic }) => topic ?? []);

  test("of every skill and stop is a page of questions, and a page of answers", () => {
    const works = [
      ...topics.flatMap((topic) => practicesFor(topic)),
      ...STOPS.flatMap(({ deals }) => deals).filter(({ game }) => game !== "adsumudi"),
      { game: "path", stop: "count-on" },
    ];
    for (const work of works) expect(drawn(work).match(/<section/g), JSON.stringify(work)).toHaveLength(2);
  }, 30_000);

  test.each([
    { game: "adsumudi" },
    { game: "sumtate", mode: "gentle" },
    { game: "match-and-mix", pack: "decimals" },
    { game: "questions" },
  ])("of $game is the same at the same address, and another with another seed", (practice) => {
    const questions = (seed) => drawn(practice, seed).replaceAll(`Sheet ${seed}`, "");
    expect(questions(7)).toBe(questions(7));
    expect(questions(8)).not.toBe(questions(7));
  });

  test("of whole tables is headed by them", () => {
    expect(drawn(practicesFor({ kind: "tables", tables: [7, 8] }).at(-1))).toContain("Answers · The 7 and 8 tables");
  });

  test("is offered for no check or session", () => {
    expect(worksheetAddress("c", checkOf({ kind: "carrying" }, 1, 0))).toBeNull();
    expect(worksheetAddress("c", { game: "today" })).toBeNull();
  });

  test.each([
    ["level=tricky&seed=1", /level must be/],
    ["cards=0&seed=1", /1 to 24/],
    ["cards=25&seed=1", /1 to 24/],
    ["seed=x", /seed/],
    ["practice={&seed=1", /cannot be read/],
    ['practice={"game":"adsumudi","operators":["-"],"focus":{"kind":"tables","tables":[7]}}&seed=1', /needs × or ÷/],
    ['practice={"game":"match-and-mix","pack":"parts","kinds":["2/7"]}&seed=1', /no cards for 2\/7/],
    ['practice={"game":"questions","skill":"juggling"}&seed=1', /juggling/],
  ])("at %s is refused with its cause", (query, problem) => expect(sheetAt(query)).toMatch(problem));

  test.each([
    ["", null],
    ["level=hard", "/teach/c/print/worksheets?level=hard"],
    ["pupils=a,b", "/teach/c/print/parents?pupils=a,b"],
    [
      'practice={"game":"sumtate","mode":"gentle"}',
      '/teach/c/print/worksheets?practice={"game":"sumtate","mode":"gentle"}',
    ],
  ])("or another printout is where a link to Print with %j leads", (query, printout) => {
    const link = printoutFor("c", new URLSearchParams(query));
    expect(link && decodeURIComponent(link)).toBe(printout);
  });
});

test("a row of tiles has one answer and none shorter, and the sheet asks for the pair that was set", () => {
  for (const [seed, pair] of EVERY_PAIR.entries()) {
    const { ofTwo, ofThree, gaps } = dealPuzzles([pair], seeded(seed));
    for (const [size, puzzles] of [
      [2, ofTwo],
      [3, ofThree],
    ]) {
      for (const { target, tiles, take } of puzzles) {
        const choices = Array.from({ length: 32 }, (_, bits) => [...tiles.keys()].filter((at) => (bits >> at) & 1));
        const ways = choices.filter((places) => places.length <= size && sum(places.map((at) => tiles[at])) === target);
        expect(ways).toEqual([take]);
        expect(take).toHaveLength(size);
      }
    }
    expect(ofTwo.map(({ tiles, take }) => take.map((at) => tiles[at]).sort())).toContainEqual(pair);
    expect(gaps.map((gap) => gap.toSorted())).toContainEqual(pair);
  }
});

test.each([
  ["make 10", EVERY_PAIR.filter((pair) => sum(pair) === 10)],
  ["2 + 2", [[2, 2]]],
  ["9 + 9", [[9, 9]]],
])("a sheet for %s never asks for the same three tiles twice", (_, pairs) => {
  for (let seed = 1; seed <= 20; seed++) {
    const { ofThree } = dealPuzzles(pairs, seeded(seed));
    const threes = ofThree.map(({ tiles, take }) => `${take.map((at) => tiles[at]).sort()}`);
    expect(new Set(threes).size).toBe(4);
  }
});

test.each(PACK_NAMES)(
  "each question on %s has one answer, and the kinds that were confused are side by side",
  (pack) => {
    const worth = (card) => fractionOf(card).shaded / fractionOf(card).parts;
    const kinds = [...new Map(PACKS[pack].toReversed().map((card) => [worth(card), card.split(":")[1]])).values()];
    const choices = [[], ...kinds.flatMap((one, at) => kinds.slice(at).map((other) => [one, other])), kinds];
    for (const [seed, wanted] of choices.entries()) {
      const { matching, sorting, shading } = dealExercises(pack, wanted, seeded(seed));
      expect([matching.length, sorting.cards.length, shading.length]).toEqual([4, 8, 4]);
      for (const { held, others } of matching) {
        expect(new Set(others).size).toBe(4);
        expect(others.filter((card) => worth(card) === worth(held))).toHaveLength(1);
      }
      expect(new Set(sorting.cards.map(worth))).toEqual(new Set(sorting.kinds.map(worth)));
      for (const { number, shapes } of shading) {
        const { shaded, parts } = fractionOf(number);
        const canShow = shapes.filter((shape) => (fractionOf(shape).parts * shaded) % parts === 0);
        expect(canShow.map(worth)).toEqual([worth(number)]);
      }
      if (wanted.length === 2) {
        const values = wanted.map(worth);
        expect(new Set(matching.map(({ held }) => worth(held)))).toEqual(new Set(values));
        for (const { others } of matching) expect(others.map(worth)).toEqual(expect.arrayContaining(values));
      }
    }
  },
);

test("a sheet of sums is full, asks what was set, and repeats no sum in a part", () => {
  for (const facts of [...SUM_SKILLS.map((skill) => factsIn({ skill })), ...SUM_FACTS.map((fact) => [fact])]) {
    const parts = Object.values(dealSheetSums(facts, seeded(facts.length)));
    expect([30, 16, 23], facts.join()).toContain(parts.flat().length);
    for (const sums of parts) expect(new Set(sums.map(printSum)).size).toBe(sums.length);
    const asked = new Set(parts.flat().map(factOfSum));
    expect(facts.filter((fact) => asked.has(fact)).length).toBeGreaterThanOrEqual(Math.min(facts.length, 21));
  }
});

test.each([
  { game: "questions", skill: "tables-to-10" },
  { game: "questions", skill: "past-10" },
  { game: "questions", skill: "within-100" },
  { game: "sumtate", mode: "gentle" },
])("every sum in the key to %j is true, and none is answered on the child's page", (practice) => {
  const sumsOn = (page) => [
    ...page
      .replace(/<span dir="ltr" role="img" aria-label="([^"]*)"[^>]*>/g, "|$1|")
      .replace(/<span class="w-\[6mm\][^>]*>\d+|<\/(p|li|div)>/g, "|")
      .replace(/<[^>]*>/g, "")
      .matchAll(/(\d+(?: ?[+−×÷] ?\d+)+) ?= ?(\d+)/g),
  ];
  const STEPS = { "+": (a, b) => a + b, "−": (a, b) => a - b, "×": (a, b) => a * b, "÷": (a, b) => a / b };
  for (const seed of SEEDS) {
    const [, questions, key] = drawn(practice, seed).split("<section");
    expect(sumsOn(questions)).toEqual([]);
    expect(sumsOn(key)).toHaveLength(questions.match(/<li/g).length);
    for (const [, text, answer] of sumsOn(key)) {
      expect(
        text
          .match(/\d+/g)
          .map(Number)
          .reduce(STEPS[/[+−×÷]/.exec(text)[0]]),
        text,
      ).toBe(Number(answer));
    }
  }
});
