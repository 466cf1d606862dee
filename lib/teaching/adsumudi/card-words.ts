import type { Card } from "@/lib/games/adsumudi/card";
import { listed } from "@/lib/platform/language/lists";
import { wordsOf } from "@/lib/platform/language/words";

const WORDS = wordsOf("reportedCard");

/** "15 from 10, 2, 13, 6, 4" */
export function cardWords({ numbers, target }: Card): string {
  return WORDS.card({ target, numbers: listed(numbers, "comma") });
}
