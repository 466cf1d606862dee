import { plainDigits } from "./digits";
import type { Operator } from "./fraction";

/** A stretch of the typed text, in UTF-16 units, as `slice` and `setSelectionRange` count. */
export interface Span {
  readonly at: number;
  readonly length: number;
}

/** `stop` is whatever may end a step or an answer: a comma, a semicolon, a full stop. */
type Sign = Operator | "(" | ")" | "=" | "!" | "stop";

export type Token = Span & ({ readonly kind: "number"; readonly value: number } | { readonly kind: Sign | "unknown" });

const SPELLINGS: readonly (readonly [Sign, RegExp])[] = [
  ["+", /[+＋﹢➕﬩˖✚]/u],
  // The minus key gives a long vowel mark on a Japanese keyboard, and with Shift a tatweel on an Arabic one.
  ["-", /[\p{Dash}➖˗ーｰㅡ─━ـ]/u],
  // The four letters after the full-width ones are Cyrillic and Greek.
  ["*", /[xXｘＸ\u0445\u0425\u03c7\u03a7*＊﹡٭×·⋅∙•・･∗✕✖✗❌⨯⨉𝑥]/u],
  ["/", /[/／÷:：∕⁄∶➗]/u],
  // Low quotation marks count as opening punctuation in Unicode, but are not brackets.
  ["(", /(?![‚„])\p{Open_Punctuation}/u],
  [")", /\p{Close_Punctuation}/u],
  ["=", /[=＝﹦🟰]/u],
  ["!", /[!！]/u],
  ["stop", /\p{Terminal_Punctuation}/u],
];

// Spaces and invisible marks fall between matches, but a mark does not part two digits.
const TOKEN = /(?<digits>\p{Nd}(?:\p{Default_Ignorable_Code_Point}*\p{Nd})*)|[^\s\p{Default_Ignorable_Code_Point}]/gu;

export function tokenise(text: string): Token[] {
  return [...text.matchAll(TOKEN)].map(({ 0: found, index: at, groups }): Token => {
    if (!groups?.digits) return { at, length: found.length, kind: signOf(found) ?? "unknown" };
    // Nearly every number is in the digits that `Number` reads.
    return { at, length: found.length, kind: "number", value: Number(found) || Number(plainDigits(found)) };
  });
}

/** A key of any keyboard as the digit or sign that it stands for: `7` for `٧`, and `*` for `×`. Others are unchanged. */
export function plainKey(key: string): string {
  const sign = [...key].length === 1 ? signOf(key) : undefined;
  return sign && sign !== "stop" ? sign : plainDigits(key);
}

/** A typed answer as a record holds it: it reads the same, but no longer shows which language's keys typed it. */
export function plainSum(typed: string): string {
  return plainDigits(typed).replaceAll("·", "×").replaceAll(":", "÷").replaceAll("،", ",");
}

function signOf(character: string): Sign | undefined {
  return SPELLINGS.find(([, spelling]) => spelling.test(character))?.[0];
}
