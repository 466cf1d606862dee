import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { DECK } from "@/lib/games/adsumudi/deck";
import { operationsOffered } from "@/lib/games/adsumudi/operations-offered";
import { solve } from "@/lib/games/adsumudi/solver";
import { faceOf, kindOf } from "@/lib/games/fraction-card";
import { curriculumOf } from "@/lib/learning/curriculum";
import { factsOf, placeOf } from "@/lib/learning/skills/facts";
import { choicesIn, operationUse } from "@/lib/teaching/adsumudi/operations";
import { cardTotals } from "@/lib/teaching/adsumudi/totals";
import { waysAndSums } from "@/lib/teaching/adsumudi/ways-and-sums";
import { skillsInPlainWords } from "@/lib/teaching/letters/parent-report";
import { asStored, learnerAfter, summariesIn } from "@/tests/support/evidence";
import { skillFindings } from "../findings";
import { gridOf, heatOf, needingPractice } from "./grid";
import { knownWords, tallyWords } from "./words";

const scopeOf = (names, curriculum = "common-core", family = null) => ({
  taught: { id: "class", curriculum, timeZone: "UTC" },
  pupils: names.map((id) => ({ id, shortName: id })),
  family,
});
const reportOf = (scope, evidence) => ({
  scope,
  summaries: summariesIn(evidence),
  learners: new Map(
    scope.pupils.map(({ id }) => [id, learnerAfter(evidence.filter(({ personId }) => personId === id))]),
  ),
});
const row = (task, rest) =>
  asStored({
    ...{
      personId: "Ada",
      recordId: "record",
      at: new Date(0),
      helped: false,
      arithmetic: "player",
      right: true,
      entered: "0",
    },
    ...{ task, game: { sum: "sumtate", "lay-card": "match-and-mix" }[task.kind] ?? "adsumudi-solo", ...rest },
  });
const times = (count, each) => Array(count).fill(each);
const step = (sum, rest?) => {
  const [left, operator, right] = sum.split(" ");
  return row({ kind: "step", left, operator, right }, rest);
};
const onDay = (day) => ({ at: new Date(day * 86_400_000) });
/** Right on each of two days. */
const learnt = (facts, rest?) =>
  [0, 2].flatMap((day) => facts.map((fact) => step([...fact].join(" "), { ...onDay(day), ...rest })));
const take = (numbers, target, task?, rest?) => row({ kind: "sum", numbers, target, ...task }, rest);
const answer = (entered, target, rest?, numbers = [24, 4, 2, 3, 9]) =>
  row({ kind: "card", card: { numbers, target }, level: "easy" }, { entered, ...rest });
const seen = (card) => ({ card, kind: kindOf(card), face: faceOf(card) });
function lay(card, line, other, rest?, pack = "parts") {
  const [held, others] = [seen(card), [seen(other)]];
  const same = held.kind === others[0].kind;
  const takenAsSame = line === "row" && !same ? others : [];
  const takenAsDifferent = line === "column" && same ? others : [];
  return row(
    { kind: "lay-card", pack, held, row: [], column: [], [line]: others, takenAsSame, takenAsDifferent },
    rest,
  );
}
const cell = (id, evidence) =>
  gridOf(reportOf(scopeOf(["Ada"]), evidence))[0].cells.find(({ skill }) => skill.id === id);
const shown = (...rows) =>
  rows.flatMap(({ fact, shows }) => {
    const place = fact && (shows === "hit" || shows === "miss") && placeOf(fact);
    return place ? `${place.chart} ${place.pair} ${shows === "hit"}` : [];
  });

