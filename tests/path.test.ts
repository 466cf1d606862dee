// Every stop is played to its end by simulated pupils. What its deals need is judged by brute force, not by the dealers.

import { describe, expect, test } from "vitest";
import { cardKey } from "@/lib/games/adsumudi/draw";
import { dealPractice } from "@/lib/games/adsumudi/practice/next-card";
import { fractionOf } from "@/lib/games/fraction-card";
import { getMode } from "@/lib/games/list";
import { PILE_FOR_TWO } from "@/lib/games/match-and-mix/rules";
import { fulfils, practiceSchema, whyUndealable } from "@/lib/games/practice";
import { seeded } from "@/lib/games/random";
import { learntStops, progressAt } from "@/lib/learning/path/progress";
import { getStop, STOPS } from "@/lib/learning/path/stops";
import { factOfSum } from "@/lib/learning/skills/facts";
import { derive } from "@/lib/play/records/derive";
import { undealableWords } from "@/lib/play/undealable";
import { dealWorksheet, worksheetIn } from "@/lib/teaching/adsumudi/print/worksheet";
import { answersOf, GUESSES, isSameSum, KNOWS, LEARNS, visiting } from "./support/path-pupil";

/** The games that a pupil plays in so many visits, or until the stop is learnt. */
function gamesAt(stop, pupil, mostVisits) {
  const games = [];
  for (const game of visiting(stop, pupil, seeded(stop.number))) {
    if (game.visits > mostVisits) break;
    games.push(game);
    if (isLearnt(stop, games)) break;
  }
  return games;
}

const isLearnt = (stop, games) => progressAt(stop, games.at(-1).learner, games.at(-1).now) === 1;
const adds = ({ operator }) => operator === "+" || operator === "-";

/** For each way: how many numbers an answer takes, and what the steps of every such answer must show. */
const WAYS = {
  "three-numbers": { level: "medium", size: 3 },
  "four-numbers": { level: "hard", size: 4 },
  "five-numbers": { level: "monstrous", size: 5 },
  "work-backwards": { level: "medium", size: 3, shows: ([, last]) => last.operator === "*" },
  brackets: { level: "medium", size: 3, shows: ([first, last]) => adds(first) && !adds(last) },
  "make-ones": { level: "hard", size: 4, shows: (steps) => steps.some(({ result }) => result === 1) },
};

function needsWay({ card, level }, way) {
  const { size, shows } = WAYS[way];
  if (level !== WAYS[way].level) return false;
  if (!shows) return !answersOf(card, size).next().done;
  const answers = [...answersOf(card, size)];
  return answers.length > 0 && answers.every(shows);
}

/**
 * The sum comes before the last step, and two numbers will not do. Adding and taking away can always be regrouped, so
 * there it is enough that the card says to start with it. A product must be in every answer of three numbers.
 */
function needsSum({ card, operators, led, practises }, facts) {
  if (!led || !facts.includes(factOfSum(practises)) || !answersOf(card, 2, operators).next().done) return false;
  const firstSteps = [...answersOf(card, 3, operators)].map(([first]) => first);
  if (!firstSteps.some((first) => isSameSum(first, practises) && first.result !== card.target)) return false;
  return adds(practises) || firstSteps.every((first) => facts.includes(factOfSum(first)));
}

/** Whether a record, as it was dealt, needs the goal. */
const JUDGES = {
  "adsumudi-solo": ({ setup }, { way, facts }) => (way ? needsWay(setup, way) : needsSum(setup, facts)),

  /** No one tile makes either of the first two targets, and every two that do are a fact of the goal. */
  sumtate({ setup, events }, { facts }) {
    const [{ tiles }] = setup.deals;
    return events.slice(0, 2).every(({ move }) => {
      const target = move.squares.reduce((total, square) => total + tiles[square], 0);
      const pairs = tiles.filter((tile) => tiles.includes(target - tile)).map((left) => [left, target - left]);
      const isOfGoal = ([left, right]) => facts.includes(factOfSum({ left, operator: "+", right }));
      return !tiles.includes(target) && pairs.length > 0 && pairs.every(isOfGoal);
    });
  },

  /** Each kind is twice in the player's pile, and twice in the other, so there are matches to make. */
  "match-and-mix": ({ setup }, { facts }) =>
    facts.every((fact) => {
      const [pack, top, bottom] = fact.split(/[:/]/);
      const isOfKind = (card) => fractionOf(card).shaded * bottom === fractionOf(card).parts * top;
      const pile = (seat) => setup.deals[0].slice(seat * PILE_FOR_TWO, (seat + 1) * PILE_FOR_TWO);
      return setup.pack === pack && [0, 1].every((seat) => pile(seat).filter(isOfKind).length >= 2);
    }),

  /** A goal of few facts cannot be asked in ten ways, so known ones come between. */
  questions: ({ setup }, { facts }) =>
    setup.sums.filter((sum) => facts.includes(factOfSum(sum))).length > setup.sums.length / 2,
};

