import type { Played } from "@/lib/games/record";
import { keepInTally } from "@/lib/play/device/assignments";
import type { HeldGame } from "@/lib/play/device/held-game";
import type { Counted, Tracker } from "./tracker";

/**
 * Tells a tracker of each move. Set work is tallied on the device before the move is shown, since a child who has seen
 * the end may leave at once, and be offline when they come back.
 */
export function track<Setup, Move, State>(
  game: HeldGame<Setup, Move, State>,
  tracker: Tracker,
  standingOf: (played: Played<Setup, Move, State>) => Counted,
): void {
  const assignment = tracker.purpose === "trial" ? undefined : tracker.purpose.assignment;
  let last: { readonly id: string; readonly standing: Counted } | undefined;

  game.beforeShowing = async (played) => {
    const [{ id }, standing] = [played.record, standingOf(played)];
    const isNews = last?.id !== id || last.standing.counts !== standing.counts;
    last = { id, standing };
    // Where storage is full, the game says so, and the server still counts what reaches it.
    if (assignment && isNews) await keepInTally(assignment, id, standing.counts).catch(() => undefined);
  };
  game.subscribe(() => {
    const { played } = game.snapshot();
    if (played && last) tracker.note(played.record, last.standing);
  });
}
