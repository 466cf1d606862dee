import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { type Database, rows } from "@/db/database";
import { openEmbedded } from "@/db/embedded/open";
import { migrate } from "@/db/migrate";
import type { Place } from "@/db/place";
import { openPostgres } from "@/db/postgres";
import { cards, solutions } from "@/db/schema/bank";
import { requireSecret } from "@/db/secret";
import { openDatabase } from "@/lib/operate/database/open";
import { listClasses } from "@/lib/people/classes/list";
import { rollOf } from "@/lib/people/classes/roll";
import { readAssigned } from "@/lib/teaching/assignments/for-pupil";
import { exportPerson } from "@/lib/teaching/personal-data/export";
import released from "../fixtures/database/migrations.json";
import school from "../fixtures/database/school.json";
import { freshDatabase, freshFolder, freshPlace, KINDS, open, SERVERS } from "./support/databases";
import { saved } from "./support/exported";
import { roomAt, visitorFor } from "./support/rooms";
import { signedIn } from "./support/school";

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

/** The migrations that an earlier release had. */
function firstMigrations(count: number): string {
  const folder = laterMigrations();
  const path = join(folder, "meta", "_journal.json");
  writeFileSync(path, JSON.stringify({ entries: JSON.parse(readFileSync(path, "utf8")).entries.slice(0, count) }));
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

  test("a school's frozen database opens with its pupils, their work, and a game that was under way", async () => {
    const place = await freshPlace(kind);
    await withoutMigrating(place, async (db) => {
      await migrate(db, firstMigrations(school.migrations));
      for (const [name, frozen] of Object.entries(school.tables)) {
        const table = sql.identifier(name);
        const values = sql`json_populate_recordset(null::${table}, ${JSON.stringify(frozen)}::text::json)`;
        await db.execute(sql`insert into ${table} overriding system value select * from ${values}`);
      }
    });
    const db = await open(place);
    const amara = await signedIn(db, school.tables.pupils.find((pupil) => pupil.given_name === "Amara").person_id);
    expect(amara.settings).toMatchObject({ level: "hard", noTimers: true });
    expect(await saved(exportPerson(db, amara.id))).toMatchObject({
      classes: [{ name: "Maple" }],
      games: [{ game: "adsumudi-solo", score: 1, unaided: 3, attempts: [{ right: true }] }],
      dailyTries: [{ part: "sumtate" }],
      publicTotals: [{ board: "sumtate", points: school.tables.daily_tries[0].unaided }],
    });
    const { assignments } = await readAssigned(db, amara, new Date("2026-12-28"));
    expect(assignments).toMatchObject([{ amount: 2, counted: [school.tables.seats[0].record_id] }]);

    // Another build finds the room, so its game is replayed from the record.
    await db.execute(sql`update rooms set progress = (progress::jsonb || '{"build": "older", "state": null}')::json`);
    await db.execute(sql`update members set seen_at = now()`);
    const { code, progress } = school.tables.rooms.find((room) => room.game === "adsumudi-race");
    const { play } = await roomAt(db, code).view(visitorFor(amara));
    expect(play).toMatchObject({ viewer: 0, view: { game: { card: { id: progress.state.game.card.id } } } });
  });

  test("removed pupils return from their holding class to the roll, and namesakes keep their numbers", async () => {
    const place = await freshPlace(kind);
    const id = (number: number) => `00000000-0000-4000-8000-${String(number).padStart(12, "0")}`;
    const [teacher, dismissed, maple, holder, unplaced] = [1, 2, 3, 4, 5].map(id);
    const children = [maple, maple, holder, unplaced].map((classId, at) => ({ classId, personId: id(10 + at) }));
    await withoutMigrating(place, async (db) => {
      await migrate(db, firstMigrations(9));
      await db.execute(sql`insert into classes (id, name, code, time_zone, created_at, archived_at) values
        (${maple}, 'Maple', 'A', 'UTC', '2026-01-01', null),
        (${holder}, 'Left Maple on 3 May 2026', 'B', 'UTC', '2026-05-03 10:00Z', '2026-05-03 10:00Z'),
        (${unplaced}, 'Left Renamed on 4 May 2026', 'C', 'UTC', '2026-05-04', '2026-05-04')`);
      await db.execute(sql`insert into people (id, kind, nickname) values
        (${teacher}, 'adult', ''), (${dismissed}, 'adult', '')`);
      await db.execute(sql`insert into teachers values
        (${maple}, ${teacher}), (${holder}, ${teacher}), (${holder}, ${dismissed}), (${unplaced}, ${teacher})`);
      for (const { classId, personId } of children) {
        await db.execute(sql`insert into people (id, kind, nickname) values (${personId}, 'pupil', '')`);
        await db.execute(sql`insert into pupils values (${personId}, 'Sam', '', '{1,2,3}', ${personId})`);
        await db.execute(sql`insert into enrolments (class_id, person_id) values (${classId}, ${personId})`);
      }
    });
    const db = await open(place);
    await db.execute(sql`delete from people where id = ${children[0].personId}`);
    expect(await rollOf(db, maple)).toMatchObject([
      { id: children[1].personId, signInName: "Sam 2", leftAt: null },
      { id: children[2].personId, leftAt: new Date("2026-05-03T10:00Z") },
    ]);
    expect(await rollOf(db, unplaced)).toMatchObject([{ id: children[3].personId, signInName: "Sam" }]);
    expect(await listClasses(db, { id: dismissed, kind: "adult" })).toEqual([]);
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
