/// <reference lib="webworker" />
/**
 * The service worker's pages and words: a cache for each language that this device has used. English is always kept,
 * since the installed app and shared links open at English addresses.
 */
import { ENGLISH, getLanguage, type Language, pathIn, splitPath } from "@/lib/platform/language/languages";
import { EVERY_SECTION, type Sections, sectionAddress } from "@/lib/platform/language/section";
import { SITE_WORKER } from "@/lib/platform/site";
import { pagesOfSite } from "./stored-pages";

declare const self: ServiceWorkerGlobalScope;
/** The list of games is too large for a worker, so `app/serwist` writes this in. */
declare const STORED_PAGES: readonly string[];

export const MANIFEST = "/manifest.webmanifest";

/** A page names its build's scripts, so every build makes every page stale. */
const BUILD = process.env.RECKON_BUILD ?? "";
const KIND = "reckon-pages";
const PAGES = self.location.pathname === SITE_WORKER ? pagesOfSite(STORED_PAGES) : STORED_PAGES;

const nameOf = ({ id }: Language): string => `${KIND} ${id} ${BUILD}`;
const storing = new Map<Language, Promise<void>>();

/** For a new version: the languages of the last one, and of the pages that are open. */
export async function storeLanguagesInUse(): Promise<void> {
  const kept = (await ownCaches()).flatMap((name) => getLanguage(name.split(" ")[1]) ?? []);
  const wanted = new Set([ENGLISH, ...kept]);
  for (const language of wanted) {
    await storeLanguage(language);
    // Each time, since a newcomer may choose a language while this goes on.
    const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
    for (const { url } of tabs) wanted.add(splitPath(new URL(url).pathname).language);
  }
}

export function storeLanguage(language: Language): Promise<void> {
  const work = storing.get(language) ?? store(language).finally(() => storing.delete(language));
  storing.set(language, work);
  return work;
}

/** The home page is fetched first and stored last, so it stands for the whole. */
async function store(language: Language): Promise<void> {
  // Even while it is empty, the cache tells the next version that this language is wanted.
  const cache = await caches.open(nameOf(language));
  const home = pathIn(language, "/");
  if (await cache.match(home)) return;
  const homePage = await fetchedPage(home);
  const others = PAGES.map((page) => pathIn(language, page)).filter((page) => page !== home);
  await Promise.all(others.map(async (address) => cache.put(address, await fetchedPage(address))));
  await cache.put(pathIn(language, MANIFEST), await fetched(pathIn(language, MANIFEST)));
  const sections: Sections = await (await fetched(sectionAddress(language, EVERY_SECTION))).json();
  await Promise.all(
    Object.entries(sections).map(([name, section]) =>
      cache.put(sectionAddress(language, name), new Response(JSON.stringify(section))),
    ),
  );
  await cache.put(home, homePage);
}

/** A page of another build, as during an upgrade or an upload, needs scripts that this worker does not hold. */
async function fetchedPage(address: string): Promise<Response> {
  const page = await fetched(address);
  if (!(await page.clone().text()).includes(BUILD)) throw new Error(`${address} is of another build`);
  return page;
}

/** Without cookies, so that nobody's page is kept. */
async function fetched(address: string): Promise<Response> {
  const response = await fetch(address, { credentials: "omit", cache: "reload" });
  if (!response.ok) throw new Error(`${address} answered ${response.status}`);
  // A plain host redirects to the address with a slash, and a browser will not open a page that says so.
  return new Response(response.body, response);
}

/** A page by its English address, with or without a closing slash. */
export function getStored(language: Language, address: string): Promise<Response | undefined> {
  const key = pathIn(language, address.replace(/(?<=.)\/$/, ""));
  return caches.match(key, { cacheName: nameOf(language), ignoreVary: true });
}

export async function dropOldVersions(): Promise<void> {
  for (const name of await ownCaches()) if (!name.endsWith(BUILD)) await caches.delete(name);
}

async function ownCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(KIND));
}
