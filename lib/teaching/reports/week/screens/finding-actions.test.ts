import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { seenCard } from "@/lib/games/tasks";
import { MISTAKE_NAMES } from "@/lib/learning/mistakes/habits";
import { worksheetAt } from "@/lib/teaching/print/worksheet";
import { lessonOn } from "@/lib/teaching/teach-this/lesson";
import { asStored, learnerAfter, summariesIn } from "@/tests/support/evidence";
import { findingsIn } from "../../findings";
import { actionsFor } from "./finding-actions";

const step = (left, operator, right, entered) => ({ task: { kind: "step", left, operator, right }, entered });
function laid(pack, held, { same = [], different = [] }) {
  const [row, column] = [same.map(seenCard), different.map(seenCard)];
  const task = {
    kind: "lay-card",
    pack,
    held: seenCard(held),
    row,
    column,
    takenAsSame: row,
    takenAsDifferent: column,
  };
  return { game: "match-and-mix", task, entered: "0,1" };
}
const card = { kind: "card", level: "easy", card: { numbers: [12, 3, 7, 8, 20], target: 4 }, difficulty: 1 };

/** Each is a pupil who does one thing again and again. */
const HABITS = {
  order: { task: { ...card, card: { numbers: [2, 3, 4], target: 20 } }, entered: "2+3*4" },
  reversing: step("3", "/", "12", "4"),
  exchanging: step("42", "-", "17", "35"),
  carrying: step("17", "+", "8", "15"),
  counting: { game: "sumtate", task: { kind: "sum", numbers: [8, 5], target: 12, overshot: true }, entered: "13" },
  tables: step("7", "*", "8", "48"),
  shapes: laid("parts", "ring:1/5", { same: ["ring:1/6"] }),
  equivalents: laid("equivalents", "numeral:1/2", { different: ["bar:2/4"] }),
  skipping: { task: card, entered: null },
  hints: { task: card, entered: "7-3", right: true, helped: true },
  avoiding: { task: card, entered: "7-3", right: true },
};

const evidence = Object.entries(HABITS).flatMap(([personId, habit]) =>
  Array.from({ length: 12 }, (_, turn) =>
    asStored({
      ...{ game: "adsumudi-solo", right: false, helped: false, arithmetic: "player" },
      ...{ personId, recordId: `${personId} ${turn}`, at: new Date(turn), ...habit },
    }),
  ),
);
const theirs = (pupilIds) => evidence.filter(({ personId }) => pupilIds.includes(personId));
const pupils = Object.keys(HABITS).map((id) => ({ id, shortName: id }));
const scope = { taught: { id: "maple", timeZone: "UTC" }, pupils, days: { first: "1970-01-01", last: "1970-01-01" } };
const week = {
  scope,
  summaries: summariesIn(evidence),
  learners: new Map(pupils.map(({ id }) => [id, learnerAfter(theirs([id]))])),
};
const { findings } = findingsIn(week);

test("the class shows every kind of finding about play", () => {
  const ofGames = ["tables-7-8", "kinds-parts-1-5-1-6", "avoids-division", "skipping", "leaning-on-hints"];
  expect(findings.map(({ key }) => key)).toEqual(expect.arrayContaining([...MISTAKE_NAMES, ...ofGames]));
});

function sheetFor(finding) {
  const { href } = actionsFor({ week, finding }).find(({ label }) => label === "Print a worksheet");
  const query = new URLSearchParams(`${href.split("?")[1]}&seed=1&cards=1`);
  return renderToStaticMarkup(worksheetAt({ query, url: new URL("https://school.test"), curriculum: "england" }).pages);
}

test.each(findings)("$key has a sheet with its answers, and hints unless that is the trouble", (finding) => {
  const sheet = sheetFor(finding);
  expect(sheet.match(/<section/g)).toHaveLength(2);
  expect(sheet).toContain("Answers · ");
  expect(sheet.includes("Scan for a hint")).toBe(
    finding.practice.game === "adsumudi" && finding.key !== "leaning-on-hints",
  );
});

test.each([
  ["counting-on", "5 + 8"],
  ["kinds-parts-1-5-1-6", "1/5 and 1/6"],
])("the sheet for %s is about %s", (key, about) => {
  expect(sheetFor(findings.find((finding) => finding.key === key))).toContain(about);
});

test.each(findings.filter(({ key }) => MISTAKE_NAMES.includes(key)))(
  "the lesson for $key names it, and opens with their own wrong answer",
  ({ key, topic, pupilIds }) => {
    expect(lessonOn(topic, theirs(pupilIds), summariesIn(theirs(pupilIds)), "UTC")).toMatchObject({
      mistake: { name: key },
      shown: [{ pupilIds }, {}, {}],
    });
  },
);
