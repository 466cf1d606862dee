export const SIDE = 6;
export const SQUARES = SIDE * SIDE;
export const TILE = { least: 2, most: 9 } as const;
export const TARGET = { least: 2, most: 19 } as const;

function range({ least, most }: { readonly least: number; readonly most: number }): number[] {
  return Array.from({ length: most - least + 1 }, (_, step) => least + step);
}

export const DIGITS: readonly number[] = range(TILE);
export const TARGETS: readonly number[] = range(TARGET);

/** Row by row. A number keeps its square, and a square that has been taken is null. */
export type Board = readonly (number | null)[];

/** How many 2s, 3s … 9s there are. Where they lie makes no difference to play. */
export type Counts = readonly number[];

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

export function countsOf(board: Board): Counts {
  return DIGITS.map((digit) => board.filter((tile) => tile === digit).length);
}

export function countOf(counts: Counts, digit: number): number {
  return counts[digit - TILE.least] ?? 0;
}

export function without(counts: Counts, numbers: readonly number[]): Counts {
  return DIGITS.map((digit) => countOf(counts, digit) - numbers.filter((number) => number === digit).length);
}

/** Every way to make the target: the fewest tiles first, then those with the larger numbers. Each runs downwards. */
export function takesOf(counts: Counts, target: number): number[][] {
  function from(digit: number, need: number): number[][] {
    if (need === 0) return [[]];
    if (digit < TILE.least) return [];
    const takes: number[][] = [];
    for (let used = Math.min(countOf(counts, digit), Math.floor(need / digit)); used >= 0; used -= 1) {
      for (const rest of from(digit - 1, need - used * digit)) takes.push([...Array(used).fill(digit), ...rest]);
    }
    return takes;
  }
  return from(TILE.most, target).sort((a, b) => a.length - b.length);
}

/** The takes that tie for the fewest tiles. */
export function shortestTakes(counts: Counts, target: number): number[][] {
  const takes = takesOf(counts, target);
  return takes.filter((take) => take.length === takes[0]?.length);
}

export function targetsWithin(board: Board): number[] {
  // Bit n is set when some of the tiles add up to n.
  const sums = board.reduce<number>((made, tile) => made | (made << (tile ?? 0)), 1);
  return TARGETS.filter((target) => (sums >> target) & 1);
}

/** Leaves out any square that is blank, or off the board. */
export function numbersAt(board: Board, squares: readonly number[]): number[] {
  return squares.flatMap((square) => board[square] ?? []);
}

/** A square for each of the numbers, the first that has it. Leaves out any number that is not there. */
export function squaresOf(board: Board, numbers: readonly number[]): number[] {
  const squares: number[] = [];
  for (const number of numbers) {
    const square = board.findIndex((tile, place) => tile === number && !squares.includes(place));
    if (square >= 0) squares.push(square);
  }
  return squares;
}
