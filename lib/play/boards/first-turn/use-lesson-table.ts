import { useState } from "react";
import type { TableGame } from "@/lib/games/table/at-table";
import type { TableSetup } from "@/lib/games/table/rules";
import type { BoardProps } from "../table/board";
import { SEAT_WORDS } from "../table/names";

/** A table that lasts only as long as its lesson. The learner moves for every seat, once the `opening` has been played. */
export function useLessonTable<Setup extends TableSetup, Move, State, View>(
  game: TableGame<never, Setup, Move, State, View>,
  setup: Setup,
  opening: readonly Move[] = [],
): BoardProps<View, Move> & { readonly step: string } {
  const [moves, setMoves] = useState(opening);
  const turnIn = (state: ReturnType<typeof game.start>): { seat: number; step: string } => {
    const status = game.status(state);
    return status.over ? { seat: 0, step: "" } : { seat: status.toMove[0] ?? 0, step: status.step };
  };
  const state = moves.reduce((before, move) => {
    const applied = game.apply(before, { kind: "move", id: "", at: 0, move, ...turnIn(before) });
    if (!applied.ok) throw new Error(`A lesson's move was refused: ${applied.code}.`);
    return applied.state;
  }, game.start(setup));
  const { seat, step } = turnIn(state);

  return {
    view: game.view(state, seat),
    viewer: seat,
    step,
    occupants: setup.players.map(() => ({ name: SEAT_WORDS.you, mine: true, ownArithmetic: false })),
    presenting: false,
    withoutHints: true,
    now: () => 0,
    async send(_seat, move) {
      setMoves([...moves, move]);
      return null;
    },
    moveOn: null,
    again: null,
  };
}
