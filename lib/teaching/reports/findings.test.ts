import { describe, expect, test } from "vitest";
import { faceOf, kindOf } from "@/lib/games/fraction-card";
import { practiceSchema, whyUndealable } from "@/lib/games/practice";
import { MISTAKE_NAMES, MISTAKES } from "@/lib/learning/mistakes/habits";
import { sightingWords } from "@/lib/play/learning-words/mistakes";
import { PLANTINGS, trial } from "@/tests/benchmarks/parts/mistake-trials";
import { asStored, summariesIn } from "@/tests/support/evidence";
import { mistakesIn } from "./findings";

let made = 0;
function row(task, entered, right, more = {}) {
  const place = { personId: "ada", game: "questions", recordId: `${++made}`, at: new Date(made) };
  return asStored({ ...place, task, entered, right, helped: false, arithmetic: "player", ...more });
}

/** "42 - 17 = 35" */
function step(text: string, isRight = false, more = {}) {
  const [left, operator, right, , entered] = text.split(" ");
  return row({ kind: "step", left, operator, right }, entered, isRight, more);
}
const typed = (text, target) => row({ kind: "card", card: { numbers: [], target } }, text, false);
const overshoot = (numbers, target) => row({ kind: "sum", numbers, target, overshot: true }, "", false);
const seen = (card) => ({ card, kind: kindOf(card), face: faceOf(card) });
function laid(pack, held, { same = [], different = [] }) {
  const [takenAsSame, takenAsDifferent] = [same.map(seen), different.map(seen)];
  const task = { kind: "lay-card", pack, held: seen(held), row: takenAsSame, takenAsSame, takenAsDifferent };
  return row(task, "0,1", false);
}

const pupils = [
  { id: "ada", shortName: "Ada L." },
  { id: "ben", shortName: "Ben C." },
];
const found = (evidence) =>
  mistakesIn({ pupils, taught: { timeZone: "Pacific/Auckland" } } as never, summariesIn(evidence));
const findings = (evidence) => found(evidence).findings;
const times = (count, make) => Array.from({ length: count }, make);

describe("a recogniser", () => {
  test.each([
    ["left-to-right", typed("2+3x4", 20), "2 + 3 × 4 given as 20"],
    ["left-to-right", typed("2+3*4=20", 14), "2 + 3 × 4 given as 20"],
    ["reversed", step("3 - 8 = 5"), "3 − 8 given as 5"],
    ["reversed", step("3 / 12 = 4"), "3 ÷ 12 given as 4"],
    ["reversed", typed("(3-8)*2", 10), "(3 − 8) × 2 given as 10, as if 3 − 8 were 5"],
    ["smaller-from-larger", step("42 - 17 = 35"), "42 − 17 given as 35"],
    ["smaller-from-larger", typed("22-7", 25), "22 − 7 given as 25"],
    ["dropped-carry", step("17 + 8 = 15"), "17 + 8 given as 15"],
    ["counting-on", step("8 + 5 = 12"), "8 + 5 given as 12"],
    ["counting-on", overshoot([8, 5], 12), "8 + 5 chosen to make 12"],
    ["neighbouring-fact", step("7 * 8 = 48"), "7 × 8 given as 48"],
    ["neighbouring-fact", step("56 / 8 = 6"), "56 ÷ 8 given as 6"],
    ["by-shape", laid("parts", "ring:1/3", { same: ["ring:1/5"] }), "1/3 of a ring matched with 1/5 of a ring"],
    [
      "missed-equivalent",
      laid("decimals", "numeral:1/2", { different: ["decimal:50/100"] }),
      "1/2 laid as different from 0.50",
    ],
  ])("names %s, and nothing else (%#)", (name, entry, words) => {
    const seenAs = MISTAKE_NAMES.flatMap((each) => {
      const chance = MISTAKES[each].read(entry);
      return chance?.made ? [[each, sightingWords(chance.made)]] : [];
    });
    expect(seenAs).toEqual([[name, words]]);

    const [finding] = findings(times(5, (_, index) => ({ ...entry, recordId: `${index}` })));
    expect(finding.key).toBe(name);
    expect(finding.picture).toMatch(/^\/show\?(sum=.+&said=\d+|tiles=.+&target=\d+|cards=.+)$/);
    expect(finding.tip.split("\n")).toHaveLength(2);
    expect(practiceSchema.parse(finding.practice)).toEqual(finding.practice);
    expect(whyUndealable(finding.practice)).toBeNull();
  });

  test.each([
    step("3 - 8 = -5", true),
    step("7 * 8 = 54"),
    step("3 * 3 = 6"),
    step("7/2 + 5 = 8"),
    typed("2+3*4", 15),
    typed("2/0", 15),
    overshoot([8, 6], 12),
    laid("parts", "ring:1/3", { same: ["bar:1/5"] }),
    laid("equivalents", "numeral:2/4", { same: ["numeral:2/6"], different: ["bar:2/4"] }),
  ])("leaves other entries unnamed (%#)", (entry) => {
    expect(MISTAKE_NAMES.filter((name) => MISTAKES[name].read(entry)?.made)).toEqual([]);
  });
});

