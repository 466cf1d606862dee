/** Storing a record and what is derived from it. Play on a device and play in a room both end here. */

import { and, eq, getTableColumns, notInArray, type SQL, sql } from "drizzle-orm";
import { type Database, given } from "@/db/database";
import { attempts, records, seats } from "@/db/schema/records";
import type { Seat } from "@/lib/games/game";
import { familyOf } from "@/lib/games/list";
import type { Derived } from "@/lib/games/record";
import { DERIVATION, rankedWinners, readingsOf, requireMode, resultOf, unaidedIn } from "./derive";
import { type DatedAttempt, dropSnapshots } from "./drop-snapshots";
import { recountTotal } from "./points";

/** Who sat in a seat. */
export interface SeatLink {
  readonly seat: Seat;
  readonly personId: string;
}

export interface Provenance {
  readonly heldBy: "device" | "room";
  /** By the server's clock. */
  readonly beganAt: Date;
  readonly links: readonly SeatLink[];
}

/** Postgres takes 65,535 values in a statement, and a seat has nine. */
const ROWS_AT_ONCE = 2000;

/** For `given`, in the table's order. Drizzle is slow to write out the thousands of attempts of a class's game. */
const ATTEMPT_COLUMNS = sql.join(
  Object.entries(getTableColumns(attempts)).map(
    ([key, column]) => sql`${sql.identifier(key)} ${sql.raw(column.getSQLType())}`,
  ),
  sql`, `,
);

/** Puts a record in place of whatever was stored under its id. Call it in a transaction. */
export async function storeRecord(tx: Database, derived: Derived, provenance: Provenance): Promise<void> {
  const { heldBy, beganAt } = provenance;
  const { record, status } = derived;
  const growth = { over: status.over, derivation: DERIVATION, updatedAt: sql`now()` };
  await tx
    .insert(records)
    .values({ ...record, ...growth, heldBy, beganAt })
    .onConflictDoUpdate({ target: records.id, set: { ...growth, events: sql`excluded.events` } });

  const stored = { ...provenance, derived };
  const replaced = await deleteAttempts(tx, record.id);
  await deleteUnlinked(tx, stored);
  await insertDerived(tx, [stored], new Date(), replaced);
}

/** The seats that are no longer anyone's. */
export async function deleteUnlinked(tx: Database, { derived, links }: Stored): Promise<void> {
  const seated = links.map(({ seat }) => seat);
  await tx.delete(seats).where(and(eq(seats.recordId, derived.record.id), notInArray(seats.seat, seated)));
}

/** Writes a record's seats and attempts afresh. The caller holds its row. No attempt is dated after `receivedAt`. */
export async function replaceDerived(tx: Database, stored: Stored, receivedAt: Date): Promise<void> {
  await insertDerived(tx, [stored], receivedAt, await deleteAttempts(tx, stored.derived.record.id));
}

export function deleteAttempts(tx: Database, recordId: string, which?: SQL): Promise<DatedAttempt[]> {
  const { personId, at } = attempts;
  return tx
    .delete(attempts)
    .where(and(eq(attempts.recordId, recordId), which))
    .returning({ personId, at });
}

export interface Stored extends Provenance {
  readonly derived: Derived;
}

/** Many new records in a few statements, as if each had been stored at its last move. Call it in a transaction. */
export async function storeNewRecords(tx: Database, all: readonly Stored[]): Promise<void> {
  const rows = all.map(({ derived: { record, status }, heldBy, beganAt }) => {
    const updatedAt = new Date(beganAt.getTime() + (record.events.at(-1)?.at ?? 0));
    return { ...record, over: status.over, derivation: DERIVATION, heldBy, beganAt, updatedAt };
  });
  for (const some of inBatches(rows)) await tx.insert(records).values(some);
  await insertDerived(tx, all, new Date(), []);
}

/** For a seat that is already stored. Points and ranked wins that a player has been given stay theirs. */
const SEAT_UPDATE = {
  personId: sql`excluded.person_id`,
  beganAt: sql`excluded.began_at`,
  score: sql`excluded.score`,
  won: sql`excluded.won`,
  unaided: sql`greatest(${seats.unaided}, excluded.unaided)`,
  rankedWin: sql`${seats.rankedWin} or excluded.ranked_win`,
};

async function insertDerived(
  tx: Database,
  all: readonly Stored[],
  receivedAt: Date,
  replaced: readonly DatedAttempt[],
): Promise<void> {
  await insertSeats(tx, all, receivedAt);
  const tried = all.flatMap((stored) => attemptRows(stored, receivedAt));
  for (const some of inBatches(tried)) await tx.insert(attempts).select(selectAttempts(some));
  await dropSnapshots(tx, [...replaced, ...tried]);
}

export async function insertSeats(tx: Database, all: readonly Stored[], receivedAt: Date): Promise<void> {
  const seated = all.flatMap((stored) => seatRows(stored, receivedAt));
  for (const some of inBatches(seated)) {
    await tx
      .insert(seats)
      .values(some)
      .onConflictDoUpdate({ target: [seats.recordId, seats.seat], set: SEAT_UPDATE });
  }
  // In order of id, so that two games that end together cannot each wait for the other.
  const winners = seated.filter(({ rankedWin }) => rankedWin).sort((a, b) => a.personId.localeCompare(b.personId));
  for (const { personId, game } of winners) await recountTotal(tx, personId, familyOf(game));
}

/** The rows as a query, for an insert. */
export function selectAttempts(tried: readonly AttemptRow[]): SQL {
  return sql`select * from ${given(tried, ATTEMPT_COLUMNS)}`;
}

function* inBatches<Row>(rows: readonly Row[]): Generator<Row[]> {
  for (let from = 0; from < rows.length; from += ROWS_AT_ONCE) yield rows.slice(from, from + ROWS_AT_ONCE);
}

function seatRows({ derived, heldBy, beganAt, links }: Stored, receivedAt: Date): (typeof seats.$inferInsert)[] {
  const { record } = derived;
  // A question of a run is dealt as the last one ends, and may then wait for days.
  const waited = requireMode(record).inRuns ? (record.events.at(-1)?.at ?? 0) : 0;
  const ranked = heldBy === "room" ? rankedWinners(derived) : [];
  return links.map(({ seat, personId }) => ({
    recordId: record.id,
    game: record.game,
    seat,
    personId,
    beganAt: waited > 0 ? momentOf(beganAt, waited, receivedAt) : beganAt,
    ...resultOf(derived, seat),
    unaided: unaidedIn(derived, seat),
    rankedWin: ranked.includes(seat),
  }));
}

export type AttemptRow = typeof attempts.$inferInsert;

/** `leftOut` holds positions. */
export function attemptRows(
  { derived, beganAt, links }: Stored,
  receivedAt: Date,
  leftOut?: ReadonlySet<number>,
): AttemptRow[] {
  const { id: recordId, game } = derived.record;
  const people = new Map(links.map(({ seat, personId }) => [seat, personId]));
  const readings = readingsOf(derived);
  return derived.attempts.flatMap((attempt, position) => {
    const personId = people.get(attempt.seat);
    if (!personId || leftOut?.has(position)) return [];
    const at = momentOf(beganAt, attempt.at, receivedAt);
    return [{ ...attempt, ...readings[position], recordId, game, position, personId, at }];
  });
}

/** A device's clock can jump forward in the middle of a game, but nothing happened after it was received. */
function momentOf(beganAt: Date, at: number, receivedAt: Date): Date {
  return new Date(Math.min(beganAt.getTime() + at, receivedAt.getTime()));
}
