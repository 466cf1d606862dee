/**
 * Who is reading, anywhere but in a browser: `#reader` is this file there, and `reader.browser.ts` in a browser.
 * Outside a request, as in the command and in tests, the language is English.
 */
import { AsyncLocalStorage } from "node:async_hooks";
import { readFileSync } from "node:fs";
import compile from "@eloqnt/icu-minify/compile";
import english from "@/messages/en.json" with { type: "json" };
import { ENGLISH, getLanguage, type Language } from "./languages";
import type { Section, Sections } from "./section";

interface Catalogue {
  readonly [key: string]: string | Catalogue;
}

interface Shared {
  readonly chosen: AsyncLocalStorage<string>;
  readonly catalogues: Map<string, Catalogue>;
  ofPage?: () => unknown;
}

// The server, Next's server components and its client components each load their own copy of this file, and of the
// list of languages. So they share a language's id, and not its object.
const everywhere = globalThis as { reckonReader?: Shared };
everywhere.reckonReader ??= { chosen: new AsyncLocalStorage(), catalogues: new Map([[ENGLISH.catalogue, english]]) };
const shared = everywhere.reckonReader;

export function currentLanguage(): Language {
  return getLanguage(shared.chosen.getStore() ?? shared.ofPage?.()) ?? ENGLISH;
}

/** It holds for all that `work` calls and awaits, but not for components that it returns, which are drawn later. */
export function inLanguage<Result>(language: Language, work: () => Result): Result {
  return shared.chosen.run(language.id, work);
}

/** For where no request passes through `inLanguage`: in the build, and under `next dev`. */
export function findLanguageBy(ofPage: () => unknown): void {
  shared.ofPage = ofPage;
}

export function sectionOf({ catalogue }: Language, name: string): Section {
  // From the working folder: the project's in development, and the build's under `reckon`.
  const whole = shared.catalogues.get(catalogue) ?? JSON.parse(readFileSync(`messages/${catalogue}.json`, "utf8"));
  shared.catalogues.set(catalogue, whole);
  return compiled(whole[name]);
}

function compiled(group: Catalogue): Section {
  return Object.fromEntries(
    Object.entries(group).map(([key, part]) => [key, typeof part === "string" ? compile(part) : compiled(part)]),
  );
}

// Here every section is at hand, so there is nothing to note, keep or fetch.
export function needSection(_name: string): void {}
export function keepSections(_language: string, _sections: Sections): void {}
export async function fetchSections(): Promise<void> {}
