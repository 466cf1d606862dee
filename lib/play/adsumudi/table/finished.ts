import type { TableView } from "@/lib/games/table/at-table";

/** How many have finished, of how many, where all work at once. Someone who is away is counted only if they had finished. */
export function finished({ status, players }: TableView<unknown>): { done: number; total: number } {
  const working = status.over ? [] : status.toMove;
  const done = players.length - working.length;
  const awaited = working.filter((seat) => !players[seat]?.away).length;
  return { done, total: done + awaited };
}
