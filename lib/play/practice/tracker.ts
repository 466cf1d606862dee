import type { ReactNode } from "react";
import type { GameRecord } from "@/lib/games/game";
import type { Standing } from "@/lib/learning/session/piece";
import type { NextSum } from "@/lib/learning/session/sums";
import type { Purpose } from "@/lib/play/device/held-game";

/** Drawn again whenever its tracker changes. `onFinish` leaves it for whatever comes next. */
export type PracticeScreen = (props: { readonly onFinish: () => void }) => ReactNode;

/** `counts` is whether a record is finished as an assignment would ask. */
export type Counted = Standing & { readonly counts: boolean };

/** What a practice is played for: an assignment, or a piece of a session. It counts the play, and says when it is enough. */
export interface Tracker {
  readonly purpose: Purpose;
  readonly hints: boolean;
  /** Whether a teacher is waiting for the records that count. */
  readonly isSetWork: boolean;
  /** A piece may be done in the middle of a long game, and more play follows it. */
  readonly isPiece: boolean;
  /** On the button that leaves it, once it is done. */
  readonly finishLabel: string;
  /** For a run of sums that follows the player's answers. */
  readonly nextSum?: NextSum;
  /** The ids of the records that have been played for it. */
  records(): readonly string[];
  /** Told of a record each time that it is shown, by `track`. */
  note(record: GameRecord, standing: Counted): void;
  isDone(): boolean;
  /** Its progress, for the top bar. */
  chip(): ReactNode;
  /** What it is, for above the board. */
  heading(): ReactNode;
}
