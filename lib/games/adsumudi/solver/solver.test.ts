import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { stepsOf } from "@/lib/math/expression";
import { whole } from "@/lib/math/fraction";
import { readEquation } from "@/lib/math/read";
import { equationKey } from "@/lib/math/same-equation";
import cases from "@/tests/cases/adsumudi.json";
import { algebraOf, everyTree, slowSolve } from "@/tests/support/slow-solver";
import { checkText } from "../check";
import { nearest, solve } from ".";
import { formsOver } from "./forms";
import { fingerprint, swapsOf, withoutRepeats } from "./repeats";
import { formsMaking, wholeForms } from "./values";

const cardsOf = (numbers, target, minLength, maxLength) =>
  fc.record({ numbers: fc.array(numbers, { minLength, maxLength }), target });

const everySignedForm = () =>
  [...formsOver(5)].flat().flatMap((form) => (form.reversible ? [1, -1] : [1]).map((sign) => ({ form, sign })));

function expectAgreement(card) {
  const solutions = solve(card);
  const found = solutions.map(({ text, plain }) => [algebraOf(readEquation(text).expression), plain]);
  expect(new Map(found)).toEqual(slowSolve(card));
  expect(new Map(found).size).toBe(solutions.length);
  for (const { text, size, plain, expression } of solutions) {
    expect(checkText(card, "easy", text)).toEqual({ ok: true, size, expression });
    expect(stepsOf(expression).every(({ result }) => result.denominator === 1n && result.numerator >= 0n)).toBe(plain);
  }
}

