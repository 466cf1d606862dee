import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { describe, expect, test } from "vitest";
import { fractionOf, kindOf } from "@/lib/games/fraction-card";
import { PACKS } from "@/lib/games/fraction-packs";
import { openPlaces } from "@/lib/games/match-and-mix/arrangement";
import { attempts, misjudgedCard } from "@/lib/games/match-and-mix/attempts";
import { between, pick, seeded, shuffle } from "@/lib/games/random";
import { fractionsPicture } from "@/lib/learning/pictures/fractions";
import { orderPicture } from "@/lib/learning/pictures/order";
import { MOST_MISSES, missesOf, subjectOfExpression, subjectOfMiss } from "@/lib/learning/pictures/subject";
import { totalPicture } from "@/lib/learning/pictures/total";
import { evaluate } from "@/lib/math/expression";
import { OPERATORS } from "@/lib/math/fraction";
import { sum } from "@/lib/math/lists";
import { readEquation } from "@/lib/math/read";
import { showAddress } from "./address";
import { BarsDrawing } from "./drawings/bars";
import { BoxesDrawing } from "./drawings/boxes";
import { WholesDrawing } from "./drawings/wholes";
import { readSubject } from "./read-subject";
import { sentenceOf } from "./sentence";

const drawn = (Drawing, { drawing }) => renderToStaticMarkup(createElement(Drawing, drawing));
const count = (markup, text) => markup.split(text).length - 1;
const read = (address) => readSubject(new URL(address, "https://school.test").searchParams);
const expressionOf = (text) => readEquation(text).expression;
const sentences = ({ steps, end }) => [...steps, end].map(sentenceOf);

describe("boxes round what is done first", () => {
  function anyExpression(random, size) {
    if (size === 1) return random() < 0.1 ? { negated: between(random, 1, 9) } : between(random, 0, 25);
    const left = between(random, 1, size - 1);
    const operator = pick(random, OPERATORS);
    return { left: anyExpression(random, left), operator, right: anyExpression(random, size - left) };
  }
  const worth = (marks) =>
    evaluate(expressionOf(marks.map((mark) => (mark.includes("/") ? `(${mark})` : mark)).join(" ")));

  test("every line is worth the same, each box becomes its own value, and the answer comes last", () => {
    const random = seeded(1);
    let seen = 0;
    for (let run = 0; run < 80; run++) {
      const size = between(random, 3, 6);
      const expression = anyExpression(random, size);
      const subject = subjectOfExpression(expression, "7");
      if (!subject) continue;
      seen++;
      expect(read(showAddress(subject))).toEqual({ subject });
      const { steps, end } = orderPicture(expression);
      const { lines } = end.drawing;
      expect(lines).toHaveLength(size);
      for (const [row, { marks, box }] of lines.entries()) {
        expect(worth(marks)).toEqual(evaluate(expression));
        if (box) expect(worth(marks.slice(box[0], box[1] + 1))).toEqual(worth([lines[row + 1].marks[box[0]]]));
      }
      const [last, whole] = [drawn(BoxesDrawing, steps.at(-1)), drawn(BoxesDrawing, end)];
      expect([count(last, "data-line"), count(last, "data-box")]).toEqual([size - 1, size - 1]);
      expect(count(whole, "data-line")).toBe(size);
    }
    expect(seen).toBeGreaterThan(50);
  });

  test("working from left to right is named, and only then", () => {
    expect(sentences(orderPicture(expressionOf("2+3*4"), "20"))).toEqual([
      "Going from left to right gives 20. But some steps must be done first.",
      "× and ÷ are done before + and −, wherever they stand. Box that step.",
      "3 × 4 = 12. Write 12 in place of the box.",
      "One step is left. What is 2 + 12?",
      "So 2 + 3 × 4 = 14. Brackets would change it: (2 + 3) × 4 = 20.",
    ]);
    expect(sentences(orderPicture(expressionOf("2+3*4"), "15")).join()).not.toMatch(/left to right|Brackets/);
    expect(sentences(orderPicture(expressionOf("2*3+4"), "10")).join()).not.toMatch(/left to right/);
  });
});

test("bars have a square for each one, and the gap's length is kept to the end", () => {
  const random = seeded(2);
  for (let run = 0; run < 50; run++) {
    const numbers = Array.from({ length: between(random, 1, 7) }, () => between(random, 2, 9));
    const subject = { kind: "total", numbers, target: between(random, 2, 19) };
    const { target } = subject;
    expect(read(showAddress(subject))).toEqual({ subject });
    const fitting = numbers.filter((_, at) => sum(numbers.slice(0, at + 1)) <= target);
    const { steps, end } = totalPicture(numbers, target);
    const squares = (step, kind) =>
      drawn(BarsDrawing, step)
        .split("data-bar=")
        .filter((bar) => bar.startsWith(`"${kind}"`))
        .map((bar) => count(bar, "data-square"));

    expect(squares(steps[0], "target")).toEqual([target]);
    expect(squares(steps[0], "waiting")).toEqual(numbers.slice(0, fitting.length + 1));
    expect(squares(steps.at(-1), "laid")).toEqual(fitting);
    const gap = target - sum(fitting);
    expect(squares(steps.at(-1), "gap")).toEqual(gap > 0 && fitting.length > 0 ? [gap] : []);
    const over = Math.max(0, sum(numbers.slice(0, fitting.length + 1)) - target);
    expect(Math.max(...steps.map((step) => count(drawn(BarsDrawing, step), "fill-bad")))).toBe(over);
    expect(steps.map(({ drawing }) => drawing.gap)).not.toContain("given");
    if (gap > 0 && fitting.length > 0) expect(sentenceOf(end)).toContain(`${sum(fitting)} + ${gap} = ${target}`);
  }
});

