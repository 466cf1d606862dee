import { pick, type Random } from "@/lib/games/random";
import { handOf } from "@/lib/games/sumtate/hand";
import type { Mode } from "@/lib/games/sumtate/pieces";
import { sumtate } from "@/lib/games/sumtate/rules";
import { type Board, countsOf, squaresOf, takesOf } from "@/lib/games/sumtate/tiles";
import { nextBoard } from "@/lib/play/sumtate/next-board";
import { type PlayContext, type SimulatedRecord, sitDown } from "@/lib/teaching/simulation/game";
import { errs, type SimulatedPupil } from "@/lib/teaching/simulation/pupil";

/** One of the few shortest ways to a total, with at least so many tiles. */
function choose(board: Board, total: number, fewest: number, random: Random): number[] | null {
  const takes = takesOf(countsOf(board), total).filter((take) => take.length >= fewest);
  return takes.length > 0 ? squaresOf(board, pick(random, takes.slice(0, 3))) : null;
}

/** A board played alone, to its end or for so many turns. A sum that is miscounted shows as an overshoot. */
export function playBoard(
  pupil: SimulatedPupil,
  mode: Exclude<Mode, "puzzle">,
  random: Random,
  { turns = Number.POSITIVE_INFINITY, learner = null, now = 0 }: PlayContext,
): { readonly played: SimulatedRecord; readonly turns: number } {
  const setup = nextBoard({ options: { mode }, players: [{ computer: null }], learner, now }, random);
  const { move, state, played } = sitDown(sumtate, setup, random);
  let taken = 0;
  for (; taken < turns && !state().game.over; taken++) {
    const { board, target } = handOf(state().game, 0);
    const squares = target === null ? null : choose(board, target, 1, random);
    if (target === null || !squares) throw new Error("A board with no take is not over.");
    const slip = random() < pupil.slips ? pick(random, [1, 1, 1, 2, 2, 3, 4]) : 0;
    const over = squares.length > 1 && errs(pupil, "counting-on", random) ? 1 : slip;
    const overshot = over > 0 ? choose(board, target + over, 2, random) : null;
    if (random() < pupil.slips / 3) move({ type: "show-sum" });
    move({ type: "take", squares, overshot, changedMind: overshot !== null });
  }
  return { played: played(), turns: taken };
}
