// Who imports what, read from the source's text. The formatter keeps imports regular enough for a pattern.
import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { ROOT } from "./run.js";

/** @typedef {Record<string, string>} Sources The text of each file, by its path from the project's folder. */

/**
 * @typedef {object} Import
 * @property {string} from
 * @property {string} to A path from the project's folder, or else a package's name.
 * @property {boolean} isPackage
 * @property {boolean} typesOnly The compiler erases it.
 * @property {"statement" | "later" | "worker"} how
 */

const PATTERNS = /** @type {const} */ ([
  ["statement", /^(?:import|export) (?<types>type )?(?:[\w\s{},*$]+ from )?"(?<path>[^"]+)"/gm],
  ["later", /(?<types>typeof )?\bimport\(\s*"(?<path>[^"]+)"/g],
  ["worker", /\bnew URL\(\s*"(?<path>[^"]+)",\s*import\.meta\.url/g],
]);

/**
 * All but the tests.
 * @returns {Sources}
 */
export function readSources() {
  const paths = ["app", "db", "lib"]
    .flatMap((top) => readdirSync(join(ROOT, top), { recursive: true }).map((path) => `${top}/${path}`))
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => /(?<!\.test)\.tsx?$/.test(path));
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(ROOT, path), "utf8")]));
}

/**
 * @param {Sources} sources
 * @returns {Import[]}
 */
export function importsIn(sources) {
  return Object.entries(sources).flatMap(([from, text]) =>
    PATTERNS.flatMap(([how, pattern]) =>
      [...text.matchAll(pattern)].map(({ groups: { path = "", types } = {} }) => {
        const typesOnly = Boolean(types);
        if (!/^(@\/|\.)/.test(path)) return { from, to: path, isPackage: true, typesOnly, how };
        const stem = path.startsWith("@/") ? path.slice(2) : posix.join(posix.dirname(from), path);
        const to = [".ts", ".tsx", "/index.ts"].map((end) => stem + end).find((file) => file in sources) ?? stem;
        return { from, to, isPackage: false, typesOnly, how };
      }),
    ),
  );
}

/**
 * All that can be reached from the starts, each with a shortest way to it.
 * @param {string[]} starts
 * @param {Pick<Import, "from" | "to">[]} steps
 * @returns {Map<string, string[]>}
 */
export function waysFrom(starts, steps) {
  /** @type {Map<string, string[]>} */
  const onward = new Map();
  for (const { from, to } of steps) onward.get(from)?.push(to) ?? onward.set(from, [to]);
  const ways = new Map(starts.map((start) => [start, [start]]));
  for (const [here, way] of ways) {
    for (const to of onward.get(here) ?? []) if (!ways.has(to)) ways.set(to, [...way, to]);
  }
  return ways;
}

/**
 * @param {string | undefined} text
 * @param {"use client" | "use server"} directive
 * @returns {boolean}
 */
export function hasDirective(text, directive) {
  return new RegExp(`^"${directive}";$`, "m").test(text ?? "");
}
