import { MINUTE_DEFAULTS, minute } from "./adsumudi/minute/rules";
import { minuteSchemas } from "./adsumudi/minute/schema";
import { RACE_DEFAULTS, race, timedAs } from "./adsumudi/race/rules";
import { raceSchemas } from "./adsumudi/race/schema";
import { aroundTheWorld } from "./adsumudi/team/around-the-world";
import { collaborative } from "./adsumudi/team/collaborative";
import { aroundTheWorldSchemas, collaborativeSchemas } from "./adsumudi/team/schema";
import type { Player } from "./game";
import { matchAndMix } from "./match-and-mix/rules";
import { matchAndMixSchemas } from "./match-and-mix/schema";
import { sumtate } from "./sumtate/rules";
import { sumtateSchemas } from "./sumtate/schema";
import type { AnyTableGame } from "./table/at-table";
import type { TableSetup } from "./table/rules";
import type { Schemas } from "./table/schema";

export interface ListedGame {
  readonly game: AnyTableGame;
  readonly schemas: Schemas<unknown, TableSetup, unknown>;
  /** The options that follow from being played in a room, where each player has a screen of their own. */
  inRoom?(kind: { readonly inClass: boolean; readonly wholeClass: boolean }): object;
  /** For a game in which one player can be spared the clock: their move in a room, by what their teacher has set. */
  timedAs?(move: unknown, noTimers: boolean): unknown;
  /** For a game that has a winner: how two computers are set against each other, to measure their strengths. */
  readonly contest?: { readonly options: unknown; readonly player?: Omit<Player, "computer"> };
}

/** Every game that is played at a table. Boards import their own game, so that no page carries them all. */
export const TABLE_GAMES: readonly ListedGame[] = [
  {
    game: race,
    schemas: raceSchemas,
    timedAs,
    inRoom: ({ inClass }) => ({ privateLevels: inClass }),
    contest: { options: RACE_DEFAULTS, player: { level: "medium" } },
  },
  { game: collaborative, schemas: collaborativeSchemas, inRoom: ({ wholeClass }) => ({ wholeClass }) },
  { game: aroundTheWorld, schemas: aroundTheWorldSchemas, inRoom: ({ wholeClass }) => ({ wholeClass }) },
  {
    game: minute,
    schemas: minuteSchemas,
    inRoom: ({ wholeClass }) => ({ entry: "at-once", wholeClass }),
    contest: { options: MINUTE_DEFAULTS },
  },
  { game: matchAndMix, schemas: matchAndMixSchemas, contest: { options: { pack: "parts", rounds: 1 } } },
  {
    game: sumtate,
    schemas: sumtateSchemas,
    inRoom: () => ({ mode: "classic" }),
    contest: { options: { mode: "classic" } },
  },
];
