import { useRef, useState } from "react";
import type { Retry } from "@/lib/games/adsumudi/solo/retry";
import { layOut, type Merge } from "@/lib/games/adsumudi/tiles";
import { applyWork, slipOf, type Work, type WorkMove } from "@/lib/games/adsumudi/work";
import type { Operator } from "@/lib/math/fraction";

/** The step that is being tapped out. Only the board knows of it until it becomes a move. */
export type Choice =
  | { readonly stage: "none" }
  | { readonly stage: "left"; readonly left: number }
  | { readonly stage: "operator"; readonly left: number; readonly operator: Operator }
  | ({ readonly stage: "result"; readonly entered: string } & Merge);

/** A tap that could not be acted on. */
export type Nudge = "number-first" | "make-something" | "divide-by-zero";

export interface Choosing {
  readonly choice: Choice;
  /** The work that the choice builds on, which may be ahead of the one on show. */
  readonly basis: Work;
  readonly nudge: Nudge | null;
  tapTile(place: number): void;
  tapOperator(operator: Operator): void;
  tapMonster(): void;
  /** Changes the result that the player is entering. */
  enter(entered: string): void;
  /** Gives the result that has been entered on the board, or else this one. */
  confirm(entered?: string): void;
  /** Takes back the step that is being tapped out or, with none, the last one made. */
  undo(): void;
  clear(): void;
}

type Taps = Pick<Choosing, "choice" | "nudge"> & { readonly ahead: Work | null };

/** For rules in which a wrong result merges nothing. */
interface Retrying {
  readonly retry: Retry | null;
  /** Sends a wrong result, in place of `send`. */
  onMove(move: WorkMove): void;
}

/** Where a move is shown only once it is stored, this gives a promise of that. */
export type SendMove = (move: WorkMove) => unknown;

const NONE: Choice = { stage: "none" };

/**
 * Turns taps into moves. With `ownArithmetic`, a step waits for the player to enter its result. `toFeed` gives the
 * place of the tile that the screen says to feed, which the monster takes unless another is chosen. With `retrying`, a
 * step stays until its result is right, and one that was left waiting is there from the start.
 */
export function useChoosing(
  work: Work,
  ownArithmetic: boolean,
  toFeed: (work: Work) => number | undefined,
  send: SendMove,
  retrying?: Retrying,
): Choosing {
  const waiting = retrying?.retry?.merge;
  const [{ choice, nudge, ahead }, setTaps] = useState<Taps>({
    choice: waiting ? { stage: "result", ...waiting, entered: "" } : NONE,
    nudge: null,
    ahead: null,
  });
  // A tap builds on the moves before it, though a slow device may not have shown them yet.
  const unshown = useRef<Work | null>(null);
  const latest = (): Work => unshown.current ?? work;
  const choose = (next: Choice, why: Nudge | null = null): void =>
    setTaps({ choice: next, nudge: why, ahead: next === NONE ? null : unshown.current });

  function play(move: WorkMove): void {
    const applied = applyWork(latest(), move);
    choose(NONE);
    const sent = send(move);
    if (!applied.ok || !(sent instanceof Promise)) return;
    unshown.current = applied.state;
    void sent.finally(() => {
      if (unshown.current === applied.state) unshown.current = null;
    });
  }

  /** With nothing chosen, an operation or the monster takes the tile that was made last. */
  const inHand = (): number | undefined => (choice.stage === "none" ? latest().merges.at(-1)?.left : choice.left);

  return {
    choice,
    basis: ahead ?? work,
    nudge,
    tapTile(place) {
      const tile = layOut(work.card, latest().merges).tiles[place];
      if (!tile) return;
      if (choice.stage !== "none" && place === choice.left) return choose(NONE);
      if (choice.stage === "none" || choice.stage === "left") return choose({ stage: "left", left: place });
      const { left, operator } = choice;
      if (operator === "/" && tile.value.numerator === 0n) {
        return choose({ stage: "operator", left, operator }, "divide-by-zero");
      }
      if (ownArithmetic) return choose({ stage: "result", left, operator, right: place, entered: "" });
      play({ type: "merge", left, operator, right: place });
    },
    tapOperator(operator) {
      const left = inHand();
      if (left === undefined) return choose(NONE, "number-first");
      choose({ stage: "operator", left, operator });
    },
    tapMonster() {
      const place = inHand();
      if (place === undefined) return choose(NONE, "make-something");
      play({ type: "feed", place: choice.stage === "none" ? (toFeed(latest()) ?? place) : place });
    },
    enter(entered) {
      if (choice.stage === "result") choose({ ...choice, entered });
    },
    confirm(entered) {
      if (choice.stage !== "result") return;
      const { left, operator, right } = choice;
      const move = { type: "merge", left, operator, right, entered: entered ?? choice.entered } as const;
      if (!retrying || !isSlip(latest(), move)) return play(move);
      choose({ ...choice, entered: "" });
      retrying.onMove(move);
    },
    undo: () => (choice.stage === "none" ? play({ type: "undo" }) : choose(NONE)),
    clear: () => choose(NONE),
  };
}

function isSlip(work: Work, move: WorkMove): boolean {
  const applied = applyWork(work, move);
  return applied.ok && slipOf(applied.state) !== null;
}
