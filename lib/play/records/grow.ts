/**
 * Storing a record whose events and attempts are only ever added to, as a room's are. Those that are stored stay, so a long one
 * can be stored in pieces. Call each function in a transaction that keeps the record's other writers out.
 */
import { eq, sql } from "drizzle-orm";
import { type Database, given } from "@/db/database";
import { attempts, records } from "@/db/schema/records";
import type { Derived } from "@/lib/games/record";
import { DERIVATION } from "./derive";
import { dropSnapshots } from "./drop-snapshots";
import {
  type AttemptRow,
  attemptRows,
  deleteAttempts,
  deleteUnlinked,
  insertSeats,
  type Stored,
  selectAttempts,
} from "./store";

/** It ends as `storeRecord` would. The record's row is stored already. */
export async function growRecord(tx: Database, stored: Stored): Promise<void> {
  await growEvents(tx, stored.derived);
  await growSeats(tx, stored);
  await addAttempts(tx, attemptRows(stored, new Date(), await positionsIn(tx, stored.derived.record.id)));
}

/** Attempts that another `DERIVATION` stored are deleted. */
export async function growEvents(tx: Database, { record, status }: Derived): Promise<void> {
  const [held] = await tx
    .select({ derivation: records.derivation, events: sql<number>`jsonb_array_length(${records.events})` })
    .from(records)
    .where(eq(records.id, record.id))
    .for("no key update");
  if (!held) throw new Error(`Record ${record.id} is not stored.`);
  const events = sql`${records.events} || ${JSON.stringify(record.events.slice(held.events))}::text::jsonb`;
  await tx
    .update(records)
    .set({ events, over: status.over, derivation: DERIVATION, updatedAt: sql`now()` })
    .where(eq(records.id, record.id));
  if (held.derivation !== DERIVATION) await dropSnapshots(tx, await deleteAttempts(tx, record.id));
}

/** The attempts of anyone who no longer has their seat are deleted. */
export async function growSeats(tx: Database, stored: Stored): Promise<void> {
  const linked = sql`select * from ${given(stored.links, sql`seat int, "personId" uuid`)}`;
  const isUnlinked = sql`(${attempts.seat}, ${attempts.personId}) not in (${linked})`;
  const unlinked = await deleteAttempts(tx, stored.derived.record.id, isUnlinked);
  await deleteUnlinked(tx, stored);
  await insertSeats(tx, [stored], new Date());
  await dropSnapshots(tx, unlinked);
}

/** Their seats are stored already. Any that are stored too are passed over. */
export async function addAttempts(tx: Database, added: readonly AttemptRow[]): Promise<void> {
  if (added.length === 0) return;
  await tx.insert(attempts).select(selectAttempts(added)).onConflictDoNothing();
  await dropSnapshots(tx, added);
}

/** Of the attempts that are stored. */
async function positionsIn(tx: Database, recordId: string): Promise<Set<number>> {
  const [held] = await tx
    .select({ positions: sql<number[] | null>`json_agg(${attempts.position})` })
    .from(attempts)
    .where(eq(attempts.recordId, recordId));
  return new Set(held?.positions);
}
