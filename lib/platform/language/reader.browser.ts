/** Who is reading, in a browser. A page has one language for its life, and arrives with the sections that it needs. */
import { ENGLISH, getLanguage, type Language } from "./languages";
import { type Section, type Sections, sectionAddress } from "./section";

let language = ENGLISH;
const held: Record<string, Section> = {};
const needed = new Set<string>();
const fetching = new Map<string, Promise<void>>();
let pageHasArrived: () => void;
const pageArrival = new Promise<void>((resolve) => {
  pageHasArrived = resolve;
});

export function currentLanguage(): Language {
  return language;
}

export function sectionOf(_language: Language, name: string): Section {
  const section = held[name];
  if (!section) throw new Error(`The words of "${name}" were read before they had arrived`);
  return section;
}

/** A script that has been loaded will read this section. */
export function needSection(name: string): void {
  needed.add(name);
}

export function keepSections(id: string, sections: Sections): void {
  language = getLanguage(id) ?? ENGLISH;
  Object.assign(held, sections);
  pageHasArrived();
}

/** Fetches what the scripts that were loaded later need. */
export async function fetchSections(): Promise<void> {
  // A script may ask as it loads, before the page has told its language and handed over its own sections.
  await pageArrival;
  const missing = [...needed].filter((name) => !held[name]);
  for (const name of missing.filter((each) => !fetching.has(each))) {
    const forget = (): void => void fetching.delete(name);
    fetching.set(name, fetchSection(name).finally(forget));
  }
  await Promise.all(missing.map((name) => fetching.get(name)));
}

async function fetchSection(name: string): Promise<void> {
  const response = await fetch(sectionAddress(language, name));
  if (!response.ok) throw new Error(`The words of "${name}" could not be fetched`);
  held[name] = await response.json();
}
