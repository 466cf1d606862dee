/** How a change reaches the instances that have a stream open on the room. */
import { EventEmitter } from "node:events";
import { sql } from "drizzle-orm";
import { type Database, prepared } from "@/db/database";
import type { Room } from "./room";

export const CHANNEL = "rooms";

// Each of Next's bundles has its own copy of this module.
const shared = globalThis as { reckonRoomChanges?: EventEmitter<{ changed: [Room]; heard: [string]; stopping: [] }> };
shared.reckonRoomChanges ??= new EventEmitter();

/**
 * Changes that this thread has committed, which need no second reading; those that it has heard of from another, as
 * `changeOf` words them; and a signal that the process is stopping.
 */
export const localChanges = shared.reckonRoomChanges;

/** A busy instance sends its announcements together, at most this often. A quiet one sends it at once. */
const GATHER_MS = 20;

const notify = prepared((db) =>
  db
    .select({ sent: sql`pg_notify(${CHANNEL}, changes)` })
    .from(sql`json_array_elements_text(${sql.placeholder("changes")}::text::json) as changes`)
    .prepare("announce"),
);

/** Announcements that are being held back, by database. One with no entry sends at once. */
const gathering = new WeakMap<Database, string[]>();

/**
 * After the commit, since NOTIFY inside transactions makes commits queue. If it is lost, by a crash here or a dead
 * listener there, the next heartbeat finds the change.
 */
export function announce(db: Database, room: Room): void {
  localChanges.emit("changed", room);
  if (db.alone) return;
  const change = changeOf(room);
  const gathered = gathering.get(db);
  if (gathered) gathered.push(change);
  else send(db, [change]);
}

export function changeOf({ code, sequence }: Room): string {
  return `${code} ${sequence}`;
}

function send(db: Database, changes: readonly string[]): void {
  if (changes.length === 0) return void gathering.delete(db);
  const next: string[] = [];
  gathering.set(db, next);
  notify(db)
    .execute({ changes: JSON.stringify(changes) })
    .catch(() => undefined);
  setTimeout(() => send(db, next), GATHER_MS);
}
