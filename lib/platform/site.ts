/** The site with no server that `reckon site` writes. It gives the root element of each page a `data-site`. */

/** Its service worker is at the root, since a plain host cannot send the header that widens a worker's scope. */
export const SITE_WORKER = "/sw.js";

/** Its page on what it lacks. */
export const FOR_SCHOOLS = "/site/schools";

/** For effects, and for what is drawn only in a browser: what is built ahead uses the class `in-data-site:hidden`. */
export function hasServer(): boolean {
  return sourceOfSite() === undefined;
}

/** Where a school can get the whole of Reckon. It is empty if the site's maker did not say. */
export function sourceOfSite(): string | undefined {
  return document.documentElement.dataset.site;
}