describe("a mistake", () => {
  const missed = (count, more = {}) => times(count, () => step("7 * 8 = 48", false, more));
  const known = (count) => times(count, () => step("6 * 7 = 42", true));

  test("that repeats comes with the child's counts, examples and practice", () => {
    const evidence = [...missed(3), ...known(2), step("56 / 7 = 9"), step("6 * 9 = 45")];
    const [finding, ...others] = findings(evidence);
    expect(others).toEqual([]);
    expect(finding).toMatchObject({
      title: "Ada L. gives a neighbouring table fact",
      counts: "5 times in 7 chances. Most recently 6 × 9 given as 45.",
      pupilIds: ["ada"],
      picture: "/show?sum=6*9&said=45",
      practice: {
        focus: {
          facts: [
            { left: 6, right: 9 },
            { left: 7, right: 8 },
          ],
        },
      },
    });
    const { recordId, at } = evidence.at(-1);
    expect(finding.examples[0]).toEqual({ pupilId: "ada", words: "6 × 9 given as 45", recordId, at });
  });

  test("that two pupils share is one finding, and one outside the scope is left out", () => {
    const evidence = ["ada", "ben", "cy"].flatMap((personId) => missed(4, { personId }));
    expect(findings(evidence)).toMatchObject([{ title: "2 pupils give a neighbouring table fact" }]);
  });

  test.each([
    ["once", [step("42 - 17 = 35")]],
    ["once each by two pupils", ["ada", "ben"].map((personId) => step("42 - 17 = 35", false, { personId }))],
    ["over and over on one card", missed(5, { recordId: "one" })],
    ["with help", missed(5, { helped: true })],
    ["on few of many chances", [...missed(5), ...known(200)]],
    ["among many other slips", [...missed(5), ...times(12, () => step("7 * 8 = 57")), ...known(10)]],
  ])("is not flagged when it is made %s", (_, evidence) => {
    expect(findings(evidence)).toEqual([]);
  });
});

describe("a mistake that was named", () => {
  // Auckland's next day starts at noon here.
  const [TODAY, TOMORROW] = ["11:00", "13:00"].map((time) => ({ at: new Date(`1970-01-01T${time}Z`) }));
  const wrong = (count, more = {}) => times(count, () => step("42 - 17 = 35", false, more));
  const right = (count, more) => times(count, () => step("53 - 28 = 25", true, more));

  test("goes once it is mended, and is said to be", () => {
    expect(found([...wrong(2), ...right(2, TODAY), ...right(1, TOMORROW)])).toEqual({
      findings: [],
      mended: [
        {
          key: "smaller-from-larger",
          title: "Ada L. stopped taking the smaller digit from the larger.",
          counts: "They have got 3 first tries right since, including on a later day.",
        },
      ],
    });
  });

  test("is still said to be mended when so many right tries follow that it would not be named", () => {
    expect(found([...wrong(2), ...right(100, TOMORROW)]).mended).toHaveLength(1);
  });

  test.each([
    ["too few right tries", right(2, TOMORROW)],
    ["right tries on that day alone", right(6, TODAY)],
    ["right tries with help", right(6, { ...TOMORROW, helped: true })],
    ["answers that were on the screen", right(6, { ...TOMORROW, onScreen: true })],
    ["sums that need no exchange", times(6, () => step("48 - 17 = 31", true, TOMORROW))],
    ["it comes back", [...right(6, TOMORROW), ...wrong(1, TOMORROW)]],
    ["a run that its old rate would explain", [...right(6, TODAY), ...wrong(1, TODAY), ...right(4, TOMORROW)]],
  ])("stays after %s", (_, later) => {
    expect(found([...wrong(3), ...later])).toMatchObject({ findings: [{ key: "smaller-from-larger" }], mended: [] });
  });

  test("is the only kind that is said to be mended", () => {
    expect(found([...wrong(1), ...right(6, TOMORROW)])).toEqual({ findings: [], mended: [] });
  });
});

describe("among simulated pupils", () => {
  // Thirty pupils can only catch a collapse. The benchmark measures the rate.
  test("every kind of planted mistake is found, and four in five of them all", () => {
    const caught = PLANTINGS.map(([mistake, way]) =>
      [1, 2, 3].filter((seed) => trial(seed, [way], mistake).includes(mistake)),
    );
    expect(PLANTINGS.filter((_, place) => caught[place].length === 0)).toEqual([]);
    expect(caught.flat().length / (3 * PLANTINGS.length)).toBeGreaterThanOrEqual(0.8);
  }, 120_000);

  test("under one in twenty who only slip are flagged", () => {
    const flagged = times(30, (_, index) =>
      trial(600 + index, [index < 4 ? "tapping" : "Sumtate", index % 2 ? "parts" : "equivalents"]),
    );
    expect(flagged.filter((names) => names.length > 0).length / flagged.length).toBeLessThan(0.05);
  });
});
