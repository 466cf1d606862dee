import { sql } from "drizzle-orm";
import { readMigrationFiles } from "drizzle-orm/migrator";
import { CannotStart } from "./cannot-start";
import { type Database, rows } from "./database";

/** From the working folder: the project's in development, and the build's under `reckon`. */
const FOLDER = "db/migrations";
/** Any number would do, but every release must use the same one. */
const SETTING_UP_LOCK = 7_325_660;

/** Runs `work` in a transaction, while any other instance that is setting up the same database waits its turn. */
export function whileSettingUp(db: Database, work: (tx: Database) => Promise<void>): Promise<void> {
  return db.transaction(async (tx) => {
    await tx.execute(sql`select pg_advisory_xact_lock(${SETTING_UP_LOCK})`);
    await work(tx);
  });
}

/**
 * Applies the migrations that the database lacks: all of them, or none. Drizzle's own migrator takes no lock, and does
 * not notice a database that is ahead of it.
 */
export function migrate(db: Database, migrationsFolder = FOLDER): Promise<void> {
  const known = readMigrationFiles({ migrationsFolder });
  return whileSettingUp(db, async (tx) => {
    await tx.execute(sql`create table if not exists migrations (position integer primary key, hash text not null)`);
    const applied = await rows<{ hash: string }>(tx, sql`select hash from migrations order by position`);
    if (applied.some(({ hash }, position) => hash !== known[position]?.hash)) {
      throw new CannotStart("The database is from a newer release of Reckon. Upgrade to open it. Nothing was changed.");
    }
    for (const [position, migration] of [...known.entries()].slice(applied.length)) {
      for (const statement of migration.sql) await tx.execute(sql.raw(statement));
      await tx.execute(sql`insert into migrations values (${position}, ${migration.hash})`);
    }
  });
}
