/**
 * Dropping what a change to attempts has outdated: snapshots of a learner (`learners.ts`), and the reports' summaries.
 *
 * Neither may be stored while someone is changing the attempts. Each person has an advisory lock for that: whoever
 * drops them shares it, and whoever stores one has it alone, or goes without.
 */
import { type SQL, sql } from "drizzle-orm";
import { type Database, rows } from "@/db/database";

export interface DatedAttempt {
  readonly personId: string;
  readonly at: Date;
}

/** Call it in the transaction that added, removed or moved these attempts, after the change. */
export async function dropSnapshots(tx: Database, changed: readonly DatedAttempt[]): Promise<void> {
  const earliest = new Map<string, number>();
  for (const { personId, at } of changed) earliest.set(personId, Math.min(+at, earliest.get(personId) ?? +at));
  if (earliest.size === 0) return;
  await tx.execute(sql`select pg_advisory_xact_lock_shared(${LOCK}) from ${listed([...earliest.keys()])}`);
  // A statement of its own, so that it sees a snapshot that the last one waited for.
  const since = JSON.stringify([...earliest].map(([id, at]) => ({ id, at: new Date(at) })));
  const theirs = sql`string_to_array(${[...earliest.keys()].join()}, ',')::uuid[]`;
  // Naming the people twice keeps the search on the index, with or without statistics.
  const isOutdated = sql`person_id = any(${theirs}) and person_id = changed.id and until > changed.at`;
  await tx.execute(sql`
    with changed as (select * from json_to_recordset(${since}::text::json) as changed(id uuid, at timestamptz)),
      blocks as (delete from summary_blocks using changed where ${isOutdated})
    delete from learner_snapshots using changed where ${isOutdated}`);
}

/** Takes the lock of each of them who is not being played for, merged or erased, and says who those are. It never waits. */
export async function lockIdle(tx: Database, personIds: readonly string[]): Promise<string[]> {
  const locked = await rows<{ id: string }>(
    tx,
    sql`select id from (
          select id from people where id in (select id from ${listed(personIds)}) for key share skip locked
        ) person where pg_try_advisory_xact_lock(${LOCK})`,
  );
  return locked.map(({ id }) => id);
}

const LOCK = sql`hashtext('learner'), hashtext(person.id::text)`;

/** A table named `person`, with an `id`. */
export function listed(personIds: readonly string[]): SQL {
  return sql`unnest(string_to_array(${personIds.join()}, ',')::uuid[]) as person(id)`;
}
