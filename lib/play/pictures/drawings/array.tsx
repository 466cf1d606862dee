import type { ReactNode } from "react";
import type { Band, DotArray } from "@/lib/learning/pictures/drawings";
import { APPEARS, Counter, Label, Moves, Sheet, Unknown } from "./sheet";
import { lettering, DRAWING_WORDS as WORDS } from "./words";

/** Room for the sides' lengths, for the gap between two bands, and for a band's label. */
const [LEFT, TOP, GAP, LABEL] = [42, 32, 14, 120];

export function ArrayDrawing({ columns, rows, bands, side, note }: DotArray): ReactNode {
  const pitch = Math.min(36, 200 / rows, 230 / columns);
  const across = columns * pitch;
  const placed = bands.map((band, at) => ({
    ...band,
    top: at === 0 ? TOP : TOP + (bands[0]?.rows ?? 0) * pitch + GAP,
  }));
  const lowest = placed.findLast(({ look }) => look !== "taken");
  const bottom = lowest ? lowest.top + lowest.rows * pitch : TOP;
  // One list of rows, whatever their bands, so that those below a new split slide away from it.
  const dotRows = placed.flatMap(({ rows: count, top, look }) =>
    Array.from({ length: count }, (_, row) => ({ look, y: top + (row + 0.5) * pitch })),
  );
  const describe = ({ rows: count, look, label = "" }: Band): string => {
    if (look === "covered") return WORDS.coveredBand({ dots: count * columns, columns });
    return look === "taken"
      ? WORDS.takenBand({ columns })
      : `${WORDS.band({ rows: count, columns })} ${label && `${lettering(label)}.`}`;
  };
  return (
    <Sheet
      width={LEFT + across + LABEL}
      height={TOP + rows * pitch + GAP}
      description={bands.map(describe).join(" ")}
      note={note}
    >
      <Moves x={bands.length > 1 || bands[0]?.label ? LEFT : (LEFT + LABEL) / 2} y={0}>
        <path
          d={`M2 ${TOP - 4}v-4H${across - 2}v4M-4 ${TOP + 2}h-4V${bottom - 2}h4`}
          fill="none"
          className="stroke-soft"
        />
        <Label x={across / 2} y={11}>
          {columns}
        </Label>
        {side === null ? (
          <Unknown x={-26} y={(TOP + bottom) / 2} />
        ) : (
          <Label x={-24} y={(TOP + bottom) / 2}>
            {side}
          </Label>
        )}
        {dotRows.map(({ look, y }, row) => {
          if (look === "covered") return null;
          return (
            <Moves key={row} x={0} y={y}>
              {Array.from({ length: columns }, (_, column) => (
                <g key={column} transform={`translate(${(column + 0.5) * pitch})`}>
                  <Counter tone={look === "second" ? look : "first"} taken={look === "taken"} size={pitch * 0.8} />
                </g>
              ))}
            </Moves>
          );
        })}
        {placed.map(({ rows: count, top, look, label }, at) => (
          <g key={`${at} ${look}`} className={APPEARS}>
            {at > 0 && <path d={`M0 ${top - GAP / 2}H${across + 6}`} strokeDasharray="6 6" className="stroke-ink" />}
            {look === "covered" && (
              <>
                <rect
                  x={1}
                  y={top}
                  width={across - 2}
                  height={count * pitch}
                  rx={6}
                  className="fill-surface stroke-ink"
                />
                <Label x={across / 2} y={top + (count * pitch) / 2} size={Math.min(28, count * pitch, across * 0.7)}>
                  {count * columns}
                </Label>
              </>
            )}
            {label && (
              <Label
                x={across + 10}
                y={top + (count * pitch) / 2}
                size={Math.min(21, (2.05 * (LABEL - 10)) / label.length)}
                textAnchor="start"
                className={at === 0 ? "fill-accent" : "fill-ink"}
              >
                {label}
              </Label>
            )}
          </g>
        ))}
      </Moves>
    </Sheet>
  );
}
