import type { ReactNode } from "react";
import type { BoxedLine, Boxes } from "@/lib/learning/pictures/order";
import { sum } from "@/lib/math/lists";
import { Stacked, widthOf } from "./stacked";
import { DRAWING_WORDS as WORDS } from "./words";

const [SIZE, SPACE, LINE, BOX] = [32, 18, 76, 52];

/** Where a mark begins and ends. Every line is centred on 0. */
function spanOf({ marks }: BoxedLine, at: number): readonly [number, number] {
  const widths = marks.map((mark) => widthOf(mark) * SIZE + (/^[()]$/.test(mark) ? SPACE / 2 : SPACE));
  const from = sum(widths.slice(0, at)) - sum(widths) / 2;
  return [from, from + (widths[at] ?? 0)];
}

/** Each box has a funnel down to what it comes to. */
export function BoxesDrawing({ lines, shown, boxed }: Boxes): ReactNode {
  const half = Math.max(110, ...lines.map((line) => -spanOf(line, 0)[0])) + 8;
  const said = lines.slice(0, shown).map(({ marks, box }, row) => {
    const inBox = box && row < boxed ? marks.slice(box[0], box[1] + 1).join(" ") : null;
    return inBox ? WORDS.boxedLine({ line: marks.join(" "), boxed: inBox }) : WORDS.line({ line: marks.join(" ") });
  });
  return (
    <svg
      role="img"
      direction="ltr"
      aria-label={said.join(" ")}
      viewBox={`${-half} ${-LINE / 2} ${2 * half} ${lines.length * LINE}`}
      className="size-full fill-ink"
    >
      {lines.slice(0, shown).map((line, row) => {
        const [y, above] = [row * LINE, lines[row - 1]];
        const box = row < boxed ? line.box : null;
        const isNewest = row === boxed - 1;
        return (
          <g key={row} data-line="" className="motion-safe:animate-rise">
            {above?.box && <Funnel from={boxOf(above, above.box)} to={spanOf(line, above.box[0])} y={y} />}
            {box && (
              <rect
                data-box=""
                x={boxOf(line, box)[0]}
                y={y - BOX / 2}
                width={boxOf(line, box)[1] - boxOf(line, box)[0]}
                height={BOX}
                rx={10}
                strokeWidth={isNewest ? 3 : 1.5}
                className={isNewest ? "fill-yellow stroke-ink" : "fill-surface stroke-soft"}
              />
            )}
            {line.marks.map((mark, at) => (
              <g key={at} className={isNewest && box && at >= box[0] && at <= box[1] ? "fill-on-yellow" : undefined}>
                <Stacked x={sum(spanOf(line, at)) / 2} y={y} size={SIZE}>
                  {mark}
                </Stacked>
              </g>
            ))}
          </g>
        );
      })}
    </svg>
  );
}

function boxOf(line: BoxedLine, [first, last]: readonly [number, number]): readonly [number, number] {
  return [spanOf(line, first)[0], spanOf(line, last)[1]];
}

function Funnel({ from, to, y }: Record<"from" | "to", readonly [number, number]> & { readonly y: number }): ReactNode {
  const [top, bottom] = [y - LINE + BOX / 2 + 2, y - BOX / 2 + 4];
  const points = `${from[0] + 8},${top} ${from[1] - 8},${top} ${to[1] - 6},${bottom} ${to[0] + 6},${bottom}`;
  return <polygon points={points} className="fill-accent/25" />;
}
