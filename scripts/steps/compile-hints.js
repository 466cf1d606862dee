import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const HINT = "//# allFunctionsCalledOnLoad\n";

/**
 * Asks Chromium to compile each script whole, in the background as it arrives. Left alone, it compiles each function
 * on the main thread at its first call, in the middle of loading or of a tap. Other browsers see a comment.
 * @param {string} folder
 * @returns {void}
 */
export function addCompileHints(folder) {
  for (const name of readdirSync(folder).filter((file) => file.endsWith(".js"))) {
    const path = join(folder, name);
    writeFileSync(path, HINT + readFileSync(path, "utf8"));
  }
}
