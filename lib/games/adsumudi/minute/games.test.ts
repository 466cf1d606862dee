import { expect, test } from "vitest";
import { between, pick, seeded } from "@/lib/games/random";
import { begin, extend, replay } from "@/lib/games/record";
import { selfplay } from "@/lib/games/table/selfplay";
import { solve } from "../solver";
import { MINUTE_DEFAULTS, minute } from "./rules";
import { minuteSchemas } from "./schema";

const SEEDS = [...Array(12).keys()];

function anyHappening(random, state) {
  const { step, toMove, deadline } = minute.status(state);
  const { setup, round, sheets } = state.game;
  const card = setup.pile[round];
  const anyone = between(random, 0, sheets.length);
  const seat = toMove.length > 0 && random() < 0.9 ? pick(random, toMove) : anyone;
  const right = pick(random, solve(card).slice(0, 6)).text;
  const text = pick(random, [right, right, card.numbers.join("+"), "1/0", "((", ""]);
  const move = (move) => ({ kind: "move", seat, step, move });
  const change = (change) => ({ kind: "table", change });
  return pick(random, [
    ...Array(6).fill(move({ type: "write", text })),
    move({ type: "take-back", text }),
    move({ type: "hand-in", answers: [text] }),
    move({ type: "hand-in", answers: [] }),
    change({ type: "move-on", step }),
    change({ type: pick(random, ["leave", "return"]), seat: anyone }),
    change({ type: "hand-over", seat: anyone, computer: pick(random, [null, 1]) }),
    change({ type: "join", player: { computer: null } }),
    { kind: "timeout", at: deadline ?? 0 },
  ]);
}

test.each(SEEDS)("random game %i ends, keeps its secrets, counts its cards and replays", (seed) => {
  const random = seeded(seed);
  const options = {
    rounds: pick(random, [3, 5]),
    seconds: pick(random, [60, null]),
    stars: [],
    entry: pick(random, ["in-turn", "at-once"]),
  };
  const players = Array(between(random, 1, 5)).fill({ computer: null });
  let played = begin(minute, { id: "a", startedAt: 0, setup: minute.deal(options, players, random) });
  const taken = new Map();

  for (let turn = 0; turn < 2000 && !minute.status(played.state).over; turn++) {
    const happening = anyHappening(random, played.state);
    const at = Math.max(happening.at ?? 0, played.record.events.at(-1)?.at ?? 0);
    const next = extend(minute, played, { ...happening, id: `${turn}`, at });
    if (next.ok) played = next;

    const { game } = played.state;
    if (game.phase.name === "reveal") taken.set(game.round, game.phase.takers.length);
    // A view keeps a secret if it is the same whatever the secret is.
    for (const viewer of ["screen", 0]) {
      const pile = game.setup.pile.map((card, round) =>
        round > game.round || game.phase.name === "ready" ? {} : card,
      );
      const sheets = game.sheets.map((sheet, seat) =>
        seat === viewer || game.phase.name === "reveal" ? sheet : { ...sheet, answers: sheet.answers.map(() => "0") },
      );
      const other = { ...played.state, game: { ...game, sheets, setup: { ...game.setup, pile } } };
      expect(minute.view(other, viewer)).toEqual(minute.view(played.state, viewer));
    }
  }

  const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
  expect(taken.size).toBe(options.rounds);
  expect(sum(minute.status(played.state).scores)).toBe(sum([...taken.values()]));
  expect(replay(minute, JSON.parse(JSON.stringify(played.record)))).toEqual(played.state);
});

test.each([60, null])(
  "computers play a game to its end with a timer of %s, in moves that the schemas read",
  (seconds) => {
    const options = { ...MINUTE_DEFAULTS, seconds };
    const { record, state } = selfplay(minute, options, [{ computer: 1 }, { computer: 3 }], 1);
    expect(minuteSchemas.options.parse(options)).toEqual(options);
    expect(minuteSchemas.setup.parse(record.setup)).toEqual(record.setup);
    const moves = record.events.flatMap(({ move }) => move ?? []);
    expect(moves.map((move) => minuteSchemas.move.parse(move))).toEqual(moves);
    expect(moves).toHaveLength(6);
    expect(minute.status(state).winners).toEqual([1]);
    expect(minute.attempts(record)).toEqual([]);
  },
);
