/**
 * Storing a record whose events and attempts are only ever added to, as a room's are. Those that are stored stay, so a long one
 * can be stored in pieces. Call each function in a transaction that keeps the record's other writers out.
 */
import { eq, sql } from "drizzle-orm";
import { type Database, given } from "@/db/database";
import { attempts, records } from "@/db/schema/records";
import { DERIVATION } from "./derive";
import { dropSnapshots } from "./drop-snapshots";
import {
  type AttemptRow,
  attemptRows,
  deleteAttempts,
  deleteUnlinked,
  insertAttempts,
  insertSeats,
  type Stored,
} from "./store";

/** It ends as `storeRecord` would. */
export async function growRecord(tx: Database, stored: Stored): Promise<void> {
  await growWithoutAttempts(tx, stored);
  await addAttempts(tx, attemptRows(stored, new Date()));
}

/** The record's row, which is stored already, and its seats. */
export async function growWithoutAttempts(tx: Database, stored: Stored): Promise<void> {
  const { record, status } = stored.derived;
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

  const linked = sql`select * from ${given(stored.links, sql`seat int, "personId" uuid`)}`;
  const isUnlinked = sql`(${attempts.seat}, ${attempts.personId}) not in (${linked})`;
  const outdated = await deleteAttempts(tx, record.id, held.derivation === DERIVATION ? isUnlinked : undefined);
  await deleteUnlinked(tx, stored);
  await insertSeats(tx, [stored], new Date());
  await dropSnapshots(tx, outdated);
}

/** They are of one record, whose seats are stored. Any that are stored already are passed over. */
export async function addAttempts(tx: Database, tried: readonly AttemptRow[]): Promise<void> {
  const [first] = tried;
  if (!first) return;
  const [held] = await tx
    .select({ positions: sql<number[] | null>`json_agg(${attempts.position})` })
    .from(attempts)
    .where(eq(attempts.recordId, first.recordId));
  const kept = new Set(held?.positions);
  const added = tried.filter(({ position }) => !kept.has(position));
  await insertAttempts(tx, added);
  await dropSnapshots(tx, added);
}
