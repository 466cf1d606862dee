import type { ReactNode } from "react";
import type { Bars } from "@/lib/learning/pictures/total";
import { sum } from "@/lib/math/lists";
import { Stacked } from "./stacked";
import { DRAWING_WORDS as WORDS } from "./words";

const [WIDTH, HEIGHT, WIDEST_SQUARE] = [300, 40, 34];
/** The top of each row of bars. */
const [TARGET, LAID, WAITING] = [36, 80, 168];

/** A bar waits below until it is laid, and then slides up under the target. */
export function BarsDrawing({ target, bars, laid, gap }: Bars): ReactNode {
  const across = Math.max(target, sum(bars));
  const unit = Math.min(WIDEST_SQUARE, WIDTH / across);
  const reached = sum(bars.slice(0, laid));
  const label = [
    WORDS.target({ target }),
    laid > 0 && WORDS.barsLaid({ numbers: bars.slice(0, laid).join(" + ") }),
    reached > target && WORDS.barsOver,
    gap && WORDS.barsGap,
  ];
  return (
    <svg
      role="img"
      direction="ltr"
      aria-label={label.filter(Boolean).join(" ")}
      viewBox={`${(across * unit - WIDTH) / 2 - 10} 0 ${WIDTH + 20} 242`}
      strokeLinejoin="round"
      className="size-full fill-ink"
    >
      <g data-bar="target" transform={`translate(0 ${TARGET})`}>
        <Squares count={target} unit={unit} fill={() => "fill-surface"} />
        <Stacked x={(target * unit) / 2} y={-18} size={26}>{`${target}`}</Stacked>
      </g>
      {gap && (
        <g data-bar="gap" transform={`translate(${reached * unit} ${LAID})`} strokeDasharray="4 4">
          <Squares count={target - reached} unit={unit} fill={() => "fill-none"} />
          <Stacked x={((target - reached) * unit) / 2} y={HEIGHT + 18} size={26}>
            {gap === "given" ? `${target - reached}` : "?"}
          </Stacked>
        </g>
      )}
      {bars.map((length, at) => {
        const from = sum(bars.slice(0, at));
        const own = at % 2 === 0 ? "fill-yellow" : "fill-shading";
        return (
          <g
            key={at}
            data-bar={at < laid ? "laid" : "waiting"}
            style={{ transform: `translate(${from * unit}px, ${at < laid ? LAID : WAITING}px)` }}
            className="duration-500 motion-safe:transition-transform"
          >
            <Squares
              count={length}
              unit={unit}
              fill={(square) => (at < laid && from + square >= target ? "fill-bad" : own)}
            />
            <Stacked x={(length * unit) / 2} y={HEIGHT + 18} size={26}>{`${length}`}</Stacked>
          </g>
        );
      })}
      <path
        d={`M${target * unit} ${TARGET - 14}V${LAID + HEIGHT + 4}`}
        strokeWidth={4}
        strokeLinecap="round"
        className="stroke-accent"
      />
    </svg>
  );
}

interface SquaresProps {
  readonly count: number;
  readonly unit: number;
  readonly fill: (square: number) => string;
}

function Squares({ count, unit, fill }: SquaresProps): ReactNode {
  return (
    <g className="stroke-ink">
      {Array.from({ length: count }, (_, square) => (
        <rect key={square} data-square="" x={square * unit} width={unit} height={HEIGHT} className={fill(square)} />
      ))}
      <rect width={count * unit} height={HEIGHT} strokeWidth={2.5} className="fill-none" />
    </g>
  );
}
