import { currentLanguage } from "#reader";
import { wordsOf } from "./words";

const WORDS = wordsOf("lists");

type Joiner = "and" | "or" | "comma" | "semicolon";

/**
 * "a, b and c". With "comma" it is "a, b, c", and "semicolon" is for items that have commas of their own. A page's
 * first `Intl.ListFormat` loads its data, which takes a slow tablet longer than a tap may.
 */
export function listed(items: readonly (string | number)[], joiner: Joiner = "and"): string {
  const shown = items.map((item) => WORDS.item({ item }));
  const last = shown.pop() ?? "";
  return shown.length === 0 ? last : shown.join(WORDS.between[joiner]) + beforeLast(joiner, last) + last;
}

function beforeLast(joiner: Joiner, last: string): string {
  const usual = WORDS.beforeLast[joiner];
  if (currentLanguage().catalogue !== "es") return usual;
  // Spanish does not say a sound twice: "Ana e Inés", "7 u 8".
  if (/^h?[ií](?![aeoáéó])/i.test(last)) return usual.replace("y", "e");
  return /^(h?[oó]|8|11\b)/i.test(last) ? usual.replace("o", "u") : usual;
}

/** What stands between two labels on a line. English has a dot, which in Spanish means times and in Arabic is a zero. */
export function separator(): string {
  return WORDS.separator;
}
