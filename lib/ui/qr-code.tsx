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
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  return (
    <svg
      role="img"
      aria-label={label}
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      className={className}
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={squares} fill="#000" />
    </svg>
  );
}
