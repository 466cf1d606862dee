/** What each kind of drawing holds. None has a size or a colour: `lib/play/pictures` lays them out. */

export type Drawing = TenFrames | NumberLine | Blocks | DotArray | Area | Sharing | Working;

/** A drawing's counters and cubes keep their order from step to step, so that one whose place changes can be seen to move. */
export interface Movable {
  /** The second tone marks what is added, or what has just been swapped in. */
  readonly tone: "first" | "second";
  /** It is still drawn, but crossed out. */
  readonly taken: boolean;
}

interface Noted {
  /** A line of arithmetic under the drawing. A question mark stands for the answer. */
  readonly note?: string;
}

export interface TenFrames extends Noted {
  readonly kind: "ten-frames";
  readonly frames: 1 | 2;
  /** Places 0 to 9 are in the first frame, and 10 to 19 in the second. */
  readonly counters: readonly (Movable & { readonly place: number })[];
}

export interface NumberLine extends Noted {
  readonly kind: "number-line";
  /** In rising order. A mark shows its number, a question mark or nothing. */
  readonly marks: readonly { readonly number: number; readonly shows: "number" | "question" | "nothing" }[];
  readonly start: number;
  /** Each begins where the last one landed. Its label is its count, or its length, or null where that is the answer. */
  readonly jumps: readonly { readonly to: number; readonly label: number | null }[];
}

export interface Cube extends Movable {
  /** Which rod of ten it is in. Null for a loose one. */
  readonly rod: number | null;
  /** In its rod, or among the loose ones, which lie in rows of five. */
  readonly place: number;
}

/** Tens and ones. */
export interface Blocks extends Noted {
  readonly kind: "blocks";
  /** The most rods that any step has. */
  readonly rods: number;
  readonly cubes: readonly Cube[];
  /** The rod that has just been made of the first ten loose places, or broken into them. */
  readonly swap: { readonly rod: number; readonly into: "ten" | "ones" } | null;
  /** Whether it says how many tens and ones there are. It does not where that is the answer. */
  readonly counted: boolean;
}

/** Rows of dots, in bands from the top. */
export interface DotArray extends Noted {
  readonly kind: "array";
  readonly columns: number;
  /** The most rows that any step has. */
  readonly rows: number;
  readonly bands: readonly Band[];
  /** The number of rows that is written down the side. Null where that is the answer. */
  readonly side: number | null;
}

export interface Band {
  readonly rows: number;
  /** A covered band shows how many dots it holds, and not its rows. */
  readonly look: Movable["tone"] | "taken" | "covered";
  readonly label?: string;
}

/** A rectangle cut into parts, and not to scale. */
export interface Area extends Noted {
  readonly kind: "area";
  readonly widths: readonly number[];
  readonly heights: readonly number[];
  /** How many of the widths are written, from the left, and how many of the parts' areas, row by row. */
  readonly widthsShown: number;
  readonly areasShown: number;
}

/** Bars that do not share out whole. */
export interface Sharing extends Noted {
  readonly kind: "sharing";
  readonly bars: number;
  readonly people: number;
  /** Each bar is cut into a part for each person, and then one person's parts are gathered. */
  readonly stage: "whole" | "cut" | "gathered";
}

/** Lines of arithmetic, one under another. The last is the newest. */
export interface Working {
  readonly kind: "working";
  readonly lines: readonly string[];
}
