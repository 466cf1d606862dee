/** What several reports say of pupils and their mistakes. */
import type { MistakeName } from "@/lib/learning/mistakes/habits";
import { listed } from "@/lib/platform/language/lists";
import { wordsOf } from "@/lib/platform/language/words";

const WORDS = wordsOf("reportNotes");
const MISTAKE_WORDS = wordsOf("namedMistakes");

/** "3 pupils drop the carry." It names nobody. */
export function mistakeSentence(name: MistakeName, count: number): string {
  return WORDS.sentence({ title: MISTAKE_WORDS[name].ofPupils({ count }) });
}

const MOST_NAMES = 8;

/** "Ben D., Finn D.", or the first few "and 3 more". A line never breaks before an initial. */
export function someNames(names: readonly string[]): string {
  const whole = names.map((name) => name.replaceAll(" ", "\u00a0"));
  const count = whole.length - MOST_NAMES;
  return count > 1
    ? WORDS.namesAndMore({ names: listed(whole.slice(0, MOST_NAMES), "comma"), count })
    : listed(whole, "comma");
}
