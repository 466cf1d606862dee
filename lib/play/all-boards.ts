/** Every game's boards, for a screen that shows them all at once. Importing this file loads them all. */
import type { AnyTableBoard } from "./boards/table/board";
import { findBoard, newestBoards } from "./boards/table/find-board";
import { GAMES } from "./list";

const tables = (await Promise.all(GAMES.map((game) => game.load()))).flatMap((boards) => boards.tables);

/** Without `rules`, the newest version. */
export function getBoard(id: string, rules?: number): AnyTableBoard | undefined {
  return findBoard(tables, id, rules);
}

export const BOARDS: readonly AnyTableBoard[] = newestBoards(tables);
