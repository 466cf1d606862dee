// What the build does to the browser's scripts and styles, once Next has made them.
import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress } from "node:zlib";

/**
 * Chromium compiles each function on the main thread as it is first called, which holds up a page's start and its first
 * taps. With this first line it compiles the whole script on another thread, as it arrives.
 * See https://v8.dev/blog/explicit-compile-hints.
 */
const COMPILE_AHEAD = "//# allFunctionsCalledOnLoad\n";

/**
 * Marks each script to be compiled ahead, and writes beside each file the Brotli copy that the server prefers.
 * @param {string} folder
 * @returns {Promise<void>}
 */
export async function finishChunks(folder) {
  for (const name of await readdir(folder)) {
    const path = join(folder, name);
    const text = (name.endsWith(".js") ? COMPILE_AHEAD : "") + (await readFile(path, "utf8"));
    await writeFile(path, text);
    await writeFile(`${path}.br`, await promisify(brotliCompress)(text));
  }
}
