import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { derive, readingsOf } from "@/lib/play/records/derive";
import { FROZEN_RECORDS } from "@/tests/database/support/frozen-records";
import { comparable } from "@/tests/support/evidence";
import { daysPlayed, joinSummaries, NO_PLAY, SUMMARY_VERSION, summarise } from "./summary";

/** A record of every mode, as if one pupil had played each in turn, a day apart. */
const GAMES = FROZEN_RECORDS.map((record, day) => {
  const derived = derive(record);
  const readings = readingsOf(derived);
  return derived.attempts.map((attempt, place) => ({
    ...{ ...attempt, ...readings[place], personId: "ada", recordId: record.id, game: record.game },
    at: new Date(day * 86_400_000 + place),
  }));
});

test("the summaries of single games join to that of them all, in either grouping and through JSON", () => {
  const whole = comparable(summarise(GAMES.flat()));
  const each = GAMES.map((game) => JSON.parse(JSON.stringify(summarise(game))));
  expect(comparable(each.reduce(joinSummaries, NO_PLAY))).toEqual(whole);
  expect(comparable(each.reduceRight((later, earlier) => joinSummaries(earlier, later)))).toEqual(whole);
});

test("what attempts add up to changes only when SUMMARY_VERSION goes up", () => {
  const hash = createHash("sha256")
    .update(JSON.stringify(summarise(GAMES.flat())))
    .digest("hex");
  expect([SUMMARY_VERSION, hash.slice(0, 16)], "Raise SUMMARY_VERSION, and put both here").toEqual([
    1,
    "9738106129575081",
  ]);
});

test("days are told apart in a time zone that is not a whole hour from UTC", () => {
  const [row] = GAMES.flat();
  const summary = summarise(["18:14:59", "18:15:00"].map((time) => ({ ...row, at: new Date(`2026-03-01T${time}Z`) })));
  expect(daysPlayed(summary, "Asia/Kathmandu")).toEqual(["2026-03-01", "2026-03-02"]);
  expect(daysPlayed(summary, "Europe/London")).toEqual(["2026-03-01"]);
});
