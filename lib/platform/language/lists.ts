import { wordsOf } from "./words";

const WORDS = wordsOf("lists");

type Joiner = "and" | "or" | "comma" | "semicolon";

/**
 * "a, b and c". With "comma" it is "a, b, c", and "semicolon" is for items that have commas of their own. A page's
 * first `Intl.ListFormat` loads its data, which takes a slow tablet longer than a tap may.
 */
export function listed(items: readonly (string | number)[], joiner: Joiner = "and"): string {
  const [only = "", ...others] = items;
  if (others.length === 0) return WORDS.alone({ only });
  const between = joiner === "semicolon" ? WORDS.semicolon : WORDS.comma;
  const earlier = others.slice(0, -1).reduce((list, last) => between({ earlier: list, last }), only);
  return WORDS[joiner]({ earlier, last: others.at(-1) ?? "" });
}

/** What stands between two labels on a line. English has a dot, which in Spanish means times and in Arabic is a zero. */
export function separator(): string {
  return WORDS.separator;
}
