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
  return shown.length === 0 ? last : shown.join(WORDS.between[joiner]) + WORDS.beforeLast[joiner] + last;
}

/** What stands between two labels on a line. English has a dot, which in Spanish means times and in Arabic is a zero. */
export function separator(): string {
  return WORDS.separator;
}
