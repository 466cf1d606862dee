import { expect, test } from "vitest";
import { DECK } from "@/lib/games/adsumudi/deck";
import { asStored } from "@/tests/support/evidence";
import { summarise } from "../summary/summary";
import { periodsIn, trendsIn } from "./trend";

const scope = (first, last, family) => ({
  taught: { timeZone: "UTC" },
  days: { first, last },
  until: new Date(Date.parse(last) + 86_400_000),
  family,
});
const row = (game, day, task, rest = {}) =>
  asStored({ game, at: new Date(day), task, right: true, helped: false, ...rest });
function trendsOf(asked, evidence) {
  const within = ({ from, until }) => evidence.filter(({ at }) => at >= from && at < until);
  return trendsIn(
    asked,
    periodsIn(asked).map((period) => ({ ...period, summary: summarise(within(period)) })),
  );
}

test("a fortnight is told by the day, and longer by weeks that end on the last day", () => {
  const starts = (first) => trendsOf(scope(first, "2026-03-14", "sumtate"), [])[0].points.map((point) => point.first);
  expect(starts("2026-03-01")).toHaveLength(14);
  expect(starts("2026-02-26")).toEqual(["2026-02-26", "2026-03-01", "2026-03-08"]);
  expect(starts("2020-01-01").length).toBeLessThanOrEqual(14);
});

test("cards that were solved with help do not raise the line", () => {
  const cards = (level, helped) =>
    DECK.filter(({ stars }) => stars === 1)
      .slice(0, 3)
      .map((card) => row("adsumudi-solo", "2026-03-01", { kind: "card", card, level }, { helped }));
  const [{ points }] = trendsOf(scope("2026-03-01", "2026-03-01", "adsumudi"), [
    ...cards("medium", false),
    ...cards("monstrous", true),
  ]);
  expect(points[0].words).toBe("Medium, 1 star: 3 of 6 cards unaided, 0 skipped");
});

test("a share needs five tries, and an overshoot counts against its target once", () => {
  const take = (day, overshot, right = true) => row("sumtate", day, { kind: "sum", overshot }, { right });
  const evidence = [
    take("2026-03-01", false),
    ...Array.from({ length: 4 }, () => take("2026-03-02", false)),
    take("2026-03-02", true, false),
    take("2026-03-02", true),
  ];
  const [{ points }] = trendsOf(scope("2026-03-01", "2026-03-02", "sumtate"), evidence);
  expect(points.map(({ height }) => height)).toEqual([null, 0.8]);
});
