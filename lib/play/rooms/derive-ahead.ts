/**
 * A whole class's game can hold thousands of answers. They are read in pieces before the transaction that stores them,
 * which then has only the last few events to work through.
 */
import type { Database } from "@/db/database";
import { readAttempt } from "@/lib/learning/notes";
import { missesOf } from "@/lib/learning/pictures/subject";
import { giveWay } from "@/lib/platform/turns";
import { unaidedIn } from "@/lib/play/records/derive";
import { type Room, requireTableMode } from "./room";
import { Derivation, eventsOf, getDeal } from "./room-record";

const EVENTS_A_STATEMENT = 250;
/** Of events and attempts together. */
const READ_A_TURN = 40;

/** It changes nothing, and is slow, so never call it in a transaction. */
export async function deriveAhead(db: Database, room: Room): Promise<Derivation | null> {
  const deal = room.recordId === null ? null : await getDeal(db, room.recordId);
  if (!deal) return null;
  const derivation = new Derivation(requireTableMode(room).game, deal);
  let read = 0;
  for (;;) {
    const events = await eventsOf(db, deal.id, derivation.length, EVENTS_A_STATEMENT);
    for (const event of events) {
      const added = derivation.add(event);
      // What an attempt shows, and what it earns, are remembered for as long as the attempt is kept.
      for (const attempt of added) readAttempt(attempt);
      read += 1 + added.length;
      if (read < READ_A_TURN) continue;
      read = 0;
      await giveWay();
    }
    if (events.length < EVENTS_A_STATEMENT) break;
  }
  const derived = derivation.soFar();
  for (const seat of new Set(derived.attempts.map((attempt) => attempt.seat))) {
    unaidedIn(derived, seat);
    missesOf(derived.attempts, seat);
    await giveWay();
  }
  return derivation;
}
