import type { ReactNode } from "react";
import { lettering } from "./words";

/** The width of a digit, as a share of the type's size. */
const DIGIT = 0.6;

function partsOf(text: string): { before: string; top: string; bottom: string; after: string } | null {
  const [, before = "", top, bottom = "", after = ""] = /^(\D*)(\d+)\/(\d+)(\D*)$/.exec(text) ?? [];
  return top === undefined ? null : { before, top, bottom, after };
}

/** About how wide `Stacked` draws a text, as a multiple of the type's size. */
export function widthOf(text: string): number {
  const parts = partsOf(text);
  if (!parts) return text.replace(/[()]/g, "").length * DIGIT + (text.match(/[()]/g)?.length ?? 0) * 0.3;
  return Math.max(parts.top.length, parts.bottom.length) * DIGIT + 2 * widthOf(parts.before);
}

interface StackedProps {
  readonly x: number;
  readonly y: number;
  readonly size: number;
  readonly children: string;
}

/** A number or a sign in an SVG, centred on a point. A fraction is stacked. */
export function Stacked({ x, y, size, children: text }: StackedProps): ReactNode {
  const parts = partsOf(text);
  const half = parts ? (Math.max(parts.top.length, parts.bottom.length) * DIGIT * size) / 2 : 0;
  const line = y + size * 0.35;
  return (
    <g direction="ltr" fontSize={size} textAnchor="middle">
      {parts ? (
        <>
          <text x={x - half} y={line} textAnchor="end">
            {parts.before}
          </text>
          <text x={x} y={y - size * 0.16} fontSize={size * 0.75}>
            {lettering(parts.top)}
          </text>
          <rect x={x - half} y={y - size * 0.04} width={2 * half} height={size * 0.08} />
          <text x={x} y={y + size * 0.7} fontSize={size * 0.75}>
            {lettering(parts.bottom)}
          </text>
          <text x={x + half} y={line} textAnchor="start">
            {parts.after}
          </text>
        </>
      ) : (
        <text x={x} y={line}>
          {lettering(text)}
        </text>
      )}
    </g>
  );
}
