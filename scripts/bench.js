import { readdirSync } from "node:fs";
import { join } from "node:path";
import { install } from "./steps/install.js";
import { fail, ROOT, run, scriptOf } from "./steps/run.js";

const FOLDER = join(ROOT, "tests", "benchmarks");
const names = readdirSync(FOLDER)
  .filter((file) => file.endsWith(".ts"))
  .map((file) => file.slice(0, -".ts".length));
const usage = ["Usage: npm run bench -- NAME [arguments]", ...names.map((each) => `  ${each}`)].join("\n");
const [name, ...args] = process.argv.slice(2);

if (name === undefined) {
  console.log(usage);
} else {
  if (!names.includes(name)) fail(`There is no benchmark called "${name}".\n${usage}`);
  await install();
  await run(process.execPath, [scriptOf("tsx"), join(FOLDER, `${name}.ts`), ...args]);
}
