import type { ReactNode } from "react";
import type { NumberLine } from "@/lib/learning/pictures/drawings";
import { written } from "@/lib/learning/pictures/written";
import { APPEARS, Counter, Hop, Label, Moves, Sheet, spread, Unknown } from "./sheet";
import { DRAWING_WORDS as WORDS } from "./words";

const [WIDTH, LINE, MARGIN] = [330, 92, 30];

export function NumberLineDrawing({ marks, start, jumps, note }: NumberLine): ReactNode {
  const spacing = (WIDTH - 2 * MARGIN) / (marks.length - 1);
  const lengths = marks.slice(1).map(({ number }, at) => number - (marks[at]?.number ?? number));
  const gaps = spread(lengths, MARGIN, WIDTH - 2 * MARGIN);
  const xOf = (number: number): number => gaps[marks.findIndex((mark) => mark.number === number)]?.at ?? WIDTH - MARGIN;
  const hops = jumps.map((hop, at) => ({ ...hop, from: jumps[at - 1]?.to ?? start }));
  const isBack = (jumps[0]?.to ?? start) < start;
  const areOnes = hops.length > 0 && hops.every(({ from, to, label }) => Math.abs(to - from) === 1 && label !== null);
  const [ones, jump] = isBack ? [WORDS.onesBack, WORDS.jumpBack] : [WORDS.onesOn, WORDS.jumpOn];
  const description = [
    WORDS.numberLine({ start: written(start) }),
    ...(areOnes
      ? [ones({ count: hops.length })]
      : hops.map(({ label }) => (label === null ? WORDS.jumpTheRest : jump({ length: label })))),
  ];
  const longest = Math.max(...marks.map(({ number }) => String(number).length));
  const size = Math.max(16, Math.min(22, (1.55 * spacing) / longest));
  return (
    <Sheet width={WIDTH} height={LINE + 50} description={description.join(" ")} note={note}>
      {marks.some(({ number }) => number < 0) && (
        <rect x={4} y={LINE - 7} width={xOf(0) - 4} height={14} rx={4} className="fill-accent/30" />
      )}
      <path d={`M4 ${LINE}H${WIDTH - 4}`} strokeWidth={3} className="stroke-ink" />
      {marks.map(({ number, shows }) => (
        <g key={number}>
          <path d={`M${xOf(number)} ${LINE}${number === 0 ? "m0 -13v26" : "m0 -7v14"}`} className="stroke-ink" />
          {shows === "question" && <Unknown x={xOf(number)} y={LINE + 30} />}
          {shows === "number" && (
            <Label x={xOf(number)} y={LINE + 30} size={size}>
              {written(number)}
            </Label>
          )}
        </g>
      ))}
      {hops.map(({ from, to, label }, at) => {
        const rise = Math.min(44, 12 + Math.abs(xOf(to) - xOf(from)) / 4);
        const inset = isBack ? -2 : 2;
        return (
          <g key={`${from} ${to}`} className={APPEARS} style={{ animationDelay: `${at * 150}ms` }}>
            <Hop from={xOf(from) + inset} to={xOf(to) - inset} y={LINE - 14} rise={rise} />
            <Label x={(xOf(from) + xOf(to)) / 2} y={LINE - 28 - rise} className="fill-accent">
              {label ?? "?"}
            </Label>
          </g>
        );
      })}
      <circle cx={xOf(start)} cy={LINE} r={5.5} className="fill-ink" />
      <Moves x={xOf(jumps.at(-1)?.to ?? start)} y={LINE}>
        <Counter tone="second" taken={false} size={20} />
      </Moves>
    </Sheet>
  );
}
