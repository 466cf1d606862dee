import { wordsOf } from "@/lib/platform/language/words";

const WORDS = wordsOf("tableScreen");

/** `own` is a board's words for its game's own codes. */
export function refusalWords(code: string, own: Readonly<Record<string, string>> = {}): string {
  return { ...WORDS.refusals, ...own }[code] ?? WORDS.notNow;
}
