import { fullName } from "@/lib/people/classes/name";
import { mostly, plain } from "./sheet";
import { ALSO_NAMES, exactly, PARTICLE } from "./words";

export interface Name {
  readonly givenName: string;
  readonly familyName: string;
}

/** Equal for two spellings that differ only in case or in the kind of apostrophe. */
export const nameKey = (name: Name): string => fullName(name).toLowerCase().replaceAll("’", "'");

export const isSuffix = (text: string): boolean => /^(?:[JS]n?r\.?|[JS]R\.?|II|III|IV)$/.test(text);

const PARTICLES = exactly(PARTICLE);
const isParticle = (word: string): boolean => PARTICLES.test(word.toLowerCase());
const isCapitals = (word: string): boolean => /\p{Lu}.*\p{Lu}/u.test(word) && !/\p{Ll}/u.test(word);

/** A name without its bullet or number, and without an email address or an id after it. */
export function bare(cell: string): string {
  return cell
    .replace(
      /^(?:[•◦▪■●○·‣☐□✓✔\uf0b7\uf0a7] ?|[-–—*+] ?(?=\p{L})|[(#]?\p{Nd}{1,4}(?:[.):]| [-–]| ) ?(?=\p{L})|[a-z][.)] )/u,
      "",
    )
    .replace(/ (?:[-–] )?[<(]?[^\s<(@]+@\S+$|<[^\s<@]+@\S+>$| [([]\d+[)\]]$/, "")
    .replace(/^[,; ]+|(?<!&\w+)[,; ]+$/g, "")
    .replace(/^"([^"]*)"$/, "$1");
}

/** Strict, for guessing which column holds names. Under a heading that says so, nearly anything is a name. */
export const isName = (text: string): boolean =>
  /^['’ʻ]?\p{L}[\p{L}\p{M}\p{Join_Control} '’‘`.,()"-]*$/u.test(text) && text.split(" ").length <= 7;

export function isFullName(text: string): boolean {
  const [first = "", ...rest] = text.split(" ").filter((word) => !isSuffix(word));
  return rest.length > 0 && !isParticle(first);
}

/** What is left of some text without the words that may be somebody's name. */
export const lessNames = (text: string): string => plain(text).replace(ALSO_NAMES, "").trim();

/** How many words start small, as a sentence's do and a name's do not. */
export const smallWords = (text: string): number =>
  text.split(" ").filter((word) => /^\(?\p{Ll}\P{Lu}*$/u.test(word) && !isParticle(word)).length;

/** A name, and the note after it. One word with a capital, as in "Sam (Samuel)", is taken for part of the name. */
export function withoutNote(text: string): [name: string, note: string] {
  const [, name = text, note = ""] = /^(.+?)(?: ?[([]([^()[\]]+)[)\]]|[*†‡]+| [-–—] .+)$/.exec(text) ?? [];
  const said = note || text.slice(name.length).replace(/^ . /, "");
  return /^(?!New$|Left$|Withdrawn$)\p{Lu}\p{Ll}*$/u.test(said) ? [text, ""] : [name, said];
}

/** "OKAFOR Amara", as French and many British registers have it. */
export const shoutsFamilyFirst = (names: readonly string[]): boolean =>
  mostly(names, (name) => isCapitals(name.split(" ")[0] ?? "") && /\p{Ll}/u.test(name));

/** Without a comma, only the first word is the given name, since that is the part that a class code shows. */
export function splitName(whole: string, familyFirst: boolean): Name {
  const parts = whole.split(/[,،，]/).map((part) => part.trim());
  const suffixes = parts.filter((part, index) => index > 0 && isSuffix(part));
  const [first = "", ...rest] = parts.filter((part) => part && !suffixes.includes(part));
  const words = first.split(" ");
  const name = (given: string[], family: string[]): Name => ({
    givenName: given.join(" "),
    familyName: [...family, ...suffixes].join(" "),
  });
  if (rest.length > 0) {
    const given = rest.join(" ").split(" ");
    return given.length > 1 && isSuffix(given.at(-1) ?? "")
      ? name(given.slice(0, -1), [first, ...given.slice(-1)])
      : name(given, words);
  }
  if (!familyFirst || words.length === 1) return name(words.slice(0, 1), words.slice(1));
  const shouted = words.findIndex((word) => !isCapitals(word));
  const cut = Math.min(shouted > 0 ? shouted : words.findIndex((word) => !isParticle(word)) + 1, words.length - 1) || 1;
  return name(words.slice(cut), words.slice(0, cut));
}

// Not translated: these are looked for in a school's list, in any language.
const COMMON_GIVEN = new Set(
  `aisha alice amelia ana anna ava ben charlie charlotte chloe daniel david ella emily emma ethan eva fatima freya grace
  hannah harry hugo isabella isla jack jacob jane john jose leo liam lily lucas lucy maria mary max mia michael muhammad
  noah oliver olivia omar oscar priya sam sara sarah sofia sophia sophie tom william yusuf zoe`.split(/\s+/),
);
// Not translated: these are looked for in a school's list, in any language.
const COMMON_FAMILY = new Set(
  `ahmed brown chen davies davis evans garcia johnson jones khan kim lee lopez martinez miller muller nguyen patel
  rodriguez schmidt silva singh smith wang williams wilson`.split(/\s+/),
);

/** Above zero when a column with no heading looks more like family names than given ones. */
export function familyLeaning(names: readonly string[]): number {
  const leaning = (name: string): number => {
    const [first = "", second] = plain(name).split(" ");
    if (COMMON_GIVEN.has(first)) return -1;
    return Number(
      COMMON_FAMILY.has(first) ||
        isCapitals(name) ||
        (second !== undefined && isParticle(first)) ||
        /^(?:Mc|[OD]['’])\p{Lu}/u.test(name),
    );
  };
  return names.reduce((sum, name) => sum + leaning(name), 0);
}