describe("number facts", () => {
  test("a subtraction or a division is evidence of the fact that it undoes", () => {
    expect(shown(step("15 - 8"), step("56 / 8", { right: false }))).toEqual(["addition 7,8 true", "tables 7,8 false"]);
  });

  test("the app's arithmetic, and sums beyond the charts, show no fact", () => {
    const beyond = ["3 - 8", "7 / 2", "7 / 0", "13 * 2", "9 * 1", "1/2 + 3", "42 - 17"].map((sum) => step(sum));
    expect(shown(step("7 * 8", { arithmetic: "app" }), ...beyond)).toEqual([]);
  });

  test("a Sumtate target gives one try: the overshoot, or a take of two that was right first time", () => {
    const overshot = { overshot: true };
    const slip = [take([8, 7], 14, overshot, { right: false }), take([8, 6], 14, overshot)];
    const silent = [take([7], 7), take([2, 3, 4], 9), take([3, 4], 7, { changedMind: true })];
    expect(shown(...slip, ...silent, take([5, 2], 7))).toEqual(["addition 7,8 false", "addition 2,5 true"]);
  });

  test("a typed answer of one step is judged against what the pupil says it makes", () => {
    const typed = [answer("7 x 8", 54), answer("7 * 8 = 56", 54, { right: false }), answer("7 * 8 + 1", 57)];
    expect(shown(...typed)).toEqual(["tables 7,8 false", "tables 7,8 true"]);
  });

  test("a heat map says how many pupils know a fact, are weak on it, or have not seen it", () => {
    const names = [..."ABCDEFGHIJ"];
    const by = (count, work) => names.slice(0, count).flatMap((personId) => work({ personId }));
    const missed = (sum) => (rest) => step(sum, { ...rest, right: false });
    const work = [
      ...by(6, (rest) => learnt(["3*4"], rest)),
      ...by(5, (rest) => learnt(["3*3"], rest)),
      ...by(1, (rest) => learnt(["4*4"], rest)),
      ...by(3, missed("8 * 7")),
      ...by(2, missed("54 / 9")),
      ...by(10, (rest) => [step("9 * 9", { ...rest, helped: true }), step("9 * 9", { ...rest, onScreen: true })]),
    ];
    const { learners } = reportOf(scopeOf(names), work);
    expect(["3*4", "3*3", "4*4", "7*8", "6*9", "9*9"].map((fact) => heatOf(learners, fact))).toMatchObject([
      { shade: "known", known: 6, unseen: 4 },
      { shade: "learning", known: 5 },
      { shade: "unseen", known: 1, unseen: 9 },
      { shade: "weak", weak: 3, unseen: 7 },
      { shade: "weak-for-some", weak: 2 },
      { shade: "unseen", unseen: 10 },
    ]);
  });
});

