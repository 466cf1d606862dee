// Leaderboards and sync with a million attempts stored, beside 100,000. Build first. Arguments: rounds a run, classes.
import { sql } from "drizzle-orm";
import { rows } from "@/db/database";
import { openDatabase } from "@/lib/operate/database/open";
import { findPostgres } from "../../scripts/steps/postgres.js";
import { startPostgres } from "../database/support/setup";
import { startServer } from "../support/reckon";
import { compareReads } from "./parts/board-reads";
import { growRankedSchool } from "./parts/ranked-school";
import { playYear } from "./parts/school-year";

const [rounds = 6, classes = 100] = process.argv.slice(2).map(Number);

const programs = findPostgres();
if (!programs) throw new Error("This benchmark starts its own Postgres server, and found none installed.");
const postgres = await startPostgres(programs);
const urlOf = (name: string) => new URL(name, postgres.url).href;
const endings = [postgres.stop];

async function open(name: string) {
  const { db, close } = await openDatabase({ url: urlOf(name) });
  endings.unshift(close);
  return db;
}

try {
  const admin = await open("postgres");
  await admin.execute(sql`create database small`);
  const oneClass = await openDatabase({ url: urlOf("small") });
  await playYear(oneClass.db).finally(oneClass.close);
  await admin.execute(sql`create database large template small`);

  const sides = [];
  for (const [name, count] of Object.entries({ small: Math.ceil(classes / 10), large: classes })) {
    const db = await open(name);
    await growRankedSchool(db, count);
    await db.execute(sql`vacuum analyze`);
    const held = [];
    for (const table of ["pupils", "records", "attempts", "daily_tries", "seats where ranked_win"]) {
      const [{ count }] = await rows(db, sql.raw(`select count(*) from ${table}`));
      held.push(`${count.toLocaleString("en")} ${table}`);
    }
    console.log(held.join("; "));
    const { url, stop } = await startServer([], { DATABASE_URL: urlOf(name) });
    endings.unshift(stop);
    sides.push({ db, url });
  }
  await admin.execute(sql`checkpoint`);
  await compareReads(sides, rounds);
} finally {
  for (const end of endings) await end();
}
