/**
 * A snapshot of an embedded database that is being played on. It has one connection, so everyone would wait for as long
 * as a transaction lasted. This reads a few pages at a time instead, in none.
 *
 * Postgres never changes a row where it lies (its `ctid`): an update leaves one place and takes another. So from the
 * snapshot's moment on, triggers note what each place held before it was first left or taken: a row, or nothing. A page
 * as it was is then its notes, and its rows that have none.
 */
import { randomBytes } from "node:crypto";
import { type SQL, sql } from "drizzle-orm";
import { type Database, rows } from "@/db/database";
import { tablesAt } from "@/db/migrate";
import type { Part, TableHeading } from "./format";
import { batchOf, headingOf, linesOf, outlineOf } from "./snapshot";

const PAGES_A_RANGE = 4;
const CHARACTERS_A_BATCH = 64_000;

export async function* liveSnapshot(db: Database): AsyncGenerator<Part> {
  const heading = await headingOf(db);
  const tables = tablesAt(heading.migrations.length);
  // It names the table of notes, the triggers, their function, and the setting that turns them on.
  const name = `backup_${randomBytes(4).toString("hex")}`;
  try {
    await addTriggers(db, name, tables);
    const [{ sizes } = { sizes: {} }] = await rows<{ sizes: Record<string, number> }>(
      db,
      sql`select set_config(${`reckon.${name}`}, 'on', false),
            json_object_agg(name, pg_relation_size(quote_ident(name)) / current_setting('block_size')::int) as sizes
          from json_array_elements_text(${JSON.stringify(tables)}::text::json) as name`,
    );
    yield { heading };
    for (const table of tables) {
      const outline = await outlineOf(db, table);
      yield outline;
      yield* rowsAsTheyWere(db, name, outline, sizes[table] ?? 0);
    }
  } finally {
    // First, since it needs no room on the disk.
    await db.execute(sql.raw(`reset reckon.${name}`));
    await db.execute(sql.raw(`drop function if exists pg_temp.${name} cascade`));
    await db.execute(sql.raw(`drop table if exists pg_temp.${name}`));
  }
}

/**
 * A crash leaves the triggers behind, but turned off, since a setting ends with its session. Postgres drops them with
 * their function when it next makes anything temporary.
 */
async function addTriggers(db: Database, name: string, tables: readonly string[]): Promise<void> {
  const statements = [
    `create temp table ${name} (source regclass, place tid, held text, primary key (source, place))`,
    `create function pg_temp.${name}() returns trigger language plpgsql as $$ begin
       if tg_op <> 'INSERT' then
         insert into pg_temp.${name} values (tg_relid, old.ctid, old::text) on conflict do nothing;
       end if;
       if tg_op <> 'DELETE' then
         insert into pg_temp.${name} values (tg_relid, new.ctid, null) on conflict do nothing;
       end if;
       return null;
     end $$`,
    ...tables.map(
      (table) => `create trigger ${name} after insert or update or delete on "${table}" for each row
        when (current_setting('reckon.${name}', true) = 'on') execute function pg_temp.${name}()`,
    ),
  ];
  for (const statement of statements) await db.execute(sql.raw(statement));
}

/** Large values lie outside their rows' pages, so a range of pages may take several batches. */
async function* rowsAsTheyWere(db: Database, name: string, outline: TableHeading, pages: number): AsyncGenerator<Part> {
  let most = 1;
  for (let page = 0, read = 0; page < pages; ) {
    const some = sql`(${rangeAsItWas(name, outline.table, page)} offset ${read} limit ${most}) as batch`;
    const batch = await batchOf(db, linesOf(outline, some));
    [page, read] = batch.length < most ? [page + PAGES_A_RANGE, 0] : [page, read + most];
    if (batch.length === 0) continue;
    most = Math.min(2 * most, Math.ceil((CHARACTERS_A_BATCH * batch.length) / batch.join().length));
    yield { rows: batch };
  }
}

/** In order of place. */
function rangeAsItWas(name: string, table: string, first: number): SQL {
  const within = (place: string): string => `${place} >= '(${first},0)' and ${place} < '(${first + PAGES_A_RANGE},0)'`;
  return sql.raw(`
    with notes as (select place, held from pg_temp.${name} where source = '"${table}"'::regclass and ${within("place")})
    select ctid as ${name}, * from "${table}" where ${within("ctid")} and ctid not in (select place from notes)
    union all
    select notes.place, was.* from notes, unnest(array[notes.held::"${table}"]) as was where notes.held is not null
    order by 1`);
}
