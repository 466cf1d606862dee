import { sql } from "drizzle-orm";
import { type Database, rows } from "@/db/database";
import { openAsItIs } from "@/db/open";
import type { Place } from "@/db/place";

/** Every row and sequence of a database, with the names of its keys and triggers, found without the backup's code. */
export function contentsOf(db: Database) {
  return db.transaction(async (tx) => {
    await tx.execute(sql`set local timezone = 'UTC'`);
    const list = async (query) => (await rows(tx, query)).map(({ item }) => item).sort();
    const tables = {};
    for (const table of await list(sql`select tablename as item from pg_tables where schemaname = 'public'`)) {
      tables[table] = await list(sql`select whole::text as item from ${sql.identifier(table)} whole`);
    }
    return {
      tables,
      sequences: await list(sql`select concat(sequencename, ' ', last_value) as item from pg_sequences`),
      keys: await list(sql`select conname as item from pg_constraint where contype = 'f'`),
      triggers: await list(sql`select concat(tgname, ' ', tgenabled) as item from pg_trigger where not tgisinternal`),
    };
  });
}

/** Opens a database for as long as `use` takes, and does not migrate it. */
export async function asItIs<T>(place: Place, use: (db: Database) => Promise<T>): Promise<T> {
  const { db, close } = await openAsItIs(place);
  return use(db).finally(close);
}
