import type { ReactNode } from "react";
import { type Card, fractionOf } from "@/lib/games/fraction-card";
import { hundredthsOf, MOST_PARTS, type Wholes, writtenCard } from "@/lib/learning/pictures/fractions";
import { maths } from "@/lib/platform/language/notation";
import { CardMarks } from "./card-marks";
import { Stacked } from "./stacked";
import { DRAWING_WORDS as WORDS } from "./words";

const STRIP = { left: 40, width: 240, height: 54 };
const SQUARE = 14;
const SLIDES = "duration-700 motion-safe:transition-transform";

interface WholeProps {
  readonly card: Card;
  readonly isSecond: boolean;
  readonly isCut: boolean;
  readonly overlaid: boolean;
}

/** The two cards, and under them a whole for each. The second is yellow, and slides over the first. */
export function WholesDrawing({ cards, whole, cut, overlaid }: Wholes): ReactNode {
  const Whole = whole === "strip" ? Strip : PlacedSquare;
  const said = cards.map((card, at) => {
    const { shaded, parts } = fractionOf(card);
    if (at >= cut) return WORDS.card({ worth: maths(writtenCard(card)) });
    return whole === "strip" ? WORDS.strip({ parts, shaded }) : WORDS.hundredSquare({ covered: hundredthsOf(card) });
  });
  return (
    <svg
      role="img"
      direction="ltr"
      aria-label={[...said, ...(overlaid ? [WORDS.overlaid] : [])].join(" ")}
      viewBox="0 0 320 280"
      textAnchor="middle"
      strokeLinejoin="round"
      className="size-full fill-ink"
    >
      {cards.map((card, at) => (
        <g key={at} className={at === 1 ? "[--color-shading:var(--color-yellow)]" : undefined}>
          <g transform={`translate(${80 + 160 * at} 58)`}>
            <rect
              x={-52}
              y={-52}
              width={104}
              height={104}
              rx={14}
              strokeWidth={cut === at + 1 && !overlaid ? 7 : 2.5}
              className={cut === at + 1 && !overlaid ? "fill-piece stroke-accent" : "fill-piece stroke-ink"}
            />
            <CardMarks card={card} />
          </g>
          <Whole card={card} isSecond={at === 1} isCut={at < cut} overlaid={overlaid} />
        </g>
      ))}
    </svg>
  );
}

function Strip({ card, isSecond, isCut, overlaid }: WholeProps): ReactNode {
  const { shaded, parts } = fractionOf(card);
  const { left, width, height } = STRIP;
  const each = width / parts;
  // The second covers only the edge of the first, so that the cuts of both can be seen.
  const y = overlaid ? (isSecond ? 188 : 148) : isSecond ? 210 : 134;
  return (
    <g data-whole="" style={{ transform: `translate(${left}px, ${y}px)` }} className={SLIDES}>
      <g className="stroke-ink" strokeWidth={2}>
        {Array.from({ length: isCut ? parts : 0 }, (_, part) => (
          <rect
            key={part}
            data-part={part < shaded ? "shaded" : "plain"}
            x={part * each}
            width={each}
            height={height}
            className={part < shaded ? "fill-shading" : "fill-surface"}
          />
        ))}
        <rect width={width} height={height} strokeDasharray={isCut ? undefined : "6 5"} className="fill-none" />
      </g>
      {isCut && (
        <Stacked x={isSecond ? width + 20 : -20} y={height / 2} size={parts > 9 ? 22 : 28}>
          {writtenCard(card)}
        </Stacked>
      )}
      {overlaid && (
        <path
          d={`M${shaded * each} ${isSecond ? height + 2 : -2}l-8 ${isSecond ? 16 : -16}h16z`}
          strokeWidth={2}
          className="fill-shading stroke-ink"
        />
      )}
    </g>
  );
}

function PlacedSquare(whole: WholeProps): ReactNode {
  const x = whole.overlaid ? 90 : whole.isSecond ? 170 : 10;
  return (
    <g data-whole="" style={{ transform: `translate(${x}px, 130px)` }} className={SLIDES}>
      <HundredSquare {...whole} />
    </g>
  );
}

/** 140 across, and filled a column at a time. The second has counters, through which the first can be seen. */
export function HundredSquare({ card, isSecond, isCut, overlaid }: WholeProps): ReactNode {
  const covered = isCut ? hundredthsOf(card) : 0;
  const { parts } = fractionOf(card);
  const each = isCut && parts <= MOST_PARTS && 100 % parts === 0 ? 100 / parts : 100;
  const squares = Array.from({ length: 100 }, (_, at) => ({
    at,
    x: Math.floor(at / 10) * SQUARE,
    y: (at % 10) * SQUARE,
  }));
  const isApart = (one: number, other: number): boolean => Math.floor(one / each) !== Math.floor(other / each);
  const cuts = squares.flatMap(({ at, x, y }) => [
    ...(at < 90 && isApart(at, at + 10) ? [`M${x + SQUARE} ${y}v${SQUARE}`] : []),
    ...(at % 10 < 9 && isApart(at, at + 1) ? [`M${x} ${y + SQUARE}h${SQUARE}`] : []),
  ]);
  const ground = isSecond && overlaid ? "fill-none" : "fill-surface";
  return (
    <g>
      {squares.map(({ at, x, y }) => (
        <g key={at} data-part={at < covered ? "shaded" : "plain"} strokeWidth={0.6} className="stroke-soft">
          <rect
            x={x}
            y={y}
            width={SQUARE}
            height={SQUARE}
            className={at < covered && !isSecond ? "fill-shading" : ground}
          />
          {at < covered && isSecond && (
            <circle
              cx={x + SQUARE / 2}
              cy={y + SQUARE / 2}
              r={4.6}
              strokeWidth={1.2}
              className="fill-shading stroke-edge"
            />
          )}
        </g>
      ))}
      <path
        d={`M0 0h${10 * SQUARE}v${10 * SQUARE}H0z${overlaid ? "" : cuts.join("")}`}
        strokeWidth={2.2}
        strokeLinecap="round"
        className="fill-none stroke-ink"
      />
    </g>
  );
}
