// What one teacher's work costs a class that is playing on the same server, with the embedded database: the p95 of the
// moves made while each task is repeated without a pause, beside their p95 when nothing else is going on. Build first.
// Arguments: the number of runs (5), the least milliseconds for each task (1500), and a pattern for the tasks' names.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "drizzle-orm";
import { backupsIn, stampOf } from "@/lib/operate/backup/retention";
import { openDatabase } from "@/lib/operate/database/open";
import { logOf, startServer } from "../support/reckon";
import { argument } from "./live/pace";
import { makeSteadyClass, seatSteadyClass } from "./live/steady-class";
import { makeSchool, type Task, tasksOn } from "./live/teacher-tasks";
import { fiveRuns, printRatio, RUNS } from "./parts/runs";
import { median, percentile } from "./parts/statistics";

const [runs, leastMs, wanted] = [argument(0, RUNS), argument(1, 1500), new RegExp(process.argv[4] ?? "")];
const WARM_UP_MS = 5000;

const folder = mkdtempSync(join(tmpdir(), "reckon-"));
const { db, close } = await openDatabase({ folder });
const school = await makeSchool(db, runs);
const playing = await makeSteadyClass(db);
await db.execute(sql`vacuum (analyze)`);
await close();
// So that the server's own backup is not due, and falls in no other task's time.
writeFileSync(join(backupsIn(folder), `auto-${stampOf(new Date())}.reckon`), "");

/** Gives the milliseconds that it took each time. */
async function repeat(task: Task, run: number): Promise<number> {
  const began = performance.now();
  let times = 0;
  do {
    await task(run);
    times++;
  } while (!task.prepare && performance.now() - began < leastMs);
  return (performance.now() - began) / times;
}

const server = await startServer(["--data", folder]);
try {
  const lesson = await seatSteadyClass(server.url, playing);
  const tasks = Object.entries(tasksOn(server.url, folder, school)).filter(([name]) => wanted.test(name));
  // Only the moves are warmed. The first run pays for each page's first visit, and for whatever a report then stores.
  await lesson.playDuring(sleep(WARM_UP_MS));

  const results = await fiveRuns(async (run) => {
    const idle = await lesson.playDuring(sleep(1.5 * leastMs));
    const busy = [];
    for (const [, task] of tasks) {
      await task.prepare?.(run);
      const work = repeat(task, run);
      busy.push({ moves: await lesson.playDuring(work), took: await work });
    }
    idle.push(...(await lesson.playDuring(sleep(1.5 * leastMs))));
    return { idle: percentile(idle, 0.95), busy };
  }, runs);
  lesson.leave();

  for (const [place, [name]] of tasks.entries()) {
    const pairs = results.map(({ idle, busy }) => [percentile(busy[place].moves, 0.95), idle] as const);
    const slowest = Math.max(...results.flatMap(({ busy }) => busy[place].moves));
    const took = median(results.map(({ busy }) => busy[place].took));
    printRatio(`${name} (takes ${took.toFixed(0)} ms; slowest move ${slowest.toFixed(0)} ms)`, pairs);
  }
} finally {
  for (const line of logOf(await server.stop())) if (line.level !== "info") console.error(line);
  rmSync(folder, { recursive: true });
}
