import type { ReactNode } from "react";
import { type Card, decimalOn, faceOf, fractionOf } from "@/lib/games/fraction-card";
import { maths } from "@/lib/platform/language/notation";
import { cut, type Polygon } from "./shapes";

/** The drawing's units in half a shape's width. */
const RADIUS = 38;

/** What is printed on a fraction card, for an SVG whose text is centred. It is 100 across, round the origin. */
export function CardMarks({ card }: { readonly card: Card }): ReactNode {
  const face = faceOf(card);
  const { shaded, parts } = fractionOf(card);
  if (face === "decimal") {
    const size = parts > 100 ? 31 : 38;
    return (
      <text y={size * 0.35} fontSize={size}>
        {maths(decimalOn(card))}
      </text>
    );
  }
  if (face === "numeral") {
    const width = 16 + 18 * `${parts}`.length;
    return (
      <g fontSize={38}>
        <text y={-9}>{maths(shaded)}</text>
        <rect x={-width / 2} y={-2} width={width} height={4} rx={2} />
        <text y={36}>{maths(parts)}</text>
      </g>
    );
  }
  return (
    <g className="stroke-ink" strokeWidth={2.6} strokeLinejoin="round">
      {cut(face, parts).map((part, index) => (
        <polygon
          key={index}
          points={pointsOf(part)}
          className={index < shaded ? "fill-shading print:fill-ink/35" : "fill-none"}
        />
      ))}
    </g>
  );
}

/** Rounded, so that every JavaScript engine writes the same text. */
function pointsOf(part: Polygon): string {
  return part.map((point) => point.map((length) => Math.round(length * RADIUS * 100) / 100).join()).join(" ");
}
