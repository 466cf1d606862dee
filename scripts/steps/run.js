// What `npm start` and `npm test` run works on a fresh clone, on any system: it imports only Node's own modules, and uses no shell.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";

export const ROOT = join(import.meta.dirname, "..", "..");

/**
 * Runs a program in the project's folder. If it fails, this process ends with the same status.
 * @param {string} program
 * @param {string[]} args
 * @param {Record<string, string>} [env]
 * @returns {Promise<void>}
 */
export async function run(program, args, env = {}) {
  const status = await attempt(program, args, env);
  if (status !== 0) process.exit(status);
}

/**
 * Runs a program in the project's folder, and gives its exit status.
 * @param {string} program
 * @param {string[]} args
 * @param {Record<string, string>} [env]
 * @returns {Promise<number>}
 */
export async function attempt(program, args, env = {}) {
  const child = spawn(program, args, {
    cwd: ROOT,
    stdio: "inherit",
    env: { ...process.env, NEXT_TELEMETRY_DISABLED: "1", ...env },
  });
  const stop = () => child.kill();
  process.on("SIGTERM", stop);
  const [status] = await once(child, "exit");
  process.off("SIGTERM", stop);
  return status ?? 1;
}

/**
 * The script behind a package's command, to hand to Node. The links in node_modules/.bin need a shell on Windows.
 * @param {string} name
 * @param {string} [command]
 * @returns {string}
 */
export function scriptOf(name, command = name) {
  const folder = join(ROOT, "node_modules", name);
  const { bin } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  return join(folder, typeof bin === "string" ? bin : bin[command]);
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

/**
 * npm passes SIGTERM only to the shell that it starts a script in, and Debian's shell dies without passing it on. A
 * server would then live on unseen, holding its port and its data folder.
 * @returns {void}
 */
export function stopWithParent() {
  const parent = process.ppid;
  setInterval(() => process.ppid !== parent && process.kill(process.pid, "SIGTERM"), 500).unref();
}
