/**
 * Mathematics as the reader writes it. Records, rules and catalogues hold one notation, with 0 to 9, × and ÷, and it is
 * changed only as it is shown. A sum runs from left to right in every language.
 */
import { currentLanguage } from "#reader";
import { numberFormat } from "./formats";
import type { Language } from "./languages";

// Unicode's marks, which are not drawn.
const LEFT_TO_RIGHT = "\u2066";
const RIGHT_TO_LEFT = "\u2067";
const OWN_DIRECTION = "\u2068";
const END = "\u2069";
const KEEP_LEFT_TO_RIGHT = "\u200e";
const MARKS_OF_A_SUM = /[\u2066\u2069\u200e]/g;

const NUMBER = String.raw`\p{Nd}+(?:[.,٫٬]\p{Nd}+)*`;
const TERM = String.raw`[(−]*(?:${NUMBER}|\?)\)*`;
const NUMBERS = new RegExp(NUMBER, "gu");
const SUMS = new RegExp(String.raw`${TERM}(?:\s?[+−×÷=≠≈<>/]\s?${TERM})+|(?:\(*−)+${NUMBER}\)*`, "gu");
// The digits of a Latin name, such as A4 or UTF-8, are part of its spelling.
const DIGITS_OF_NUMBERS = /(?<![A-Z]-?\d*)\d/g;
const ROW_OF_NUMBERS = /\u200e \p{Nd}/u;
const RIGHT_TO_LEFT_SCRIPT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** A number, a sign or a sum, standing alone: 42, "÷", "3/4", "0.5", "7 × 8 = 56". */
export function maths(written: string | number | bigint): string {
  const language = currentLanguage();
  const text = localSigns(String(written).replace(/(?<=\d)\.(?=\d)/g, language.signs.charAt(2)), language);
  return language.rightToLeft && !/^(\p{Nd}*|.)$/u.test(text) ? leftToRight(text) : text;
}

/** Shown text, without its marks and with × and ÷ for the reader's own signs. Its digits stay. */
export function plainMaths(shown: string): string {
  const { signs } = currentLanguage();
  const between = (sign: string): RegExp => new RegExp(String.raw`(?<=[\p{Nd})?]\s+)[${sign}](?=\s+[\p{Nd}(?−])`, "gu");
  const unmarked = shown.replace(/[\u2066-\u2069\u200e]/g, "");
  return unmarked.replace(between(signs.charAt(0)), "×").replace(between(signs.charAt(1)), "÷");
}

/** A count or an average: "1,200", "12.5". */
export function figure(count: number, options?: Intl.NumberFormatOptions): string {
  // A page's first number format takes as long as several taps, and a small whole number has only its digits to show.
  const isSmall = !options && Number.isInteger(count) && count >= 0 && count < 1000;
  return isSmall ? maths(count) : numberFormat(options).format(count);
}

/** Someone's own text, such as a name, that must not disturb the order of the words around it. */
export function isolated(text: string): string {
  const { rightToLeft } = currentLanguage();
  if (!text || !(rightToLeft || RIGHT_TO_LEFT_SCRIPT.test(text))) return text;
  // A list of numbers, or a date that is made of isolated names, has no letter of its own to take a direction from.
  const isWorded =
    text.includes("،") || (rightToLeft && [OWN_DIRECTION, RIGHT_TO_LEFT].some((mark) => text.includes(mark)));
  return (isWorded ? RIGHT_TO_LEFT : OWN_DIRECTION) + text + END;
}

/** The text without its marks if it is only mathematics. "5.2" may be a class's name, unless `maths` wrote it. */
export function getSum(text: string): string | undefined {
  // A sentence would not find all of "10 2 13 6 4 = 15" again, so a row of numbers keeps the marks that it has.
  if (ROW_OF_NUMBERS.test(text)) return undefined;
  const isSum = text.startsWith(LEFT_TO_RIGHT) ? !/\p{L}/u.test(text) : /^[\p{Nd}\s+−×÷=()/?]+$/u.test(text);
  return isSum ? text.replace(MARKS_OF_A_SUM, "") : undefined;
}

/** A sentence from a catalogue, with the reader's digits and signs, and each of its sums kept left to right. */
export function withLocalMaths(sentence: string): string {
  const language = currentLanguage();
  // With 0 to 9, a point may be the one in "12.000", so there a catalogue writes its own decimals.
  const pointed = language.digits ? sentence.replace(/(?<=\d)\.(?=\d)/g, language.signs.charAt(2)) : sentence;
  return localSigns(language.rightToLeft ? pointed.replace(SUMS, sumInSentence) : pointed, language);
}

/** A bracket at either end that has no partner in the sum belongs to the sentence. */
function sumInSentence(found: string): string {
  const unclosed = found.split("(").length - found.split(")").length;
  if (unclosed > 0 && found.startsWith("(")) return `(${sumInSentence(found.slice(1))}`;
  if (unclosed < 0 && found.endsWith(")")) return `${sumInSentence(found.slice(0, -1))})`;
  return leftToRight(found);
}

/** Arabic-Indic numbers would pull the signs between them to the right, so each is followed by a mark. */
function leftToRight(sum: string): string {
  return LEFT_TO_RIGHT + sum.replace(NUMBERS, `$&${KEEP_LEFT_TO_RIGHT}`) + END;
}

function localSigns(text: string, { signs, digits }: Language): string {
  const signed = text.replaceAll("×", signs.charAt(0)).replaceAll("÷", signs.charAt(1));
  return digits ? signed.replace(DIGITS_OF_NUMBERS, (digit) => digits.charAt(Number(digit))) : signed;
}
