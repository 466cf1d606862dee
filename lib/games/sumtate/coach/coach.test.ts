import { expect, test } from "vitest";
import { sum } from "@/lib/math/lists";
import cases from "@/tests/cases/sumtate.json";
import { momentsOf } from "../../record";
import { selfplay } from "../../table/selfplay";
import { sumtate } from "../rules";
import { countsOf, numbersAt, TARGETS, takesOf, without } from "../tiles";
import { hintFor } from "./hint";
import { review } from "./review";
import { expectedScores } from "./table";

const finalView = (mode, computer, seed) =>
  sumtate.view(selfplay(sumtate, { mode }, [{ computer }], seed).state, 0).game;

/** Whole takes at a time, with nothing clever. */
function slowly(counts, known = new Map()) {
  if (!known.has(`${counts}`)) {
    const best = (target) =>
      Math.max(0, ...takesOf(counts, target).map((take) => take.length + slowly(without(counts, take), known)));
    known.set(`${counts}`, sum(TARGETS.map(best)) / 18);
  }
  return known.get(`${counts}`);
}

function clears(counts, [target, ...coming], choices) {
  if (target === undefined) return sum(counts) === 0;
  return choices(takesOf(counts, target)).some((take) => clears(without(counts, take), coming, choices));
}

test.each(cases.expected)("best play from $counts averages $expected", ({ counts, expected }) => {
  expect(expectedScores(counts)(counts)).toBeCloseTo(expected, 4);
});

test("a board's table agrees with a plain search at its later positions", () => {
  const table = expectedScores(cases.expected[0].counts);
  for (const later of ["21110100", "03012011", "00000035", "11111111", "00000000"]) {
    const counts = [...later].map(Number);
    expect(table(counts)).toBeCloseTo(slowly(counts), 4);
  }
});

test("the review names the small change, and what spending it cost", () => {
  const tiles = [2, 2, 2, 8, 9, 5, 9, 8, 9, 8, 9, 8, 5, 5];
  const hand = { tiles, takes: [{ target: 14, squares: [0, 1, 2, 3] }] };
  const [lesson] = review({ mode: "classic", hands: [hand], targets: [] }, 0);
  const worth = (take) => take.length + slowly(without(countsOf(tiles), take));
  expect(lesson).toMatchObject({ target: 14, took: [2, 2, 2, 8], reason: { kind: "small-change", digit: 2 } });
  expect(worth(lesson.better)).toBe(Math.max(...takesOf(countsOf(tiles), 14).map(worth)));
  expect(lesson.cost).toBeCloseTo(worth(lesson.better) - worth(lesson.took), 4);
});

test("random play gets its three dearest takes, and best play gets none", () => {
  const costs = review(finalView("classic", 1, 1), 0).map(({ cost }) => cost);
  expect(costs).toHaveLength(3);
  expect(costs).toEqual(costs.toSorted((a, b) => b - a));
  expect(review(finalView("classic", 3, 1), 0)).toEqual([]);
});

test("following the hints clears a puzzle, and always taking the fewest tiles never does", () => {
  const fewest = (takes) => takes.filter((take) => take.length === takes[0].length);
  for (let seed = 0; seed < 12; seed += 1) {
    const { hands, targets } = finalView("puzzle", 3, seed);
    expect(hands[0].score).toBe(36);
    expect(clears(countsOf(hands[0].tiles), targets, fewest)).toBe(false);
  }
});

test("a puzzle's hint and review go back to the take that spoiled it", () => {
  const tiles = [8, 2, 3, 3, 4, 5];
  const takes = [
    { target: 10, squares: [0, 1] },
    { target: 5, squares: [5] },
  ];
  const hands = [{ tiles, takes, target: 8, score: 3 }];
  const view = { mode: "puzzle", seat: 0, hands, targets: [10, 5, 8, 2] };
  expect(hintFor(view)).toEqual({ kind: "undo", takes: 2 });
  expect(review(view, 0)).toMatchObject([{ turn: 0, took: [8, 2], better: [4, 3, 3], reason: { kind: "dead-end" } }]);
});

test("in Gentle, where any take will do, the hint is the shortest sum", () => {
  const { record } = selfplay(sumtate, { mode: "gentle" }, [{ computer: 3 }], 1);
  for (const { event, before } of momentsOf(sumtate, record)) {
    const [{ board, target }] = sumtate.view(before, 0).game.hands;
    const sizes = takesOf(countsOf(board), target).map((take) => take.length);
    expect(numbersAt(board, event.move.squares)).toHaveLength(Math.min(...sizes));
  }
});
