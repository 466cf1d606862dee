// A year of simulated play. Four weeks go through the engines, and the rest are copies made in SQL.
import { getTableColumns, getTableName, sql } from "drizzle-orm";
import { type Database, rows } from "@/db/database";
import { classes, enrolments } from "@/db/schema/classes";
import { people, pupils } from "@/db/schema/people";
import { attempts, records, seats } from "@/db/schema/records";
import { store } from "../../database/support/play";
import { makeClass } from "../../database/support/school";
import { soloRecord, tableRecord } from "../../support/play";

const WEEK_MS = 7 * 24 * 3_600_000;
export const PLAY = [records, seats, attempts];

/** Forty school weeks. A pupil plays five cards a week, and a board of Sumtate and a Match and Mix every four. */
export async function playYear(db: Database) {
  const made = await makeClass(
    db,
    Array.from({ length: 30 }, (_, place) => `Pupil ${place}`),
  );
  const ago = (weeks) => new Date(Date.now() - weeks * WEEK_MS - 60_000);
  for (const [place, pupil] of made.pupils.entries()) {
    for (let card = 0; card < 20; card++) {
      const play = { card: 1 + place * 10 + card, size: 2 + (place % 3), hint: card % 9 === 4, skip: card % 11 === 5 };
      await store(db, soloRecord(play), [pupil], ago(card / 5));
    }
    if (place % 2 === 0) continue;
    for (const game of ["sumtate", "match-and-mix"]) {
      await store(
        db,
        tableRecord(game, { seed: place, strengths: [1, 1] }),
        [made.pupils[place - 1], pupil],
        ago(0.1 + place / 8),
      );
    }
  }
  const earlier = (column) => `${column} - n * interval '4 weeks'`;
  const changes = { began_at: earlier("began_at"), updated_at: earlier("updated_at"), at: earlier("at") };
  for (const table of PLAY) await copy(db, table, 9, { ...changes, id: "id || n", record_id: "record_id || n" });
  return made;
}

/** The classes' rows lie mixed together in order of time, as they would in a school's database. */
export async function copyClass(db: Database, copies: number) {
  const another = (column) => `md5(${column}::text || '-' || n)`;
  const uuids = Object.fromEntries(
    ["id", "person_id", "class_id"].map((column) => [column, `${another(column)}::uuid`]),
  );
  const changes = { ...uuids, code: another("code"), card_secret: another("card_secret") };
  for (const table of [people, pupils, classes, enrolments]) await copy(db, table, copies, changes);

  const ids = { ...uuids, id: "id || '-' || n", record_id: "record_id || '-' || n" };
  await Promise.all(
    PLAY.map(async (table) => {
      // An index is built far faster than it is added to.
      const name = getTableName(table);
      const indexes = await rows(
        db,
        sql`select indexname, indexdef from pg_indexes where tablename = ${name} and indexname like '%_index'`,
      );
      for (const { indexname } of indexes) await db.execute(sql`drop index ${sql.identifier(indexname)}`);
      await copy(db, table, copies, ids, table === attempts ? "at" : "began_at");
      for (const { indexdef } of indexes) await db.execute(sql.raw(indexdef));
    }),
  );
}

/** `changes` are SQL, by column, in which `n` is the number of the copy. */
export async function copy(db: Database, table, copies: number, changes, order = "1") {
  const name = getTableName(table);
  const columns = Object.values(getTableColumns(table)).flatMap((column) =>
    column.generatedIdentity ? [] : column.name,
  );
  await db.transaction(async (tx) => {
    // Copies of sound rows need no checking of their foreign keys.
    await tx.execute(sql`set local session_replication_role = replica`);
    await tx.execute(
      sql.raw(`
        insert into ${name} (${columns.map((column) => `"${column}"`)})
        select ${columns.map((column) => changes[column] ?? `"${column}"`)}
        from (select *, generate_series(1, ${copies}) as n from (select * from ${name} order by ${order}) as sorted) as copies`),
    );
  });
}