describe.each(STOPS)("stop $number, $id", (stop) => {
  test("is finished by a pupil who is learning it, on deals that need its idea", () => {
    expect(stop.deals.map((deal) => practiceSchema.parse(deal))).toEqual(stop.deals);
    const games = gamesAt(stop, LEARNS, 6);
    expect(isLearnt(stop, games)).toBe(true);
    for (const { record } of games) {
      expect(getMode(record).schemas.setup.safeParse(record.setup).error).toBeUndefined();
      expect(JUDGES[record.game](record, stop.goal), JSON.stringify(record.setup)).toBe(true);
    }
  });

  test("is finished at once by a pupil who knows it, and can be set as work", () => {
    // A game of fractions may offer few matches.
    const games = gamesAt(stop, KNOWS, stop.deals[0].game === "match-and-mix" ? 2 : 1);
    expect(isLearnt(stop, games)).toBe(true);
    for (const { record, practice } of games) expect(fulfils(derive(record), practice)).toBe(true);
    expect(stop.deals.map(whyUndealable)).toEqual(stop.deals.map(() => null));
  });

  test("gives a pupil who guesses no stop at all", () => {
    const learnt = gamesAt(stop, GUESSES, 3).flatMap(({ learner, now }) => learntStops(learner, now));
    expect(learnt).toEqual([]);
  });
});

test.each([
  ["near-doubles", { game: "sumtate", mode: "gentle" }],
  ["sixes", getStop("nines").deals[0]],
  ["make-ones", { game: "adsumudi", level: "hard" }],
  ["work-backwards", { game: "adsumudi", level: "medium" }],
  ["brackets", { game: "adsumudi", level: "medium" }],
  ["thirds", { game: "match-and-mix", pack: "parts" }],
])("the judge of %s turns down a deal that was not made for it", (id, deal) => {
  const stop = { ...getStop(id), deals: [deal] };
  const verdicts = gamesAt(stop, KNOWS, 1).map(({ record }) => JUDGES[record.game](record, stop.goal));
  expect(verdicts).toContain(false);
});

test.each(["work-backwards", "make-ones"])("a long run of cards for %s has no card twice", (id) => {
  const [cards, random] = [[], seeded(1)];
  while (cards.length < 40) cards.push(dealPractice(getStop(id).deals[0], "easy", cards, random));
  expect(new Set(cards.map(cardKey)).size).toBe(cards.length);
});

test.each([
  [{ game: "sumtate", mode: "classic", pairs: [[6, 7]] }, "Only Gentle can be dealt for chosen pairs."],
  [
    { game: "adsumudi", operators: ["+", "*"], focus: { kind: "make-ones" } },
    "That practice needs − among its operations.",
  ],
])("%j is refused", (practice, why) => {
  expect(undealableWords(practice)).toBe(why);
});

test("every stop's cards can be printed, with their answers", () => {
  for (const deal of STOPS.flatMap(({ deals }) => deals).filter(({ game }) => game === "adsumudi")) {
    expect(dealWorksheet(worksheetIn(deal, new URLSearchParams({ cards: "1" })), 1)[0].answers).not.toEqual([]);
  }
});

test("the cards of the first two lands only add and take away, and keep within 20 until tens and ones", () => {
  for (const stop of STOPS.filter(({ land }) => land === "pebble-beach" || land === "bridge-valley")) {
    for (const { card, operators } of gamesAt(stop, KNOWS, 1).map(({ record }) => record.setup)) {
      if (!card) continue;
      expect(operators).toEqual(["+", "-"]);
      expect(Math.max(card.target, ...card.numbers)).toBeLessThanOrEqual(
        stop.number < getStop("tens-and-ones").number ? 20 : 100,
      );
    }
  }
});
