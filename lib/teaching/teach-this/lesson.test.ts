import { describe, expect, test } from "vitest";
import { seenCard } from "@/lib/games/tasks";
import { SKILLS } from "@/lib/learning/skills/skills";
import { OPERATORS } from "@/lib/math/fraction";
import { showAddress } from "@/lib/play/pictures/address";
import { readSubject } from "@/lib/play/pictures/read-subject";
import { asStored, summariesIn } from "@/tests/support/evidence";
import { lessonOn, whatWasRead } from "./lesson";
import { isAbout, questionKey } from "./on-topic";
import { asAnswered, asGiven } from "./slides";

const DAY = 24 * 60 * 60 * 1000;
let made = 0;
function row(personId, task, entered, { day = 40, ...more } = {}) {
  const place = { personId, game: "questions", recordId: `${++made}`, at: new Date(day * DAY + made) };
  return asStored({ ...place, task, entered, right: false, helped: false, arithmetic: "player", ...more });
}
/** "42 - 17 = 35" */
function step(personId, text, more) {
  const [left, operator, right, , entered] = text.split(" ");
  return row(personId, { kind: "step", left, operator, right }, entered, more);
}
function matched(pack, held, other) {
  const line = [seenCard(other)];
  return row(
    "ada",
    { kind: "lay-card", pack, held: seenCard(held), row: line, takenAsSame: line, takenAsDifferent: [] },
    "0",
  );
}
const lesson = (topic, evidence = []) => lessonOn(topic, evidence, summariesIn(evidence), "Europe/London");
const own = ({ shown }) => shown.filter(({ pupilIds }) => pupilIds.length > 0).map(({ subject }) => asGiven(subject));

const SEVENS = { kind: "tables", tables: [7, 8] };
const TOPICS = [
  ...Object.values(SKILLS).flatMap(({ topic }) => topic ?? []),
  ...["order", "carrying", "exchanging", "totals"].map((kind) => ({ kind })),
  ...OPERATORS.map((operator) => ({ kind: "operation", operator })),
  ...["-", "/"].map((operator) => ({ kind: "operation", operator, reversed: true })),
  SEVENS,
  { kind: "tables", tables: [2] },
  { kind: "facts", facts: [{ left: 7, operator: "*", right: 8 }] },
  { kind: "facts", facts: [{ left: 8, operator: "+", right: 5 }] },
  { kind: "fractions", pack: "parts", kinds: ["1/5", "1/6"] },
  { kind: "fractions", pack: "equivalents", kinds: ["2/3"] },
];

test.each(TOPICS)(
  "with no wrong answers, %j has three usual ones and four new questions, each with a picture",
  (topic) => {
    const { missed, mistake, shown, together } = lesson(topic);
    expect({ missed, mistake, own: own({ shown }) }).toEqual({ missed: 0, mistake: null, own: [] });
    const subjects = [...shown.map(({ subject }) => subject), ...together];
    expect(new Set(subjects.map(questionKey)).size).toBe(7);
    expect(isAbout(topic, subjects[0])).toBe(true);
    for (const { subject } of shown) expect(asGiven(subject)).not.toBe(asAnswered(subject));
    for (const subject of together) expect(asAnswered(subject)).not.toContain("?");
    for (const subject of subjects) {
      expect(readSubject(new URLSearchParams(showAddress(subject).split("?")[1]))).toHaveProperty("subject");
    }
  },
);

