/** What the monster says at a step of a picture, in the reader's language. */
import type { Blanks, Caption } from "@/lib/learning/pictures/caption";
import type { Step } from "@/lib/learning/pictures/picture";
import { maths } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";

/** By this type, a code without a message, or a message with a blank that its code lacks, does not compile. */
type CaptionWords = { readonly [Code in keyof Blanks]: string | ((blanks: Caption<Code>) => string) };

const WORDS: CaptionWords = wordsOf("captions");

export function sentenceOf({ caption, followedBy }: Step<unknown>): string {
  return followedBy ? `${worded(caption)} ${worded(followedBy)}` : worded(caption);
}

function worded<Code extends keyof Blanks>(caption: Caption<Code>): string {
  const message: string | ((blanks: Caption<Code>) => string) = WORDS[caption.code];
  if (typeof message === "string") return message;
  // A message cannot tell a decimal from a name, such as a class's, until `maths` has written it.
  const decimals = Object.entries(caption).filter(([, blank]) => typeof blank === "string" && blank.includes("."));
  return message({ ...caption, ...Object.fromEntries(decimals.map(([name, blank]) => [name, maths(String(blank))])) });
}
