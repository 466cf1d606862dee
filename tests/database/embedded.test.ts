import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { join } from "node:path";
import { sql } from "drizzle-orm";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { rows } from "@/db/database";
import { lockFolder } from "@/db/embedded/lock";
import { openDatabase } from "@/lib/operate/database/open";
import { freshDatabase, freshFolder, freshPlace, open } from "./support/databases";
import { simulateMachine } from "./support/machine";

afterEach(() => vi.useRealTimers());

/** Runs `code` in a process of its own, and kills that as soon as the code has run. */
async function crashAfter(code: string): Promise<void> {
  const script = `${code}; console.log("done"); setInterval(() => {}, 1000);`;
  const child = spawn(process.execPath, ["--import", "tsx", "--input-type=module", "-e", script], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  child.stdout.once("data", () => child.kill("SIGKILL"));
  expect(await once(child, "exit")).toEqual([null, "SIGKILL"]);
}

test("a commit syncs the log to disk before it returns, and a checkpoint syncs the table", async () => {
  const { takeSyncs } = simulateMachine();
  const place = await freshPlace("embedded");
  const db = await open(place);
  await db.execute(sql`create table notes (text text)`);
  const inodeOf = (path) => fs.statSync(join(place.folder, "database", path)).ino;
  takeSyncs();

  await db.execute(sql`insert into notes values ('kept')`);
  const synced = takeSyncs();
  const [{ log, table }] = await rows(
    db,
    sql`select pg_walfile_name(pg_current_wal_lsn()) as log, pg_relation_filepath('notes') as table`,
  );
  expect([`pg_wal/${log}`, table].map((path) => synced.includes(inodeOf(path)))).toEqual([true, false]);
  await db.execute(sql`checkpoint`);
  expect(takeSyncs()).toContain(inodeOf(table));
});

test("after a crash the folder opens, with every commit, and the recovery is synced", async () => {
  const place = await freshPlace("embedded");
  await crashAfter(`
    const { db } = await (await import("./lib/operate/database/open.ts")).openDatabase(${JSON.stringify(place)});
    await db.execute("create table notes as select generate_series(1, 100) as number")`);
  const { takeSyncs } = simulateMachine();
  const db = await open(place);
  const [{ count, table }] = await rows(db, sql`select count(*), pg_relation_filepath('notes') as table from notes`);
  expect(count).toBe(100);
  expect(takeSyncs()).toContain(fs.statSync(join(place.folder, "database", table)).ino);
});

test("every few minutes it checkpoints, and frees the space of deleted rows, but leaves alone what has hardly changed", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  const db = await freshDatabase("embedded");
  await db.execute(sql`create table notes as select generate_series(1, 10000)`);
  await db.execute(sql`delete from notes`);
  await db.execute(sql`create table few as select generate_series(1, 10)`);
  const state = async () =>
    (await rows(db, sql`select pg_relation_size('notes') as bytes, redo_lsn from pg_control_checkpoint()`))[0];
  const before = await state();
  expect(before.bytes).toBeGreaterThan(0);

  vi.advanceTimersByTime(5 * 60_000);
  await vi.waitFor(async () => expect((await state()).redo_lsn).not.toBe(before.redo_lsn), 30_000);
  expect((await state()).bytes).toBe(0);
  expect(await rows(db, sql`select vacuum_count from pg_stat_user_tables where relname = 'few'`)).toEqual([
    { vacuum_count: 0 },
  ]);
});

test("a first start that was cut short is begun again", async () => {
  const folder = freshFolder();
  fs.mkdirSync(join(folder, "database.draft"));
  fs.writeFileSync(join(folder, "database.draft", "PG_VERSION"), "19");
  await open({ folder });
  expect(fs.readdirSync(folder)).not.toContain("database.draft");
});

test("a folder of another Postgres version is refused, untouched", async () => {
  const folder = freshFolder();
  fs.mkdirSync(join(folder, "database"));
  fs.writeFileSync(join(folder, "database", "PG_VERSION"), "99\n");
  await expect(openDatabase({ folder })).rejects.toThrow("another release of Reckon (Postgres 99");
  expect(fs.readdirSync(join(folder, "database"))).toEqual(["PG_VERSION"]);
});

test("of many that rush for a crashed server's lock, exactly one gets it", async () => {
  const folder = freshFolder();
  await crashAfter(`await (await import("./db/embedded/lock.ts")).lockFolder(${JSON.stringify(folder)})`);
  const tries = await Promise.allSettled(Array.from({ length: 8 }, () => lockFolder(folder)));
  const unlocks = tries.filter((each) => each.status === "fulfilled").map((each) => each.value);
  for (const unlock of unlocks) unlock();
  expect(unlocks).toHaveLength(1);
});

test("folders with very long paths each have their own lock, which can be taken again", async () => {
  const parent = join(freshFolder(), "long".repeat(40));
  const [first, second] = [join(parent, "first"), join(parent, "second")];
  for (const folder of [first, second]) fs.mkdirSync(folder, { recursive: true });
  const unlock = await lockFolder(first);
  onTestFinished(await lockFolder(second));
  await expect(lockFolder(first)).rejects.toThrow("in use");
  unlock();
  onTestFinished(await lockFolder(first));
});
