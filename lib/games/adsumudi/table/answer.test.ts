import { expect, test } from "vitest";
import { answerAttempts, judge, MOST_STEPS, written } from "./answer";
import { answerSchema } from "./answer-schema";

const CARD = { numbers: [10, 2, 13, 6, 4], target: 15 };
const ADD = { left: 2, operator: "+", right: 3 };
const ANSWER = {
  kept: [ADD],
  steps: [{ type: "merge", left: 2, operator: "-", right: 4, entered: "14" }],
  last: { type: "feed", place: 2 },
};

test("an answer is judged after its kept merges and its new steps", () => {
  expect(judge(CARD, "medium", answerSchema.parse(ANSWER))).toMatchObject({ verdict: { ok: true, size: 3 } });
});

test("a wrong answer gets a verdict", () => {
  expect(judge(CARD, "easy", written("10+2"))).toMatchObject({ ok: true, verdict: { reason: "wrong-value" } });
});

test.each([
  ["unreadable", written("10+")],
  ["no-such-tile", { ...ANSWER, kept: [ADD, ADD] }],
  ["no-such-tile", { ...ANSWER, last: { type: "feed", place: 3 } }],
  ["nothing-to-undo", { ...written("13+2"), steps: [{ type: "undo" }] }],
  ["too-many-steps", { ...ANSWER, steps: Array(MOST_STEPS + 1).fill({ type: "undo" }) }],
])("an answer is refused as %s", (code, answer) => {
  expect(judge(CARD, "easy", answer)).toEqual({ ok: false, code });
});

test("only the new steps are reported, with their slips and any help", () => {
  expect(answerAttempts(CARD, "medium", ANSWER, { seat: 1, at: 5, difficulty: 2, helped: true })).toMatchObject([
    { task: { kind: "step", left: "19", right: "4" }, entered: "14", right: false, helped: true, arithmetic: "player" },
    { task: { kind: "card" }, entered: "13 + 6 − 4", right: true, helped: true, seat: 1 },
  ]);
});
