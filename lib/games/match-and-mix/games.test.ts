import fc from "fast-check";
import { expect, test } from "vitest";
import frozen from "@/tests/fixtures/records/match-and-mix-1.json";
import withPictures from "@/tests/fixtures/records/match-and-mix-1-show-me.json";
import { guessedGame } from "@/tests/support/match-and-mix";
import { PACK_NAMES } from "../fraction-packs";
import { momentsOf, replay } from "../record";
import { selfplay } from "../table/selfplay";
import { awardsAt, brokenRules, fitsAny, pointsFor } from "./arrangement";
import { cardsLaid } from "./points";
import { matchAndMix as game } from "./rules";
import { matchAndMixSchemas as schemas } from "./schema";
import { matchAndMixTranscript } from "./transcript";

const options = fc.record({ pack: fc.constantFrom(...PACK_NAMES), rounds: fc.constantFrom(1, 3) });
const seats = fc.integer({ min: 2, max: 5 });

function forGuessedGames(check) {
  const property = fc.property(options, seats, fc.nat(), (...deal) => void check(guessedGame(...deal)));
  fc.assert(property, { seed: 1, numRuns: 15 });
}

test("every game ends with every card laid once, and the scores are the points on the cards", () =>
  forGuessedGames(({ record, state }) => {
    const points = state.players.map(() => 0);
    let laid = [];
    for (const { before, after } of momentsOf(game, record)) {
      const { round, table, piles, stock } = after.game;
      if (round > before.game.round) {
        expect(before.game.piles.flat()).toEqual([]);
        laid = [];
      }
      for (const { card, seat, awards } of table.slice(before.game.table.length)) {
        laid.push(card);
        points[seat] += pointsFor(awards);
      }
      expect([...laid, ...piles.flat(), ...stock].sort().join()).toBe([...record.setup.deals[round]].sort().join());
    }
    expect(state.game.piles.flat()).toEqual([]);
    expect(game.status(state).scores).toEqual(points);
  }));

test("a record replays to the same state, also from JSON through its schemas", () =>
  forGuessedGames(({ record, state }) => {
    const { setup, events, ...rest } = JSON.parse(JSON.stringify(record));
    const parsed = events.map((event) => (event.move ? { ...event, move: schemas.move.parse(event.move) } : event));
    expect(replay(game, { ...rest, setup: schemas.setup.parse(setup), events: parsed })).toEqual(state);
  }));

test("no view names a card that is not on the table, but for the top card of whoever is to play", () =>
  forGuessedGames(({ record }) => {
    for (const { after } of momentsOf(game, record)) {
      const { table, piles, turn, phase } = after.game;
      for (const viewer of ["screen", ...piles.keys()]) {
        const named = JSON.stringify(game.view(after, viewer)).match(/[a-z]+:\d+\/\d+/g) ?? [];
        const own = viewer === turn && phase === "play" ? [piles[turn][0]] : [];
        expect(named.join()).toBe([...table.map(({ card }) => card), ...own].join());
      }
    }
  }));

test("computers of every strength finish a game with no wrong try, and their records parse", () => {
  const players = fc.array(fc.record({ computer: fc.constantFrom(1, 2, 3) }), { minLength: 2, maxLength: 5 });
  const property = fc.property(options, players, fc.nat(), (...deal) => {
    const { record } = selfplay(game, ...deal);
    expect(schemas.setup.parse(record.setup)).toEqual(record.setup);
    for (const { event, after } of momentsOf(game, record)) {
      expect(schemas.move.parse(event.move)).toEqual(event.move);
      expect(after.game.misses).toEqual([]);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 20 });
});

test("a deal that is short, or has a card twice or from another pack, does not parse", () => {
  const { setup } = frozen[0];
  const [deal] = setup.deals;
  for (const cards of [deal.slice(0, 20), [deal[0], ...deal], ["numeral:1/2", ...deal], ["circle:0/0", ...deal]]) {
    expect(schemas.setup.safeParse({ ...setup, deals: [cards] }).success).toBe(false);
  }
});

test("a transcript can be followed from its piles alone", () => {
  const seen = new Set();
  for (let seed = 0; seed < 40; seed++) {
    const transcript = matchAndMixTranscript(seed, 2 + (seed % 4));
    const piles = transcript.piles.map((pile) => pile.map((kind) => `bar:${kind}`));
    const goingOut = [2, 1];
    let table = [];
    for (const turn of transcript.turns) {
      seen.add(Object.keys(turn).join());
      if (turn.sweep) {
        expect(fitsAny(table, piles.flat())).toBe(false);
        table = [];
        continue;
      }
      const pile = piles[turn.seat];
      const card = pile.shift();
      if (turn.under) {
        expect(fitsAny(table, [card])).toBe(false);
        pile.push(card);
        continue;
      }
      expect(brokenRules(table, card, turn)).toEqual([]);
      expect(turn.points).toBe(pointsFor(awardsAt(table, turn)) + (pile.length === 0 ? (goingOut.shift() ?? 0) : 0));
      table = [...table, { ...turn, card }];
    }
    expect(piles.flat()).toEqual([]);
  }
  expect([...seen].sort()).toEqual(["seat,under", "seat,x,y,points", "sweep"]);
});

test("a card that is laid after “Show me” scores in the game, but earns no points for work without help", () => {
  const [record] = withPictures;
  const without = { ...record, events: record.events.filter(({ move }) => move.type !== "show-me") };
  const [shown, alone] = [record, without].map((one) => ({
    scores: game.status(replay(game, one)).scores,
    points: cardsLaid({ attempts: game.attempts(one) }, 0),
  }));
  expect(shown.scores).toEqual(alone.scores);
  expect([shown.points, alone.points]).toEqual([6, 12]);
});

test("the frozen records replay to the same results, with the same attempts", () => {
  const results = frozen.map((record) => {
    schemas.setup.parse(record.setup);
    const tries = game.attempts(record);
    return [game.status(replay(game, record)).scores, tries.length, tries.filter(({ right }) => !right).length];
  });
  expect(results).toEqual([
    [[8, 11, 7], 186, 137],
    [[3, 1, 2], 42, 27],
    [[6, 4], 44, 32],
  ]);
});
