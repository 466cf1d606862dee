import { LEAST_SIZE } from "@/lib/games/adsumudi/card";
import type { Level } from "@/lib/games/level";
import { listed } from "@/lib/platform/language/lists";

/** How many numbers a level asks for, in a character or two. */
export function levelCount(level: Level): string {
  return level === "monstrous" ? "all 5" : `${LEAST_SIZE[level]}+`;
}

/** Small counts read better as words beside a card's own numbers. */
function countWord(count: number): string {
  return ["no", "one", "two", "three", "four", "five"][count] ?? `${count}`;
}

/** "two, three or five numbers". */
export function sizeWords(sizes: readonly number[]): string {
  return `${listed(sizes.map(countWord), "or")} numbers`;
}

/** "one step", "three more numbers". */
export function counted(count: number, noun: string): string {
  return `${countWord(count)} ${noun}${count === 1 ? "" : "s"}`;
}
