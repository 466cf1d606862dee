/** Committing moves that were worked out from a copy of their room: one statement, for however many rooms are waiting. */
import { sql } from "drizzle-orm";
import { type Database, prepared } from "@/db/database";
import type { GameEvent } from "@/lib/games/game";
import { allStillHold, type Presumed, toCheck } from "@/lib/people/accounts/presumed";
import { batched } from "@/lib/platform/batched";
import { log } from "@/lib/platform/log";
import { HEARTBEAT_MS } from "./protocol";
import { databaseNow, presenceDiffers, type Room, SNAPSHOT_EVERY } from "./room";

/** How far a copy's clock, by which its moves were timed, may be from the database's. */
const MOST_DRIFT_MS = 2000;

/** Statements under way at once. With a second, one connection that hangs does not stop every room. */
const AT_ONCE = 2;

interface Appended {
  readonly events: readonly GameEvent<unknown>[];
  /** The copy that they were worked out from, with the progress that they led to. */
  readonly room: Room;
  /** Those whose sign-ins have yet to be checked. */
  readonly senders: readonly Presumed[];
}

// It passes over a room that is locked, so it waits for nobody and cannot deadlock. Each room is looked up by itself
// (`lateral`), whatever Postgres guesses of the tables' sizes. A member who has missed a heartbeat is left to `catchUp`.
const write = prepared((db) => {
  const unchanged = db.$with("unchanged", {}).as(sql`
    select given.* from json_to_recordset(${sql.placeholder("given")}::text::json) as given (
      room uuid, sequence int, record text, now float8, position int, ids text[], events text[], snapshot text,
      senders jsonb
    ), lateral (
      select from rooms
      where rooms.id = given.room and rooms.sequence = given.sequence and rooms.record_id = given.record
        and abs(${databaseNow} - given.now) < ${MOST_DRIFT_MS}::int
        and not (select bool_or(${presenceDiffers(2 * HEARTBEAT_MS)}) from members where members.room_id = rooms.id)
        and not exists (select from room_events where record_id = given.record and id = any(given.ids))
        and ${allStillHold(sql`given.senders`)}
      for no key update of rooms skip locked
    ) as locked`);
  const moved = db.$with("moved", {}).as(sql`
    update rooms set sequence = unchanged.sequence + 1, updated_at = now(), progress = coalesce(snapshot::json, progress)
    from unchanged where rooms.id = unchanged.room`);
  const added = db.$with("added", {}).as(sql`
    insert into room_events (record_id, position, id, event)
    select record, position + place - 1, id, event::json
    from unchanged, unnest(ids, events) with ordinality as each (id, event, place)`);
  return db
    .with(unchanged, moved, added)
    .select({ id: sql<string>`room`, now: databaseNow })
    .from(sql`unchanged`)
    .prepare("append");
});

/** Events and snapshots go as text, which Postgres stores without reading: it refuses some strings that JSON allows. */
function rowFor({ room: { id, sequence, recordId, now, progress }, events, senders }: Appended): object {
  const count = progress?.events ?? 0;
  return {
    room: id,
    sequence,
    record: recordId,
    now,
    position: count - events.length,
    ids: events.map(({ id }) => id),
    events: events.map((event) => JSON.stringify(event)),
    snapshot: count % SNAPSHOT_EVERY < events.length ? JSON.stringify(progress) : null,
    senders: senders.map(toCheck),
  };
}

const together = prepared((db) =>
  batched(AT_ONCE, async (all: readonly Appended[]): Promise<(Room | null)[]> => {
    const written = await write(db)
      .execute({ given: JSON.stringify(all.map(rowFor)) })
      .catch((error: unknown) => {
        log.error("Moves could not be saved together, and will be tried room by room", error);
        return [];
      });
    const times = new Map(written.map(({ id, now }) => [id, now]));
    return all.map(({ room }) => {
      const now = times.get(room.id);
      return now === undefined ? null : { ...room, sequence: room.sequence + 1, now, updatedAt: new Date(now) };
    });
  }),
);

/**
 * Gives the room once its events are committed. Gives null if the copy or a sender was out of date, someone has come or
 * gone, an event is a repeat, the room is locked, or the statement failed. Call it for one room only once at a time.
 */
export function append(db: Database, appended: Appended): Promise<Room | null> {
  return together(db)(appended);
}
