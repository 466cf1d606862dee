import { setImmediate } from "node:timers/promises";
import { sql } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { type Database, rows } from "@/db/database";
import { openAsItIs } from "@/db/open";
import { refusalFor } from "@/lib/platform/respond";
import { freshDatabase, freshPlace, suiteDatabase } from "./support/databases";
import { simulateMachine } from "./support/machine";

describe("the embedded database's thread", () => {
  const suite = suiteDatabase("embedded");
  const named = (name: string, value) => suite.db.select({ value }).from(sql`(select) as one`).prepare(name);

  test("the server's thread goes on while a statement runs", async () => {
    const order = [];
    const slow = suite.db.execute(sql`select count(*) from generate_series(1, 500000)`).then(() => order.push("slow"));
    await setImmediate();
    order.push("server");
    await slow;
    expect(order).toEqual(["server", "slow"]);
  });

  test("values and errors cross whole", async () => {
    const { db } = suite;
    const given = sql`select ${2n ** 60n}::bigint as big, count(*) as small, ${{ a: ["é", null] }}::jsonb as json,
      '"text"'::json as word, array[1, null] as list, ${Uint8Array.of(0, 255)}::bytea as bytes, null::json as nothing,
      ${new Date(0)}::timestamptz as moment, 1.5::float8 as float, 1.50 as exact, true as yes`;
    expect(await rows(db, given)).toEqual([
      {
        ...{ big: 2n ** 60n, small: 1, json: { a: ["é", null] }, word: "text", list: [1, null], nothing: null },
        ...{ bytes: Uint8Array.of(0, 255), moment: "1970-01-01 00:00:00+00", float: 1.5, exact: "1.50", yes: true },
      },
    ]);
    const many = await rows(db, sql`select generate_series(0, 1200) as place`);
    expect(many).toEqual(Array.from({ length: 1201 }, (_, place) => ({ place })));

    await expect(db.execute(sql`insert into settings select * from settings`)).rejects.toMatchObject({
      cause: { code: "23505", severity: "ERROR", table: "settings", constraint: "settings_pkey" },
    });
    for (const unfit of [() => 1, "perhaps"]) await expect(db.execute(sql`select ${unfit}::boolean`)).rejects.toThrow();
    expect(await rows(db, sql`select 1 as next`)).toEqual([{ next: 1 }]);
  });

  test("a transaction that hides a failed statement is not taken as committed, and its handle ends with it", async () => {
    let handle: Database;
    const hiding = suite.db.transaction(async (tx) => {
      handle = tx;
      await tx.execute(sql`select 1 / 0`).catch(() => undefined);
    });
    await expect(hiding).rejects.toMatchObject({ code: "25P02" });
    await expect(handle.execute(sql`select 1`)).rejects.toMatchObject({
      cause: { message: "The transaction has ended." },
    });
  });

  test("a named statement goes ahead of all that wait, but never into a transaction", async () => {
    const { db } = suite;
    await db.execute(sql`create table notes (note int)`);
    const count = named("count", sql`(select count(*) from notes)`);
    const add = (tx) => tx.execute(sql`insert into notes values (1)`);
    let counted: Promise<unknown>;
    const first = db.transaction(async (tx) => {
      await add(tx);
      counted = count.execute();
      await add(tx);
    });
    await Promise.all([first, add(db), db.transaction(add), add(db)]);
    expect(await counted).toEqual([{ value: 2 }]);
  });

  test("a named statement keeps its plan, though not for ever", async () => {
    const double = named("double", sql`2 * ${sql.placeholder("number")}::int`);
    for (let number = 0; number < 250; number++)
      expect(await double.execute({ number })).toEqual([{ value: 2 * number }]);
    const kept = sql`select generic_plans + custom_plans as uses from pg_prepared_statements where statement ~ '^select 2'`;
    expect(await rows(suite.db, kept)).toEqual([{ uses: 50 }]);
  });
});

test("if the thread dies, all who wait are told, and the next statement starts another with every commit", async () => {
  const { setCrashing } = simulateMachine();
  const db = await freshDatabase("embedded");
  await db.execute(sql`create table notes as select 1 as note`);
  const add = db.select({ value: sql`nextval('counter')` }).from(sql`notes`).prepare("add");
  await db.execute(sql`create sequence counter`);

  setCrashing(true);
  const refusals = await Promise.all([add.execute(), add.execute()].map((sent) => sent.catch(refusalFor)));
  expect(refusals).toMatchObject([{ code: "unavailable" }, { code: "unavailable" }]);
  setCrashing(false);
  expect(await rows(db, sql`select note from notes`)).toEqual([{ note: 1 }]);
});

test("closing waits for what is under way, and what comes later is refused", async () => {
  const { db, close } = await openAsItIs(await freshPlace("embedded"));
  const underWay = db.transaction((tx) => rows(tx, sql`select 1 as done`));
  await close();
  expect(await underWay).toEqual([{ done: 1 }]);
  await expect(db.execute(sql`select 1`)).rejects.toMatchObject({ cause: { message: "The database has stopped" } });
});
