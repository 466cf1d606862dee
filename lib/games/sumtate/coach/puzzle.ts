import { sum } from "@/lib/math/lists";
import { type Counts, countOf, DIGITS, SQUARES, takesOf, without } from "../tiles";

/** The take with the fewest tiles after which the rest of the targets can clear the board, if there is one. */
export function clearingTake(counts: Counts, [target, ...coming]: readonly number[]): number[] | null {
  if (target === undefined) return null;
  // The tiles that are left fix how much has been made, so a dead end is known by its counts alone.
  const deadEnds = new Set<number>();

  /** One tile at a time, with `need` still to make before the target at `turn`. */
  function clears(left: number[], key: number, need: number, turn: number): boolean {
    if (need === 0) {
      const next = coming[turn];
      return next === undefined ? sum(left) === 0 : clears(left, key, next, turn + 1);
    }
    if (deadEnds.has(key)) return false;
    for (const { digit, place, stride } of PLACES) {
      const count = countOf(left, digit);
      if (count === 0 || digit > need) continue;
      left[place] = count - 1;
      const cleared = clears(left, key + stride, need - digit, turn);
      left[place] = count;
      if (cleared) return true;
    }
    deadEnds.add(key);
    return false;
  }

  return takesOf(counts, target).find((take) => clears([...without(counts, take)], keyOf(take), 0, 0)) ?? null;
}

/** Large numbers are the hardest to place, so they are tried first. */
const PLACES = DIGITS.map((digit, place) => ({ digit, place, stride: (SQUARES + 1) ** place })).reverse();

function keyOf(taken: readonly number[]): number {
  return sum(PLACES.map(({ digit, stride }) => taken.filter((number) => number === digit).length * stride));
}
