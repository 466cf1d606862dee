import type { ReactNode } from "react";
import type { Sharing } from "@/lib/learning/pictures/drawings";
import { classNames } from "@/lib/ui/class-names";
import { APPEARS, Label, Moves, Sheet, TONES } from "./sheet";
import { DRAWING_WORDS as WORDS } from "./words";

const [WIDTH, MARGIN, TOP, CAPTION] = [320, 4, 52, 34];

/** More bars than this have one person's share beside them, and not below. */
const MOST_ABOVE = 4;

export function SharingDrawing({ bars, people, stage }: Sharing): ReactNode {
  const each = (count: number): number[] => Array.from({ length: count }, (_, at) => at);
  const shareRows = Math.ceil(bars / people);
  const isBeside = bars > MOST_ABOVE;
  const length = isBeside ? WIDTH / 2 - 14 : WIDTH - 2 * MARGIN;
  const pitch = Math.min(38, 190 / (isBeside ? bars : bars + shareRows));
  const [part, thickness] = [length / people, pitch - 7];
  const share = { x: WIDTH - MARGIN - length, y: TOP + CAPTION + (isBeside ? 0 : bars * pitch) };
  const headroom = Math.min(34, (WIDTH - 2 * MARGIN) / people);
  const description = [
    WORDS.bars({ bars, people }),
    stage !== "whole" && WORDS.cutBars({ people }),
    stage === "gathered" && WORDS.gathered({ parts: bars }),
  ];
  const cuts = each(people - 1)
    .map((cut) => `M${(cut + 1) * part} 0v${thickness}`)
    .join("");
  const height = Math.max(TOP + bars * pitch, share.y + shareRows * pitch);
  return (
    <Sheet width={WIDTH} height={height} description={description.filter(Boolean).join(" ")} note={null}>
      {each(people).map((person) => (
        <path
          key={person}
          d="M-11 18v-4a11 11 0 0 1 22 0v4zM0 -14a7 7 0 0 0 0 14a7 7 0 0 0 0 -14"
          transform={`translate(${WIDTH / 2 + (person + 0.5 - people / 2) * headroom} 20) scale(${Math.min(1.1, headroom / 27)})`}
          className={person === 0 && stage !== "whole" ? `stroke-edge ${TONES.second}` : "fill-surface stroke-ink"}
        />
      ))}
      {each(bars).map((bar) => {
        const gone = stage === "gathered" ? part : 0;
        return (
          <g key={bar} transform={`translate(${MARGIN} ${TOP + bar * pitch})`}>
            <rect
              width={length}
              height={thickness}
              fill="none"
              strokeWidth={1}
              strokeDasharray="3 4"
              className="stroke-soft"
            />
            <rect
              x={gone}
              width={length - gone}
              height={thickness}
              className={classNames("stroke-edge", TONES.first)}
            />
            {stage !== "whole" && <path d={cuts} strokeWidth={1.5} className={classNames("stroke-edge", APPEARS)} />}
          </g>
        );
      })}
      {stage === "gathered" && (
        <>
          <Label x={share.x} y={share.y - 18} size={18} textAnchor="start">
            {WORDS.oneShare}
          </Label>
          {each(shareRows).map((row) => (
            <g key={row} transform={`translate(${share.x} ${share.y + row * pitch})`} className={APPEARS}>
              <rect width={length} height={thickness} strokeWidth={1.5} className="fill-surface stroke-soft" />
              <path d={cuts} strokeWidth={1} className="stroke-soft" />
            </g>
          ))}
        </>
      )}
      {stage !== "whole" &&
        each(bars).map((bar) => (
          <Moves
            key={bar}
            x={stage === "cut" ? MARGIN : share.x + (bar % people) * part}
            y={stage === "cut" ? TOP + bar * pitch : share.y + Math.floor(bar / people) * pitch}
            turn={2 * bar}
          >
            <rect width={part} height={thickness} className={classNames("stroke-edge", TONES.second)} />
          </Moves>
        ))}
    </Sheet>
  );
}
