import type { ReactNode } from "react";
import { encode } from "uqr";

interface QrCodeProps {
  readonly text: string;
  /** For a screen reader. */
  readonly label: string;
  readonly className?: string;
}

/** Black on white in either theme, with the clear border that a camera needs. */
export function QrCode({ text, label, className }: QrCodeProps): ReactNode {
  const { size, data } = encode(text, { ecc: "M", border: 4 });
  // Each row is drawn as one line, a square thick, that skips the light squares.
  const lines = data.map((row, y) => {
    const runs = row.map(Number).join("").match(/0+|1+/g) ?? [];
    return `M0 ${y + 0.5}${runs.map((run) => (run.startsWith("1") ? `h${run.length}` : `m${run.length} 0`)).join("")}`;
  });
  return (
    <svg
      role="img"
      aria-label={label}
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      className={className}
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={lines.join("")} stroke="#000" />
    </svg>
  );
}
