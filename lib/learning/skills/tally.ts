/** Counting tries. What a player knows is for the learner model to say. */

import { groupBy } from "@/lib/math/lists";
import type { Reading } from "../evidence";
import type { Shows } from "./evidence-of";

/** Each answer is in just one of `tries`, `onScreen` and `helped`. */
export interface Tally {
  /** The player's own first tries, and how many of those were right. */
  readonly tries: number;
  readonly right: number;
  readonly onScreen: number;
  readonly helped: number;
}

export const NO_TRIES: Tally = { tries: 0, right: 0, onScreen: 0, helped: 0 };

export function tallyOf(all: readonly Pick<Reading, "shows">[]): Tally {
  const count = (wanted: Shows): number => all.filter(({ shows }) => shows === wanted).length;
  const right = count("hit");
  return { tries: right + count("miss"), right, onScreen: count("on-screen"), helped: count("helped") };
}

/** The groups that share a key, largest first. */
export function commonest<Each>(all: readonly Each[], keyOf: (each: Each) => string): [Each, ...Each[]][] {
  // A group exists only because something is in it.
  const groups = [...groupBy(all, keyOf).values()] as [Each, ...Each[]][];
  return groups.sort((a, b) => b.length - a.length);
}
