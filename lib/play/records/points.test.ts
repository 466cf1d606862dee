import { expect, test } from "vitest";
import { weekStarts } from "./points";

test.each([
  ["Europe/London", "2025-04-02T12:00Z", "2025-03-24T00:00Z", "2025-03-30T23:00Z"],
  ["America/Los_Angeles", "2025-11-03T08:00Z", "2025-10-27T07:00Z", "2025-11-03T08:00Z"],
  ["America/Los_Angeles", "2025-11-03T07:59Z", "2025-10-20T07:00Z", "2025-10-27T07:00Z"],
  ["Pacific/Auckland", "2025-04-06T12:00Z", "2025-03-30T11:00Z", "2025-04-06T12:00Z"],
  ["Asia/Calcutta", "2026-01-01T00:00Z", "2025-12-21T18:30Z", "2025-12-28T18:30Z"],
])("in %s at %s, weeks begin at midnight on Monday", (zone, now, ...starts) => {
  expect(weekStarts(new Date(now), { timeZone: zone, weekStartsOn: 1 }, 2)).toEqual(
    starts.map((start) => new Date(start)),
  );
});

test("a week that starts on Sunday has begun by Sunday morning", () => {
  const starts = weekStarts(new Date("2026-01-04T05:00Z"), { timeZone: "Asia/Riyadh", weekStartsOn: 0 }, 2);
  expect(starts).toEqual([new Date("2025-12-27T21:00Z"), new Date("2026-01-03T21:00Z")]);
});
