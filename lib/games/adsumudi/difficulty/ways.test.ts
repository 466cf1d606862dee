import fc from "fast-check";
import { expect, test } from "vitest";
import { CARD_LIMITS, SIZES } from "../card";
import { COSTS, humanEase } from "./costs";
import { sumWays } from "./ways";

/** Every way of working all of `numbers`, one by one, in big integers. Nothing is merged, and nothing runs backwards. */
function everyWay(numbers, ease) {
  if (numbers.length === 1) return [{ top: BigInt(numbers[0]), bottom: 1n, ease: 1 }];
  const value = ({ top, bottom }) => Number(top) / Number(bottom);
  const held = (part) =>
    everyWay(part, ease).map((way) =>
      part.length === 1 ? way : { ...way, ease: way.ease * ease.hold(value(way), way.top % way.bottom === 0n) },
    );
  const ways = [];
  for (let cut = 1; cut < 2 ** (numbers.length - 1); cut++) {
    const others = held(outside(numbers, cut));
    for (const one of held(inside(numbers, cut))) {
      for (const other of others) {
        const [a, b] = one.top * other.bottom >= other.top * one.bottom ? [one, other] : [other, one];
        const [larger, smaller, under] = [a.top * b.bottom, b.top * a.bottom, a.bottom * b.bottom];
        const take = (left, operation, right, top, bottom) =>
          ways.push({ top, bottom, ease: a.ease * b.ease * ease.step(operation, value(left), value(right)) });
        take(a, "+", b, larger + smaller, under);
        take(a, "-", b, larger - smaller, under);
        take(a, "*", b, a.top * b.top, under);
        if (smaller !== 0n) take(a, "/", b, larger, smaller);
        if (larger !== smaller) take(b, "/", a, smaller, larger);
      }
    }
  }
  return ways;
}

const inside = (numbers, bits) => numbers.filter((_, place) => bits & (1 << place));
const outside = (numbers, bits) => inside(numbers, ~bits);

function slowSums({ numbers, target }, ease) {
  const sums = { 2: 0, 3: 0, 4: 0, 5: 0 };
  for (let subset = 1; subset < 2 ** numbers.length; subset++) {
    const chosen = inside(numbers, subset);
    if (chosen.length < 2) continue;
    for (const way of everyWay(chosen, ease)) {
      if (way.top === BigInt(target) * way.bottom) sums[chosen.length] += way.ease;
    }
  }
  return sums;
}

function agrees(card) {
  const ease = humanEase(card.target, COSTS);
  const [fast, slow] = [sumWays(card, ease), slowSums(card, ease)];
  for (const size of SIZES) {
    if (slow[size] === 0) expect(fast[size]).toBe(0);
    else expect(fast[size] / slow[size]).toBeCloseTo(1, 9);
  }
}

const upTo = (max, min = 0) => fc.integer({ min, max });
const large = fc.oneof(upTo(CARD_LIMITS.largestNumber, 990), upTo(2));

test.each([
  ["zeros and repeats", upTo(3), upTo(4)],
  ["everyday numbers", upTo(30, 1), upTo(30)],
  ["the largest numbers", large, fc.oneof(upTo(2), upTo(1001, 990), upTo(CARD_LIMITS.largestTarget, 9900))],
])(
  "the sum equals a slow one over every way, on cards with %s",
  (_, number, target) => {
    const cards = (minLength, maxLength) => fc.record({ numbers: fc.array(number, { minLength, maxLength }), target });
    fc.assert(fc.property(cards(2, 4), agrees), { seed: 24, numRuns: 100 });
    fc.assert(fc.property(cards(5, 5), agrees), { seed: 24, numRuns: 12 });
  },
  30_000,
);

test("a value that misses the target by a hair is not an answer", () => {
  // 999 + 1 ÷ 998 ÷ 997 ÷ 996 is within a part in 10^12 of 999.
  agrees({ numbers: [999, 1, 998, 997, 996], target: 999 });
  agrees({ numbers: [999, 998, 998, 997, 999], target: 1 });
});
