import { expect, test } from "vitest";
import cases from "@/tests/cases/match-and-mix.json";
import { cardOf, tableOf } from "@/tests/support/match-and-mix";
import { awardsAt, brokenRules, placesFor, pointsFor } from "./arrangement";

test.each(cases.placements)("$name", ({ table, card, x, y, broken = [], points }) => {
  expect(brokenRules(tableOf(table), cardOf(card), { x, y })).toEqual(broken);
  if (points !== undefined) expect(pointsFor(awardsAt(tableOf(table), { x, y }))).toBe(points);
});

test.each(cases.places)("$table has $places places for $card", ({ table, card, places }) => {
  expect(placesFor(tableOf(table), cardOf(card))).toHaveLength(places);
});

test("equal fractions match, however they are shown", () => {
  const table = [{ x: 0, y: 0, card: "bar:2/4" }];
  for (const card of ["numeral:1/2", "decimal:50/100", "circle:4/8"]) {
    expect(brokenRules(table, card, { x: 1, y: 0 })).toEqual([]);
    expect(brokenRules(table, card, { x: 0, y: 1 })).toEqual(["must-mix"]);
  }
  expect(brokenRules(table, "decimal:2/10", { x: 1, y: 0 })).toEqual(["must-match"]);
});
