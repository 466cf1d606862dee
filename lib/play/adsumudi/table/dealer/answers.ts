import { nextHint } from "@/lib/games/adsumudi/hints";
import { minute } from "@/lib/games/adsumudi/minute/rules";
import { race } from "@/lib/games/adsumudi/race/rules";
import { listAhead } from "@/lib/games/adsumudi/solver/forms";
import { aroundTheWorld } from "@/lib/games/adsumudi/team/around-the-world";
import { collaborative } from "@/lib/games/adsumudi/team/collaborative";
import type { Player } from "@/lib/games/game";
import { seeded } from "@/lib/games/random";
import type { AnyTableGame } from "@/lib/games/table/at-table";
import type { Decision } from "@/lib/games/table/due";
import type { Intention, TableSetup } from "@/lib/games/table/rules";

const GAMES: readonly AnyTableGame[] = [race, collaborative, aroundTheWorld, minute];

function requireMode(id: string): AnyTableGame {
  const game = GAMES.find((mode) => mode.id === id);
  if (!game) throw new RangeError(`${id} is not a mode of Adsumudi.`);
  return game;
}

interface Deal {
  readonly game: string;
  readonly options: unknown;
  readonly players: readonly Player[];
  readonly seed: number;
}

export const ANSWERS = {
  /** Lists the solver's forms ahead of the first hint. */
  prepare: (_: null): void => listAhead(),
  deal: ({ game, options, players, seed }: Deal): TableSetup => requireMode(game).deal(options, players, seeded(seed)),
  move: ({ game, view, strength, seed }: Decision<unknown> & { readonly game: string }): Intention<unknown> | null =>
    requireMode(game).computer(view, strength, seeded(seed)),
  hint: nextHint,
} as const;
