import { readFileSync } from "node:fs";
import { sql } from "drizzle-orm";
import { readMigrationFiles } from "drizzle-orm/migrator";
import { AnotherRelease, CannotStart, causesOf, codeOf, reasonOf } from "@/lib/platform/cannot-start";
import { type Database, rows } from "./database";

/** From the working folder: the project's in development, and the build's under `reckon`. */
const FOLDER = "db/migrations";
/** Any number would do, but every release must use the same one. */
const SETTING_UP_LOCK = 7_325_660;
/**
 * The ledger is the table that lists a database's migrations. It takes the first of these names that is free. Earlier
 * releases look only under the first, and must find it there to know a database that is too new for them.
 */
const LEDGER_NAMES = ["migrations", "reckon_migrations"];
/** Drizzle writes this before the target of each foreign key, though it makes the table in the role's own schema. */
const DRIZZLES_SCHEMA = '"public".';
/** Postgres's codes for a table, an index or a type whose name is taken. */
const NAME_TAKEN = ["42P07", "42710"];

/**
 * Runs `work` in a transaction, while any other instance that is setting up the same database waits its turn. It sees
 * only Reckon's schema, so a name that is missing there cannot lead to a neighbour's table further along the path.
 */
export function whileSettingUp<T>(db: Database, work: (tx: Database) => Promise<T>): Promise<T> {
  return db.transaction(async (tx) => {
    await tx.execute(sql`select pg_advisory_xact_lock(${SETTING_UP_LOCK})`);
    await tx.execute(sql`select set_config('search_path', quote_ident(current_schema()), true)`);
    return work(tx);
  });
}

/** The hash of each of this release's migrations, in order. A database's level is how many of them it has had. */
export function knownMigrations(migrationsFolder = FOLDER): string[] {
  return readMigrationFiles({ migrationsFolder }).map(({ hash }) => hash);
}

/** What Reckon's schema holds under the ledger's names, whoever made it. */
function underLedgerNames(db: Database): Promise<{ name: string; columns: string | null }[]> {
  return rows(
    db,
    sql`select relname as name, (
          select string_agg(attname, ' ' order by attnum) from pg_attribute where attrelid = pg_class.oid and attnum > 0
        ) as columns
        from pg_class where relnamespace = quote_ident(current_schema())::regnamespace and relname in ${LEDGER_NAMES}`,
  );
}

/** The ledger's name, if there is one. Other apps use the same name, but only ours begins with our first migration. */
export async function getLedger(db: Database): Promise<string | undefined> {
  const [first] = knownMigrations();
  for (const { name, columns } of await underLedgerNames(db)) {
    if (columns !== "position hash") continue;
    if ((await rows(db, sql`select hash from ${sql.identifier(name)} where hash::text = ${first}`)).length > 0)
      return name;
  }
  return undefined;
}

async function makeLedger(tx: Database): Promise<string> {
  const taken = (await underLedgerNames(tx)).map(({ name }) => name);
  const name = LEDGER_NAMES.find((each) => !taken.includes(each));
  if (!name) throw nameTaken(`the tables ${LEDGER_NAMES.join(" and ")} already exist`);
  await tx.execute(sql`create table ${sql.identifier(name)} (position integer primary key, hash text not null)`);
  return name;
}

function nameTaken(reason: string): CannotStart {
  return new CannotStart(
    `Something that is not Reckon's has a name that it needs: ${reason}. Give Reckon a schema or a database of its own. Nothing was changed.`,
  );
}

/** It changes nothing. A database that Reckon has never set up is at 0, and one from a newer release is refused. */
export async function levelOf(db: Database, migrationsFolder = FOLDER): Promise<number> {
  const ledger = await getLedger(db);
  if (!ledger) return 0;
  const known = knownMigrations(migrationsFolder);
  const applied = await rows<{ hash: string }>(db, sql`select hash from ${sql.identifier(ledger)} order by position`);
  if (applied.some(({ hash }, position) => hash !== known[position])) {
    throw new AnotherRelease(
      "The database is from a newer release of Reckon. Upgrade to open it. Nothing was changed.",
    );
  }
  return applied.length;
}

/** Reckon's tables at a level, from the snapshot that Drizzle makes with each migration. A database may hold others. */
export function tablesAt(level: number): string[] {
  if (level === 0) return [];
  const path = `${FOLDER}/meta/${String(level - 1).padStart(4, "0")}_snapshot.json`;
  const { tables } = JSON.parse(readFileSync(path, "utf8")) as { tables: Record<string, { name: string }> };
  return Object.values(tables).map(({ name }) => name);
}

/**
 * Applies the migrations that the database lacks, or those up to a level: all of them, or none. Drizzle's own migrator
 * takes no lock, and does not notice a database that is ahead of it.
 */
export function migrate(db: Database, migrationsFolder = FOLDER, level?: number): Promise<void> {
  const known = readMigrationFiles({ migrationsFolder });
  return whileSettingUp(db, async (tx) => {
    const ledger = sql.identifier((await getLedger(tx)) ?? (await makeLedger(tx)));
    for (const [position, migration] of [...known.entries()].slice(await levelOf(tx, migrationsFolder), level)) {
      for (const statement of migration.sql) await tx.execute(sql.raw(statement.replaceAll(DRIZZLES_SCHEMA, "")));
      await tx.execute(sql`insert into ${ledger} values (${position}, ${migration.hash})`);
    }
  }).catch((error: unknown) => {
    const clash = causesOf(error).find((cause) => NAME_TAKEN.includes(codeOf(cause) ?? ""));
    throw clash ? nameTaken(reasonOf(clash)) : error;
  });
}

export function migrateTo(db: Database, level: number): Promise<void> {
  return migrate(db, FOLDER, level);
}
