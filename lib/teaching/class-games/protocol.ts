/** What browsers are told of a class game. It can be imported in one. */

export const USUAL_TABLE = 4;
export const LARGEST_TABLE = 8;

/** What a pupil's home page shows. */
export interface Invitation {
  readonly mode: string;
  /** In English. A page words its own from the `mode`, if it can. */
  readonly title: string;
  readonly atTables: boolean;
}

export interface WatchedPlayer {
  readonly id: number;
  readonly name: string;
  readonly computer: boolean;
  readonly present: boolean;
  /** Null for all but those at the top, and for someone with no seat. */
  readonly score: number | null;
  /** The game is waiting for them, and not for everyone. */
  readonly toMove: boolean;
  readonly won: boolean;
  /** The computer is playing in their seat. */
  readonly handedOver: boolean;
  /** They are away or holding their table up, so the teacher is offered the computer for their seat. */
  readonly replaceable: boolean;
}

/** `stuck` is waiting only for players who are away, and `quiet` has seen no move for a while. */
export type Stage = "waiting" | "playing" | "paused" | "stuck" | "quiet" | "finished";

export interface WatchedRoom {
  readonly code: string;
  readonly stage: Stage;
  /** What a skip would end. Null unless a game is on. */
  readonly step: string | null;
  readonly players: readonly WatchedPlayer[];
}

/** All that the teacher's page shows. It holds no levels or low scores, since that page may be on the projector. */
export interface Overview extends Invitation {
  readonly rooms: readonly WatchedRoom[];
  /** The names of pupils who are in none of them. */
  readonly missing: readonly string[];
}
