/** Putting a backup's rows into a database. The file gives only values: every name and type in the SQL is the database's own. */
import { type SQL, sql } from "drizzle-orm";
import { type Database, rows } from "@/db/database";
import { getLedger, levelOf, migrate, migrateTo, tablesAt, whileSettingUp } from "@/db/migrate";
import { codeOf, reasonOf } from "@/lib/platform/cannot-start";
import { BadBackup, type TableHeading } from "./format";
import { readBackup } from "./read";
import { type Column, columnsOf, listOf, setBackupSettings } from "./tables";

/** Postgres's classes of error for a bad value, a broken constraint, and a value that is too large or too deep. */
const BAD_DATA = /^(22|23|54)...$/;

/**
 * Replaces all of Reckon's tables with the backup's, or changes nothing. They are made as the backup's release had
 * them, filled, and then migrated.
 */
export function loadBackup(db: Database, file: string): Promise<void> {
  return whileSettingUp(db, async (tx) => {
    await setBackupSettings(tx);
    const ledger = await getLedger(tx);
    if (ledger) await tx.execute(sql`drop table if exists ${listOf([...tablesAt(await levelOf(tx)), ledger])}`);
    try {
      await fill(tx, file);
    } catch (error) {
      const code = codeOf(error instanceof Error ? error.cause : undefined);
      throw BAD_DATA.test(code ?? "") ? new BadBackup(file, `holds a row that is refused: ${reasonOf(error)}`) : error;
    }
    await migrate(tx);
    await tx.execute(sql`analyze ${listOf(tablesAt(await levelOf(tx)))}`);
  });
}

async function fill(tx: Database, file: string): Promise<void> {
  const afterRows: SQL[] = [];
  let into: { readonly table: string; readonly columns: readonly Column[] } | undefined;
  for await (const part of readBackup(file)) {
    if ("heading" in part) {
      const level = part.heading.migrations.length;
      await migrateTo(tx, level);
      for (const table of tablesAt(level)) afterRows.push(...(await suspendConstraints(tx, table)));
      // A migration may have written rows, which the backup has too.
      await tx.execute(sql`truncate ${listOf(tablesAt(level))}`);
    } else if ("table" in part) {
      into = { table: part.table, columns: await matchColumns(tx, file, part) };
      afterRows.push(...resumeSequences(part, into.columns));
    } else if (into) {
      await insert(tx, into.table, into.columns, part.rows);
    }
  }
  for (const statement of afterRows) await tx.execute(statement);
}

/** Drops a table's foreign keys and turns off its triggers. Gives the statements that restore them and check every row. */
async function suspendConstraints(tx: Database, name: string): Promise<SQL[]> {
  const alter = sql`alter table ${sql.identifier(name)}`;
  const keys = await rows<{ name: string; definition: string }>(
    tx,
    sql`select conname as name, pg_get_constraintdef(oid) as definition from pg_constraint
        where conrelid = quote_ident(${name})::regclass and contype = 'f'`,
  );
  for (const key of keys) await tx.execute(sql`${alter} drop constraint ${sql.identifier(key.name)}`);
  await tx.execute(sql`${alter} disable trigger user`);
  return [
    ...keys.map((key) => sql`${alter} add constraint ${sql.identifier(key.name)} ${sql.raw(key.definition)}`),
    sql`${alter} enable trigger user`,
  ];
}

/** The table's columns, in the file's order. */
async function matchColumns(tx: Database, file: string, { table, columns }: TableHeading): Promise<Column[]> {
  const own = await columnsOf(tx, table);
  if (own.length !== columns.length || own.some(({ name }) => !columns.includes(name))) {
    throw new BadBackup(file, `is damaged: its columns of ${table} are not that table's`);
  }
  return own.toSorted((one, other) => columns.indexOf(one.name) - columns.indexOf(other.name));
}

function resumeSequences({ table, sequences }: TableHeading, columns: readonly Column[]): SQL[] {
  return columns
    .filter(({ sequence }) => sequence)
    .map(({ name, sequence }) => {
      const last = sql`greatest(${sequences[name] ?? null}::text::bigint, max(${sql.identifier(name)}))`;
      return sql`select setval(${sequence}::text::regclass, ${last}) from ${sql.identifier(table)}`;
    });
}

async function insert(
  tx: Database,
  table: string,
  columns: readonly Column[],
  lines: readonly string[],
): Promise<void> {
  const values = columns.map(({ type }, at) => `(line ->> ${at})::${type}`).join(", ");
  await tx.execute(
    sql`insert into ${sql.identifier(table)} (${listOf(columns.map(({ name }) => name))}) overriding system value
        select ${sql.raw(values)} from jsonb_array_elements(${`[${lines.join()}]`}::text::jsonb) as line`,
  );
}
