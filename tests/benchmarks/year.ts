// Each report on a keen class's year beside the same on its last week, over HTTP on the built server and the embedded
// database. Arguments: the number of runs (5), and the requests to each side in a run (2).
import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { dayOf, daysAfter } from "@/lib/platform/days";
import { SKILL_VIEWS } from "@/lib/teaching/reports/skills/views";
import { startServer } from "../support/reckon";
import { keenYearIn } from "./parts/keen-year";
import { fiveRuns, printRatio, RUNS } from "./parts/runs";

const [runs = RUNS, requests = 2] = process.argv.slice(2).map(Number);
const folder = mkdtempSync(join(tmpdir(), "reckon-"));
const keen = await keenYearIn(folder);
const { url, pid, stop } = await startServer(["--data", folder]);
const [year, week] = [keen.year.from, daysAfter(dayOf(new Date(), keen.timeZone), -6)];

/** Ben slips on the 7 and 8 tables, and Dev takes the smaller digit from the larger, all year. */
const REPORTS = {
  "This week": "?",
  "This week, for Adsumudi": "?game=adsumudi&",
  "A finding": "/findings/smaller-from-larger?",
  "Teach this": "/findings/smaller-from-larger/teach?",
  ...Object.fromEntries(SKILL_VIEWS.map((view) => [`Skills: ${view}`, `/skills?view=${view}&`])),
  "A pupil": `/pupils/${keen.pupils[1].id}?`,
  "A pupil's games": `/pupils/${keen.pupils[1].id}?view=games&`,
  "Letters home": "/print/parents?",
  "The pupils' CSV": "/export/pupils?",
};

async function time(path: string, from: string): Promise<number> {
  const start = performance.now();
  const response = await fetch(`${url}/teach/${keen.id}${path}from=${from}`, {
    headers: { cookie: keen.cookie },
    redirect: "manual",
  });
  const page = await response.text();
  if (response.status !== 200 || /NEXT_(REDIRECT|HTTP_ERROR)|does not hold now/.test(page)) {
    throw new Error(`${path} did not show its report.`);
  }
  return performance.now() - start;
}

/** The most that the server holds, in megabytes, while `work` goes on. */
async function peakDuring(work: () => Promise<unknown>): Promise<number> {
  let [most, done] = [0, false];
  const working = work().finally(() => {
    done = true;
  });
  while (!done) {
    const { stdout } = await promisify(execFile)("ps", ["-o", "rss=", "-p", String(pid)]);
    most = Math.max(most, Number(stdout) / 1024);
    await sleep(50);
  }
  await working;
  return most;
}

try {
  console.log(`${keen.attempts.toLocaleString("en")} attempts by ${keen.pupils.length} simulated pupils`);
  // The first week folds every learner from nothing, and the first year makes every summary.
  const peaks = [];
  for (const [name, from] of Object.entries({ week, year })) {
    const first = async () =>
      console.log(`The first ${name}, with nothing cached: ${(await time("?", from)).toFixed(0)} ms`);
    peaks.push(
      await peakDuring(async () => {
        await first();
        for (const path of Object.values(REPORTS)) await time(path, from);
      }),
    );
  }
  printRatio(
    "Peak memory through those and one of each report, a year's beside a week's",
    [[peaks[1], peaks[0]]],
    "MB",
  );

  for (const [name, path] of Object.entries(REPORTS)) {
    const pairs = await fiveRuns(async () => {
      const pair: [number, number] = [0, 0];
      for (let request = 0; request < requests; request++) {
        for (const [side, from] of [year, week].entries()) pair[side] += (await time(path, from)) / requests;
      }
      return pair;
    }, runs);
    printRatio(name, pairs);
  }
} finally {
  await stop();
  rmSync(folder, { recursive: true });
}
