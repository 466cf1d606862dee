import { expect, test } from "vitest";
import type { Evidence } from "@/lib/learning/evidence";
import { levelReached } from "@/lib/teaching/adsumudi/print/for-parents";
import { cardTotals } from "@/lib/teaching/adsumudi/totals";
import { summarise } from "@/lib/teaching/reports/summary/summary";
import { asStored, learnerAfter } from "@/tests/support/evidence";
import { parentReport } from "./parent-report";

const rows = (count, task, more = {}): Evidence[] =>
  Array.from({ length: count }, (_, position) =>
    asStored({
      recordId: "record",
      seat: 0,
      position,
      personId: "amara",
      game: "adsumudi-solo",
      at: new Date("2026-09-03T10:00Z"),
      task: typeof task === "function" ? task(position) : task,
      entered: "56",
      answer: "56",
      right: true,
      helped: false,
      arithmetic: "player",
      ...more,
    }),
  );
const times = { kind: "step", left: "7", operator: "*", right: "8" };
const cardAt = (level) => (target) => ({ kind: "card", card: { numbers: [1, 2, 3, 4, 5], target }, level });
const report = (...evidence: Evidence[][]) =>
  parentReport(summarise(evidence.flat()), learnerAfter(evidence.flat()), {
    timeZone: "Europe/London",
    curriculum: "common-core",
  });

test("what a child works out alone, often enough, is a strength, with how much of it is known", () => {
  expect(report(rows(8, times)).unaided).toEqual(["The other tables to 10 × 10: going well so far"]);
  expect(report(rows(8, times), rows(1, times, { at: new Date("2026-09-05T10:00Z") })).unaided).toEqual([
    "The other tables to 10 × 10: 1 of 21 facts known so far",
  ]);
  expect(report(rows(7, times)).unaided).toEqual([]);
});

test("help, and arithmetic that the app did, show no strength", () => {
  expect(report(rows(20, times, { helped: true }), rows(20, times, { arithmetic: "app" })).unaided).toEqual([]);
});

test("the level is the highest with three different cards solved without a hint", () => {
  const evidence = [rows(3, cardAt("medium")), rows(2, cardAt("hard")), rows(5, cardAt("monstrous"), { helped: true })];
  const [level, { played }] = [levelReached(cardTotals(evidence.flat())), report(...evidence)];
  expect(level).toBe("medium");
  expect(played).toEqual([expect.stringMatching(/^Adsumudi.*: 5 puzzles\.$/)]);
});

test("repeated slips give the right fact to practise", () => {
  const { toPractise, unaided } = report(rows(6, times), rows(3, times, { right: false, entered: "48" }));
  expect(toPractise).toEqual([expect.stringMatching(/^The other tables.*, such as 7\s×\s8\s=\s56$/)]);
  expect(unaided).toEqual([]);
  expect(report(rows(6, times), rows(2, times, { right: false })).toPractise).toEqual([]);
});

test("a total that was made after an overshoot counts as played, but not as known", () => {
  const { played, unaided } = report(
    rows(9, { kind: "sum", numbers: [3, 4], target: 7, overshot: true }, { game: "sumtate" }),
  );
  expect(played).toEqual([expect.stringMatching(/^Sumtate.*: 9 totals\.$/)]);
  expect(unaided).toEqual([]);
});

test("days are those of the class's time zone", () => {
  expect(report(rows(1, times), rows(1, times, { at: new Date("2026-09-03T23:30Z") })).days).toBe(2);
  expect(report().days).toBe(0);
});
