// Each report on a keen class's year beside the same on its last week, over HTTP on the built server and the embedded
// database. Arguments: the number of runs (5), and the requests to each side in a run (1).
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

const [runs = RUNS, requests = 1] = process.argv.slice(2).map(Number);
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
  // The first week folds every learner from nothing, and the first year makes every summary. No other report may come
  // between them, since a letter looks back far enough to make the summaries too.
  for (const [name, from] of Object.entries({ week, year })) {
    let took = 0;
    const peak = await peakDuring(async () => {
      took = await time("?", from);
    });
    console.log(`The first ${name}, with nothing cached: ${took.toFixed(0)} ms, and at most ${peak.toFixed(0)} MB`);
  }
  const peakFor = (from: string) => peakDuring(() => time("?", from));
  printRatio(
    "Peak memory",
    await fiveRuns(async () => [await peakFor(year), await peakFor(week)] as const, runs),
    "MB",
  );

  for (const [name, path] of Object.entries(REPORTS)) {
    // This loads the page's code.
    await time(path, week);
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
