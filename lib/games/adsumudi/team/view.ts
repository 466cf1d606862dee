import type { Expression } from "@/lib/math/expression";
import { equationKey } from "@/lib/math/same-equation";
import type { Viewer } from "../../game";
import { remembering } from "../../remembering";
import type { PileCard } from "../table/pile";
import { cardInPlay, type Found, fits, foundFor, type Slot, type TeamState } from "./state";

/** One equation, however many found it and however they wrote it. */
export interface Solution {
  readonly expression: Expression;
  readonly size: number;
  readonly count: number;
}

export interface TeamView
  extends Pick<TeamState, "stage" | "turn" | "cardsDone" | "total" | "people" | "wishes" | "slots"> {
  readonly wholeClass: boolean;
  readonly cards: number;
  /** Whether the game ends after this card's answers are shown. */
  readonly lastCard: boolean;
  readonly card: PileCard;
  /** Oldest first: the team's answers or, in a class, the viewer's own. */
  readonly found: readonly Found[];
  /** How many of a class have a right answer. */
  readonly answered: number;
  /** A class's different answers, with no names, once the card is closed. */
  readonly solutions: readonly Solution[];
  /** The play time at which the search for the next answer began, or last made headway. */
  readonly since: number;
}

export function teamView(state: TeamState, viewer: Viewer): TeamView {
  const { setup, stage, turn, cardsDone, total, people, wishes, slots } = state;
  const { wholeClass, cards, pile } = setup;
  const onScreen = wholeClass ? [] : state.found;
  const found = viewer === "screen" ? onScreen : foundFor(state, viewer);
  return {
    ...{ stage, turn, cardsDone, total, people, wishes, slots, wholeClass, cards, found },
    lastCard: cardsDone >= cards || turn + 1 >= pile.length,
    card: cardInPlay(state),
    answered: wholeClass ? countFinders(state.found) : 0,
    solutions: wholeClass && stage !== "working" ? solutionsAmong(state.found) : [],
    since: wholeClass ? (found.at(-1)?.at ?? state.dealtAt) : state.lastMoveAt,
  };
}

/** The answer that the viewer can see in a slot. */
export function answerIn({ found }: TeamView, slot: Slot): Found | undefined {
  return found.find(({ size }) => fits(slot, size));
}

/** The viewer's open slots, in order. */
export function slotsToFill(view: TeamView): Slot[] {
  return view.slots.filter((slot) => !answerIn(view, slot));
}

const countFinders = remembering((found: readonly Found[]) => new Set(found.map(({ seat }) => seat)).size);

/** Shortest first, then commonest. The order says nothing of who was quick. */
const solutionsAmong = remembering((found: readonly Found[]): readonly Solution[] => {
  const byKey = new Map<string, Solution>();
  for (const { expression, size } of found) {
    const key = equationKey(expression);
    const known = byKey.get(key) ?? { expression, size, count: 0 };
    byKey.set(key, { ...known, count: known.count + 1 });
  }
  return [...byKey]
    .sort(([keyA, a], [keyB, b]) => a.size - b.size || b.count - a.count || (keyA < keyB ? -1 : 1))
    .map(([, solution]) => solution);
});