describe("the wrong answers that are shown", () => {
  test("are first tries on the topic, topped up with usual ones", () => {
    const taught = lesson(SEVENS, [
      step("ada", "7 * 6 = 40"),
      step("ada", "7 * 9 = 61", { helped: true }),
      step("ada", "7 * 3 = 21", { right: true }),
      step("ada", "6 * 9 = 52"),
      step("ada", "7 + 8 = 13"),
    ]);
    expect([taught.missed, own(taught), taught.shown.length]).toEqual([1, ["7 × 6 = 40"], 3]);
  });

  test("put what two pupils said before what one said three times, and another fact before the same again", () => {
    const taught = lesson(SEVENS, [
      ...[1, 2, 3].map(() => step("cy", "7 * 9 = 61")),
      step("ada", "7 * 8 = 54"),
      step("ada", "56 / 7 = 5"),
      step("ben", "7 * 8 = 54"),
    ]);
    expect(own(taught)).toEqual(["7 × 8 = 54", "7 × 9 = 61", "56 ÷ 7 = 5"]);
    expect(taught.shown[0].pupilIds).toEqual(["ada", "ben"]);
  });

  test.each([
    [{ kind: "exchanging" }, step("ben", "15 - 8 = 13"), step("ada", "42 - 17 = 35", { day: 1 }), "42 − 17 = 35"],
    [
      { kind: "order" },
      row("ben", { kind: "expression", text: "4 − 2 × 11" }, "22"),
      row("ada", { kind: "expression", text: "4 + 2 × 11" }, "66", { day: 1 }),
      "4 + 2 × 11 = 66",
    ],
  ])("for %j open with a clear case, even an old one", (topic, awkward, clear, words) => {
    expect(own(lesson(topic, [clear, awkward]))[0]).toBe(words);
  });

  test("put the recent before the old, and give each pupil a turn", () => {
    const evidence = [
      step("ada", "7 * 3 = 20", { day: 1 }),
      step("ada", "7 * 4 = 27", { day: 38 }),
      step("ada", "7 * 6 = 40", { day: 39 }),
      step("ada", "7 * 9 = 61"),
      step("ben", "8 * 6 = 46", { day: 33 }),
    ];
    expect(own(lesson(SEVENS, evidence))).toEqual(["7 × 9 = 61", "8 × 6 = 46", "7 × 6 = 40"]);
  });

  test.each([
    [{ kind: "exchanging" }, row("ada", { kind: "card", card: { target: 70 } }, "(42-17)*2"), "42 − 17 = 35"],
    [{ kind: "order" }, row("ada", { kind: "card", card: { target: 20 } }, "2+3*4"), "2 + 3 × 4 = 20"],
    [{ kind: "order" }, row("ada", { kind: "expression", text: "5 + 2 × 3" }, "21"), "5 + 2 × 3 = 21"],
    [{ kind: "carrying" }, step("ada", "17 + 8 = 15"), "17 + 8 = 15"],
    [{ kind: "operation", operator: "-", reversed: true }, step("ada", "3 - 8 = 5"), "3 − 8 = 5"],
    [{ kind: "totals" }, row("ada", { kind: "sum", numbers: [8, 5], target: 12, overshot: true }, "13"), "8 + 5 = 12"],
    [{ kind: "fractions", pack: "parts", kinds: ["1/5"] }, matched("parts", "ring:1/5", "bar:1/6"), "1/5 and 1/6"],
  ])("for %j come from any game or check", (topic, miss, words) => {
    const others = [matched("decimals", "numeral:1/5", "decimal:5/10"), step("ada", "13 * 14 = 112")];
    expect(own(lesson(topic, [...others, miss]))).toEqual([words]);
  });
});

test("a mistake is named only for pupils who keep making it", () => {
  const habit = ["42 - 17 = 35", "51 - 26 = 35", "63 - 28 = 45", "30 - 14 = 24"].map((text) => step("ada", text));
  const once = step("ben", "42 - 17 = 35");
  expect(lesson({ kind: "exchanging" }, [once]).mistake).toBeNull();
  expect(lesson({ kind: "exchanging" }, [...habit, once]).mistake).toEqual({
    name: "smaller-from-larger",
    pupilIds: ["ada"],
  });
  expect(lesson(SEVENS, habit).mistake).toBeNull();
});

test("a missed fact comes back another way round, and its pair of tiles is on the sheet", () => {
  expect(asAnswered(lesson(SEVENS, [step("ada", "7 * 8 = 54")]).together[0])).toBe("8 × 7 = 56");
  expect(lesson({ kind: "totals" }, [step("ada", "8 + 5 = 12")]).practices[0]).toMatchObject({ pairs: [[5, 8]] });
});

test.each([
  ["2026-03-09T23:00Z", false, "since 1 March 2026"],
  ["2026-03-10T00:00Z", false, "from 1 March 2026 to 9 March 2026"],
  ["2026-03-05T12:00Z", true, "from 1 March 2026 to 5 March 2026"],
])("at %s (archived: %s), the answers are said to be %s", (moment, archived, words) => {
  const [from, until, now] = ["2026-03-01", "2026-03-10", moment].map((each) => new Date(each));
  const scope = { taught: { timeZone: "UTC", archivedAt: archived ? now : null }, from, until, now };
  expect(whatWasRead(2, scope)).toBe(`Chosen from their 2 wrong answers ${words}.`);
});
