import type { Seat } from "../game";
import type { HandView, SumtateState, SumtateView } from "./pieces";
import { targetsWithin } from "./tiles";

/** A player's board as it stands. Everyone may see all of this. */
export function handOf({ mode, hands, seat: playing }: SumtateState, seat: Seat): HandView {
  const { tiles, draws, takes } = handAt(hands, seat);
  const taken = takes.flatMap(({ squares }) => squares);
  const board = tiles.map((tile, square) => (taken.includes(square) ? null : tile));
  const hand = { tiles, board, takes, score: taken.length };
  if (seat > playing) return { ...hand, target: null, stuck: false };

  const possible = targetsWithin(board);
  const draw = draws[takes.length];
  const target = (mode === "gentle" && draw !== undefined ? possible[draw % possible.length] : draw) ?? null;
  return { ...hand, target, stuck: target === null || !possible.includes(target) };
}

export function handInPlay({ hands, seat }: SumtateView): HandView {
  return handAt(hands, seat);
}

function handAt<Hand>(hands: readonly Hand[], seat: Seat): Hand {
  const hand = hands[seat];
  if (!hand) throw new RangeError(`Seat ${seat} has no board.`);
  return hand;
}
