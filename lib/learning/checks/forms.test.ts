import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { answerOf, NO_MATCH } from "@/lib/games/check-item";
import { kindOf } from "@/lib/games/fraction-card";
import { readEquation } from "@/lib/math/read";
import { givenWords, titleOfTopic } from "@/lib/play/learning-words/checks";
import FROZEN from "@/tests/fixtures/assignments/checks.json";
import { TOPICS } from "@/tests/support/topics";
import { settableSchema } from "../settable";
import { factOfSum, skillOfSum } from "../skills/facts";
import { SKILLS } from "../skills/skills";
import { CLASS_SEED, checkOf, slotsOf } from "./forms";
import { topicSchema } from "./schema";
import { keyOfTopic } from "./topic";

const SOME = { seed: 1, numRuns: 15 };
const forms = fc.integer({ min: 0, max: 8 });
const printed = (items) => items.map((item) => JSON.stringify(item));

/** All that makes a question hard, and nothing else. */
function demandOf(item) {
  if (item.kind === "expression") return item.text.replace(/\d+/g, "n");
  if (item.kind === "match") return [kindOf(item.card), item.choices.map(kindOf).sort()];
  const { left, operator, right } = item;
  const fact = factOfSum(item);
  if (left < right && "-/".includes(operator)) return [operator, operator === "-" ? right - left : right / left];
  const inColumns = /^[a-z]/.test(fact) && fact !== "teens";
  return [operator, fact, inColumns && operator === "-" ? [left % 10, right] : []];
}

describe.each(TOPICS.map((topic) => [titleOfTopic(topic), topic]))("%s", (_, topic) => {
  test("each form has 20 different questions, each with one answer, and can be stored", () => {
    const property = fc.property(fc.integer(), forms, (seed, form) => {
      const work = checkOf(topic, seed, form);
      expect(new Set(printed(work.items)).size).toBe(20);
      expect(settableSchema.parse(JSON.parse(JSON.stringify(work)))).toEqual(work);
      expect(checkOf(topic, seed, form)).toEqual(work);
      for (const item of work.items) {
        if (item.kind === "match") expect(new Set(item.choices.map(kindOf)).size).toBe(5);
        else if (!topic.reversed) expect(answerOf(item)).toMatch(/^\d{1,3}$/);
      }
    });
    fc.assert(property, SOME);
  });

  test("forms are matched question by question, and differ in order", () => {
    const property = fc.property(fc.integer(), forms, (seed, form) => {
      const slots = slotsOf(topic, seed);
      const [one, next] = [form, form + 1].map((each) => slots.map((slot) => slot.inForm(each)));
      expect(next.map(demandOf)).toEqual(one.map(demandOf));
      expect(printed(checkOf(topic, seed, form).items).sort()).toEqual(printed(one).sort());
      const [before, after] = [form, form + 1].map((each) => printed(checkOf(topic, seed, each).items));
      expect(before.filter((item, place) => item === after[place]).length).toBeLessThan(8);
    });
    fc.assert(property, SOME);
  });
});

test.each(["within-10", "past-10", "within-100", "first-tables", "tables-to-10", "tables-to-12"])(
  "a check on %s asks only that skill's sums",
  (skill) => {
    const items = [1, 2, 3].flatMap((seed) => checkOf(SKILLS[skill].topic, seed, seed).items);
    expect(new Set(items.map(skillOfSum))).toEqual(new Set([skill]));
  },
);

test.each(["carrying", "exchanging", "order"])("a second form on %s has other numbers", (kind) => {
  const [first, second] = [0, 1].map((form) => printed(checkOf({ kind }, 5, form).items));
  expect(first.filter((item) => second.includes(item))).toEqual([]);
});

test("a class's forms are dealt as they were, or CLASS_SEED has been raised", () => {
  const frozen = FROZEN.filter(({ seed }) => seed === CLASS_SEED);
  expect(frozen.map(({ topic, form }) => checkOf(topic, CLASS_SEED, form))).toEqual(frozen);
  expect(frozen.length, "Freeze some checks of the new seed.").toBeGreaterThan(0);
});

test("one fact is asked in all four ways, among its neighbours", () => {
  const { items } = checkOf({ kind: "facts", facts: [{ left: 7, operator: "*", right: 8 }] }, 1, 0);
  const facts = items.map(factOfSum);
  expect(facts.filter((fact) => fact === "7*8")).toHaveLength(4);
  expect(facts).toEqual(expect.arrayContaining(["6*8", "7*7", "8*8", "7*9"]));
});

test("a confused pair meets in most questions, and no one way of guessing does well", () => {
  const items = [0, 1, 2, 3].flatMap(
    (form) => checkOf({ kind: "fractions", pack: "parts", kinds: ["1/4", "1/5"] }, 3, form).items,
  );
  const meets = ({ card, choices }) => kindOf(card) === "1/4" && choices.some((other) => kindOf(other) === "1/5");
  expect(items.filter(meets)).toHaveLength(4 * 7);
  const places = items.map((item) => [...item.choices, NO_MATCH].indexOf(answerOf(item)));
  for (const place of [0, 1, 2, 3, 4, 5]) expect(places.filter((each) => each === place).length / 80).toBeLessThan(0.3);
});

test("every sum of several steps reads, and needs its order", () => {
  for (const { text } of checkOf({ kind: "brackets" }, 2, 0).items) {
    const careless = readEquation(text.replace(/[()]/g, ""), text.includes("(") ? "usual" : "left-to-right");
    expect(careless.expression).not.toEqual(readEquation(text).expression);
  }
});

test.each([
  [{ kind: "tables", tables: [] }, "Choose at least one times table."],
  [{ kind: "facts", facts: [{ left: 7, operator: "/", right: 0 }] }, "A check can ask the tables"],
  [{ kind: "fractions", pack: "parts", kinds: ["2/7"] }, "That pack has no cards"],
])("%j cannot be checked", (topic, why) => expect(topicSchema.safeParse(topic).error.issues[0].message).toContain(why));

test("topics and answers are put in words", () => {
  expect(titleOfTopic({ kind: "tables", tables: [8, 7] })).toBe("The 7 and 8 tables");
  expect(keyOfTopic({ kind: "tables", tables: [8, 7] })).toBe(keyOfTopic({ kind: "tables", tables: [7, 8] }));
  expect(new Set(TOPICS.map(keyOfTopic)).size).toBe(TOPICS.length);
  const match = { kind: "match", pack: "parts", card: "ring:1/3", choices: ["ring:1/5", "bar:1/3"] };
  expect([givenWords({ kind: "sum", left: 7, operator: "*", right: 8 }, "48"), givenWords(match, "ring:1/5")]).toEqual([
    "7 × 8 given as 48",
    "1/3 of a ring matched with 1/5 of a ring",
  ]);
});