describe("the grid", () => {
  test("a skill is secure only once most of its heat map is known, and until then says how much is", () => {
    const facts = factsOf("tables-to-10");
    expect(cell("tables-to-10", learnt(facts))).toMatchObject({ mastery: "secure", known: 21 });
    expect(cell("tables-to-10", times(50, step("7 * 8")))).toMatchObject({ mastery: "going-well", known: 0 });
    const some = cell("tables-to-10", [...learnt(facts.slice(0, 9)), ...learnt(facts.slice(9, 12)).slice(3)]);
    expect(some.mastery).toBe("going-well");
    expect(knownWords("tables-to-10", some)).toMatch(/^9 of 21 facts known, 12\sseen$/);
  });

  test("work with help, and answers on the screen, are counted apart and show nothing known", () => {
    const work = [...times(50, step("7 * 8", { helped: true })), ...times(20, step("7 * 8", { onScreen: true }))];
    const counted = cell("tables-to-10", work);
    expect(counted).toMatchObject({ mastery: "too-few", seen: 0 });
    expect(tallyWords(counted)).toEqual(["No first tries", "20 on the screen", "50 with help"]);
  });

  test("what was learnt before the chosen days is known, and is not among their tries", () => {
    const report = { ...reportOf(scopeOf(["Ada"]), learnt(factsOf("tables-to-10"))), summaries: new Map() };
    expect(gridOf(report)[0].cells).toMatchObject([{ mastery: "secure", tries: 0 }]);
  });

  test("finding a way through a card is counted apart from getting its sums right", () => {
    const solved = (recordId, rest) => answer("4 + 2", 6, { recordId, arithmetic: "app", ...rest });
    const work = [
      ...[step("7 * 8", { right: false }), solved("given a sum", { helped: true, ownWay: true })],
      ...[step("6 * 8"), step("4 + 2", { onScreen: true }), solved("alone", {})],
      solved("hinted", { helped: true }),
    ];
    expect(waysAndSums([cardTotals(work)])).toEqual({
      cards: 3,
      found: 2,
      sums: { tries: 2, right: 1, onScreen: 1, helped: 0 },
    });
  });

  test.each([
    ["within-10", ["4 + 6", "0 + 3", "7 - 7"]],
    ["past-10", ["12 + 8", "11 - 6", "20 - 13"]],
    ["within-100", ["42 - 17", "17 + 8", "100 - 1"]],
    ["first-tables", ["2 * 7", "45 / 9", "10 * 10"]],
    ["tables-to-10", ["3 * 4", "56 / 8"]],
    ["tables-to-12", ["2 * 11", "144 / 12"]],
    ["other-sums", ["3 - 8", "-3 + 8", "7 / 2", "7 / 0", "0 / 0", "13 * 2", "9 * 1", "1/2 + 3", "99 + 2"]],
  ])("%s holds %j", (id, sums) => {
    const work = sums.map((sum) => step(sum));
    expect(cell(id, work).tries).toBe(sums.length);
  });

  test("every sum that a pupil worked out is counted once", () => {
    const number = fc.oneof(fc.integer({ min: -5, max: 150 }).map(String), fc.constant("7/2"));
    const sum = fc.tuple(number, fc.constantFrom("+", "-", "*", "/"), number).map((parts) => parts.join(" "));
    const tiles = fc.array(fc.integer({ min: 2, max: 12 }), { minLength: 2, maxLength: 5 });
    const tried = fc.oneof(
      fc.tuple(sum, fc.record({ right: fc.boolean(), helped: fc.boolean() })).map((each) => step(...each)),
      fc.tuple(tiles, fc.boolean()).map(([numbers, changedMind]) => take(numbers, 19, { changedMind })),
      fc.tuple(tiles, fc.constantFrom("+", "*")).map(([numbers, sign]) => answer(numbers.join(sign), 19)),
    );
    const property = fc.property(fc.array(tried), (work) => {
      const [{ cells }] = gridOf(reportOf(scopeOf(["Ada"]), work));
      expect(cells.reduce((total, { tries, onScreen, helped }) => total + tries + onScreen + helped, 0)).toBe(
        work.length,
      );
    });
    fc.assert(property, { seed: 1 });
  });

  test("a pupil who misses the half of their additions that have a part over 10 needs help", () => {
    const work = [...times(8, step("7 + 8")), ...times(8, step("12 + 8", { right: false, entered: "10" }))];
    const mixed = work.map((_, place) => work[(place % 2) * 8]);
    for (const order of [work, mixed]) {
      expect(cell("past-10", order)).toMatchObject({ mastery: "needs-help", right: 8, tries: 16 });
    }
    expect(skillsInPlainWords(learnerAfter(work))).toMatchObject({
      strengths: [],
      gaps: ["Adding and subtracting past 10"],
    });
  });

  test("the order of operations is shown only by typed answers in which it matters", () => {
    const typed = [answer("2 + 3 * 4", 20), answer("(2 + 3) * 4", 20), answer("3 * 4 + 2", 14)];
    const tiles = answer("(2 + 3) × 4", 20, { arithmetic: "app" });
    expect(cell("order", [...typed, tiles])).toMatchObject({ tries: 2, right: 1 });
  });

  test("a card that only mixes, or matches its own fraction, is no evidence of equivalence", () => {
    const laid = [
      ["row", "numeral:2/4"],
      ["column", "numeral:3/6"],
      ["row", "bar:1/2"],
      ["column", "numeral:1/3"],
    ].map(([line, other]) => lay("numeral:1/2", line, other, {}, "equivalents"));
    expect(cell("equivalents", laid)).toMatchObject({ tries: 2, right: 1 });
  });

  test("practice is offered to those who are not secure, and not to those with too few tries", () => {
    const missed = (personId) => step("7 * 8", { personId, right: false });
    const work = [...times(8, step("7 * 8")), ...times(8, missed("Ben")), missed("Cy")];
    const grid = gridOf(reportOf(scopeOf(["Ada", "Ben", "Cy"]), work));
    expect(needingPractice(grid, grid[0].cells[0].skill)).toEqual(["Ben"]);
  });

  test("the curriculum is guessed from the time zone until it is chosen", () => {
    expect(curriculumOf({ curriculum: null, timeZone: "Europe/London" })).toBe("england");
    expect(curriculumOf({ curriculum: null, timeZone: "America/Chicago" })).toBe("common-core");
    expect(curriculumOf({ curriculum: "common-core", timeZone: "Europe/London" })).toBe("common-core");
  });
});

