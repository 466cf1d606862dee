import { isolated, maths } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";

/** What is written on the drawings, and what a screen reader hears of them. */
export const DRAWING_WORDS = wordsOf("drawings");

/** A drawing holds numbers and sums as they are stored, and words as they are shown. Each keeps its own direction. */
export function lettering(text: string | number): string {
  return typeof text === "string" && /\p{L}/u.test(text) ? isolated(text) : maths(text);
}
