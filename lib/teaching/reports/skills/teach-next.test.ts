import { expect, test } from "vitest";
import { asStored, learnerAfter, summariesIn } from "@/tests/support/evidence";
import { gridOf, hasMet } from "./grid";
import { skillsInClass, teachNext } from "./teach-next";

/** So many first tries at one sum. */
function tries(personId, sum, count, rest = {}) {
  const [left, operator, right] = sum.split(" ");
  const task = { kind: "step", left, operator, right };
  const attempt = { personId, task, recordId: "record", game: "adsumudi-solo", at: new Date(0), entered: "0" };
  return Array(count).fill(asStored({ ...attempt, helped: false, arithmetic: "player", right: true, ...rest }));
}
const misses = (personId, sum, count = 8) => tries(personId, sum, count, { right: false });

function reportOf(evidence, { left = [], archivedAt = null } = {}) {
  const names = [...new Set(evidence.map(({ personId }) => personId))].sort();
  const pupils = names.map((id) => ({ id, leftAt: left.includes(id) ? new Date(0) : null }));
  const learners = new Map(names.map((id) => [id, learnerAfter(evidence.filter(({ personId }) => personId === id))]));
  return { scope: { taught: { timeZone: "UTC", archivedAt }, pupils }, summaries: summariesIn(evidence), learners };
}
const skillsOf = (report) => skillsInClass(report, gridOf(report));
const toTeach = (...given) => teachNext(skillsOf(reportOf(...given))).map(({ skill }) => skill.id);

test("a skill's evidence is the first tries of those who need it, and nobody else's", () => {
  const work = [
    ...[...misses("Cy", "7 * 8", 5), ...misses("Cy", "56 / 7", 2), ...misses("Cy", "6 * 7", 3)],
    ...[...tries("Cy", "3 * 4", 1), ...tries("Cy", "6 * 7", 9, { right: false, helped: true })],
    ...[...misses("Ada", "9 * 9", 1), ...tries("Ada", "9 * 9", 30), ...misses("Ben", "4 * 4", 7)],
  ];
  const [tables] = skillsOf(reportOf(work));
  expect(tables).toMatchObject({
    counts: { "needs-help": 1, "getting-there": 0, "going-well": 1, secure: 0, "too-few": 1 },
    needing: [{ id: "Cy" }],
    tally: { tries: 11, right: 1 },
    missed: [
      { fact: "7*8", misses: 7 },
      { fact: "6*7", misses: 3 },
    ],
  });
  expect(tables.pupils.map(({ pupil }) => pupil.id)).toEqual(["Cy", "Ada", "Ben"]);
});

test("three skills are named, the most needed first, and then the one that is taught first", () => {
  const work = [
    ...misses("Ada", "11 * 12"),
    ...["11 * 12", "7 * 8", "2 * 6", "3 + 4"].flatMap((sum) => misses("Ben", sum)),
  ];
  expect(toTeach(work)).toEqual(["tables-to-12", "within-10", "first-tables"]);
});

test("a pupil who needs help counts for two who are getting there", () => {
  const standing = (id, help, getting) => ({
    skill: { id, topic: {} },
    counts: { "needs-help": help, "getting-there": getting },
  });
  const ranked = teachNext([standing("three", 0, 3), standing("four", 2, 0), standing("five", 0, 5)]);
  expect(ranked.map(({ skill }) => skill.id)).toEqual(["five", "four", "three"]);
});

test("a skill is not named for too few tries, for going well, or if it is no one thing", () => {
  expect(toTeach([...misses("Ada", "7 * 8", 7), ...tries("Ada", "3 + 4", 20), ...misses("Ada", "13 * 7")])).toEqual([]);
});

test("a pupil who has left counts only once the class is archived", () => {
  const work = [...misses("Ada", "7 * 8"), ...misses("Ben", "3 + 4")];
  expect(toTeach(work, { left: ["Ada"] })).toEqual(["within-10"]);
  expect(toTeach(work, { left: ["Ada", "Ben"] })).toEqual([]);
  expect(toTeach(work, { left: ["Ada", "Ben"], archivedAt: new Date(0) })).toEqual(["within-10", "tables-to-10"]);
});

test("a chart has something to show once anyone has met one of its facts", () => {
  const { learners } = reportOf([...tries("Ada", "42 - 17", 1), ...tries("Ben", "56 / 8", 1)]);
  expect([hasMet(learners, "tables"), hasMet(learners, "addition")]).toEqual([true, false]);
});
