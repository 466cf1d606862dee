/** What a lesson draws, and short ways to write each. Most are the drawings that explain a wrong answer. */
import type { Card, Kind } from "@/lib/games/fraction-card";
import type {
  Area,
  Band,
  Blocks,
  DotArray,
  Drawing,
  NumberLine,
  TenFrames,
  Working,
} from "@/lib/learning/pictures/drawings";
import { type Boxes, orderPicture } from "@/lib/learning/pictures/order";
import type { Picture } from "@/lib/learning/pictures/picture";
import { readEquation } from "@/lib/math/read";

export type Figure = Drawing | Boxes | Strips | FractionCard | HundredSquare | Tiles;

/** Wholes of one size, one under another. A strip with no name leaves it for the child to find. */
export interface Strips {
  readonly kind: "strips";
  readonly strips: readonly { readonly cut: Kind; readonly name?: string }[];
}

interface FractionCard {
  readonly kind: "fraction-card";
  readonly card: Card;
}

interface HundredSquare {
  readonly kind: "hundred-square";
  readonly card: Card;
}

/** A monster's number, and the tiles to make it from. */
export interface Tiles {
  readonly kind: "tiles";
  readonly target: number;
  readonly numbers: readonly number[];
  /** The numbers that are being talked about. */
  readonly lit: readonly number[];
}

/** A bar in that many parts, which are not equal, with one shaded. */
export type Uneven = `uneven:1/${number}`;

type Counters = TenFrames["counters"];

const run =
  (tone: "first" | "second", taken: boolean) =>
  (count: number, from: number): Counters =>
    Array.from({ length: count }, (_, at) => ({ place: from + at, tone, taken }));

/** So many counters, from that place on. The second frame begins at 10. */
export const plain = run("first", false);
export const yellow = run("second", false);
export const crossed = run("first", true);
export const crossedYellow = run("second", true);

export function frame(...runs: Counters[]): TenFrames {
  return { kind: "ten-frames", frames: 1, counters: runs.flat() };
}

export function frames(...runs: Counters[]): TenFrames {
  return { ...frame(...runs), frames: 2 };
}

/** Jumps of one. The numbers after the start are blank, until it has `landed`. */
export function hops(start: number, count: number, landed = false): NumberLine {
  const shows = (number: number): "number" | "question" | "nothing" =>
    landed || number <= start ? "number" : number === start + count ? "question" : "nothing";
  return {
    kind: "number-line",
    start,
    marks: Array.from({ length: 6 }, (_, at) => start - 2 + at).map((number) => ({ number, shows: shows(number) })),
    jumps: Array.from({ length: count }, (_, at) => ({ to: start + at + 1, label: at + 1 })),
  };
}

/** One step of a picture, or its end. */
export function stageOf<Drawn>(picture: Picture<Drawn>, at: number | "end"): Drawn {
  const step = at === "end" ? picture.end : picture.steps[at];
  if (!step) throw new RangeError(`The picture has no step ${at}.`);
  return step.drawing;
}

/** The same blocks, without the count that would give the answer away. */
export function uncounted(drawing: Figure): Figure {
  return drawing.kind === "blocks" ? { ...drawing, counted: false } : drawing;
}

export function rods(count: number, counted: boolean): Blocks {
  const cubes = plain(10 * count, 0).map((cube) => ({
    ...cube,
    rod: Math.floor(cube.place / 10),
    place: cube.place % 10,
  }));
  return { kind: "blocks", rods: count, cubes, swap: null, counted };
}

type Rows = number | readonly [rows: number, label: string];

/** Rows of dots, and under them any that are added or, below zero, taken away. */
export function dots(columns: number, upper: Rows, lower?: Rows): DotArray {
  const bands = [upper, ...(lower === undefined ? [] : [lower])].map((band, at): Band => {
    const [rows, label] = typeof band === "number" ? [band, undefined] : band;
    return { rows: Math.abs(rows), look: rows < 0 ? "taken" : at === 0 ? "first" : "second", label };
  });
  const count = (some: readonly Band[]): number => some.reduce((total, { rows }) => total + rows, 0);
  return {
    kind: "array",
    columns,
    rows: count(bands),
    bands,
    side: count(bands.filter(({ look }) => look !== "taken")),
  };
}

export function area(widths: readonly number[], height: number, areasShown: number): Area {
  return { kind: "area", widths, heights: [height], widthsShown: widths.length, areasShown };
}

export function noted<Noted extends TenFrames | DotArray>(drawing: Noted, note: string): Noted {
  return { ...drawing, note };
}

/** All that is left once the picture has faded: a fact to lean on, or the idea in a few short lines. */
export function reminder(text: string): Working {
  return { kind: "working", lines: text.split("\n") };
}

/** An expression with a box round what is done first, or worked to its end. */
export function boxed(text: string, at: 0 | 1 | "end"): Boxes {
  const reading = readEquation(text);
  if (!reading.ok) throw new RangeError(`${text} cannot be read.`);
  return stageOf(orderPicture(reading.expression), at);
}

export function strips(...each: (Kind | readonly [cut: Kind, name: string])[]): Strips {
  return {
    kind: "strips",
    strips: each.map((one) => (typeof one === "string" ? { cut: one } : { cut: one[0], name: one[1] })),
  };
}

export const shown = (card: Card): Figure => ({ kind: "fraction-card", card });

export const hundred = (card: Card): Figure => ({ kind: "hundred-square", card });

export function tiles({ numbers, target }: Pick<Tiles, "numbers" | "target">, ...lit: number[]): Tiles {
  return { kind: "tiles", numbers, target, lit };
}
