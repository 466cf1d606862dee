/**
 * Brings the attempts and seats' figures of stored records up to this release's `DERIVATION`, while the server serves.
 * Each record is one transaction and notes its own version, so the work can stop anywhere, and instances can share it.
 * Points and ranked wins never go down (`store.ts`), and what was handed in for an assignment is not touched.
 */
import { and, eq, gt, gte, inArray, lt, min, type SQL, sql } from "drizzle-orm";
import type { Database } from "@/db/database";
import { records, seats } from "@/db/schema/records";
import { log } from "@/lib/platform/log";
import { DERIVATION, derive } from "./derive";
import { replaceDerived } from "./store";

export const REBUILD_BATCH = 100;

/** A record that a newer release has derived, in the middle of an upgrade, is left alone. */
const isOutdated = lt(records.derivation, DERIVATION);

/** One pass. A record that fails is logged, keeps what it had, and is tried again in the next. Gives how many it rebuilt. */
export function rebuildOutdated(db: Database, stop?: AbortSignal): Promise<number> {
  return rebuildEach(db, { stop });
}

/**
 * Call it before reading these people's attempts, so that no report mixes two ways of counting. Their records go ahead
 * of the pass over everyone's. When none is outdated, it costs one look at an index. Gives how many it could not rebuild.
 */
export async function rebuildFirst(db: Database, personIds: readonly string[], since?: Date): Promise<number> {
  // Asked apart: without statistics, the planner would answer the join below by reading every seat that they have had.
  const [oldest] = await db.select({ derivation: min(records.derivation) }).from(records);
  if ((oldest?.derivation ?? DERIVATION) >= DERIVATION) return 0;
  const theirs = db
    .select({ id: seats.recordId })
    .from(seats)
    .where(inArray(seats.personId, [...personIds]));
  const wanted = and(inArray(records.id, theirs), since && gte(records.updatedAt, since));
  await rebuildEach(db, { wanted });
  return db.$count(records, and(isOutdated, wanted));
}

async function rebuildEach(db: Database, { wanted, stop }: { wanted?: SQL; stop?: AbortSignal }): Promise<number> {
  let rebuilt = 0;
  for (let after: string | undefined = ""; after !== undefined; ) {
    const batch: { id: string }[] = await db
      .select({ id: records.id })
      .from(records)
      .where(and(isOutdated, wanted, gt(records.id, after)))
      .orderBy(records.id)
      .limit(REBUILD_BATCH);
    for (const { id } of batch) {
      if (stop?.aborted) return rebuilt;
      try {
        if (await db.transaction((tx) => rebuild(tx, id, wanted !== undefined))) rebuilt += 1;
      } catch (error) {
        log.error("A record could not be rebuilt", error, { record: id });
      }
    }
    after = batch.at(-1)?.id;
  }
  return rebuilt;
}

async function rebuild(tx: Database, id: string, isAwaited: boolean): Promise<boolean> {
  // Shorter than Postgres's wait before it breaks a deadlock, so that this gives way and a user's request does not.
  await tx.execute(sql`set local lock_timeout = '500ms'`);
  // Whoever else holds the row is rebuilding it, storing it afresh or erasing it. Only a reader waits for them.
  const [held] = await tx
    .select()
    .from(records)
    .where(and(eq(records.id, id), isOutdated))
    .for("no key update", isAwaited ? {} : { skipLocked: true });
  if (!held) return false;
  // Locked, so that a merge of two pupils cannot move a seat while its attempts are being written.
  const links = await tx.select().from(seats).where(eq(seats.recordId, id)).for("no key update");
  const derived = derive(held);
  await replaceDerived(tx, { ...held, derived, links }, held.updatedAt);
  // `updatedAt` stays, since it orders the records that follow a player between devices.
  await tx.update(records).set({ derivation: DERIVATION, over: derived.status.over }).where(eq(records.id, id));
  return true;
}
