/** A card with a target, as a teacher's reports name it. */
import type { TargetCard } from "@/lib/games/tasks";
import { listed } from "@/lib/platform/language/lists";
import { wordsOf } from "@/lib/platform/language/words";

const WORDS = wordsOf("reportedCard");

/** "15 from 10, 2, 13, 6, 4" */
export function cardWords({ numbers, target }: TargetCard): string {
  return WORDS.card({ target, numbers: listed(numbers, "comma") });
}

/** "Make 15 from 10, 2, 13, 6, 4" */
export function makeCardWords({ numbers, target }: TargetCard): string {
  return WORDS.make({ target, numbers: listed(numbers, "comma") });
}
