// Which sections of a catalogue each page must carry to a browser, found by following its imports.
import { posix } from "node:path";
import { hasDirective, importsIn, waysFrom } from "./imports.js";

/** These load a game's boards as soon as they run, and show nothing until then. So the words come with their pages. */
const WAIT_FOR_BOARDS = ["lib/play/all-boards.ts", "lib/play/home/practice-screen.tsx"];
const LOADS_BOARDS = /^lib\/play\/[\w-]+\/load\.ts$/;

/**
 * @param {import("./imports.js").Sources} sources
 * @returns {{ pages: Record<string, string[]>, later: string[], sectionsFrom: (starts: string[]) => string[] }}
 * `pages` is by Next's name for each. `later` is what the scripts that a browser loads on demand read.
 */
export function findPageWords(sources) {
  const imports = importsIn(sources).filter(({ typesOnly, isPackage }) => !typesOnly && !isPackage);
  // Of a file of server actions, a browser gets only their ids.
  const actions = new Set(Object.keys(sources).filter((file) => hasDirective(sources[file], "use server")));
  const clients = new Set(Object.keys(sources).filter((file) => hasDirective(sources[file], "use client")));
  const inBrowser = imports.filter(({ to, how }) => how !== "worker" && !actions.has(to));
  const atOnce = inBrowser.filter(({ how }) => how === "statement");

  /** @param {string[]} starts */
  function sectionsFrom(starts) {
    const texts = [...waysFrom(starts, atOnce).keys()].map((file) => sources[file] ?? "");
    return [...new Set(texts.flatMap((text) => text.match(/(?<=\bwordsOf\(")\w+/g) ?? []))].sort();
  }

  const pages = Object.keys(sources).filter((file) => file.startsWith("app/") && file.endsWith("/page.tsx"));
  const boards = imports.filter(({ from, how }) => how === "later" && LOADS_BOARDS.test(from)).map(({ to }) => to);
  /** @param {string} page */
  function sectionsOfPage(page) {
    const files = [...waysFrom(withFrames(page), atOnce).keys()];
    const waits = WAIT_FOR_BOARDS.some((file) => files.includes(file));
    return sectionsFrom([...files.filter((file) => clients.has(file)), ...(waits ? boards : [])]);
  }

  const reached = waysFrom([...clients], inBrowser);
  const loadedLater = inBrowser.filter(({ from, how }) => how === "later" && reached.has(from)).map(({ to }) => to);
  return {
    pages: Object.fromEntries(pages.map((page) => [page.replace(/^app|\.tsx$/g, ""), sectionsOfPage(page)])),
    later: sectionsFrom(loadedLater),
    sectionsFrom,
  };
}

/**
 * A file, and those that Next may draw round it or in its place.
 * @param {string} file
 * @returns {string[]}
 */
function withFrames(file) {
  const folder = posix.dirname(file);
  if (folder === ".") return [];
  return [file, ...["layout", "error", "not-found"].map((name) => `${folder}/${name}.tsx`), ...withFrames(folder)];
}
