// A Postgres database that Reckon shares with another app, in a schema of its own or in the same one.
import { randomBytes } from "node:crypto";
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "drizzle-orm";
import { describe, expect, onTestFinished, test } from "vitest";
import { rows } from "@/db/database";
import { knownMigrations, levelOf, migrateTo } from "@/db/migrate";
import { restore } from "@/lib/operate/backup/restore";
import { openDatabase } from "@/lib/operate/database/open";
import { backUp } from "@/lib/operate/database/tasks";
import { FROZEN_BACKUPS, linesIn } from "../support/backups";
import { asItIs, contentsOf } from "./support/contents";
import { freshFolder, freshPlace, onServer, open, SERVERS } from "./support/databases";
import { makeClass } from "./support/school";

const run = (place, statements: string) => asItIs(place, (db) => db.execute(sql.raw(statements)));
const tablesIn = async (place) => (await asItIs(place, contentsOf)).tables;
const rowsIn = (file: string) => linesIn(file).slice(1);

/** A copy, since a restore saves what it replaces beside its file. */
function frozenBackup(): string {
  const file = join(freshFolder(), "school.reckon");
  copyFileSync(FROZEN_BACKUPS[0].file, file);
  return file;
}

const THEIR_TABLES = `
  create table migrations (id serial primary key, name text); insert into migrations (name) values ('theirs');
  create table people (id uuid primary key); insert into people values (gen_random_uuid());`;

describe.each(SERVERS)("on a %s server", (kind) => {
  test("a role with its own schema upgrades, backs up, restores and moves, and public is untouched", async () => {
    const role = `reckon_${randomBytes(8).toString("hex")}`;
    await onServer(`create role ${role} login password '${role}'`);
    onTestFinished(() => onServer(`drop role ${role}`));
    const theirs = await freshPlace(kind);
    // It owns the neighbour's tables too, so that nothing but Reckon's own care spares them.
    await run(
      theirs,
      `${THEIR_TABLES} alter table people owner to ${role}; alter table migrations owner to ${role};
       create schema authorization ${role}; create schema "Year ""4""" authorization ${role}`,
    );
    const held = await tablesIn(theirs);
    const ours = { url: Object.assign(new URL(theirs.url), { username: role, password: role }).href };
    const moved = { url: `${ours.url}?schema=${encodeURIComponent('Year "4"')}` };

    await asItIs(ours, (db) => migrateTo(db, 2));
    const { db, close } = await openDatabase(ours, { serving: true });
    onTestFinished(close);
    await makeClass(db, ["Eli Stone"]);
    const [before, after] = [join(freshFolder(), "before.reckon"), join(freshFolder(), "after.reckon")];
    await backUp(ours, before);
    // An instance that serves one schema keeps a restore from that one alone.
    await restore(moved, before);
    await expect(restore(ours, before, { replace: true })).rejects.toThrow("Stop every instance");
    await backUp(moved, after);
    expect(rowsIn(after)).toEqual(rowsIn(before));

    await restore(moved, frozenBackup(), { replace: true });
    const byOptions = { url: `${ours.url}?options=${encodeURIComponent(`-c search_path=${role}`)}` };
    const pupilsAt = (place) => asItIs(place, (each) => rows(each, sql`select * from pupils`));
    expect([(await pupilsAt(byOptions)).length, (await pupilsAt(moved)).length]).toEqual([1, 4]);
    const astray = sql`select conname from pg_constraint join pg_class on pg_class.oid = confrelid
      where connamespace <> relnamespace`;
    expect(await rows(db, astray)).toEqual([]);
    expect(await tablesIn(theirs)).toEqual(held);
  });

  test.each([
    ["another shape", "create table migrations (id serial, name text); insert into migrations values (1, 'theirs')"],
    ["our shape", "create table migrations (position int, hash text); insert into migrations values (0, 'theirs')"],
    ["our shape and no rows", "create table migrations (position int, hash text)"],
  ])("another app's migrations table, with %s, is left alone", async (_, statements) => {
    const place = await freshPlace(kind);
    await run(place, statements);
    const { migrations } = await tablesIn(place);
    await asItIs(place, (db) => migrateTo(db, 2));
    await makeClass(await open(place), ["Eli Stone"]);
    await restore(place, frozenBackup(), { replace: true });
    expect(await asItIs(place, levelOf)).toBe(knownMigrations().length);
    expect(await tablesIn(place)).toMatchObject({ migrations, pupils: { length: 4 } });

    await run(place, "insert into reckon_migrations values (999, 'later'); drop table migrations");
    await expect(open(place)).rejects.toThrow("from a newer release");
  });

  test("a table that has one of Reckon's names is named, and neither a start nor a restore touches it", async () => {
    const place = await freshPlace(kind);
    await run(place, THEIR_TABLES);
    const held = await tablesIn(place);
    const refusal = /not Reckon's.*"people" already exists\. Give Reckon a schema/;
    await expect(open(place)).rejects.toThrow(refusal);
    await expect(restore(place, frozenBackup(), { replace: true })).rejects.toThrow(refusal);
    await expect(backUp(place, join(freshFolder(), "school.reckon"))).rejects.toThrow("nothing to back up");
    expect(await tablesIn(place)).toEqual(held);
  });

  test("a restore waits for a release that takes no lock, which is known by its driver's name", async () => {
    const place = await freshPlace(kind);
    await open({ url: `${place.url}?application_name=postgres.js` });
    await expect(restore(place, frozenBackup())).rejects.toThrow("Stop every instance");
  });

  test.each([
    ["schema=missing", "Cannot use schema=missing in DATABASE_URL. It must exist"],
    ["search_path=missing", "No schema in the search_path (missing) exists"],
    ["connection_limit=1", 'unrecognized configuration parameter "connection_limit"'],
    ["channel_binding=yes", "The channel_binding in DATABASE_URL"],
  ])("an address with %s is refused by name", async (parameter, refusal) => {
    await expect(open({ url: `${(await freshPlace(kind)).url}?${parameter}` })).rejects.toThrow(refusal);
  });
});
