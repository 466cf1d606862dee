/**
 * Naming pupils in an address by their places in the register, since thousands of ids would overflow it. Between commas
 * is a place, as in `17`, or a place and a letter for each six that follow, whose bits say which are meant: `17.F`.
 */
import { PAGE_ROWS } from "@/lib/platform/paging";

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const BITS = 6;
/** Across a wider gap, it is shorter to begin again. */
const WIDEST_GAP = 48;

export function printPositions(pupils: readonly { readonly position: number }[]): string {
  const positions = pupils.map(({ position }) => position);
  if (positions.length <= PAGE_ROWS) return positions.join();
  const runs: { first: number; last: number; sixes: number[] }[] = [];
  for (const position of new Set(positions.sort((a, b) => a - b))) {
    const run = runs.at(-1);
    if (!run || position - run.last > WIDEST_GAP) {
      runs.push({ first: position, last: position, sixes: [] });
      continue;
    }
    const after = position - run.first - 1;
    const six = Math.floor(after / BITS);
    run.sixes[six] = (run.sixes[six] ?? 0) | (1 << (after % BITS));
    run.last = position;
  }
  const letters = (sixes: readonly number[]): string => Array.from(sixes, (bits = 0) => LETTERS.charAt(bits)).join("");
  return runs.map(({ first, sixes }) => (sixes.length > 0 ? `${first}.${letters(sixes)}` : first)).join();
}

/** What cannot be read names nobody. */
export function readPositions(text: string): Set<number> {
  const positions = new Set<number>();
  for (const part of text.split(",")) {
    const [, first, letters = ""] = /^(\d{1,10})(?:\.([\w-]+))?$/.exec(part) ?? [];
    if (!first) continue;
    positions.add(Number(first));
    for (let after = 0; after < letters.length * BITS; after++) {
      const bits = LETTERS.indexOf(letters.charAt(Math.floor(after / BITS)));
      if (bits & (1 << (after % BITS))) positions.add(Number(first) + 1 + after);
    }
  }
  return positions;
}
