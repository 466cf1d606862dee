// Every different solution of a random card, beside the first release's solver, which it takes from git.
import assert from "node:assert/strict";
import { execFileSync, execSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { between, seeded } from "@/lib/games/random";
import { fiveRuns, printRatio } from "./parts/runs";

const FIRST_RELEASE = "8552c59";
const [ROUNDS, CARDS_A_ROUND] = [20, 100];

const folder = mkdtempSync(join(tmpdir(), "reckon-solver-"));

async function bundle(root: string, entry: string, name: string): Promise<string> {
  const outfile = join(folder, `${name}.mjs`);
  await build({ entryPoints: [join(root, entry)], bundle: true, format: "esm", outfile });
  return pathToFileURL(outfile).href;
}

/** In a process of its own, from before the solver is loaded. */
function timeFirstCard(url: string): number {
  const script = `const start = performance.now();
    (await import("${url}")).solve({ numbers: [10, 2, 13, 6, 4], target: 15 });
    console.log(String(performance.now() - start));`;
  return Number(execFileSync(process.execPath, ["--input-type=module", "--eval", script], { encoding: "utf8" }));
}

/** Microseconds a card, for each solver. They take turns, so that a busy spell slows both. No card comes twice. */
function timeCards(solvers, deal): [number, number] {
  const times: [number, number] = [0, 0];
  for (let round = 0; round < ROUNDS; round++) {
    const cards = deal();
    for (const [side, solve] of solvers.entries()) {
      const start = performance.now();
      for (const card of cards) solve(card);
      times[side] += ((performance.now() - start) * 1000) / (ROUNDS * CARDS_A_ROUND);
    }
  }
  return times;
}

try {
  execSync(`git archive ${FIRST_RELEASE} lib tsconfig.json | tar -x -C "${folder}"`);
  const urls = [
    await bundle(folder, "lib/games/adsumudi/solver/index.ts", "before"),
    await bundle(process.cwd(), "lib/games/adsumudi/solver/index.ts", "now"),
  ];
  printRatio("The first card, times as fast", await fiveRuns(() => urls.map(timeFirstCard)));
  const solvers = await Promise.all(urls.map(async (url) => (await import(url)).solve));
  for (const largest of [30, 13]) {
    const random = seeded(largest);
    const number = () => between(random, 1, largest);
    const deal = () =>
      Array.from({ length: CARDS_A_ROUND }, () => ({ numbers: Array.from({ length: 5 }, number), target: number() }));
    for (const card of deal()) assert.deepEqual(solvers[1](card), solvers[0](card));
    timeCards(solvers, deal);
    printRatio(`Numbers from 1 to ${largest}, times as fast`, await fiveRuns(() => timeCards(solvers, deal)), "µs");
  }
} finally {
  rmSync(folder, { recursive: true });
}