describe("the solver", () => {
  test.each(cases.cards)("counts the solutions of $numbers for $target", (card) => {
    const solutions = solve(card);
    for (const [size, count] of Object.entries(card.solutions)) {
      expect(solutions.filter((solution) => solution.size === Number(size))).toHaveLength(count);
    }
  });

  test("knows 1, 6, 68, 1,170 and 27,142 equations over 1 to 5 numbers", () => {
    const equations = [1, 2, 3, 4, 5].map((count) =>
      [...formsOver(count)]
        .flat()
        .filter((form) => form.places === 2 ** count - 1)
        .reduce((sum, form) => sum + (form.reversible ? 2 : 1), 0),
    );
    expect(equations).toEqual([1, 6, 68, 1170, 27142]);
  });

  test("makes 24 from 1,362 of the 1,820 hands of four numbers from 1 to 13", () => {
    const hands = (count, least) =>
      count === 0
        ? [[]]
        : Array.from({ length: 14 - least }, (_, up) => least + up).flatMap((first) =>
            hands(count - 1, first).map((rest) => [first, ...rest]),
          );
    const solvable = hands(4, 1).filter((numbers) => solve({ numbers, target: 24 }).some(({ size }) => size === 4));
    expect([solvable.length, hands(4, 1).length]).toEqual([1362, 1820]);
  });

  test("agrees with trying every tree, on small cards full of zeros and repeats", () => {
    fc.assert(fc.property(cardsOf(fc.nat(6), fc.nat(8), 2, 4), expectAgreement), { seed: 1, numRuns: 150 });
  });

  test("agrees with trying every tree, on cards of five", () => {
    fc.assert(fc.property(cardsOf(fc.nat(13), fc.nat(20), 5, 5), expectAgreement), { seed: 2, numRuns: 4 });
  }, 60_000);

  test.each([
    { numbers: [0, 3, 3, 4, 7], target: 0 },
    { numbers: [999, 998, 997, 996, 995], target: 999 },
    { numbers: [999, 999, 998, 997, 1], target: 1 },
  ])("agrees with trying every tree on $numbers for $target", expectAgreement, 60_000);

  test("finds every form that working them all out would, though it passes over most", () => {
    const numbers = fc.oneof(fc.nat(4), fc.nat(30), fc.integer({ min: 990, max: 999 })).map(whole);
    const shapeOf = ({ operator, left, right, places }) =>
      operator ? `(${shapeOf(left)}${operator}${shapeOf(right)})` : places;
    const shapes = (found) => found.map(({ form, sign }) => `${sign} ${shapeOf(form)}`);
    const property = (tiles, pick) => {
      const all = [...wholeForms(tiles)].filter(({ value }) => value <= 9999);
      const target = all[pick % all.length].value;
      expect(shapes(formsMaking(target, tiles))).toEqual(shapes(all.filter(({ value }) => value === target)));
    };
    const five = fc.array(numbers, { minLength: 5, maxLength: 5 });
    fc.assert(fc.property(five, fc.nat(), property), { seed: 5, numRuns: 100 });
  });

  test.each([
    [[1, 1, 2, 3, 4]],
    [[1, 2, 3, 4, 4]],
    [[1, 1, 2, 3, 3]],
    [[1, 2, 2, 2, 3]],
    [[1, 1, 2, 2, 2]],
    [[1, 1, 1, 1, 2]],
    [[1, 1, 1, 1, 1]],
  ])("keeps the first of each equation over %j, as algebra would", (numbers) => {
    const all = everySignedForm();
    const expressionOf = ({ operator, left, right, places }) =>
      operator ? { left: expressionOf(left), operator, right: expressionOf(right) } : numbers[Math.log2(places)];
    const seen = new Set();
    const firsts = all.filter(({ form, sign }) => {
      const key = equationKey(sign > 0 ? expressionOf(form) : { negated: expressionOf(form) });
      return seen.size < seen.add(key).size;
    });
    const kept = withoutRepeats(all, numbers);
    expect(kept.length).toBe(firsts.length);
    expect(kept.every((one, at) => one === firsts[at])).toBe(true);
  });

  test("gives each equation a fingerprint of its own, and no other in any order of the stand-ins", () => {
    const all = everySignedForm();
    const orders = swapsOf([1, 1, 1, 1, 1]);
    const known = new Set(all.map((one) => fingerprint(one, orders[0])));
    expect([known.size, orders.length]).toEqual([all.length, 120]);
    expect(orders.every((order) => all.every((one) => known.has(fingerprint(one, order))))).toBe(true);
  }, 60_000);

  test("lists by size, with plain solutions first, whatever the order of the numbers", () => {
    const property = (card) => {
      const order = solve(card).map(({ size, plain }) => size * 2 + (plain ? 0 : 1));
      expect(order).toEqual(order.toSorted((a, b) => a - b));
      expect(solve({ ...card, numbers: card.numbers.toReversed() })).toEqual(solve(card));
    };
    fc.assert(fc.property(cardsOf(fc.nat(30), fc.nat(30), 2, 5), property), { seed: 3, numRuns: 50 });
  });

  test.each([
    [[20, 8, 2], 10, "20 − 8 − 2"],
    [[3, 8, 10], 5, "10 + 3 − 8"],
    [[18, 14, 6], 42, "18 ÷ 6 × 14"],
    [[6, 10, 4], 15, "10 × 6 ÷ 4"],
    [[2, 5, 1, 8], 21, "(8 − 1) × (5 − 2)"],
    [[3, 3, 8, 8], 24, "8 ÷ (3 − 8 ÷ 3)"],
  ])("writes %j for %i as a person would: %s", (numbers, target, text) => {
    expect(solve({ numbers, target }).map((solution) => solution.text)).toContain(text);
  });

  test.each([
    { numbers: [1], target: 1 },
    { numbers: [1, 2, 3, 4, 5, 6], target: 1 },
    { numbers: [1000, 2], target: 500 },
    { numbers: [1.5, 2], target: 3 },
    { numbers: [1, 2], target: -1 },
  ])("refuses $numbers for $target, where it could not be exact", (card) => {
    expect(() => solve(card)).toThrow(RangeError);
  });
});

describe("the nearest that can be made", () => {
  test("is 6 for five ones and a target of 7", () => {
    expect(nearest({ numbers: [1, 1, 1, 1, 1], target: 7 }, "easy")).toMatchObject({ value: 6, solution: { size: 5 } });
  });

  test("is nothing when the level needs more numbers than the card has", () => {
    expect(nearest({ numbers: [1, 2], target: 7 }, "medium")).toBeNull();
  });

  test("is as near as any tree gets", () => {
    const property = (card) => {
      const { value, solution } = nearest(card, "medium");
      const wholes = everyTree(card.numbers)
        .filter(({ size, value }) => size >= 3 && value.denominator === 1n && value.numerator >= 0n)
        .map(({ value }) => Math.abs(Number(value.numerator) - card.target));
      expect(Math.abs(value - card.target)).toBe(Math.min(...wholes));
      expect(checkText({ ...card, target: value }, "medium", solution.text).ok).toBe(true);
    };
    fc.assert(fc.property(cardsOf(fc.nat(20), fc.nat(500), 3, 4), property), { seed: 4, numRuns: 30 });
  });
});
