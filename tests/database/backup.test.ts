import fs from "node:fs";
import { dirname, join, resolve } from "node:path";
import { sql } from "drizzle-orm";
import { describe, expect, onTestFinished, test } from "vitest";
import { rows } from "@/db/database";
import { knownMigrations, levelOf, migrateTo, tablesAt } from "@/db/migrate";
import { openAsItIs } from "@/db/open";
import { DECK } from "@/lib/games/adsumudi/deck";
import { liveSnapshot } from "@/lib/operate/backup/live-snapshot";
import { loadBackup } from "@/lib/operate/backup/load";
import { checkBackup } from "@/lib/operate/backup/read";
import { restore } from "@/lib/operate/backup/restore";
import { snapshot } from "@/lib/operate/backup/snapshot";
import { writeBackup } from "@/lib/operate/backup/write";
import { openDatabase } from "@/lib/operate/database/open";
import { backUp } from "@/lib/operate/database/tasks";
import { fillBank } from "@/lib/play/adsumudi/bank/fill";
import { FROZEN_BACKUPS, linesIn, sealed, withValue } from "../support/backups";
import { reckon, startServer } from "../support/reckon";
import { asItIs, contentsOf } from "./support/contents";
import { envFor, freshFolder, freshPlace, KINDS, open, SERVERS } from "./support/databases";
import { makeClass } from "./support/school";
import { fillSchool } from "./support/whole-school";

const { file: FROZEN, school } = FROZEN_BACKUPS[0];
const freshFile = (bytes = "") => {
  const file = join(freshFolder(), "school.reckon");
  fs.writeFileSync(file, bytes);
  return file;
};
const dropAll = async (db) => {
  for (const statement of ["drop schema public cascade", "create schema public"]) await db.execute(sql.raw(statement));
};

test("a school moves from the embedded database to Postgres and back, with every row and sequence equal", async () => {
  const first = await freshPlace("embedded");
  const { db, close } = await openDatabase(first);
  await fillSchool(db);
  // A number that was given out and then deleted must not be given again.
  await db.execute(sql`delete from members where id = (select max(id) from members)`);
  const held = await contentsOf(db).finally(close);
  expect(Object.keys(held.tables).sort()).toEqual([...tablesAt(knownMigrations().length), "migrations"].sort());
  expect(Object.keys(held.tables).filter((name) => held.tables[name].length === 0)).toEqual([]);

  const file = freshFile();
  await backUp(first, file);
  for (const kind of SERVERS) {
    const server = await freshPlace(kind);
    await asItIs(server, async (db) => {
      await db.execute(sql.raw(`alter database ${new URL(server.url).pathname.slice(1)} set datestyle = 'SQL, DMY'`));
    });
    await restore(server, file);
    await backUp(server, file);
  }
  await asItIs(await freshPlace("embedded"), async (last) => {
    await loadBackup(last, file);
    expect(await contentsOf(last)).toEqual(held);
  });
});

describe.each(KINDS)("on the %s database", (kind) => {
  test("the commands restore a school, whose cookies still work, and back it up while it is served", async () => {
    const place = kind === "embedded" ? { folder: join(freshFolder(), "new") } : await freshPlace(kind);
    const run = (...args) => reckon(args, { env: envFor(place) });
    expect(await run("restore", FROZEN)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("Restored 1 class, 5 people and 6 games"),
    });
    await asItIs(place, async (db) => {
      await db.execute(sql`update sign_ins set expires_at = now() + interval '1 day'`);
      await db.execute(sql`update rooms set updated_at = now()`);
      await db.execute(sql`update members set seen_at = now()`);
    });
    const server = await startServer([], envFor(place));
    onTestFinished(() => server.stop());
    const get = (path, cookie) => fetch(`${server.url}${path}`, { headers: { cookie } });
    const room = `/api/v1/rooms/${school.rooms.open}`;
    const cookies = [school.cookies.pupil, school.cookies.guest, "reckon-guest=another"];
    expect(await Promise.all(cookies.map(async (cookie) => (await get(room, cookie)).status))).toEqual([200, 200, 403]);

    const file = freshFile();
    expect(await run("backup", file)).toMatchObject({ status: 0, stderr: "" });
    expect((await checkBackup(file)).rows).toMatchObject({ pupils: 4, cards: DECK.length });
    if (place.folder) expect(fs.readdirSync(join(place.folder, "backups"))).toEqual([]);
    expect(await run("restore", "--replace", FROZEN)).toEqual({
      status: 1,
      stdout: "",
      stderr: expect.stringMatching(/^Reckon.* Stop .*Nothing was changed.\n$/),
    });
  });

  test("a restore never replaces data unasked, and saves what it does replace", async () => {
    const place = await freshPlace(kind);
    const { db, close } = await openDatabase(place);
    await makeClass(db, ["Eli Stone"]);
    const held = await contentsOf(db).finally(close);
    const file = freshFile(fs.readFileSync(FROZEN));
    await expect(restore(place, file)).rejects.toThrow("already holds data");

    const { saved } = await restore(place, file, { replace: true });
    expect(dirname(saved)).toBe(place.folder ? join(place.folder, "backups") : dirname(resolve(file)));
    await asItIs(place, async (db) => {
      expect((await contentsOf(db)).tables.pupils).toHaveLength(4);
      await loadBackup(db, saved);
      expect(await contentsOf(db)).toEqual(held);
    });
  });

  test("a backup is of one moment, whatever is written meanwhile", async () => {
    const place = await freshPlace(kind);
    const db = await open(place);
    await loadBackup(db, FROZEN);
    const held = await contentsOf(db);
    const players = kind === "embedded" ? db : await open(place);
    async function* disturbed(parts) {
      for await (const part of parts) {
        yield part;
        await players.execute(sql`delete from people`);
      }
    }
    const file = freshFile();
    await (kind === "embedded"
      ? writeBackup(file, disturbed(liveSnapshot(db)))
      : db.transaction((tx) => writeBackup(file, disturbed(snapshot(tx))), { isolationLevel: "repeatable read" }));
    await loadBackup(db, file);
    expect(await contentsOf(db)).toEqual(held);
    expect(await rows(db, sql`select tablename from pg_tables where tablename like 'backup%'`)).toEqual([]);
  });

  test("an older release's database is backed up as it is, and restores into this one", async () => {
    const place = await freshPlace(kind);
    await asItIs(place, async (db) => {
      await dropAll(db);
      await migrateTo(db, 2);
      await db.execute(sql`insert into classes (name, code, time_zone) values ('Maple', 'ABCDEF', 'UTC')`);
      await db.execute(sql`create table notes as select 'not ours' as note`);
    });
    const file = freshFile();
    expect((await backUp(place, file)).migrations).toHaveLength(2);
    await asItIs(place, async (db) => {
      expect(await levelOf(db)).toBe(2);
      await loadBackup(db, file);
      expect(await levelOf(db)).toBe(knownMigrations().length);
      expect(await rows(db, sql`select name, public_boards, note from classes, notes`)).toEqual([
        { name: "Maple", public_boards: false, note: "not ours" },
      ]);
    });
  });

  test("a newer release's database is neither backed up nor replaced", async () => {
    const place = await freshPlace(kind);
    const { db, close } = await openDatabase(place);
    await db.execute(sql`insert into migrations values (999, 'later')`);
    const held = await contentsOf(db).finally(close);
    await expect(backUp(place, freshFile())).rejects.toThrow("from a newer release");
    await expect(restore(place, FROZEN, { replace: true })).rejects.toThrow("from a newer release");
    expect(await asItIs(place, contentsOf)).toEqual(held);
  });
});

