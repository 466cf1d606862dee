import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const PEERS = join(import.meta.dirname, "..", "..", "..", ".peers");

/**
 * Installs a package to measure against, apart from the app's own, and gives the node_modules folder that holds it.
 * `spec` names an exact version, as in "left-pad@1.3.0", so that a figure can be taken again.
 */
export function installPeer(spec: string): string {
  if (!/^(@[\w.-]+\/)?[\w.-]+@\d+\.\d+\.\d+(-[\w.-]+)?$/.test(spec)) {
    throw new Error(`A peer needs an exact version, as in "name@1.2.3", but got "${spec}".`);
  }
  const folder = join(PEERS, spec.replace("/", "+"));
  const modules = join(folder, "node_modules");
  // npm writes this file last.
  if (existsSync(join(modules, ".package-lock.json"))) return modules;

  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "package.json"), JSON.stringify({ private: true }));
  const args = ["install", spec, "--prefix", folder, "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"];
  // `npm run` says where npm's script is. The npm command itself needs a shell on Windows.
  const npm = process.env.npm_execpath;
  const direct = npm?.endsWith("npm-cli.js");
  execFileSync(direct ? process.execPath : "npm", npm && direct ? [npm, ...args] : args, {
    stdio: ["ignore", "ignore", "inherit"],
  });
  return modules;
}