describe("findings", () => {
  test("tables that the same pupils slip on are one finding, which leaves out a pupil who slips now and then", () => {
    const miss = (personId) => step("7 * 8", { personId, right: false, entered: "54" });
    const work = [
      ...["Ada", "Ben"].flatMap((personId) => [...times(3, miss(personId)), step("7 * 2", { personId })]),
      ...times(3, miss("Cy")),
      ...times(20, step("7 * 8", { personId: "Cy" })),
    ];
    expect(skillFindings(reportOf(scopeOf(["Ada", "Ben", "Cy"]), work))).toMatchObject([
      {
        title: "2 pupils slip on the 7 and 8 tables",
        counts: "6 misses in 8 tries. Most often 7 × 8, given as 54.",
        pupilIds: ["Ada", "Ben"],
        examples: times(6, { words: "7 × 8 given as 54", recordId: "record" }),
        picture: "/show?sum=7*8&said=54",
        practice: { game: "adsumudi", focus: { kind: "tables", tables: [7, 8] } },
      },
    ]);
  });

  test.each([
    ["england", "quarters"],
    ["common-core", "fourths"],
  ])("kinds that are mixed up on first tries are named in the words of %s", (curriculum, word) => {
    const work = [
      ...times(2, lay("bar:1/5", "row", "circle:1/4")),
      lay("bar:1/4", "row", "circle:1/5"),
      lay("bar:1/4", "column", "circle:1/5"),
      ...times(5, lay("bar:1/2", "row", "circle:1/3", { helped: true })),
    ];
    expect(skillFindings(reportOf(scopeOf(["Ada"], curriculum), work))).toMatchObject([
      {
        title: `Ada mixes up ${word} and fifths`,
        counts: "3 wrong placements in 4 tries.",
        picture: "/show?cards=bar%3A1%2F4%2Ccircle%3A1%2F5",
      },
    ]);
  });

  test("an operation is avoided only if the cards offered it", () => {
    const titles = (work) => skillFindings(reportOf(scopeOf(["Ada"]), work)).map(({ title }) => title);
    expect(titles(times(10, answer("4 + 2", 6, {}, [24, 4, 2, 50, 70])))).toEqual(["Ada avoids division"]);
    expect(titles(times(10, answer("4 + 2", 6, {}, [25, 4, 2, 50, 70])))).toEqual([]);
    expect(titles(times(20, answer(null, 6, { right: false })))).toEqual([]);
    const limited = answer("4 + 2", 6);
    expect(titles(times(10, asStored({ ...limited, task: { ...limited.task, operators: ["+"] } })))).toEqual([]);
    expect(operationUse(choicesIn([answer("4 + 2", 6, { helped: true })]))[0].offered).toBe(0);
  });

  test("the operations that a card offers are those of the solver's answers", () => {
    for (const card of DECK.filter(({ numbers }) => !numbers.includes(1)).slice(0, 15)) {
      const pairs = solve(card).filter(({ size }) => size === 2);
      const used = ["+", "-", "*", "/"].filter((_, at) => pairs.some(({ text }) => text.includes("+−×÷"[at])));
      expect(operationsOffered(card, 2)).toEqual(used);
    }
    expect(operationsOffered({ numbers: [35, 7, 100], target: 105 }, 3)).toEqual(["+", "/"]);
  });
});

test("a parent is told of strengths, and of gaps with the right facts", () => {
  const work = [...times(8, step("3 + 4")), ...times(8, step("56 / 8", { right: false }))];
  expect(skillsInPlainWords(learnerAfter(work))).toMatchObject({
    strengths: ["Adding and subtracting within 10: going well so far"],
    gaps: [expect.stringMatching(/^The other tables to 10 × 10, such as 7\s×\s8\s=\s56$/)],
  });
  expect(skillsInPlainWords(learnerAfter([]))).toEqual({ strengths: [], gaps: [] });
});
