/**
 * The exact worth of every position that a Classic board can come to.
 *
 * Only the counts of each digit matter, so a position is a number in mixed radix, with a place for each digit, and
 * taking a tile always makes it smaller. There are at most 810,000. They are filled in from the empty board upwards.
 * Trying whole takes would be slow, so a take is built one tile at a time: the best way to make a sum is the best,
 * over each digit, of taking that tile and making the rest from the position without it.
 */

import { sum } from "@/lib/math/lists";
import { type Counts, countOf, DIGITS, TARGET, TARGETS } from "../tiles";

interface Place {
  readonly digit: number;
  readonly most: number;
  /** What one tile of this digit adds to a position's number. */
  readonly stride: number;
}

export interface Table {
  readonly places: readonly Place[];
  /** By position: the mean count of tiles that best play leaves behind, before the target is drawn. */
  readonly left: Float32Array;
}

/** A table is at most 3.3 MB. A server needs one for each room in which the strongest computer is playing. */
const MOST_KEPT = 32;
/** The most recently used is first. */
let kept: readonly Table[] = [];

/** The mean further score under best play. A board's table is worked out once, and serves all that follows from it. */
export function expectedScores(board: Counts): (position: Counts) => number {
  const used = keptFor(board) ?? workOut(board);
  keepTable(used);
  return (position) => {
    const index = sum(used.places.map(({ digit, stride }) => countOf(position, digit) * stride));
    return sum(position) - (used.left[index] ?? 0);
  };
}

/** Whether `expectedScores` would answer at once. */
export function hasTable(board: Counts): boolean {
  return keptFor(board) !== undefined;
}

/** It may have been worked out on another thread. */
export function keepTable(table: Table): void {
  kept = [table, ...kept.filter((other) => other !== table)].slice(0, MOST_KEPT);
}

function keptFor(board: Counts): Table | undefined {
  return kept.find(({ places }) => places.every(({ digit, most }) => countOf(board, digit) <= most));
}

/** A row holds, for each sum from 0 to 19, the least that is left after making it and playing on. */
const ROW = TARGET.most + 1;
const CANNOT = 1000;

export function workOut(board: Counts): Table {
  const places: Place[] = [];
  let positions = 1;
  for (const digit of [...DIGITS].sort((a, b) => countOf(board, a) - countOf(board, b))) {
    places.push({ digit, most: countOf(board, digit), stride: positions });
    positions *= countOf(board, digit) + 1;
  }
  const left = new Float32Array(positions);
  // No position looks back further than the longest stride, so the rows go round a ring of that length.
  const rows = new Float32Array(((places.at(-1)?.stride ?? 0) + 1) * ROW);
  const wheels = places.map((place) => ({ ...place, count: 0 }));

  let tiles = 0;
  for (let position = 0, row = 0; position < positions; position += 1, row = (row + ROW) % rows.length) {
    for (let made = 1; made < ROW; made += 1) rows[row + made] = CANNOT;
    for (const { digit, stride, count } of wheels) {
      if (count === 0) continue;
      const back = row - stride * ROW;
      const rest = (back < 0 ? back + rows.length : back) - digit;
      for (let made = digit; made < ROW; made += 1) {
        const value = rows[rest + made] ?? CANNOT;
        if (value < (rows[row + made] ?? CANNOT)) rows[row + made] = value;
      }
    }
    let total = 0;
    for (let target: number = TARGET.least; target < ROW; target += 1) {
      const value = rows[row + target] ?? CANNOT;
      total += value === CANNOT ? tiles : value;
    }
    left[position] = total / TARGETS.length;
    rows[row] = total / TARGETS.length;

    // The counts turn over like a mileage counter's wheels.
    for (const wheel of wheels) {
      const turn = wheel.count < wheel.most ? 1 : -wheel.count;
      wheel.count += turn;
      tiles += turn;
      if (turn === 1) break;
    }
  }
  return { places, left };
}
