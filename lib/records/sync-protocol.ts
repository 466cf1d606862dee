/** What a device's outbox and `POST /api/v1/sync` say to each other. It can be imported in a browser. */
import type { GameRecord, Seat } from "@/lib/games/game";

export const SYNC_LIMITS = { records: 100, bytes: 4_000_000 } as const;

/** The game whose records follow a player from device to device. Named here so that a page need not load its rules. */
export const SOLO = "adsumudi-solo";

export interface Upload {
  readonly record: GameRecord;
  /** The upload token of whoever played each seat. Guests and computers are left out. */
  readonly seats: readonly { readonly seat: Seat; readonly token: string }[];
}

export interface SyncRequest {
  /** The device's clock as it sends, from which the server learns how wrong that clock is. */
  readonly sentAt: number;
  readonly records: readonly Upload[];
}

export type Receipt =
  /** Committed. `events` is how many the server now holds. */
  | { readonly id: string; readonly status: "stored"; readonly events: number }
  /** `unknown-rules` may pass once the server is upgraded. The other codes are final. */
  | { readonly id: string | null; readonly status: "refused"; readonly code: string; readonly message: string };

export interface SyncReply {
  /** One for each record, in the order sent. */
  readonly records: readonly Receipt[];
}
