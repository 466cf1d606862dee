// Simulated pupils sit checks through the real rules.
import { describe, expect, test } from "vitest";
import { answerOf } from "@/lib/games/check-item";
import { fulfils } from "@/lib/games/practice";
import { check } from "@/lib/games/questions/check";
import { seeded } from "@/lib/games/random";
import { checkOf } from "@/lib/learning/checks/forms";
import { habitsIn } from "@/lib/learning/mistakes/habits";
import { logMistakes } from "@/lib/learning/mistakes/log";
import { practiceOfWork } from "@/lib/learning/path/work";
import { SKILLS } from "@/lib/learning/skills/skills";
import { sum } from "@/lib/math/lists";
import { titleOfTopic } from "@/lib/play/learning-words/checks";
import { derive, readingsOf, resultOf, unaidedIn } from "@/lib/play/records/derive";
import { playing } from "@/tests/support/play";
import { TOPICS } from "@/tests/support/topics";
import { answeringAs, sitCheck } from "./simulation";

const STEADY = { ability: 0, slips: 0.1, types: 0 };
const sat = (work, answering, stopsAfter?) =>
  derive({ id: "sat", startedAt: 0, ...sitCheck(work, answering, seeded(1), stopsAfter) });

function habitsShown(topic, pupil, seed) {
  const derived = sat(checkOf(topic, seed, seed), answeringAs(pupil, seeded(seed)));
  const readings = readingsOf(derived);
  const entries = derived.attempts.map((attempt, place) => ({ ...attempt, ...readings[place], recordId: "sat" }));
  return habitsIn(logMistakes(entries)).map(({ name }) => name);
}

describe("the rules", () => {
  const work = checkOf({ kind: "tables", tables: [7] }, 1, 0);
  const endings = [answerOf, () => "1", () => null].map((answering) => sat(work, answering));

  test("nothing that a player is shown depends on their answers", () => {
    const views = ["1", null, answerOf(work.items[0])].map((given) => {
      const table = playing(check, work);
      table.move({ type: "answer", given });
      return check.view(table.state(), 0);
    });
    expect(views).toEqual(Array(3).fill({ item: work.items[1], done: 1, total: 20 }));
    expect(endings.map((derived) => [unaidedIn(derived, 0), resultOf(derived, 0)])).toEqual(
      Array(3).fill([0, { score: 20, won: false }]),
    );
  });

  test("an answer is a first try like any other, and not knowing shows no mistake", () => {
    const shown = endings.map((derived) => new Set(readingsOf(derived).map(({ shows }) => shows)));
    expect(shown).toEqual([new Set(["hit"]), new Set(["miss"]), new Set([null])]);
  });

  test("an answer to the last question, or one that is no answer, is refused", () => {
    const answer = (given, step) =>
      check.apply({ items: work.items, done: 1 }, { kind: "move", seat: 0, step, move: { type: "answer", given } })
        .code;
    expect([answer("7", "0"), answer("seven", "1"), answer("7", "1")]).toEqual([
      "too-late",
      "not-an-answer",
      undefined,
    ]);
  });

  test("it counts as that check however it went, and as no other work", () => {
    const other = checkOf(work.topic, 1, 1);
    const counts = (asked) => endings.map((derived) => fulfils(derived, practiceOfWork(asked)));
    expect([work, other, { game: "questions" }].flatMap(counts)).toEqual([
      ...Array(3).fill(true),
      ...Array(6).fill(false),
    ]);
  });

  test.each(["order", "parts", "equivalents", "decimals"])("a check on %s is evidence of that skill", (skill) => {
    const skills = readingsOf(sat(checkOf(SKILLS[skill].topic, 1, 0), answerOf)).flatMap((read) => read.skill ?? []);
    expect(new Set(skills)).toEqual(new Set([skill]));
    expect(skills.length).toBeGreaterThanOrEqual(18);
  });
});

test.each([
  ["left-to-right", { kind: "order" }],
  ["reversed", { kind: "operation", operator: "-", reversed: true }],
  ["reversed", { kind: "operation", operator: "/", reversed: true }],
  ["smaller-from-larger", { kind: "exchanging" }],
  ["dropped-carry", { kind: "carrying" }],
  ["counting-on", { kind: "totals" }],
  ["counting-on", { kind: "facts", facts: [{ left: 8, operator: "+", right: 5 }] }],
  ["neighbouring-fact", { kind: "facts", facts: [{ left: 7, operator: "*", right: 8 }] }],
  ["by-shape", { kind: "fractions", pack: "parts", kinds: ["1/3"] }],
  ["missed-equivalent", { kind: "fractions", pack: "equivalents", kinds: ["1/2"] }],
])("one check shows %s in %j, and seldom in a pupil who only slips", (mistake, topic) => {
  const seeds = Array.from({ length: 20 }, (_, seed) => seed);
  const named = (pupil) => seeds.filter((seed) => habitsShown(topic, pupil, seed).includes(mistake)).length;
  expect(named({ ...STEADY, planted: { mistake, share: 0.8 } })).toBeGreaterThanOrEqual(18);
  expect(named(STEADY)).toBeLessThanOrEqual(1);
});

test.each(TOPICS.map((topic) => [titleOfTopic(topic), topic]))("pupils score alike on each form of %s", (_, topic) => {
  const mistakes = ["left-to-right", "reversed", "smaller-from-larger", "dropped-carry", "counting-on", "by-shape"];
  const pupils = Array.from({ length: 240 }, (_, place) => ({
    ...STEADY,
    weakTables: [2 + (place % 11)],
    confuses: ["1/4", "1/5"],
    planted: { mistake: mistakes[place % mistakes.length], share: 0.6 },
  }));
  const means = [0, 1, 2].map((form) => {
    const [{ items }, random] = [checkOf(topic, 1, form), seeded(form)];
    const answers = items.map(answerOf);
    const rights = pupils.map((pupil) =>
      items.map(answeringAs(pupil, random)).filter((given, at) => given === answers[at]),
    );
    return sum(rights.map(({ length }) => length)) / pupils.length;
  });
  expect(Math.max(...means) - Math.min(...means)).toBeLessThan(0.75);
});
