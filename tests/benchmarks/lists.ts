// Long lists and exports, over HTTP on the built server with its embedded database: each list at its limit beside a
// usual class's, and a year's CSV beside a week's. Its arguments are the number of runs, and a word that picks lists.
import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { sql } from "drizzle-orm";
import { requireSecret } from "@/db/secret";
import { openDatabase } from "@/lib/operate/database/open";
import { openSignIn } from "@/lib/people/accounts/sign-ins";
import { cookieFor } from "../support/cookie";
import { type RunningServer, startServer } from "../support/reckon";
import { classOfSize, classWithAssignments, classWithAYear } from "./parts/long-lists";
import { fiveRuns, printRatio, RUNS } from "./parts/runs";

const [runs, only] = [Number(process.argv[2] ?? RUNS), process.argv[3] ?? ""];
const folder = mkdtempSync(join(tmpdir(), "reckon-"));

/** Each class has a teacher of its own. */
async function seed() {
  const { db, close } = await openDatabase({ folder });
  async function signedIn(made) {
    const cookie = await cookieFor(await openSignIn(db, made.teacher.id), await requireSecret(db));
    return { ...made, cookie: `${cookie.name}=${cookie.value}` };
  }
  try {
    const classes = {
      usual: await signedIn(await classOfSize(db, 30)),
      largest: await signedIn(await classOfSize(db)),
      fewSet: await signedIn(await classWithAssignments(db, 6)),
      manySet: await signedIn(await classWithAssignments(db, 200)),
      keen: await signedIn(await classWithAYear(db)),
    };
    await db.execute(sql`analyze`);
    await db.execute(sql`checkpoint`);
    return classes;
  } finally {
    await close();
  }
}

/** Bytes are counted as the browser gets them once they are unzipped. */
async function load({ url }: RunningServer, { id, cookie }, path: string) {
  const began = performance.now();
  const response = await fetch(`${url}/teach/${id}${path}`, { headers: { cookie }, redirect: "error" });
  if (!response.ok) throw new Error(`${path} was answered with ${response.status}.`);
  const pieces = [];
  for await (const { length } of response.body) pieces.push({ length, at: performance.now() - began });
  return {
    firstByte: pieces[0].at,
    ms: performance.now() - began,
    kB: pieces.reduce((total, { length }) => total + length, 0) / 1000,
  };
}

async function withServer<Result>(work: (server: RunningServer) => Promise<Result>): Promise<Result> {
  const server = await startServer(["--data", folder]);
  return work(server).finally(() => server.stop());
}

/** `results` hold each run's two sides. `units` are by figure. */
function print(name: string, results, units: Record<string, string>) {
  for (const [figure, unit] of Object.entries(units)) {
    const pairs = results.map((sides) => sides.map((side) => side[figure]));
    printRatio(`${name}, ${figure}`, pairs, unit);
  }
}

async function measureLists(server: RunningServer, { usual, largest, fewSet, manySet }) {
  const ofPupils = {
    "Sign-in cards": () => "/cards",
    Pupils: () => "/pupils",
    "This week": () => "",
    "Skills by pupil": () => "/skills?view=pupils",
    Live: () => "/live",
    Letters: () => "/print/parents",
    "An assignment's results": ({ assignmentId }) => `/assignments/${assignmentId}`,
    "Set work": () => "/assignments/new",
  };
  const lists = [
    ...Object.entries(ofPupils).map(([name, pathOf]) => [`${name}, 5,000 pupils beside 30`, pathOf, largest, usual]),
    ["Assignments, 200 beside 6", () => "/assignments", manySet, fewSet],
  ];
  for (const [name, pathOf, long, short] of lists.filter(([name]) => name.includes(only))) {
    // Only the short list is warmed, so the first run has all that a long one's first reader would wait for.
    await load(server, short, pathOf(short));
    const both = async () => [await load(server, long, pathOf(long)), await load(server, short, pathOf(short))];
    print(name, await fiveRuns(both, runs), { ms: "ms", kB: "kB" });
  }
}

/** With the most memory that the whole server held meanwhile. */
async function download(server: RunningServer, keen, query: string) {
  let [done, peak] = [false, 0];
  const loading = load(server, keen, `/export/attempts${query}`).finally(() => {
    done = true;
  });
  while (!done) {
    await Promise.race([sleep(100), loading]);
    const { stdout } = await promisify(execFile)("ps", ["-o", "rss=", "-p", String(server.pid)]);
    peak = Math.max(peak, Number(stdout) / 1024);
  }
  return { ...(await loading), peak };
}

try {
  const classes = await seed();
  if (only !== "CSV") await withServer((server) => measureLists(server, classes));
  if ("CSV".includes(only)) {
    const { keen } = classes;
    // A process keeps memory that it has had, so each run has a new server, and the week goes first.
    const both = () =>
      withServer(async (server) => {
        await load(server, keen, "/export/attempts");
        const week = await download(server, keen, "");
        return [await download(server, keen, `?from=${keen.from}`), week];
      });
    print("A year's CSV beside a week's", await fiveRuns(both, runs), {
      firstByte: "ms",
      peak: "MB",
      ms: "ms",
      kB: "kB",
    });
  }
} finally {
  rmSync(folder, { recursive: true });
}
