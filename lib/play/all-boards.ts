/** Every game's boards, for a screen that shows them all at once. Importing this file loads them all. */
import type { AnyTableBoard } from "./boards/table/board";
import { newestBoards } from "./boards/table/find-board";
import { GAMES } from "./list";

const tables = (await Promise.all(GAMES.map((game) => game.load()))).flatMap((boards) => boards.tables);

export const BOARDS: readonly AnyTableBoard[] = newestBoards(tables);
