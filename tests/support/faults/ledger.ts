// What the simulated pupils of a fault run were told. It is kept outside the server, and the audit holds the server to it.
import type { GameRecord } from "@/lib/games/game";

export interface Promised {
  /** The person in each seat. */
  readonly owners: Map<number, string>;
  /** In a room: the ids of the moves that each seat was told had counted, in order. */
  readonly moves?: Map<number, string[]>;
  /** From a device: the record, as far as a receipt counted it. */
  readonly synced?: GameRecord;
}

export class Ledger {
  /** By the record's id. */
  readonly promised = new Map<string, Promised>();
  /** Moves that were answered with a no. */
  readonly refused = new Set<string>();
  /** Broken promises that were seen during the run. */
  readonly faults: string[] = [];
  readonly counts = { moves: 0, receipts: 0, unanswered: 0 };

  playedIn(play: string, seat: number, personId: string): string[] {
    if (!this.promised.has(play)) this.promised.set(play, { owners: new Map(), moves: new Map() });
    const { owners, moves } = this.promised.get(play);
    owners.set(seat, personId);
    if (!moves.has(seat)) moves.set(seat, []);
    return moves.get(seat);
  }
}
