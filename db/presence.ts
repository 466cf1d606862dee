// While an instance serves from a Postgres server, it holds a share of a lock, which Postgres lets go if it dies.
import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "drizzle-orm";
import type postgres from "postgres";
import { CannotStart } from "@/lib/platform/cannot-start";
import { type Database, rows } from "./database";

/** With the schema's name, since one database can hold several schools. Every release must use the same number. */
const SERVING_LOCK = 7_325_661;
const RENEW_MS = 5000;
/** A connection lingers for a moment after it has been closed. */
const LOOKS = 10;
const LOOK_MS = 100;

/** Waits for any restore to end. `client` is one connection that no pooler shares. Gives the way to close it. */
export async function showPresence(client: postgres.Sql, schema: string): Promise<() => Promise<void>> {
  const take = (): Promise<unknown> => client`select pg_advisory_lock_shared(${SERVING_LOCK}, hashtext(${schema}))`;
  // The lock goes with a lost connection. A failure is not logged here: the app's own queries fail too, and log it.
  const timer = setInterval(() => take().catch(() => undefined), RENEW_MS).unref();
  const stop = (): Promise<void> => {
    clearInterval(timer);
    return client.end({ timeout: 0 });
  };
  await take().catch((error: unknown) => stop().then(() => Promise.reject(error)));
  return stop;
}

/** Refuses if an instance is serving. Releases that took no lock are known by their role and their driver's name. */
export async function requireAlone(tx: Database): Promise<void> {
  for (let looked = 0; looked < LOOKS; looked++) {
    await tx.execute(sql`select pg_stat_clear_snapshot()`);
    const [found] = await rows<{ alone: boolean }>(
      tx,
      sql`select pg_try_advisory_xact_lock(${SERVING_LOCK}, hashtext(current_schema())) and not exists (
            select from pg_stat_activity where datname = current_database() and pid <> pg_backend_pid()
            and usename = session_user and application_name = 'postgres.js'
          ) as alone`,
    );
    if (found?.alone) return;
    await sleep(LOOK_MS);
  }
  throw new CannotStart(
    "Reckon, or another program with its user name, is connected to this database. Stop every instance, and then restore. Nothing was changed.",
  );
}
