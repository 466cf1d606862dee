import { describe, expect, test } from "vitest";
import { stepsOf } from "@/lib/math/expression";
import { printFraction } from "@/lib/math/fraction";
import { kindOf } from "../../fraction-card";
import { PACKS } from "../../fraction-packs";
import { LEVELS } from "../../level";
import { richDeal } from "../../match-and-mix/rich-deal";
import { whyUndealable } from "../../practice";
import { seeded } from "../../random";
import { LEAST_SIZE } from "../card";
import { stars } from "../difficulty/model";
import { hintsFor } from "../hints";
import { solve } from "../solver";
import { dealPractice } from "./next-card";

const adsumudi = (choices) => ({ game: "adsumudi", ...choices });
const fact = (left, operator, right) => ({ kind: "facts", facts: [{ left, operator, right }] });

function dealt(choices, level, count = 3) {
  const [cards, random] = [[], seeded(7)];
  while (cards.length < count) cards.push(dealPractice(adsumudi(choices), level, cards, random));
  return cards;
}

const steps = ({ expression }) =>
  stepsOf(expression).map(({ left, operator, right }) => `${printFraction(left)}${operator}${printFraction(right)}`);
const has = (pattern) => (solution) => steps(solution).some((step) => pattern.test(step));
const units = (sign, holds) => (solution) =>
  steps(solution).some((step) => step.includes(sign) && holds(...step.split(sign).map((side) => side % 10)));

// The solver is the judge here. Dealing sums ways by another method.
describe.each([
  ["7 × 8", fact(7, "*", 8), has(/^(7\*8|8\*7)$/)],
  ["12 × 12", fact(12, "*", 12), has(/^12\*12$/)],
  ["8 + 5", fact(8, "+", 5), has(/^(8\+5|5\+8)$/)],
  ["56 ÷ 7", fact(56, "/", 7), has(/^56\/7$/)],
  ["the 6 table", { kind: "tables", tables: [6] }, has(/^6\*|[*/]6$/)],
  ["division", { kind: "operation", operator: "/" }, has(/\//)],
  ["subtraction", { kind: "operation", operator: "-" }, has(/-/)],
  ["carrying", { kind: "carrying" }, units("+", (left, right) => left + right >= 10)],
  ["exchanging", { kind: "exchanging" }, units("-", (left, right) => left < right)],
  ["brackets", { kind: "brackets" }, ({ text }) => text.includes("(")],
])("practice of %s", (_, focus, uses) => {
  test.each(LEVELS)("at %s has cards whose plainest answer uses it, with no way round as short", (asked) => {
    const level = focus.kind === "brackets" && asked === "easy" ? "medium" : asked;
    for (const card of dealt({ focus }, asked)) {
      expect(card).toMatchObject({ level, numbers: { length: 5 } });
      expect(card.target).toBeLessThanOrEqual(144);
      const shortest = solve(card).filter(({ size, plain }) => plain && size === LEAST_SIZE[level]);
      expect(shortest).not.toEqual([]);
      expect(shortest.filter((solution) => !uses(solution))).toEqual([]);
    }
  });
});

test("cards keep to the chosen operations and stars, and hints can finish them", () => {
  for (const card of dealt({ operators: ["+", "*"], stars: [2], level: "medium" }, "easy")) {
    expect([card.level, stars(card)]).toEqual(["medium", 2]);
    expect(hintsFor({ card, level: "medium", operators: ["+", "*"] }).at(-1).kind).toBe("solution");
  }
});

test("the same seed deals the same cards, and none comes twice", () => {
  const cards = dealt({ focus: fact(7, "*", 8) }, "easy", 20);
  expect(cards).toEqual(dealt({ focus: fact(7, "*", 8) }, "easy", 20));
  expect(new Set(cards.map(({ numbers }) => `${numbers.toSorted()}`)).size).toBe(20);
});

test("a fact that can always be regrouped away is dealt at the level where it cannot", () => {
  expect(dealt({ focus: fact(8, "+", 5), operators: ["+"] }, "medium", 1)).toMatchObject([
    { level: "easy", target: 13 },
  ]);
});

test("typed cards come in order, each at the nearest level that it has an answer for", () => {
  const cards = [
    { numbers: [3, 4], target: 12 },
    { numbers: [1, 2, 3, 4], target: 24 },
  ];
  expect(dealt({ focus: { kind: "cards", cards } }, "hard", 3)).toMatchObject([
    { ...cards[0], level: "easy" },
    { ...cards[1], level: "hard" },
    cards[0],
  ]);
});

test.each([
  [
    adsumudi({ focus: { kind: "tables", tables: [7] }, operators: ["+"] }),
    { code: "lacks-operation", anyOf: ["*", "/"] },
  ],
  [adsumudi({ focus: { kind: "brackets" }, operators: ["*"] }), { code: "lacks-operation", anyOf: ["+", "-"] }],
  [adsumudi({ focus: fact(20, "*", 20) }), { code: "fact-out-of-range", largest: 144 }],
  [adsumudi({ focus: fact(7, "*", 1) }), { code: "never-needed" }],
  [adsumudi({ focus: fact(2, "+", 3), stars: [3] }), { code: "not-with-stars" }],
  [
    adsumudi({ focus: { kind: "cards", cards: [{ numbers: [3, 4], target: 12 }] }, operators: ["+"] }),
    { code: "no-answer", only: ["+"] },
  ],
  [
    { game: "match-and-mix", pack: "parts", kinds: ["3/4"] },
    { code: "not-in-pack", kinds: ["3/4"] },
  ],
])("what cannot be dealt is explained: %j", (practice, why) => {
  expect(whyUndealable(practice)).toMatchObject(why);
});

test("every times table can be dealt", () => {
  for (let table = 2; table <= 12; table++) {
    expect(whyUndealable(adsumudi({ focus: { kind: "tables", tables: [table] } }))).toBeNull();
  }
});

test("a rich deal is the whole pack, with each chosen kind at least twice in the pupil's pile", () => {
  for (let seed = 0; seed < 20; seed++) {
    const deal = richDeal("parts", ["1/4", "1/5"], seeded(seed));
    expect(deal.toSorted()).toEqual(PACKS.parts.toSorted());
    const pile = deal.slice(0, 7).map(kindOf);
    for (const kind of ["1/4", "1/5"]) expect(pile.filter((each) => each === kind).length).toBeGreaterThanOrEqual(2);
  }
});
