/** Storing a record and what is derived from it. Play on a device and play in a room both end here. */
import { eq, sql } from "drizzle-orm";
import type { Database } from "@/db/database";
import { attempts, records, seats } from "@/db/schema/records";
import type { Seat } from "@/lib/games/game";
import type { Derived } from "./derive";
import { rankedWinners } from "./ranked-wins";
import { unaidedIn } from "./unaided";

/** Who sat in a seat. */
export interface Link {
  readonly seat: Seat;
  readonly personId: string;
}

export interface Provenance {
  readonly heldBy: "device" | "room";
  /** By the server's clock. */
  readonly beganAt: Date;
  readonly links: readonly Link[];
}

/** Postgres takes 65,535 values in a statement, and an attempt has twelve. */
const ROWS_AT_ONCE = 2000;

/** Puts a record in place of whatever was stored under its id. Call it in a transaction. */
export async function storeRecord(
  tx: Database,
  derived: Derived,
  { heldBy, beganAt, links }: Provenance,
): Promise<void> {
  const { record, status } = derived;
  const growth = { events: record.events, over: status.over, updatedAt: sql`now()` };
  await tx
    .insert(records)
    .values({ ...record, ...growth, heldBy, beganAt })
    .onConflictDoUpdate({ target: records.id, set: growth });

  // Its attempts go with its seats.
  await tx.delete(seats).where(eq(seats.recordId, record.id));
  if (links.length === 0) return;
  const shared = { recordId: record.id, game: record.game };
  const ranked = heldBy === "room" ? rankedWinners(derived) : [];
  await tx.insert(seats).values(
    links.map(({ seat, personId }) => ({
      ...shared,
      seat,
      personId,
      beganAt,
      score: status.over ? (status.scores[seat] ?? 0) : null,
      won: status.over ? status.winners.includes(seat) : null,
      unaided: unaidedIn(derived, seat),
      rankedWin: ranked.includes(seat),
    })),
  );

  const people = new Map(links.map(({ seat, personId }) => [seat, personId]));
  const now = Date.now();
  const rows = derived.attempts.flatMap((attempt, position) => {
    const personId = people.get(attempt.seat);
    // A device's clock can jump forward in the middle of a game, but nothing has happened later than now.
    const at = new Date(Math.min(beganAt.getTime() + attempt.at, now));
    return personId ? [{ ...attempt, ...shared, position, personId, at }] : [];
  });
  for (let from = 0; from < rows.length; from += ROWS_AT_ONCE) {
    await tx.insert(attempts).values(rows.slice(from, from + ROWS_AT_ONCE));
  }
}
