import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ROOT, run } from "./run.js";

/**
 * Installs the locked packages, unless they are there already.
 * @returns {Promise<void>}
 */
export async function install() {
  if (isInstalled()) return;
  console.log("Installing packages…");
  // Without --ignore-scripts, npm would call `prepare`, and so build in the middle of this.
  const args = ["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"];
  // Under `npm install --global`, the npm that this starts would take itself to be global too.
  await run(...npmCommand([...args, "--global=false"]));
}

/**
 * The program and arguments that run npm. On Windows `npm` is a batch file, which only a shell can run.
 * @param {string[]} args
 * @returns {[string, string[]]}
 */
export function npmCommand(args) {
  const besideNode = join(dirname(process.execPath), "node_modules", "npm", "bin", "npm-cli.js");
  const script = [process.env.npm_execpath, besideNode].find(
    (path) => path?.endsWith("npm-cli.js") && existsSync(path),
  );
  return script ? [process.execPath, [script, ...args]] : ["npm", args];
}

/** @returns {boolean} */
function isInstalled() {
  const installed = lockedPackages("node_modules/.package-lock.json");
  return Object.entries(lockedPackages("package-lock.json")).every(
    ([path, { version, optional }]) => path === "" || optional || installed[path]?.version === version,
  );
}

/**
 * @param {string} lockFile
 * @returns {Record<string, { version: string, optional?: boolean }>}
 */
function lockedPackages(lockFile) {
  const path = join(ROOT, lockFile);
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")).packages : {};
}
