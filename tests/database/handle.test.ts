import { sql } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { rows } from "@/db/database";
import { cards } from "@/db/schema/bank";
import { latch } from "../support/latch";
import { freshDatabase, KINDS } from "./support/databases";

const card = { id: 1, numbers: [10, 2, 13, 6, 4], target: 15, stars: 2 } as const;

describe.each(KINDS)("the handle on the %s database", (kind) => {
  test("gives a raw query's rows as a list, with counts as numbers, and takes dates", async () => {
    const db = await freshDatabase(kind);
    const query = sql`select count(*) as count, 9007199254740993 as huge,
      ${new Date("2030-01-02T03:04:05Z")}::timestamptz = '2030-01-02 03:04:05+00' as same from generate_series(1, 3)`;
    expect(await rows(db, query)).toStrictEqual([{ count: 3, huge: 9007199254740993n, same: true }]);
  });

  test("refuses its own use inside a transaction, which is rolled back", async () => {
    const db = await freshDatabase(kind);
    const mistake = db.transaction(async (tx) => {
      await tx.insert(cards).values(card);
      await db.select().from(cards);
    });
    await expect(mistake).rejects.toThrow("use its own handle");
    expect(await db.select().from(cards)).toEqual([]);
  });

  test("can be used beside a transaction, and by what a transaction leaves for later", async () => {
    const db = await freshDatabase(kind);
    const committed = latch();
    let later: unknown;
    const writing = db.transaction(async (tx) => {
      await tx.insert(cards).values(card);
      later = committed.released.then(() => db.select().from(cards));
    });
    expect(await rows(db, sql`select 1 as one`)).toEqual([{ one: 1 }]);
    await writing;
    committed.release();
    expect(await later).toEqual([card]);
  });
});
