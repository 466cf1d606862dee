import { expect, test, vi } from "vitest";
import { learnAll } from "@/lib/learning/model/answers";
import { NEW_LEARNER } from "@/lib/learning/model/model";
import { STOPS } from "@/lib/learning/path/stops";
import { FACTS, factsOf } from "@/lib/learning/skills/facts";
import { DAY_MS } from "@/lib/math/time";
import { SKILLS_AT_HOME } from "@/lib/play/learning-words/skill-notes";
import { STOP_AT_HOME } from "@/lib/play/learning-words/stop-notes";
import { newChild } from "@/tests/support/family";
import { sumsRecord } from "@/tests/support/play";
import { openPage } from "@/tests/tiny-game/device";
import { reportOn } from "./report";

vi.setConfig({ testTimeout: 60_000 });

const START = { finished: [], taught: [] };
const answers = (facts, shows, day) => facts.map((fact) => ({ fact, skill: FACTS.get(fact), shows, at: day * DAY_MS }));
const reportAfter = (...all) => reportOn(learnAll(NEW_LEARNER, all.flat()), START, [], 2 * DAY_MS);
const SMALL = factsOf("within-10");

test("after a few answers nothing is called hard, and the thing to do is that of their stop", () => {
  const { enough, hard, stop, together } = reportAfter(answers(["7*8", "7*8", "6*7"], "miss", 2));
  expect({ enough, hard }).toEqual({ enough: false, hard: { facts: [], skills: [], habit: null } });
  expect(together).toEqual([STOP_AT_HOME[stop.id]]);
});

test("it counts what is known, names the weakest fact first, and suggests something for that fact", () => {
  const missed = answers(["6*7", "7*8", "6*7", "7*8", "7*8", "exchanging", "exchanging"], "miss", 2);
  const report = reportAfter(answers(SMALL, "hit", 0), answers(SMALL, "hit", 2), missed);
  expect(report.facts).toEqual({ all: 121, met: SMALL.length + 2, known: SMALL.length });
  expect(report.well).toEqual(["within-10"]);
  expect(report.hard).toMatchObject({ facts: ["7 × 8", "6 × 7"], skills: ["within-100"] });
  expect(report.together).toEqual([SKILLS_AT_HOME["tables-to-10"], "A good one to start with is 7 × 8."]);
});

test("a single slip is not the thing to do together", () => {
  const { hard, stop, together } = reportAfter(answers(SMALL, "hit", 0), answers(["7*8"], "miss", 2));
  expect([hard.facts, together]).toEqual([["7 × 8"], [STOP_AT_HOME[stop.id]]]);
});

test("at the end of the path there is still something to do", () => {
  const report = reportOn(NEW_LEARNER, { ...START, finished: STOPS.map(({ id }) => id) }, [], 0);
  expect(report).toMatchObject({ stop: null, finished: STOPS.length, together: [expect.stringContaining("dice")] });
});

test("their stop is the one on their map: past what free play has shown, and past large numbers if asked", () => {
  const tables = answers(["6*7", "7*8", "6*9", "8*9", "7*9", "6*8", "8*12", "7*12"], "hit", 0);
  const learner = learnAll(NEW_LEARNER, tables);
  expect(reportOn(learner, START, [], 0).stop.id).toBe("carrying");
  expect(reportOn(learner, START, [], 0, true).stop.id).toBe("three-numbers");
});

test("a mistake that one child keeps making is named for them alone, and only while it is recent", async () => {
  await openPage();
  const [otter, fox] = [await newChild(), await newChild("Calm Fox")];
  const { loadReport } = await import("./load-report");
  const carries = ["17+8=15", "26+7=23", "38+5=33", "19+4=13", "47+6=43"].map((text, at) => {
    const record = sumsRecord(1);
    const [left, right] = text.split(/\D/).map(Number);
    const setup = { ...record.setup, card: { numbers: [left, right, 1, 2, 3], target: 97 } };
    return { ...record, setup, events: [{ ...record.events[0], at, move: { type: "write", text } }] };
  });
  for (const child of [otter, fox]) await child.play(sumsRecord(20));
  for (const record of carries) await otter.play(record);
  for (const record of carries)
    await fox.play({ ...record, id: `old-${record.id}`, startedAt: Date.now() - 40 * DAY_MS });
  expect((await loadReport(otter.id)).hard.habit).toMatchObject({ name: "dropped-carry", sightings: { count: 5 } });
  expect((await loadReport(fox.id)).hard.habit?.name).not.toBe("dropped-carry");
});
