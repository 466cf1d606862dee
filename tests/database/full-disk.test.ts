// The disk is simulated here, since mounting a small one needs root. `npm run bench -- full-disk` fills a real one.
import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { rows } from "@/db/database";
import { respond } from "@/lib/platform/respond";
import { freshDatabase } from "./support/databases";
import { simulateMachine } from "./support/machine";

test("the embedded database says when its disk is full, and comes back whole when there is room", async () => {
  const { setDiskFull } = simulateMachine();
  const db = await freshDatabase("embedded");
  await db.execute(sql`create table notes as select 1 as note`);
  const save = (note: number) =>
    respond(() => db.transaction((tx) => tx.execute(sql`insert into notes values (${note})`)).then(() => ({})));

  setDiskFull(true);
  for (const response of await Promise.all([save(2), save(3)])) {
    expect([response.status, (await response.json()).error.code]).toEqual([507, "disk-full"]);
  }
  // This is what the health route asks.
  await expect(db.execute(sql`select 1`)).rejects.toThrow();

  setDiskFull(false);
  expect((await Promise.all([save(4), save(5)])).map(({ status }) => status)).toEqual([200, 200]);
  expect(await rows(db, sql`select note from notes order by note`)).toEqual([{ note: 1 }, { note: 4 }, { note: 5 }]);
});
