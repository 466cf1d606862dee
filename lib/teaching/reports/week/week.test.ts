import { expect, test } from "vitest";
import { DECK } from "@/lib/games/adsumudi/deck";
import { derive } from "@/lib/play/records/derive";
import { cardsTried } from "@/lib/teaching/adsumudi/cards-tried";
import { hintFindings, skipFindings } from "@/lib/teaching/adsumudi/findings";
import { cardTotals, unaidedLevelOf } from "@/lib/teaching/adsumudi/totals";
import { asStored, summariesIn } from "@/tests/support/evidence";
import { soloRecord } from "@/tests/support/play";
import { notPlayedFindings } from "../findings";
import { playOf } from "../summary/summary";
import { pupilRows, sortingOf, sortRows } from "./week";

const scope = { pupils: ["amara", "ben", "chloe"].map((id) => ({ id })), family: null };
const times = (count, card = {}) => Array(count).fill(card);
const play = (personId, cards) =>
  cards
    .map(soloRecord)
    .flatMap((record) =>
      derive(record).attempts.map((row) => asStored({ ...row, personId, game: record.game, recordId: record.id })),
    );
const reportOn = (evidence) => ({ scope, played: playOf("adsumudi", summariesIn(evidence)) });
const withStars = (stars) => DECK.find((card) => card.stars === stars).id;

test("a card counts once, however many answers it took", () => {
  const { numbers } = DECK[0];
  const first = [{ type: "write", text: `${numbers[0]} * ${numbers[1]} * ${numbers[2]}` }];
  const evidence = play("amara", [{ first }, { first, skip: true }, { hint: true }]);
  expect(evidence).toHaveLength(5);
  expect(cardsTried(evidence).map(({ outcome }) => outcome)).toEqual(["unaided", "skipped", "helped"]);
});

test("a card whose sum was put right is helped, but its way was found, and it is no leaning on hints", () => {
  const first = times(2, { type: "merge", left: 0, operator: "*", right: 1, entered: "1" });
  const slipped = play("amara", times(5, { first }));
  expect(cardsTried(slipped)).toMatchObject(times(5, { outcome: "helped", foundWay: true }));
  expect(hintFindings(reportOn(slipped))).toEqual([]);
  expect(cardsTried(play("amara", [{ first, hint: true }]))).toMatchObject([{ outcome: "helped", foundWay: false }]);
});

test("a pupil reaches the highest level with three unaided cards, at their middle stars there", () => {
  const medium = [1, 2, 2].map((stars) => ({ card: withStars(stars), size: 3 }));
  const others = [...times(5, { card: withStars(3) }), ...times(2, { size: 4 }), ...times(3, { size: 5, hint: true })];
  expect(unaidedLevelOf(cardTotals(play("amara", [...medium, ...others])))).toEqual({ level: "medium", stars: 2 });
  expect(unaidedLevelOf(cardTotals(play("amara", times(2))))).toBeNull();
});

test.each([
  ["skips", skipFindings, { skip: true }, "4 of their 10 Adsumudi cards were skipped."],
  ["hints", hintFindings, { hint: true }, "4 of their 10 Adsumudi cards were solved with help."],
])("%s are a finding only when they are many, and a large share", (_, find, habit, counts) => {
  const evidence = [
    ...play("amara", [...times(4, habit), ...times(6)]),
    ...play("ben", [...times(4, habit), ...times(7)]),
    ...play("chloe", times(3, habit)),
  ];
  expect(find(reportOn(evidence))).toMatchObject([
    { pupilIds: ["amara"], counts, examples: times(4, { pupilId: "amara" }) },
  ]);
});

test("pupils with no attempts have not played", () => {
  expect(notPlayedFindings(scope, summariesIn(play("ben", times(1))))).toMatchObject([
    { title: "2 pupils have not played", pupilIds: ["amara", "chloe"] },
  ]);
});

test.each([
  ["in these days is not counted", 5, null, ["amara"], "1 of 2"],
  ["after them is counted", 10, null, ["amara", "chloe"], "1 of 3"],
  ["an archived class is counted", 5, new Date(6), ["amara", "chloe"], "1 of 3"],
])("a pupil who left %s as not having played", (_, left, archivedAt, pupilIds, count) => {
  const pupils = [{ id: "amara" }, { id: "ben" }, { id: "chloe", leftAt: new Date(left) }];
  const found = notPlayedFindings(
    { pupils, taught: { archivedAt }, until: new Date(10) },
    summariesIn(play("ben", times(1))),
  );
  expect(found).toMatchObject([{ pupilIds, counts: `${count} played on these days.` }]);
});

test("level sorts before stars, and a pupil with too few cards is last either way", () => {
  const evidence = [
    ...play("ben", times(3, { card: withStars(1), size: 3 })),
    ...play("chloe", times(3, { card: withStars(3) })),
  ];
  const rows = pupilRows(
    scope,
    summariesIn(evidence),
    new Map(scope.pupils.map(({ id }) => [id, { weeks: [] }])),
    new Map(),
  );
  const sorted = (query) => sortRows(rows, sortingOf(query)).map(({ pupil }) => pupil.id);
  expect(sorted({ sort: "reach", order: "down" })).toEqual(["ben", "chloe", "amara"]);
  expect(sorted({ sort: "reach" })).toEqual(["chloe", "ben", "amara"]);
  expect(sorted({ sort: "pupil" })).toEqual(["amara", "ben", "chloe"]);
});

test("assignments sort by the share that is done, and a pupil with none is last either way", () => {
  const work = new Map([
    ["ben", { done: 2, amount: 2 }],
    ["chloe", { done: 4, amount: 10 }],
  ]);
  const rows = pupilRows(scope, new Map(), new Map(scope.pupils.map(({ id }) => [id, { weeks: [] }])), work);
  const sorted = (order) => sortRows(rows, sortingOf({ sort: "assignment", order })).map(({ pupil }) => pupil.id);
  expect(sorted("up")).toEqual(["chloe", "ben", "amara"]);
  expect(sorted("down")).toEqual(["ben", "chloe", "amara"]);
});
