// Reckon works from Safari 16.4. The type checker refuses newer JavaScript, by `lib` in tsconfig.json. It cannot date
// the web's own features, so those that are likely to be reached for are listed here.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readSources } from "@/scripts/steps/imports.js";

/**
 * Each with a use that its pattern must find, and any files that use it only where the browser has it.
 * `URL.canParse` is newer too, but Next supplies it.
 */
const TOO_NEW: [RegExp, string, string[]?][] = [
  [/\bpopover(Target)?=|(show|toggle)Popover\b/, 'popover="auto"', ["lib/ui/use-modal.ts"]],
  [/\b(closed[bB]y|command[fF]or)=|<search\b|\.requestClose\(/, '<dialog closedby="any">'],
  [/\bAbortSignal\.any\b|\bURL\.parse\(/, "AbortSignal.any([])"],
  [/\b(requestIdleCallback|startViewTransition|checkVisibility)\(/, "requestIdleCallback(work)"],
  [/\bIntl\.DurationFormat\b|[pP]arams\.size\b/, "searchParams.size"],
  [/@starting-style|\bstarting:\w|(allow|transition)-discrete/, "starting:opacity-0"],
  [/light-dark\(|\b(rgb|hsl|oklch|oklab)\(from[ _](var|#)/, "light-dark(red, blue)"],
  [/@scope\b|field-sizing|anchor-name|interpolate-size|user-(in)?valid/, "field-sizing-content"],
];

const styles = ["app/globals.css", ...readdirSync("lib/ui/styles").map((name) => `lib/ui/styles/${name}`)];
const sources = [...Object.entries(readSources()), ...styles.map((path) => [path, readFileSync(path, "utf8")])];

test.each(TOO_NEW)("nothing uses %s", (pattern, example, askFirst = []) => {
  expect(example).toMatch(pattern);
  expect(sources.filter(([, text]) => pattern.test(text)).map(([path]) => path)).toEqual(askFirst);
});
