import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { npmCommand } from "../../scripts/steps/install.js";

/** Runs npm, and gives what it prints. */
export async function npm(args: string[], cwd: string, env = {}): Promise<string> {
  return (await promisify(execFile)(...npmCommand(args), { cwd, env: { ...process.env, ...env } })).stdout.trim();
}

/** Installs a tarball or a git URL in an empty folder, and gives the installed package's folder. */
export async function installIn(folder: string, source: string, env = {}): Promise<string> {
  writeFileSync(join(folder, "package.json"), "{}");
  await npm(["install", "--no-audit", "--no-fund", "--allow-git=all", source], folder, env);
  return join(folder, "node_modules", "reckon-games");
}
