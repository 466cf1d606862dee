import type { ReactNode } from "react";
import type { TenFrames } from "@/lib/learning/pictures/drawings";
import { Counter, Moves, Sheet } from "./sheet";
import { DRAWING_WORDS as WORDS } from "./words";

const [CELL, GAP, MARGIN] = [52, 16, 12];

const topOf = (frame: number): number => 3 + frame * (2 * CELL + GAP);

function describeFrame(first: number, second: number): string {
  if (first + second === 0) return WORDS.emptyFrame;
  if (first > 0 && second > 0) return WORDS.frameWithMore({ count: first, more: second });
  return WORDS.frame({ count: first + second });
}

export function TenFramesDrawing({ frames, counters, note }: TenFrames): ReactNode {
  const each = Array.from({ length: frames }, (_, frame) => frame);
  const description = each.flatMap((frame) => {
    const inside = counters.filter(({ place }) => Math.floor(place / 10) === frame);
    const first = inside.filter(({ tone }) => tone === "first").length;
    const taken = inside.filter((counter) => counter.taken).length;
    return [describeFrame(first, inside.length - first), ...(taken > 0 ? [WORDS.crossedOut({ count: taken })] : [])];
  });
  const walls = [1, 2, 3, 4].map((column) => `M${column * CELL} 0v${2 * CELL}`).join("");
  return (
    <Sheet
      width={5 * CELL + 2 * MARGIN}
      height={topOf(frames) - GAP + 3}
      description={description.join(" ")}
      note={note}
    >
      {each.map((frame) => (
        <g key={frame} transform={`translate(${MARGIN} ${topOf(frame)})`}>
          <rect width={5 * CELL} height={2 * CELL} rx={10} strokeWidth={3} className="fill-surface stroke-ink" />
          <path d={`${walls}M0 ${CELL}h${5 * CELL}`} strokeWidth={1.5} className="stroke-ink" />
        </g>
      ))}
      {counters.map(({ place, ...piece }, at) => (
        <Moves
          key={at}
          x={MARGIN + ((place % 5) + 0.5) * CELL}
          y={topOf(Math.floor(place / 10)) + (place % 10 < 5 ? 0.5 : 1.5) * CELL}
          turn={place % 10}
        >
          <Counter {...piece} size={38} />
        </Moves>
      ))}
    </Sheet>
  );
}
