import { MODES } from "./adsumudi/table/modes";
import { matchAndMixBoard } from "./match-and-mix/board";
import { sumtateBoard } from "./sumtate/board";
import type { AnyTableBoard } from "./table/board";

/** Every board, for a screen that may have to show any game. */
export const BOARDS: readonly AnyTableBoard[] = [...MODES, sumtateBoard, matchAndMixBoard];

export function getBoard(game: string): AnyTableBoard | undefined {
  return BOARDS.find((board) => board.game.id === game);
}
