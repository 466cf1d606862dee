/** What every drawing is made of. Lengths are in a sheet's own units, which are about a pixel on a phone. */

import type { ComponentProps, ReactNode } from "react";
import type { Movable } from "@/lib/learning/pictures/drawings";
import { sum } from "@/lib/math/lists";
import { classNames } from "@/lib/ui/class-names";
import { lettering } from "./words";

export const TONES: Readonly<Record<Movable["tone"], string>> = { first: "fill-accent/50", second: "fill-yellow" };

export const APPEARS = "motion-safe:animate-appear";

/** The room that a sheet keeps for its note, at every step, so that the drawing stays still when one comes. */
const NOTE_HEIGHT = 42;

interface SheetProps {
  readonly width: number;
  readonly height: number;
  /** What a screen reader hears. It tells as much as can be seen, and no more. */
  readonly description: string;
  /** A line of arithmetic underneath. Null where no step has one. */
  readonly note: string | undefined | null;
  readonly children: ReactNode;
}

/** As large as its container allows. */
export function Sheet({ width, height, description, note, children }: SheetProps): ReactNode {
  return (
    <svg
      role="img"
      direction="ltr"
      aria-label={note ? `${description} ${lettering(note)}` : description}
      viewBox={`0 0 ${width} ${height + (note === null ? 0 : NOTE_HEIGHT)}`}
      strokeWidth={2}
      strokeLinecap="round"
      strokeLinejoin="round"
      className="size-full select-none"
    >
      {children}
      {note && (
        <Label key={note} x={width / 2} y={height + 24} size={Math.min(26, (1.9 * width) / note.length)}>
          {note}
        </Label>
      )}
    </svg>
  );
}

interface LabelProps extends ComponentProps<"text"> {
  readonly size?: number;
  readonly children: string | number;
}

/** Centred on its place, unless given a `textAnchor`. */
export function Label({ size = 20, className = "fill-ink", children, ...text }: LabelProps): ReactNode {
  return (
    <text textAnchor="middle" dy="0.35em" fontSize={size} className={classNames(APPEARS, className)} {...text}>
      {lettering(children)}
    </text>
  );
}

interface MovesProps {
  readonly x: number;
  readonly y: number;
  /** Its turn among the pieces that move together, so that they can be counted as they go. */
  readonly turn?: number;
  readonly children: ReactNode;
}

/** Travels to its new place when that changes. */
export function Moves({ x, y, turn = 0, children }: MovesProps): ReactNode {
  return (
    <g
      style={{ transform: `translate(${x}px, ${y}px)`, transitionDelay: `${turn * 50}ms` }}
      className={classNames(APPEARS, "ease-in-out motion-safe:transition-transform motion-safe:duration-700")}
    >
      {children}
    </g>
  );
}

interface CounterProps extends Movable {
  readonly size: number;
  readonly square?: boolean;
}

/** A counter or a cube, round the origin. The second tone has a spot too, so that colour is not all that tells it. */
export function Counter({ tone, taken, size, square }: CounterProps): ReactNode {
  const [half, arm] = [size / 2, size * (square ? 0.3 : 0.24)];
  return (
    <>
      <rect
        x={-half}
        y={-half}
        width={size}
        height={size}
        rx={square ? size / 7 : half}
        strokeWidth={Math.min(2.5, size / 11)}
        className={classNames("stroke-edge motion-safe:transition-opacity", TONES[tone], taken && "opacity-25")}
      />
      {tone === "second" && !taken && <circle r={size / 11} className="fill-on-yellow/45" />}
      {taken && (
        <path
          d={`M${-arm} ${-arm}L${arm} ${arm}M${arm} ${-arm}L${-arm} ${arm}`}
          strokeWidth={size / 11}
          className={classNames("stroke-bad", APPEARS)}
        />
      )}
    </>
  );
}

interface HopProps {
  readonly from: number;
  readonly to: number;
  readonly y: number;
  readonly rise: number;
}

/** An arrow that arches from one place to another on the same level. */
export function Hop({ from, to, y, rise }: HopProps): ReactNode {
  const lean = (to - from) / 5;
  const landing = (Math.atan2(rise * 1.33, lean) * 180) / Math.PI;
  return (
    <g fill="none" strokeWidth={2.5} className="stroke-ink">
      <path d={`M${from} ${y}C${from + lean} ${y - rise * 1.33} ${to - lean} ${y - rise * 1.33} ${to} ${y}`} />
      <path d="M-5 -4L0 0L-5 4" transform={`translate(${to} ${y}) rotate(${landing - Math.sign(lean) * 8})`} />
    </g>
  );
}

/** Stands where the answer belongs. */
export function Unknown({ x, y }: { readonly x: number; readonly y: number }): ReactNode {
  return (
    <g className={APPEARS}>
      <rect
        x={x - 14}
        y={y - 14}
        width={28}
        height={28}
        rx={8}
        strokeDasharray="4 4"
        className="fill-surface stroke-soft"
      />
      <Label x={x} y={y}>
        ?
      </Label>
    </g>
  );
}

/** Larger parts are drawn larger, but never so much that a small one has no room for its number. */
export function spread(
  lengths: readonly number[],
  from: number,
  room: number,
): { length: number; at: number; size: number }[] {
  const sizes = lengths.map((length) => room * (0.6 / lengths.length + (0.4 * length) / sum(lengths)));
  return lengths.map((length, part) => ({ length, at: from + sum(sizes.slice(0, part)), size: sizes[part] ?? 0 }));
}
