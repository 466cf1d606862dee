import { LEAST_SIZE, SIZES } from "@/lib/games/adsumudi/card";
import type { Level } from "@/lib/games/level";
import { listed } from "@/lib/platform/language/lists";
import { wordsOf } from "@/lib/platform/language/words";

const WORDS = wordsOf("adsumudiSizes");

/** How many numbers a level asks for, in a character or two. */
export function levelCount(level: Level): string {
  return level === "monstrous" ? WORDS.allFive : WORDS.orMore({ count: LEAST_SIZE[level] });
}

/** "two, three or five", for a message's `wanted`. Small counts read better as words beside a card's own numbers. */
export function wantedSizes(sizes: readonly number[]): string {
  return listed(
    SIZES.filter((size) => sizes.includes(size)).map((size) => WORDS.wanted[size]),
    "or",
  );
}
