import { createHash } from "node:crypto";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { finishDownloads } from "./downloads.js";
import { writeFonts } from "./fonts.js";
import { ROOT, run, scriptOf } from "./run.js";

const DIST = join(ROOT, "dist");
const STAMP = join(DIST, "sources.sha256");
const SOURCE_FOLDERS = ["app", "db", "lib", "messages", "public", "scripts"];
const SOURCE_FILES = [
  "instrumentation.ts",
  "next.config.ts",
  "package.json",
  "package-lock.json",
  "postcss.config.mjs",
  "tsconfig.json",
];
/** The checkout's files that go into the package as they are. */
const SHIPPED =
  /^messages\/[\w-]+\.json$|^public\/(favicon\.ico|icons\/[\w-]+\.(png|svg))$|^db\/embedded\/[\w-]+\.js$|^db\/migrations\/(\d+_[\w-]+\.sql|meta\/(\d+_snapshot|_journal)\.json)$/;

/**
 * Builds the app and the command line into dist/, unless it was built from these very sources.
 * @returns {Promise<void>}
 */
export async function build() {
  const sources = hashOfSources();
  if (existsSync(STAMP) && readFileSync(STAMP, "utf8") === sources) return;
  console.log("Building…");
  await writeFonts();
  await run(process.execPath, [scriptOf("next"), "build"]);
  rmSync(DIST, { recursive: true, force: true });
  copyApp();
  await finishDownloads(join(DIST, ".next"));
  await bundleCommandLine();
  // Written last, so that an interrupted build counts as none.
  writeFileSync(STAMP, sources);
}

/** @returns {string} */
function hashOfSources() {
  const hash = createHash("sha256");
  for (const path of [...SOURCE_FOLDERS, ...SOURCE_FILES].flatMap(filesAt)) {
    if (!/\.(test\.tsx?|d\.ts)$/.test(path)) hash.update(`${path}\0`).update(readFileSync(join(ROOT, path)));
  }
  return hash.digest("hex");
}

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesAt(path) {
  const found = statSync(join(ROOT, path), { throwIfNoEntry: false });
  if (!found) return [];
  if (found.isFile()) return [path];
  return readdirSync(join(ROOT, path))
    .sort()
    .flatMap((name) => filesAt(`${path}/${name}`));
}

/** @returns {void} */
function copyApp() {
  const standalone = join(ROOT, ".next", "standalone");
  // sharp is built for one system, and no image is resized.
  const leftOut = /^node_modules[\\/](sharp|@img)$|\.reckon$/;
  // npm drops symbolic links from a package.
  const options = { recursive: true, dereference: true };
  // Next also gathers any file in the checkout whose name the code might build, such as a backup. Those stay behind.
  for (const folder of [".next", "node_modules"]) {
    const filter = (/** @type {string} */ path) => !leftOut.test(relative(standalone, path));
    cpSync(join(standalone, folder), join(DIST, folder), { ...options, filter });
  }
  rmSync(standalone, { recursive: true });
  cpSync(join(ROOT, ".next/static"), join(DIST, ".next/static"), options);
  for (const path of ["public", "db", "messages"].flatMap(filesAt)) {
    if (SHIPPED.test(path)) cpSync(join(ROOT, path), join(DIST, path), options);
  }
  writeFileSync(join(DIST, "package.json"), JSON.stringify({ type: "module" }));
  forgetFolder(join(DIST, ".next", "required-server-files.json"));
}

/**
 * Next notes where it built, which often names the builder, and means nothing where the package is installed.
 * @param {string} file
 * @returns {void}
 */
function forgetFolder(file) {
  const noted = JSON.parse(readFileSync(file, "utf8"), (_, value) => (value === ROOT ? "." : value));
  writeFileSync(file, JSON.stringify(noted));
}

/** @returns {Promise<void>} */
async function bundleCommandLine() {
  const esbuild = await import("esbuild");
  await esbuild.build({
    absWorkingDir: ROOT,
    entryPoints: {
      main: "lib/operate/cli/main.ts",
      "coach-thread": "lib/play/sumtate/coach/server-thread.ts",
      "teachers-thread": "lib/operate/server/teachers-thread.ts",
    },
    outdir: join(DIST, "cli"),
    bundle: true,
    // What a command imports with import() is loaded only when that command runs.
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20",
    external: ["next", "@electric-sql/pglite"],
    // Bundled CommonJS packages call require().
    banner: {
      js: 'import { createRequire as $require } from "node:module"; const require = $require(import.meta.url);',
    },
  });
}
