/** Everything in a database as it was at one moment, some rows at a time. */
import { createHash } from "node:crypto";
import { type SQL, type SQLWrapper, sql } from "drizzle-orm";
import { type Database, rows } from "@/db/database";
import { knownMigrations, levelOf, tablesAt } from "@/db/migrate";
import { CannotStart } from "@/lib/platform/cannot-start";
import { FORMAT, type Heading, type Part, type TableHeading } from "./format";
import { columnsOf, listOf, setBackupSettings } from "./tables";

const ROWS_A_BATCH = 500;

/** `tx` must see one moment throughout: it is repeatable read, or nothing else is using the database. */
export async function* snapshot(tx: Database): AsyncGenerator<Part> {
  await setBackupSettings(tx);
  const heading = await headingOf(tx);
  const tables = tablesAt(heading.migrations.length);
  // Keeps another instance from migrating them meanwhile. Reading and writing go on.
  await tx.execute(sql`lock table ${listOf(tables)} in access share mode`);
  yield { heading };
  for (const table of tables) {
    const outline = await outlineOf(tx, table);
    yield outline;
    await tx.execute(sql`declare backup no scroll cursor for ${linesOf(outline, sql.identifier(table))}`);
    for (;;) {
      const batch = await batchOf(tx, sql.raw(`fetch ${ROWS_A_BATCH} from backup`));
      if (batch.length === 0) break;
      yield { rows: batch };
    }
    await tx.execute(sql`close backup`);
  }
}

export async function headingOf(db: Database): Promise<Heading> {
  const level = await levelOf(db);
  if (level === 0) throw new CannotStart("There is nothing to back up: Reckon has never used this database.");
  const [secret] = await rows<{ value: string }>(db, sql`select value from settings where name = 'secret'`);
  return {
    reckon: "backup",
    format: FORMAT,
    madeAt: new Date().toISOString(),
    school: createHash("sha256").update(`backup ${secret?.value}`).digest("hex"),
    migrations: knownMigrations().slice(0, level),
  };
}

/** A sequence may have moved on since the snapshot's moment, which only leaves a gap in its numbers. */
export async function outlineOf(db: Database, table: string): Promise<TableHeading> {
  const columns = await columnsOf(db, table);
  const sequences: Record<string, string> = {};
  for (const { name, sequence } of columns.filter((column) => column.sequence)) {
    const [used] = await rows<{ last: string | null }>(
      db,
      sql`select pg_sequence_last_value(${sequence}::text::regclass)::text as last`,
    );
    if (used?.last) sequences[name] = used.last;
  }
  return { table, columns: columns.map(({ name }) => name), sequences };
}

export function linesOf({ columns }: TableHeading, from: SQLWrapper): SQL {
  const values = columns.map((column) => sql`${sql.identifier(column)}::text`);
  return sql`select to_json(array[${sql.join(values, sql`, `)}])::text as line from ${from}`;
}

export async function batchOf(db: Database, query: SQL): Promise<string[]> {
  return (await rows<{ line: string }>(db, query)).map(({ line }) => line);
}
