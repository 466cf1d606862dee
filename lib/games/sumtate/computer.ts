import type { Strength } from "../game";
import { between, pick, type Random } from "../random";
import type { Intention } from "../table/rules";
import { hintFor } from "./coach/hint";
import { handInPlay } from "./hand";
import type { SumtateMove, SumtateView } from "./pieces";
import { countsOf, shortestTakes, squaresOf, takesOf } from "./tiles";

/** How often the middle strength takes any tiles that fit. Without slips it is too near the best to lose to it. */
const SLIPS = 0.2;

/** In milliseconds: a look at the board, which varies, and then a little for each tile. */
const LOOK = { least: 900, most: 1700 } as const;
const EACH_TILE = 400;

/** Strength 1 takes at random, 2 mostly takes the fewest tiles, and 3 does as the coach says. */
export function computer(view: SumtateView, strength: Strength, random: Random): Intention<SumtateMove> {
  const move = choose(view, strength, random);
  const tiles = move.type === "take" ? move.squares.length : 2;
  return { move, at: view.since + between(random, LOOK.least, LOOK.most) + tiles * EACH_TILE };
}

function choose(view: SumtateView, strength: Strength, random: Random): SumtateMove {
  const { board, target, stuck } = handInPlay(view);
  const take = (numbers: readonly number[]): SumtateMove => ({
    type: "take",
    squares: squaresOf(board, numbers),
    overshot: null,
    changedMind: false,
  });
  if (strength === 3) {
    const hint = hintFor(view);
    if (hint) return hint.kind === "take" ? take(hint.numbers) : { type: "undo" };
  }
  if (stuck || target === null) return { type: "switch" };
  const careful = strength > 1 && random() >= SLIPS;
  return take(pick(random, (careful ? shortestTakes : takesOf)(countsOf(board), target)));
}
