import { and, eq, isNull, lte, or, sql } from "drizzle-orm";
import type { Database } from "@/db/database";
import { classes, handovers, invitations } from "@/db/schema/classes";
import { signIns, throttles } from "@/db/schema/people";
import { HOUR_MS } from "@/lib/math/time";
import { ARCHIVE_DAYS } from "@/lib/people/classes/lifetimes";
import { log } from "@/lib/platform/log";
import { forgetOldDays } from "@/lib/play/daily/tries";
import { rebuildOutdated } from "@/lib/play/records/rebuild";
import { expireRooms } from "@/lib/play/rooms/expire";
import { eraseClass, eraseLeavers, finishErasing } from "@/lib/teaching/personal-data/erase";
import { summariseAhead } from "@/lib/teaching/reports/summary/read";

/** Clears away what has run out. Any number of instances may do so at once. */
export async function upkeep(db: Database): Promise<void> {
  const now = sql`now()`;
  for (const table of [signIns, invitations, handovers]) await db.delete(table).where(lte(table.expiresAt, now));
  await db
    .delete(throttles)
    .where(and(lte(throttles.forgetAt, now), or(isNull(throttles.pausedUntil), lte(throttles.pausedUntil, now))));
  await forgetOldDays(db);

  // In hours, because a day's length follows the connection's time zone, and a draft class has only an hour to spare.
  const due = lte(classes.archivedAt, sql`now() - make_interval(hours => ${24 * ARCHIVE_DAYS})`);
  for (const { id } of await db.select({ id: classes.id }).from(classes).where(due)) {
    await db.transaction(async (tx) => {
      // A teacher may have restored it meanwhile, or another instance be erasing it.
      const [stillDue] = await tx
        .select({ id: classes.id })
        .from(classes)
        .where(and(eq(classes.id, id), due))
        .for("update", { skipLocked: true });
      if (stillDue) await eraseClass(tx, id);
    });
  }
  await eraseLeavers(db);
  await finishErasing(db);
  await expireRooms(db);
}

/**
 * Runs upkeep, and then any rebuilding, now and hourly; each hour it also prepares the reports' summaries.
 * Gives the way to stop it, which waits for a run that is under way.
 */
export function startUpkeep(db: Database): () => Promise<void> {
  const stopping = new AbortController();
  async function run(): Promise<void> {
    const began = performance.now();
    try {
      await upkeep(db);
      log.info("Upkeep done", { ms: Math.round(performance.now() - began) });
    } catch (error) {
      log.error("Upkeep failed, and will run again in an hour", error);
    }
    await rebuildOutdated(db, stopping.signal).then(
      (records) => records > 0 && log.info("Attempts rebuilt", { records }),
      (error: unknown) => log.error("Rebuilding attempts failed, and will go on in an hour", error),
    );
  }
  const summarise = (): Promise<void> =>
    summariseAhead(db, stopping.signal).catch((error: unknown) =>
      log.error("Summarising failed, and will go on in an hour", error),
    );
  let running = run();
  const timer = setInterval(() => {
    running = running.then(run).then(summarise);
  }, HOUR_MS);
  return () => {
    clearInterval(timer);
    stopping.abort();
    return running;
  };
}
