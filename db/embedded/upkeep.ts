/** PGlite has no background processes, so left alone its tables and its log only grow. */
import { sql } from "drizzle-orm";
import { reasonOf } from "@/lib/platform/cannot-start";
import { type Database, rows } from "../database";

const UPKEEP_MS = 5 * 60_000;

/** Gives the way to stop. */
export function startVacuuming(db: Database): () => void {
  let stopped = false;
  const timer = setInterval(() => {
    vacuum(db).catch((error: unknown) => {
      if (!stopped) console.error(`The database's upkeep failed: ${reasonOf(error)}.`);
    });
  }, UPKEEP_MS).unref();
  return () => {
    stopped = true;
    clearInterval(timer);
  };
}

/** Every room waits for each statement. So it takes a table at a time and, as autovacuum does, only if much has changed. */
async function vacuum(db: Database): Promise<void> {
  // Samples 3,000 rows of a table, and not 30,000.
  await db.execute(sql`set default_statistics_target = 10`);
  await db.execute(sql`select pg_stat_force_next_flush()`);
  const changed = await rows<{ name: string }>(
    db,
    sql`select oid::regclass::text as name from pg_class
        where relkind = 'r' and relpersistence = 'p'
          and greatest(pg_stat_get_mod_since_analyze(oid), pg_stat_get_dead_tuples(oid)) > 50 + reltuples / 10`,
  );
  for (const { name } of changed) await db.execute(sql`vacuum (analyze) ${sql.raw(name)}`);
  await db.execute(sql`checkpoint`);
}
