/** What a device's outbox and the server say to each other. It can be imported in a browser. */
import type { PlaySettings } from "@/db/schema/people";
import type { GameRecord, Seat } from "@/lib/games/game";
import type { Learner } from "@/lib/learning/model/model";
import type { MonsterChoice } from "@/lib/ui/monster-looks/choice";

export const SYNC_LIMITS = { records: 100, bytes: 4_000_000 } as const;

/** The mode that has `followsPlayer`, and the key of a player's settings on a device.
 * Named here so that a page need not load its rules. */
export const SOLO = "adsumudi-solo";

export interface Upload {
  readonly record: GameRecord;
  /** The upload token of whoever played each seat. Guests and computers are left out. */
  readonly seats: readonly { readonly seat: Seat; readonly token: string }[];
  /** The `Assigned.id` that it was played for. One that the server does not know is ignored. */
  readonly assignment?: string;
  /** Its player ended a session of "Play today" with it. */
  readonly endsSession?: true;
}

export interface SyncRequest {
  /** The device's clock as it sends, from which the server learns how wrong that clock is. */
  readonly sentAt: number;
  readonly records: readonly Upload[];
}

export type Receipt =
  /** Committed. `events` is how many the server now holds. `revoked` is any seats whose tokens it did not know. */
  | { readonly id: string; readonly status: "stored"; readonly events: number; readonly revoked?: readonly Seat[] }
  /** `unknown-rules` may pass once the server is upgraded, and `revoked` with a new token. */
  | { readonly id: string | null; readonly status: "refused"; readonly code: string; readonly message: string };

export interface SyncReply {
  /** One for each record, in the order sent. */
  readonly records: readonly Receipt[];
}

/** How many of a player's finished cards a device has been given, and the last of them. */
export interface Bookmark {
  readonly count: number;
  readonly id: string;
}

/** Asks for the player's learner. None is sent if the server's model is of another version. */
export interface LearnerRequest {
  readonly version: number;
  /** The device's clock, by which the learner's times are given. */
  readonly now: number;
  /** That of the last one that the device took, which is not sent again. */
  readonly stamp?: string;
}

export interface SentLearner {
  readonly learner: Learner;
  readonly stamp: string;
}

export interface SoloHistoryRequest {
  /** Who is playing on the device, who may not be who is signed in. */
  readonly player: string;
  readonly bookmark?: Bookmark | null;
  /** Only when they have been changed on this device. */
  readonly settings?: PlaySettings;
  /** The feats that this device holds for them. */
  readonly monsters?: readonly string[];
  /** Only what has been changed on this device. */
  readonly ownMonster?: MonsterChoice;
  /** Only when it has been chosen on this device. It comes back among the settings. */
  readonly language?: string;
  readonly knowledge?: LearnerRequest;
}

export interface SoloHistory {
  readonly settings: PlaySettings;
  /** Every feat of theirs. An older server leaves it out. */
  readonly monsters?: readonly string[];
  /** All that they have chosen. An older server leaves it out. */
  readonly ownMonster?: MonsterChoice;
  readonly cards: readonly GameRecord[];
  readonly bookmark: Bookmark | null;
  readonly more: boolean;
  /** Folded from all their play that the server holds, in rooms too. */
  readonly knowledge?: SentLearner;
}

export interface SoloHistoryReply {
  /** Null unless the player is signed in. That is usual on a shared tablet, so it is not an error. */
  readonly progress: SoloHistory | null;
}
