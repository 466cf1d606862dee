// The reader may learn new ways of writing with no new rules version, so long as no record can hold unreadable text.
import { expect, test } from "vitest";
import { inLanguage } from "#reader";
import { solo } from "@/lib/games/adsumudi/solo/rules";
import { begin, extend, replay } from "@/lib/games/record";
import { readEquation } from "@/lib/math/read";
import { plainSum } from "@/lib/math/tokens";
import { getLanguage } from "@/lib/platform/language/languages";
import { answerCheck, answerSolve } from "@/lib/play/adsumudi/look-up/api";
import { readCardLine } from "@/lib/play/adsumudi/look-up/card-line";
import { readRequest } from "@/lib/play/adsumudi/look-up/request";

const card = { numbers: [3, 4, 2, 7, 8], target: 14 };
const fresh = begin(solo, { id: "a", startedAt: 0, setup: { card, level: "easy", deck: "chosen", difficulty: null } });
const writes = (text) => ({ id: text, at: 1, kind: "move", seat: 0, move: { type: "write", text } });

test("unreadable text never enters a record, and a record that held some would not replay", () => {
  expect(extend(solo, fresh, writes("seven twos"))).toEqual({ ok: false, code: "unreadable" });
  const events = [writes("seven twos"), writes("7×2")];
  expect(() => replay(solo, { ...fresh.record, events })).toThrow("is refused: unreadable");
});

test("working is recorded as it was written, a wrong step included", () => {
  const record = { ...fresh.record, events: [writes("3+4=8х2=14"), writes("٣+٤=٧، ٧×٢=١٤.")] };
  expect(replay(solo, record)).toMatchObject({ misses: 1, outcome: { kind: "solved", size: 3 } });
  expect(solo.attempts(record)).toMatchObject([{ entered: "3+4=8х2=14", right: false }, { right: true }]);
});

test.each([
  ["٧х٢.", { ok: true }],
  ["3+4=7×2=14", { ok: true }],
  ["3+4=8, 8×2=14", { ok: false, reason: "wrong-value", wrongStep: { step: "3 + 4", value: "7", said: "8" } }],
])("the API's verdict on %j is %j", async (expression, verdict) => {
  const query = new URLSearchParams({ numbers: "٣،٤،٢،٧،٨", target: "١٤", expression });
  expect(await answerCheck(query).json()).toEqual(verdict);
});

test.each([
  ["8 : 4 · 7", "8 ÷ 4 × 7"],
  ["٨ ÷ ٤ × ٧", "8 ÷ 4 × 7"],
  ["\u200f٨:٤=٢، ٢·٧=١٤", "8÷4=2, 2×7=14"],
  ["8/4x7", "8/4x7"],
])("%j is stored as %j, which reads the same", (typed, stored) => {
  expect(plainSum(typed)).toBe(stored);
  expect(readEquation(typed)).toMatchObject({ ok: true });
  expect(readEquation(stored)).toEqual(readEquation(typed));
});

test("the API quotes right-to-left text with no direction marks", async () => {
  const { error } = await answerSolve(new URLSearchParams({ numbers: "3,سبعة", target: "14" })).json();
  expect(error.message).toBe("“سبعة” is not a whole number from 0 to 999.");
});

test.each([
  ["es", "N.º 17", "Faltan los números. Una carta tiene de 2 a 5."],
  ["ar-arab", "رقم ١٧", "الأعداد ناقصة. في البطاقة من ٢ إلى ٥ منها."],
])("in %s, the look-up page reads a card's number as it prints it, and words its mistakes", (id, printed, message) => {
  const read = (query) => inLanguage(getLanguage(id), () => readRequest(new URLSearchParams(query)));
  expect(read({ card: printed })).toEqual(readRequest(new URLSearchParams("card=17")));
  expect(read({ target: "14" }).mistake.message).toBe(message);
});

test("the command and the look-up page read cards in any script", () => {
  expect(readCardLine("\u200f٣ ٤ ٢ ٧ ٨ = ١٤.")).toEqual(card);
  expect(readCardLine("１４：（３、４、２、７、８）")).toEqual(card);
  expect(readRequest(new URLSearchParams({ card: "\u200f#١٧." }))).toEqual(readRequest(new URLSearchParams("card=17")));
});
