/** The languages that Reckon speaks, and how each writes its mathematics. `docs/translating.md` tells how to add one. */

export interface Language {
  /** What its addresses begin with. */
  readonly id: string;
  /** In its own words. */
  readonly name: string;
  /** Its file in `messages`. */
  readonly catalogue: string;
  /** For `Intl`. */
  readonly locale: string;
  readonly rightToLeft?: true;
  /** The signs for times, divide and the decimal point. */
  readonly signs: string;
  /** From zero to nine, unless they are 0 to 9. */
  readonly digits?: string;
  /** For a new class. Sunday is 0. */
  readonly weekStartsOn: number;
}

// Not translated: a language is named in its own words.
export const ENGLISH: Language = {
  id: "en",
  name: "English",
  catalogue: "en",
  locale: "en-GB",
  signs: "×÷.",
  weekStartsOn: 1,
};

const ARABIC = { catalogue: "ar", rightToLeft: true, weekStartsOn: 0 } as const;

// Not translated: as above.
export const LANGUAGES: readonly Language[] = [
  ENGLISH,
  { id: "es", name: "Español", catalogue: "es", locale: "es", signs: "·:,", weekStartsOn: 1 },
  { ...ARABIC, id: "ar", name: "العربية", locale: "ar-u-nu-latn", signs: "×÷." },
  { ...ARABIC, id: "ar-arab", name: "العربية", locale: "ar-u-nu-arab", signs: "×÷٫", digits: "٠١٢٣٤٥٦٧٨٩" },
];

export function getLanguage(id: unknown): Language | undefined {
  return LANGUAGES.find((language) => language.id === id);
}

/** For `lang`. */
export function tagOf({ locale }: Language): string {
  return locale.replace(/-u-.*/, "");
}

/** For `dir`. */
export function directionOf({ rightToLeft }: Language): "ltr" | "rtl" {
  return rightToLeft ? "rtl" : "ltr";
}

/** Its name in a list of them all. Two that share a name are told apart by their digits. */
export function ownName({ id, name, digits = "0123456789" }: Language): string {
  return LANGUAGES.some((other) => other.name === name && other.id !== id) ? `${name} ${digits.slice(1, 4)}` : name;
}

/** The language of an address on this site, and the address that it has in English. */
export function splitPath(address: string): { readonly language: Language; readonly path: string } {
  // All the slashes after the language go, or "/es//site" would become another site's address.
  const [, first, rest = ""] = /^\/([^/?#]+)[/\\\s]*(.*)/s.exec(address) ?? [];
  const language = getLanguage(first);
  return language ? { language, path: `/${rest}` } : { language: ENGLISH, path: address };
}

/** The same page in that language. An address that does not start from this site's root is left as it is. */
export function pathIn(language: Language, address: string): string {
  if (!address.startsWith("/")) return address;
  const { path } = splitPath(address);
  return language.id === ENGLISH.id ? path : `/${language.id}${path.replace(/^\/(?=$|[?#])/, "")}`;
}
