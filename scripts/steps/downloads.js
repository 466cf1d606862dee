// What the build does to the browser's scripts, styles and stored pages, once Next has made them.
import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress } from "node:zlib";

/**
 * Chromium compiles each function on the main thread as it is first called, which holds up a page's start and its first
 * taps. With this first line it compiles the whole script on another thread, as it arrives.
 * See https://v8.dev/blog/explicit-compile-hints.
 */
const COMPILE_AHEAD = "//# allFunctionsCalledOnLoad\n";

/**
 * Marks each script to be compiled ahead, and writes the Brotli copies that the server prefers.
 * @param {string} built Next's folder.
 * @returns {Promise<void>}
 */
export async function finishDownloads(built) {
  const chunks = join(built, "static/chunks");
  const stored = join(built, "server/app");
  // Those that begin with "_" are Next's error pages, which have no address.
  const pages = (await readdir(stored, { recursive: true })).filter((name) => /^[^_].*\.html$/.test(name));
  await Promise.all([
    ...(await readdir(chunks)).map((name) => finishChunk(join(chunks, name))),
    ...pages.map(async (name) =>
      writeCopy(join(built, "static/pages", name), await readFile(join(stored, name), "utf8")),
    ),
  ]);
}

/**
 * @param {string} path
 * @returns {Promise<void>}
 */
async function finishChunk(path) {
  const text = (path.endsWith(".js") ? COMPILE_AHEAD : "") + (await readFile(path, "utf8"));
  await writeFile(path, text);
  await writeCopy(path, text);
}

/**
 * @param {string} path
 * @param {string} text
 * @returns {Promise<void>}
 */
async function writeCopy(path, text) {
  await mkdir(dirname(path), { recursive: true });
  await writeFile(`${path}.br`, await promisify(brotliCompress)(text));
}
