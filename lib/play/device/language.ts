/** The language that each player on this device has chosen. It is in `localStorage`, to be read before the first paint. */
import { currentLanguage } from "#reader";
import { getLanguage, type Language, pathIn } from "@/lib/platform/language/languages";
import { isPerson, storedPlayingId } from "./playing";

/** A key is one of these and the player's id. */
export const CHOSEN = "reckon:language:";
const UNSENT = "reckon:unsent-language:";

export function chosenLanguage(playerId: string): Language | undefined {
  return getLanguage(read(CHOSEN + playerId));
}

export function chooseLanguage(playerId: string, languageId: string): void {
  write(CHOSEN + playerId, languageId);
  if (isPerson(playerId)) write(UNSENT + playerId, languageId);
}

/** Gives a player a choice that came with their play, unless they have made one. */
export function inheritLanguage(playerId: string, language: Language | undefined): void {
  if (language && !chosenLanguage(playerId)) chooseLanguage(playerId, language.id);
}

export function forgetLanguage(playerId: string): void {
  for (const key of [CHOSEN, UNSENT]) write(key + playerId, undefined);
}

/** What a person has chosen here, and the server has not yet heard. */
export function unsentLanguage(personId: string): string | undefined {
  return read(UNSENT + personId);
}

/** Takes the server's choice, unless one that was made here has still to reach it. */
export function adoptLanguage(personId: string, theirs: string | undefined, sent?: string): void {
  if (unsentLanguage(personId) !== sent) return;
  write(UNSENT + personId, undefined);
  if (theirs) write(CHOSEN + personId, theirs);
}

/** For when the device has changed hands: an address in the new player's language, or else in this page's. */
export function pathForPlayer(address: string): string {
  return pathIn(chosenLanguage(storedPlayingId()) ?? currentLanguage(), address);
}

function read(key: string): string | undefined {
  try {
    return localStorage.getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

function write(key: string, value: string | undefined): void {
  try {
    if (value) localStorage.setItem(key, value);
    else localStorage.removeItem(key);
  } catch {
    // Where storage is blocked, the language lasts as long as the address keeps it.
  }
}
