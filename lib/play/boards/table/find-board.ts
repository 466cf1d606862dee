import type { AnyTableBoard } from "./board";

/** Without `rules`, the newest version. */
export function findBoard(tables: readonly AnyTableBoard[], id: string, rules?: number): AnyTableBoard | undefined {
  return tables.findLast(({ game }) => game.id === id && game.rules === (rules ?? game.rules));
}

/** The modes in which a new game can be started. */
export function newestBoards(tables: readonly AnyTableBoard[]): AnyTableBoard[] {
  return tables.filter((board) => board === findBoard(tables, board.game.id));
}
