import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { rows } from "@/db/database";
import { pick, seeded } from "@/lib/games/random";
import { liveSnapshot } from "@/lib/operate/backup/live-snapshot";
import { snapshot } from "@/lib/operate/backup/snapshot";
import { freshDatabase } from "./support/databases";
import { simulateMachine } from "./support/machine";

const add = (count: number) => sql`
  insert into settings select gen_random_uuid(), repeat('"é", (\\)', 12) from generate_series(1, ${count}::int)`;

/** Its batches of rows. `between` is called after each of those that hold anything. */
async function batchesIn(parts, between = async () => {}): Promise<string[][]> {
  const batches = [];
  for await (const { rows: batch } of parts) {
    if (!batch?.length) continue;
    batches.push(batch);
    await between();
  }
  return batches;
}

test("it gives each row as it was, once, in small batches, while rows come, go and take each other's places", async () => {
  const db = await freshDatabase("embedded");
  await db.execute(
    sql`insert into settings select md5(n::text), repeat('long', 4000) from generate_series(1, 20) as n`,
  );
  await db.execute(add(1500));
  const before = (await db.transaction((tx) => batchesIn(snapshot(tx)))).flat().sort();

  const random = seeded(1);
  const some = () => sql`name like ${`${pick(random, [..."0123456789abcdef"])}%`}`;
  async function play(): Promise<void> {
    await db.execute(sql`update settings set value = 'changed' where ${some()}`);
    await db.execute(sql`delete from settings where ${some()}`);
    await db.execute(sql`vacuum settings`);
    await db.execute(add(150));
    const undone = db.transaction((tx) => tx.execute(sql`delete from settings`).then(() => tx.rollback()));
    await expect(undone).rejects.toThrow("Rollback");
  }
  const batches = await batchesIn(liveSnapshot(db), play);
  expect(batches.flat().sort()).toEqual(before);
  expect(Math.max(...batches.map((batch) => batch.join().length))).toBeLessThan(100_000);
  expect(await rows(db, sql`select tgname from pg_trigger where not tgisinternal`)).toEqual([]);
});

test("a crash in the middle fails it, leaves the tables fit to write, and the next one clears up", async () => {
  const { setCrashing } = simulateMachine();
  const db = await freshDatabase("embedded");
  await db.execute(add(1000));
  async function crash(): Promise<void> {
    setCrashing(true);
    await expect(db.execute(add(1))).rejects.toThrow();
    setCrashing(false);
    await db.execute(sql`update settings set value = 'changed'`);
  }
  const cutShort = liveSnapshot(db);
  while (!(await cutShort.next()).value.rows?.length);
  await crash();

  expect((await batchesIn(liveSnapshot(db))).flat()).toHaveLength(1001);
  expect(await rows(db, sql`select tgname from pg_trigger where not tgisinternal`)).toEqual([]);
  await expect(batchesIn(cutShort)).rejects.toMatchObject({ cause: { code: "42P01" } });
});
