import { selfplay } from "../table/selfplay";
import { handOf } from "./hand";
import { sumtate } from "./rules";
import { numbersAt } from "./tiles";

/** A game as `reckon selfplay` prints it. The last turn is the target that could not be made. */
export interface SumtateTranscript {
  readonly tiles: readonly number[];
  readonly turns: readonly { readonly target: number | null; readonly take: readonly number[] | null }[];
}

/** A Classic game for one, by the strongest computer. */
export function sumtateTranscript(seed: number): SumtateTranscript {
  const { state } = selfplay(sumtate, { mode: "classic" }, [{ computer: 3 }], seed);
  const { tiles, takes, target } = handOf(state.game, 0);
  const turns = takes.map((take) => ({ target: take.target, take: numbersAt(tiles, take.squares).sort() }));
  return { tiles, turns: [...turns, { target, take: null }] };
}
