import { randomInt } from "node:crypto";
import { requireBrowser } from "./steps/browser.js";
import { build } from "./steps/build.js";
import { installedEngines, missingPrograms } from "./steps/engines.js";
import { install } from "./steps/install.js";
import { findPgBouncer, findPostgres } from "./steps/postgres.js";
import { fail, run, scriptOf } from "./steps/run.js";

/** @type {Record<string, (filter: string[]) => Promise<void>>} */
const PARTS = {
  async unit(filter) {
    await run(process.execPath, [scriptOf("vitest"), "run", "--project", "unit", ...filter]);
  },
  async database(filter) {
    const hasPostgres = Boolean(process.env.TEST_DATABASE_URL || findPostgres());
    const advice = "Install Postgres, or set TEST_DATABASE_URL.";
    if (!hasPostgres && process.env.CI) fail(`Nothing may be left out in CI, and there is no Postgres. ${advice}`);
    if (!hasPostgres) process.on("exit", () => console.warn(`Left out: the tests on a Postgres server. ${advice}`));
    if (!findPgBouncer()) {
      if (process.env.CI) fail("Nothing may be left out in CI, and there is no PgBouncer. Install pgbouncer.");
      process.on("exit", () => console.warn("Left out: the tests through PgBouncer. Install pgbouncer."));
    }
    // Some of these tests run the built command.
    await build();
    await run(process.execPath, [
      scriptOf("vitest"),
      "run",
      "--project",
      "database",
      "--project",
      "tiny-game",
      ...filter,
    ]);
  },
  async browser(filter) {
    const CHROME_PATH = await requireBrowser();
    await build();
    await run(process.execPath, [scriptOf("@playwright/test", "playwright"), "test", ...filter], { CHROME_PATH });
  },
  async engines(filter) {
    for (const { engine, name, debian } of missingPrograms()) {
      const advice = debian ? `Install ${name} (Debian's ${debian}).` : `Put ${name} on the PATH.`;
      if (process.env.CI) fail(`Nothing may be left out in CI, and ${engine} cannot be run. ${advice}`);
      process.on("exit", () => console.warn(`Left out: the tests in ${engine}. ${advice}`));
    }
    if (installedEngines().length === 0) return;
    await build();
    await run(process.execPath, [
      scriptOf("@playwright/test", "playwright"),
      "test",
      "--config",
      "tests/engines",
      ...filter,
    ]);
  },
};

/**
 * The unit and database tests that have "fuzz" in their names. `--long` makes 10 times the runs, from a new seed.
 * @param {string[]} args
 */
async function fuzz(args) {
  const long = { FUZZ_RUNS: "10", FUZZ_SEED: String(randomInt(1, 1_000_000)) };
  const { FUZZ_RUNS = "1", FUZZ_SEED = "1" } = { ...(args.includes("--long") && long), ...process.env };
  const rest = args.filter((arg) => arg !== "--long");
  await build();
  console.log(`Fuzzing with FUZZ_SEED=${FUZZ_SEED} FUZZ_RUNS=${FUZZ_RUNS}`);
  await run(process.execPath, [scriptOf("vitest"), "run", "fuzz", ...rest], { FUZZ_RUNS, FUZZ_SEED });
}

/**
 * The checks that need Caddy, or a second build.
 * @param {string[]} filter
 */
function deployment(filter) {
  return PARTS.browser(["--config", "tests/deployment", ...filter]);
}

const NAMED = { ...PARTS, deployment, fuzz };
const [name, ...filter] = process.argv.slice(2);
if (name !== undefined && !Object.hasOwn(NAMED, name)) {
  fail(`Usage: npm test -- [${Object.keys(PARTS).join("|")}|deployment [filter] | fuzz [--long]]`);
}
await install();
for (const part of name ? [NAMED[name]] : Object.values(PARTS)) await part(filter);
