import type { Attempt, GameRecord } from "@/lib/games/game";

/** What one seat's attempts show it to have done without help. */
export function unaidedIn(_record: GameRecord, attempts: readonly Attempt[]): number {
  return attempts.filter(({ task, right, helped }) => right && !helped && task.kind !== "step").length;
}
