import { analyse } from "chardet";
import { isolated } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";

const WORDS = wordsOf("rosterFiles");

/** What spreadsheets save text in: the standard's name, whom it serves, and chardet's other name for it. */
const ENCODINGS: readonly (readonly [name: string, serves: keyof typeof WORDS.encodings, alias?: string])[] = [
  ["windows-1252", "western", "iso-8859-1"],
  // Not under chardet's "ISO-8859-2", which is its guess for most short French and Spanish lists.
  ["windows-1250", "central"],
  ["windows-1257", "baltic"],
  ["windows-1254", "turkish", "iso-8859-9"],
  ["windows-1251", "cyrillic"],
  ["windows-1253", "greek", "iso-8859-7"],
  ["windows-1255", "hebrew", "iso-8859-8"],
  ["windows-1256", "arabic"],
  ["windows-874", "thai"],
  ["gb18030", "simplifiedChinese"],
  ["big5", "traditionalChinese"],
  ["shift_jis", "japanese"],
  ["euc-kr", "korean"],
  ["macintosh", "mac"],
  ["utf-16le", "unicode"],
  ["utf-16be", "unicode"],
  ["utf-8", "unicode"],
];

/** Streaming avoids a short cut by which some versions of Node read Windows-1252 as Latin-1. */
export function decode(bytes: Uint8Array, encoding: string): string {
  const decoder = new TextDecoder(encoding);
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}

/** Enough to judge by, from a little before the first accent. */
const accented = (bytes: Uint8Array): Uint8Array =>
  bytes.subarray(Math.max(0, bytes.findIndex((byte) => byte > 127) - 1000)).subarray(0, 20_000);

/** Valid UTF-8 is never a guess: only such bytes come back whole from being decoded and encoded. */
export function encodingOf(bytes: Uint8Array): string {
  const again = new TextEncoder().encode(new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes));
  if (again.length === bytes.length && again.every((byte, at) => byte === bytes[at])) return "utf-8";
  const guesses = analyse(accented(bytes)).map(({ name }) => name.toLowerCase());
  const known = guesses.flatMap((guess) => ENCODINGS.filter(([name, , alias]) => guess === name || guess === alias));
  return known[0]?.[0] ?? "windows-1252";
}

/** Each encoding, with how a few of the file's accented words look in it. */
export const looksOf = (bytes: Uint8Array): { value: string; label: string }[] =>
  ENCODINGS.map(([value, serves]) => {
    const words = decode(accented(bytes), value).split(/[\s,;"|]+/);
    const sample = words
      .filter((word) => /\P{ASCII}/u.test(word))
      .slice(-3)
      .join(", ")
      .slice(0, 40);
    return { value, label: `${isolated(sample)} (${WORDS.encodings[serves]})` };
  });
