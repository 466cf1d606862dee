// What backing up a running embedded database costs its players: the longest that a query waits, beside the same
// backup made in one transaction.
// Arguments: the number of runs (5), and of attempts (108,800), which are copied from a simulated school's.
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "drizzle-orm";
import { liveSnapshot } from "@/lib/operate/backup/live-snapshot";
import { restore } from "@/lib/operate/backup/restore";
import { snapshot } from "@/lib/operate/backup/snapshot";
import { writeBackup } from "@/lib/operate/backup/write";
import { openDatabase } from "@/lib/operate/database/open";
import { fillSchool } from "../database/support/whole-school";
import { argument } from "./live/pace";
import { fiveRuns, printRatio, RUNS } from "./parts/runs";

const [runs, wanted] = [argument(0, RUNS), argument(1, 108_800)];
const folder = mkdtempSync(join(tmpdir(), "reckon-"));
const file = join(folder, "school.reckon");
const { db, close } = await openDatabase({ folder });
const seconds = (ms: number) => `${(ms / 1000).toFixed(2)} s`;

async function measure(name: string, backUp: () => Promise<unknown>) {
  const [began, memory] = [performance.now(), process.memoryUsage.rss()];
  let [done, longest, most] = [false, 0, memory];
  const running = backUp().finally(() => {
    done = true;
  });
  for (let last = began; !done; last = performance.now()) {
    await sleep(1);
    await db.execute(sql`select 1`);
    longest = Math.max(longest, performance.now() - last);
    most = Math.max(most, process.memoryUsage.rss());
  }
  await running;
  const grown = Math.round((most - memory) / 1e6);
  console.log(`${name}: ${seconds(performance.now() - began)}, longest wait ${seconds(longest)}, memory +${grown} MB`);
  return longest;
}

try {
  await fillSchool(db);
  await db.execute(sql`
    insert into attempts
    select copied.* from attempts, generate_series(1, ${wanted} / (select count(*) from attempts)) copy,
      jsonb_populate_record(attempts, jsonb_build_object(
      'position', position + 1000 * copy, 'at', at - random() * interval '300 days', 'entered', md5(random()::text))) copied`);
  await db.execute(sql`checkpoint`);
  const pairs = await fiveRuns(
    async () => [
      await measure("A few pages at a time", () => writeBackup(file, liveSnapshot(db))),
      await measure("In one transaction", () => db.transaction((tx) => writeBackup(file, snapshot(tx)))),
    ],
    runs,
  );
  printRatio("The longest wait, beside one transaction", pairs);
  const began = performance.now();
  const { rows } = await restore({ folder: join(folder, "restored") }, file);
  const size = (statSync(file).size / 1e6).toFixed(1);
  console.log(`${rows.attempts} attempts, ${size} MB, restored in ${seconds(performance.now() - began)}`);
} finally {
  await close();
  rmSync(folder, { recursive: true });
}