test.each(Object.keys(PACKS))("two cards of %s are each shaded truly, and judged only at the end", (pack) => {
  const random = seeded(3);
  for (const cards of PACKS[pack].flatMap((card) => PACKS[pack].map((other) => [card, other]))) {
    const subject = { kind: "fractions", cards };
    expect(read(showAddress(subject))).toEqual({ subject });
    const { steps, end } = fractionsPicture(cards);
    const verdict = /=|Both cards|is more than/;
    expect(steps.map(sentenceOf).filter((sentence) => verdict.test(sentence))).toEqual([]);
    expect(!sentenceOf(end).includes("is more than")).toBe(kindOf(cards[0]) === kindOf(cards[1]));
    if (random() > 0.02) continue;

    const shares = drawn(WholesDrawing, end)
      .split("data-whole")
      .slice(1)
      .map((whole) => count(whole, 'data-part="shaded"') / count(whole, "data-part="));
    expect(shares).toEqual(cards.map(fractionOf).map(({ shaded, parts }) => shaded / parts));
    expect(count(drawn(WholesDrawing, steps[0]), 'data-part="shaded"')).toBe(0);
  }
});

test.each([
  [["decimal:4/10", "numeral:1/4"], "0.4 is more than 1/4. It covers 40 squares, and the other covers 25."],
  [["bar:1/4", "circle:1/3"], "1/3 is more than 1/4. The more parts a whole is cut into, the smaller each is."],
  [["numeral:6/9", "circle:4/6"], "6/9 = 4/6. They are cut differently, but the same amount is shaded."],
])("%s ends: %s", (cards, sentence) => expect(sentenceOf(fractionsPicture(cards).end)).toBe(sentence));

describe("a miss", () => {
  const card = { numbers: [2, 3, 4, 7, 8], target: 20 };
  const typed = (entered, more = {}) => ({
    ...{ seat: 0, task: { kind: "listed-answer", card }, entered, right: false, arithmetic: "player" },
    ...more,
  });

  test.each([
    ["2+3*4", "sum=2+3*4&said=20"],
    ["3*7", "sum=3*7&said=20"],
    ["3*8=22, 22-2=20", "sum=3*8&said=22"],
  ])("typed as %s has the picture of %s", (entered, query) => {
    expect({ subject: subjectOfMiss(typed(entered)) }).toEqual(read(`/show?${query}`));
  });

  test("has no picture where the arithmetic was right, or was the app's, or was not given", () => {
    for (const attempt of [
      typed("10+10"),
      typed("2+3=5"),
      typed("8"),
      typed(null),
      typed("2+3", { arithmetic: "app" }),
    ])
      expect(subjectOfMiss(attempt)).toBeNull();
  });

  test("is offered once, to its own seat, among the latest", () => {
    const many = Array.from({ length: 15 }, (_, at) => typed(`${at}+1`));
    const misses = missesOf([...many, ...many, typed("9*9", { seat: 1 })], 0);
    expect(misses.map(({ sum }) => +sum.left)).toEqual([...many.keys()].slice(-MOST_MISSES));
  });

  test("at a card has the same picture during the game as after it", () => {
    const random = seeded(4);
    const pictured = Array.from({ length: 40 }).flatMap(() => {
      const [card, ...others] = shuffle(random, PACKS.parts);
      const table = [0, 1].map((y) => ({ x: 0, y, card: others[y] }));
      const before = { pack: "parts", table, misses: [], piles: [[card]] };
      return [{ type: "under" }, ...openPlaces(table).map((place) => ({ type: "lay", ...place }))].map((move) => {
        const other = subjectOfMiss(attempts({ seat: 0, at: 0, move, before })[0])?.cards[1];
        expect(misjudgedCard(table, card, move)).toBe(other);
        return other;
      });
    });
    expect(pictured.filter(Boolean).length).toBeGreaterThan(100);
  });
});

test.each([
  ["cards=1/4,0.25", { subject: { kind: "fractions", cards: ["numeral:1/4", "decimal:25/100"] } }],
  ["sum=2+3*4=20", { subject: { kind: "order", expression: expressionOf("2+3*4"), said: "20" } }],
  ["sum=1/2+1/3", { subject: { kind: "sum", sum: { left: "1/2", operator: "+", right: "1/3" } } }],
  ...[
    "1/2",
    "1/2,1/3,1/4",
    "3/2,1/2",
    "0/2,1/2",
    "1/3,0.33",
    "cross:1/3,1/2",
    "constructor:1/2,1/2",
    "bar:1/99,1/2",
  ].map((cards) => [`cards=${cards}`, { problem: "cards-unreadable" }]),
  ...["7,8", "&target=9", "7,x&target=9", "7,0&target=9", "7&target=21", `${"2,".repeat(200)}2&target=9`].map(
    (tiles) => [`tiles=${tiles}`, { problem: "tiles-unreadable" }],
  ),
  ...["1-2-3-4-5-6-7", "1-2÷(3-3)", "-(1-2)*3", "10000*2*3"].map((sum) => [`sum=${sum}`, { problem: "many-steps" }]),
  ["sum=2*3*4&said=lots", { problem: "said-unreadable" }],
])("an address with %s is read or refused", (query, reading) => expect(read(`/show?${query}`)).toEqual(reading));
