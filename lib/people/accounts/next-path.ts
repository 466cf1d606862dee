import { splitPath } from "@/lib/platform/language/languages";

const HOME = "/teach";
const HERE = "http://reckon.invalid";
const LONGEST_PATH = 2000;

/** The server puts each request's path and query in this header, since Next does not tell a page its own address. */
export const PATH_HEADER = "x-reckon-path";

/**
 * Where to go after signing in: the path that was asked for if it is on this site, and else `home`. It names no
 * language, so that it is opened in that of whoever signs in.
 */
export function nextPath(asked: unknown, home = HOME): string {
  // Read as a browser would, to which "/\\site" and "/\t/site" are other sites, and "/.//site" becomes one.
  if (typeof asked !== "string" || !/^\/(?![\t\n\r]*[/\\])/.test(asked)) return home;
  const { pathname, search, hash } = new URL(asked, HERE);
  const { path } = splitPath(pathname + search + hash);
  return !path.startsWith("//") && path.length <= LONGEST_PATH ? path : home;
}

/** A link to one of the signing-in pages that remembers where the person was going. */
export function withNext(page: string, next: string): string {
  return next === HOME ? page : `${page}${page.includes("?") ? "&" : "?"}next=${encodeURIComponent(next)}`;
}
