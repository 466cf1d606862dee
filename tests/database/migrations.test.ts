import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { type Database, rows } from "@/db/database";
import { openEmbedded } from "@/db/embedded/open";
import { migrate } from "@/db/migrate";
import { openDatabase } from "@/db/open";
import type { Place } from "@/db/place";
import { openPostgres } from "@/db/postgres";
import { cards, solutions } from "@/db/schema/bank";
import { requireSecret } from "@/db/secret";
import released from "../fixtures/database/migrations.json";
import { freshDatabase, freshFolder, freshPlace, KINDS, open, SERVERS } from "./support/databases";

async function withoutMigrating<T>(place: Place, use: (db: Database) => Promise<T>): Promise<T> {
  const { db, close } = await ("url" in place ? openPostgres(place.url) : openEmbedded(place.folder));
  return use(db).finally(close);
}

/** Our migrations, and one more that a later release might have. */
function laterMigrations(...statements: string[]): string {
  const folder = freshFolder();
  cpSync("db/migrations", folder, { recursive: true });
  const path = join(folder, "meta", "_journal.json");
  const journal = JSON.parse(readFileSync(path, "utf8"));
  writeFileSync(path, JSON.stringify({ entries: [...journal.entries, { tag: "later" }] }));
  writeFileSync(join(folder, "later.sql"), statements.join("--> statement-breakpoint"));
  return folder;
}

const tablesOf = async (db: Database) =>
  (await rows(db, sql`select tablename from pg_tables where schemaname = 'public'`)).map((row) => row.tablename);

test("no released migration has been edited, and each new one is listed", () => {
  const files = readdirSync("db/migrations").filter((name) => name.endsWith(".sql"));
  const hashOf = (name) =>
    createHash("sha256")
      .update(readFileSync(join("db/migrations", name)))
      .digest("hex");
  expect(Object.fromEntries(files.map((name) => [name, hashOf(name)]))).toEqual(released);
});

describe.each(KINDS)("on the %s database", (kind) => {
  test("a database of the first release opens with its data", async () => {
    const place = await freshPlace(kind);
    await withoutMigrating(place, async (db) => {
      const frozen = readFileSync("tests/fixtures/database/first.sql", "utf8");
      for (const statement of frozen.trim().split(";\n")) await db.execute(sql.raw(statement));
    });
    const db = await open(place);
    expect(await requireSecret(db)).toBe("the-first-secret");
    expect(await db.select().from(cards)).toEqual([{ id: 1, numbers: [10, 2, 13, 6, 4], target: 15, stars: 2 }]);
    expect(await db.select().from(solutions)).toMatchObject([
      { cardId: 1, text: "13 + 2", expression: { left: 13, operator: "+", right: 2 } },
    ]);
  });

  test("the secret is the database's own, and outlives a restart", async () => {
    const place = await freshPlace(kind);
    const first = await openDatabase(place);
    const secret = await requireSecret(first.db).finally(first.close);
    expect(Buffer.from(secret, "base64url")).toHaveLength(32);
    expect(await requireSecret(await open(place))).toBe(secret);
    expect(await requireSecret(await freshDatabase(kind))).not.toBe(secret);
  });

  test("a migration that fails leaves nothing behind, and can be tried again", async () => {
    const db = await freshDatabase(kind);
    await expect(migrate(db, laterMigrations("create table later ()", "select 1 / 0"))).rejects.toThrow();
    expect(await tablesOf(db)).not.toContain("later");
    await migrate(db, laterMigrations("create table later ()"));
    expect(await tablesOf(db)).toContain("later");
  });

  test("a database from a newer release is refused, untouched", async () => {
    const place = await freshPlace(kind);
    await withoutMigrating(place, (db) => migrate(db, laterMigrations("drop table solutions")));
    await expect(openDatabase(place)).rejects.toThrow("from a newer release");
    await withoutMigrating(place, async (db) => {
      expect(await tablesOf(db)).not.toContain("solutions");
      expect(await rows(db, sql`select * from settings`)).toEqual([]);
    });
  });
});

describe.each(SERVERS)("on a %s server", (kind) => {
  test("instances that start together all open it, and share one secret", async () => {
    const place = await freshPlace(kind);
    const instances = await Promise.all(Array.from({ length: 6 }, () => open(place)));
    expect(new Set(await Promise.all(instances.map(requireSecret))).size).toBe(1);
  });
});
