import { sum } from "@/lib/math/lists";
import { type Applied, accept, refuse, type Status } from "../game";
import { remembering } from "../remembering";
import { atTable, type TableGame } from "../table/at-table";
import { takeAttempts } from "./attempts";
import { computer } from "./computer";
import { deal } from "./deal";
import { handOf } from "./hand";
import type { Help, Hint, SumtateMove, SumtateOptions, SumtateSetup, SumtateState, SumtateView, Take } from "./pieces";
import { numbersAt, SQUARES, squaresOf } from "./tiles";

export const MOST_HINTS = 2;
const NO_HELP: Help = { sumShown: false, hints: [] };

function start({ mode, deals }: SumtateSetup): SumtateState {
  const hands = deals.map((dealt) => ({ ...dealt, takes: [] }));
  return endIfFinished({
    mode,
    hands,
    seat: 0,
    over: false,
    help: NO_HELP,
    helped: false,
    everHelped: false,
    step: 0,
    since: 0,
  });
}

function play(state: SumtateState, move: SumtateMove, now: number): Applied<SumtateState> {
  const { board, takes, target, stuck } = handOf(state, state.seat);
  switch (move.type) {
    case "take": {
      const { squares, overshot } = move;
      const onBoard = (chosen: readonly number[]): boolean =>
        numbersAt(board, [...new Set(chosen)]).length === chosen.length;
      if (!onBoard(squares) || !onBoard(overshot ?? [])) return refuse("not-on-board");
      if (sum(numbersAt(board, squares)) !== target) return refuse("wrong-sum");
      if (overshot && sum(numbersAt(board, overshot)) <= target) return refuse("not-an-overshoot");
      const taken = withTakes(state, [...takes, { target, squares, helped: state.helped }]);
      return accept(endIfFinished({ ...nextStep(taken, now), helped: false }));
    }
    case "switch":
      return stuck ? accept(endTurn(state, now)) : refuse("not-stuck");
    case "undo": {
      if (state.mode !== "puzzle" || takes.length === 0) return refuse("cannot-undo");
      const kept = takes.slice(0, -1);
      const undoTo = kept.length === state.undoTo ? undefined : state.undoTo;
      return accept({ ...nextStep(withTakes(state, kept), now), undoTo });
    }
    case "show-sum":
      if (state.help.sumShown) return refuse("no-more-help");
      return accept(withHelp(state, { sumShown: true }));
    case "hint": {
      if (state.help.hints.length >= MOST_HINTS) return refuse("no-more-help");
      if (!canFollow(state, move.hint)) return refuse("wrong-hint");
      const hints = [...state.help.hints, move.hint];
      const undoTo = move.hint.kind === "undo" ? takes.length - move.hint.takes : undefined;
      return accept({ ...withHelp(state, { hints }), undoTo });
    }
  }
}

function withHelp(state: SumtateState, given: Partial<Help>): SumtateState {
  return { ...state, helped: true, everHelped: true, help: { ...state.help, ...given } };
}

function canFollow(state: SumtateState, hint: Hint): boolean {
  const { board, takes, target } = handOf(state, state.seat);
  if (hint.kind === "undo") return state.mode === "puzzle" && hint.takes <= takes.length;
  return sum(hint.numbers) === target && squaresOf(board, hint.numbers).length === hint.numbers.length;
}

/** Alone, there is nobody to switch to, so being stuck ends the game. A puzzle waits, since it can be undone. */
function endIfFinished(state: SumtateState): SumtateState {
  const { stuck, score } = handOf(state, state.seat);
  const over = state.mode === "puzzle" ? score === SQUARES : stuck && state.hands.length === 1;
  return { ...state, over };
}

function endTurn(state: SumtateState, now: number): SumtateState {
  const next = { ...nextStep(state, now), helped: false };
  return state.seat + 1 < state.hands.length ? { ...next, seat: state.seat + 1 } : { ...next, over: true };
}

function nextStep(state: SumtateState, now: number): SumtateState {
  return { ...state, help: NO_HELP, step: state.step + 1, since: now };
}

function withTakes(state: SumtateState, takes: readonly Take[]): SumtateState {
  return { ...state, hands: state.hands.map((hand, seat) => (seat === state.seat ? { ...hand, takes } : hand)) };
}

/** Of two, the higher score wins and equal scores share. Alone, a win is a cleared board. */
function status(state: SumtateState): Status {
  if (!state.over) return { over: false, toMove: [state.seat], step: `${state.step}`, deadline: null };
  const scores = state.hands.map((_, seat) => handOf(state, seat).score);
  const winning = scores.length === 1 ? SQUARES : Math.max(...scores);
  return { over: true, scores, winners: scores.flatMap((score, seat) => (score === winning ? [seat] : [])) };
}

/** It is the same for every viewer. */
const view = remembering((state: SumtateState): SumtateView => {
  const { mode, seat, help, undoTo, everHelped, since } = state;
  const hands = state.hands.map((_, each) => handOf(state, each));
  return {
    mode,
    seat,
    help,
    undoTo,
    everHelped,
    since,
    hands,
    targets: mode === "puzzle" ? (state.hands[0]?.draws ?? []) : [],
  };
});

export const sumtate: TableGame<SumtateOptions, SumtateSetup, SumtateMove, SumtateState, SumtateView> = atTable({
  id: "sumtate",
  rules: 1,
  seats: ({ mode }) => ({ least: 1, most: mode === "classic" ? 2 : 1 }),
  deal,
  start,
  move: (state, _seat, move, { now }) => play(state, move, now),
  moveOn: (state, { now }) => accept(endTurn(state, now)),
  view: (state) => view(state),
  status,
  attempts: takeAttempts,
  // A puzzle's target comes round again after an undo.
  workingOn: ({ hands }, seat) => `${seat} ${hands[seat]?.takes.length}`,
  computer,
});
