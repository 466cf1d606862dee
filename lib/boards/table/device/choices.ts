import { loadSettings, saveSettings } from "@/lib/device/storage";
import type { Player } from "@/lib/games/game";
import type { AnyTableBoard } from "../board";

/** How a game was last set up on this device. */
export interface Choices {
  readonly options: unknown;
  readonly players: readonly Player[];
  readonly ownArithmetic: boolean;
  readonly presenting: boolean;
}

export async function loadChoices({ game, defaults }: AnyTableBoard): Promise<Choices> {
  const usual = { ...defaults, ownArithmetic: false, presenting: false };
  const stored = await loadSettings(game.id, usual).catch(() => usual);
  return { ...stored, options: Object.assign({}, defaults.options, stored.options) };
}

/** Of the modes that share a page, the one that was last played. */
export async function loadLastMode(boards: readonly AnyTableBoard[]): Promise<AnyTableBoard | undefined> {
  const { game } = await loadSettings(`mode:${boards[0]?.colour}`, { game: "" }).catch(() => ({ game: "" }));
  return boards.find((board) => board.game.id === game);
}

/** Where storage is blocked, the game says so when it fails to save. */
export async function saveChoices({ game, colour }: AnyTableBoard, choices: Choices): Promise<void> {
  await Promise.allSettled([saveSettings(game.id, choices), saveSettings(`mode:${colour}`, { game: game.id })]);
}

/** As many players as the options allow: the last are dropped, or more people are added. */
export function fitPlayers(board: AnyTableBoard, options: unknown, players: readonly Player[]): Player[] {
  const { least, most } = board.game.seats(options);
  const count = Math.min(most, Math.max(least, players.length));
  return Array.from({ length: count }, (_, seat) => players[seat] ?? newPlayer(board));
}

export function newPlayer({ hasLevels }: AnyTableBoard): Player {
  return hasLevels ? { computer: null, level: "easy" } : { computer: null };
}
