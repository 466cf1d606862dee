/** How word of a change reaches the instances that have a stream open on the room. */
import { EventEmitter } from "node:events";
import { sql } from "drizzle-orm";
import type { Database } from "@/db/database";
import type { Room } from "./room";

export const CHANNEL = "rooms";

// Each of Next's bundles has its own copy of this module.
const shared = globalThis as { reckonRoomNews?: EventEmitter<{ changed: [Room]; stopping: [] }> };
shared.reckonRoomNews ??= new EventEmitter();

/** Changes that this process has committed, which need no second reading, and word that it is stopping. */
export const localNews = shared.reckonRoomNews;

/**
 * After the commit, since NOTIFY inside transactions makes commits queue. If it is lost, by a crash here or a dead
 * listener there, the next heartbeat finds the change.
 */
export function announce(db: Database, room: Room): void {
  localNews.emit("changed", room);
  db.execute(sql`select pg_notify(${CHANNEL}, ${`${room.code} ${room.sequence}`})`).catch(() => undefined);
}
