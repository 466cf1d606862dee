import type { ComponentProps, CSSProperties, ReactNode } from "react";
import { maths } from "@/lib/platform/language/notation";
import { classNames } from "./class-names";
import { TONES, type Tone } from "./tone";

/** A tile is as wide as the CSS variable `--tile`, which its board sets: 3.5rem if nothing does. */
const SIZE = "size-[var(--tile,3.5rem)] shrink-0";
const SHAPES = { round: "rounded-full", square: "rounded-[26%]" } as const;

interface Look {
  readonly shape?: keyof typeof SHAPES;
  readonly tone?: Tone;
  /** How many digits wide the content is, so that it can shrink to fit. Plain text and numbers are counted. */
  readonly digits?: number;
}

function tileClasses({ shape = "round", tone = "plain" }: Look): string {
  return classNames(
    "piece inline-flex items-center justify-center whitespace-nowrap font-display font-semibold leading-none",
    SIZE,
    SHAPES[shape],
    TONES[tone],
  );
}

function fitText(content: ReactNode, digits: number | undefined): CSSProperties {
  const counted = typeof content === "string" || typeof content === "number" ? String(content).length : 2;
  return { fontSize: `calc(var(--tile, 3.5rem) * ${Math.min(0.48, 1.25 / (digits ?? counted)).toFixed(3)})` };
}

/** A plain number or sign is written as the reader writes it. */
function asShown(content: ReactNode): ReactNode {
  return typeof content === "string" || typeof content === "number" ? maths(content) : content;
}

/** A piece to look at. */
export function Tile({ shape, tone, digits, className, style, ...tile }: Look & ComponentProps<"span">): ReactNode {
  const fitted = { ...fitText(tile.children, digits), ...style };
  return (
    <span className={classNames(tileClasses({ shape, tone }), className)} style={fitted} {...tile}>
      {asShown(tile.children)}
    </span>
  );
}

/** A piece to tap. With `aria-pressed` it stays down and turns yellow. */
export function TileButton({
  shape,
  tone,
  digits,
  className,
  style,
  ...tile
}: Look & ComponentProps<"button">): ReactNode {
  const fitted = { ...fitText(tile.children, digits), ...style };
  const look = classNames(tileClasses({ shape, tone }), "pressable", className);
  return (
    <button type="button" className={look} style={fitted} {...tile}>
      {asShown(tile.children)}
    </button>
  );
}

/** The dashed outline that a piece leaves behind. */
export function TileGap({
  shape = "round",
  className,
  ...gap
}: Pick<Look, "shape"> & ComponentProps<"span">): ReactNode {
  const look = classNames("inline-block border-2 border-soft/45 border-dashed", SIZE, SHAPES[shape], className);
  return <span className={look} {...gap} />;
}
