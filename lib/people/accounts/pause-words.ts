/** Why someone must wait before another try, and for how long. It can be imported in a browser. */
import { wordsOf } from "@/lib/platform/language/words";

const WORDS = wordsOf("pauses");

export type PauseCause = keyof typeof WORDS.causes;

export function pauseInWords(cause: PauseCause, seconds: number): string {
  const wait = seconds < 90 ? WORDS.seconds({ seconds }) : WORDS.minutes({ minutes: Math.ceil(seconds / 60) });
  return `${WORDS.causes[cause]} ${wait}`;
}