describe.each(SERVERS)("on a %s server", (kind) => {
  test("an unused database has nothing to back up, and one with only its secret and cards counts as empty", async () => {
    const place = await freshPlace(kind);
    await asItIs(place, dropAll);
    await expect(backUp(place, freshFile())).rejects.toThrow("nothing to back up");
    expect((await asItIs(place, contentsOf)).tables).toEqual({});
    const { db, close } = await openDatabase(place);
    await fillBank(db, DECK.slice(0, 1)).finally(close);
    expect(await restore(place, FROZEN)).toMatchObject({ saved: undefined });
  });

  test("a file's values are only ever values, and a row that is refused undoes everything", async () => {
    const { db, close } = await openAsItIs(await freshPlace(kind));
    onTestFinished(close);
    const attack = "'); drop table people; --";
    const load = (...change) => loadBackup(db, freshFile(sealed(withValue(linesIn(FROZEN), ...change))));
    await load("classes", "name", attack);
    expect(await rows(db, sql`select name from classes`)).toEqual([{ name: attack }]);
    const held = await contentsOf(db);
    await expect(load("classes", "id", attack)).rejects.toThrow("a row that is refused: invalid input syntax");
    await expect(load("seats", "person_id", crypto.randomUUID())).rejects.toThrow("violates foreign key");
    expect(await contentsOf(db)).toEqual(held);
  });
});

test("backup makes no database in a folder that has none", async () => {
  const folder = freshFolder();
  await expect(backUp({ folder }, join(folder, "school.reckon"))).rejects.toThrow("There is no database");
  expect(fs.readdirSync(folder)).toEqual([]);
});

test("a folder of another Postgres version is neither backed up nor replaced", async () => {
  const folder = freshFolder();
  fs.mkdirSync(join(folder, "database"));
  fs.writeFileSync(join(folder, "database", "PG_VERSION"), "99\n");
  await expect(backUp({ folder }, freshFile())).rejects.toThrow("Postgres 99");
  await expect(restore({ folder }, FROZEN, { replace: true })).rejects.toThrow("Postgres 99");
  expect(fs.readdirSync(folder, { recursive: true }).sort()).toEqual([
    "database",
    join("database", "PG_VERSION"),
    "lock",
  ]);
});

test("a sound database that cannot be saved first is neither called damaged nor replaced", async () => {
  const place = await freshPlace("embedded");
  await restore(place, FROZEN);
  fs.writeFileSync(join(place.folder, "backups"), "in the way");
  await expect(restore(place, FROZEN, { replace: true })).rejects.toThrow("backups");
  expect(fs.readdirSync(place.folder).filter((name) => name.startsWith("database"))).toEqual(["database"]);
});

test("a damaged folder says how to recover, and is set aside by a restore", async () => {
  const place = await freshPlace("embedded");
  const control = join("global", "pg_control");
  fs.writeFileSync(join(place.folder, "database", control), "damaged");
  await expect(openDatabase(place)).rejects.toThrow("run reckon restore --replace");
  await expect(restore(place, FROZEN)).rejects.toThrow(/cannot be read \(.+\)\. Add --replace/);
  const { saved } = await restore(place, FROZEN, { replace: true });
  expect(fs.readFileSync(join(saved, control), "utf8")).toBe("damaged");

  // As if the power had gone between moving the old database out and the new one in.
  fs.renameSync(join(place.folder, "database"), join(place.folder, "database.ready"));
  expect((await contentsOf(await open(place))).tables.pupils).toHaveLength(4);
});
