// The browsers besides Chromium that the main journeys run in, and what drives them.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { ROOT } from "./run.js";

/** Where `.ci/run` puts geckodriver, which Debian lacks. */
const TOOLS = join(ROOT, ".tools", "geckodriver", "bin");

/**
 * Each program's names, and the Debian package that has it, if any does.
 * @type {Record<string, Record<string, { names: string[], debian?: string }>>}
 */
const ENGINES = {
  WebKit: {
    driver: { names: ["WebKitWebDriver"], debian: "webkit2gtk-driver" },
    display: { names: ["Xvfb"], debian: "xvfb" },
  },
  Firefox: {
    driver: { names: ["geckodriver"] },
    browser: { names: ["firefox-esr", "firefox"], debian: "firefox-esr" },
  },
};

/**
 * @param {string} engine
 * @param {string} role
 * @returns {string | undefined}
 */
export function findProgram(engine, role) {
  const folders = [...(process.env.PATH ?? "").split(delimiter), TOOLS];
  const paths = ENGINES[engine][role].names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return paths.find((path) => existsSync(path));
}

/** @returns {{ engine: string, name: string, debian?: string }[]} */
export function missingPrograms() {
  return Object.entries(ENGINES).flatMap(([engine, programs]) =>
    Object.entries(programs)
      .filter(([role]) => !findProgram(engine, role))
      .map(([, { names, debian }]) => ({ engine, name: names[0], debian })),
  );
}

/** @returns {string[]} */
export function installedEngines() {
  return Object.keys(ENGINES).filter((name) => missingPrograms().every(({ engine }) => engine !== name));
}
