import { splitPath } from "@/lib/platform/language/languages";

const CARD_OR_ROOM = /^\/(sign-in\/card(\?next=\/today)?#[\w-]+|room\/[a-z\d]+)$/i;

/**
 * Where a scanned code may lead: to a card, a letter home or a room of the site at `origin`. Anyone can print a code, so
 * all else is null. This page's `query`, if it says where to go after signing in, takes the place of a letter's own.
 * Any language in the code is dropped, so that it opens in the reader's.
 */
export function scannedPath(text: string, origin: string, query = ""): string | null {
  const { path } = splitPath(text.slice(origin.length));
  if (!text.startsWith(origin) || !CARD_OR_ROOM.test(path)) return null;
  return new URLSearchParams(query).has("next") ? path.replace(/(\?.*)?#/, () => `${query}#`) : path;
}
