// The game that every server is given: five rounds of Match and Mix for four, with its moves worked out beforehand.
import { matchAndMix } from "@/lib/games/match-and-mix/rules";
import { seeded } from "@/lib/games/random";

export const SEATS = 4;
export const OPTIONS = { pack: "parts", rounds: 5 } as const;

/** A table of four, on any server. */
export interface Table {
  readonly moves: ReturnType<typeof movesFor>;
  /** Makes the move with that number, and resolves when all four screens have been sent what came of it. */
  play(number: number): Promise<unknown>;
}

const SET_UP_AT_ONCE = 8;

/** Calls `add`, which adds one table, until there are `count`. */
export async function fillTables(tables: readonly Table[], count: number, add: (place: number) => Promise<void>) {
  while (tables.length < count) {
    const [first, length] = [tables.length, Math.min(SET_UP_AT_ONCE, count - tables.length)];
    await Promise.all(Array.from({ length }, (_, place) => add(first + place)));
  }
}

export function dealFrom(seed: number) {
  return matchAndMix.deal(OPTIONS, Array(SEATS).fill({ computer: null }), seeded(seed));
}

/** Each player twice says wrongly that their card cannot go, which makes a game about 300 moves long. */
export function movesFor(setup) {
  const moves = [];
  for (let state = matchAndMix.start(setup); !matchAndMix.status(state).over; ) {
    const { turn: seat, step } = state.game;
    const view = matchAndMix.view(state, seat).game;
    const move = view.hand?.misses.length < 2 ? { type: "under" } : matchAndMix.computer(view, 2, seeded(step)).move;
    moves.push({ seat, step: String(step), move });
    state = matchAndMix.apply(state, { kind: "move", id: "", at: 0, ...moves.at(-1) }).state;
  }
  return moves;
}

/** How many moves a view shows to have been made, read without parsing it. */
export function movesIn(view: string): number {
  if (view.includes('"over":true')) return Number.POSITIVE_INFINITY;
  return Number(/"step":"(\d+)"/.exec(view)?.[1] ?? -1);
}
