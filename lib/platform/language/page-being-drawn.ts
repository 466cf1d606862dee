/**
 * What Next knows of the page that it is drawing. Its own `next/root-params` is asynchronous and serves only server
 * components, so this reads the two stores behind it. Only pages import this: loaded before Next has
 * started, those stores would be made wrongly.
 */
import { workAsyncStorage } from "next/dist/server/app-render/work-async-storage.external";
import { workUnitAsyncStorage } from "next/dist/server/app-render/work-unit-async-storage.external";
import { findLanguageBy, sectionOf } from "#reader";
import type { Language } from "./languages";
import type { Sections } from "./section";

/** By page, as `scripts/steps/page-words.js` finds them. */
const SECTIONS_OF_PAGES: Readonly<Record<string, readonly string[]>> = JSON.parse(
  process.env.RECKON_PAGE_WORDS ?? "{}",
);

findLanguageBy(() => {
  const work = workUnitAsyncStorage.getStore();
  return work && "rootParams" in work ? work.rootParams?.language : undefined;
});

const compiled = new Map<string, Sections>();

/** The sections that this page's scripts read. What only the server reads stays there. */
export function sectionsOfPage(language: Language): Sections {
  const page = workAsyncStorage.getStore()?.page ?? "";
  const key = language.catalogue + page;
  const sections = compiled.get(key) ?? compile(language, SECTIONS_OF_PAGES[page] ?? []);
  compiled.set(key, sections);
  return sections;
}

/** A copy, because a compiled plural has no prototype, and React will not send such an object. */
function compile(language: Language, names: readonly string[]): Sections {
  return structuredClone(Object.fromEntries(names.map((name) => [name, sectionOf(language, name)])));
}
