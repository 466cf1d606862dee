import type { Operator } from "./fraction";

/** A stretch of the typed text, in UTF-16 units, as `slice` and `setSelectionRange` count. */
export interface Span {
  readonly at: number;
  readonly length: number;
}

type Sign = Operator | "(" | ")" | "=";

export type Token = Span & ({ readonly kind: "number"; readonly value: number } | { readonly kind: Sign | "unknown" });

const SPELLINGS: readonly (readonly [Sign, RegExp])[] = [
  ["+", /[+＋﹢➕]/u],
  ["-", /[\p{Dash}➖˗]/u],
  ["*", /[xXｘＸ*＊×·⋅∙•・∗✕✖⨯]/u],
  ["/", /[/／÷:：∕⁄∶➗]/u],
  // Low quotation marks count as opening punctuation in Unicode, but are not brackets.
  ["(", /(?![‚„])\p{Open_Punctuation}/u],
  [")", /\p{Close_Punctuation}/u],
  ["=", /[=＝]/u],
];

// Spaces and invisible marks fall between matches. Only digits are folded to ASCII: normalising the whole
// text would turn 2² into 22.
const TOKEN = /(?<digits>[0-9０-９]+)|[^\s\p{Default_Ignorable_Code_Point}]/gu;

export function tokenise(text: string): Token[] {
  return Array.from(text.matchAll(TOKEN), (match): Token => {
    const span = { at: match.index, length: match[0].length };
    if (match.groups?.digits) return { ...span, kind: "number", value: Number(match[0].normalize("NFKC")) };
    return { ...span, kind: SPELLINGS.find(([, spelling]) => spelling.test(match[0]))?.[0] ?? "unknown" };
  });
}
