import type { ReactNode } from "react";
import { shortDay } from "@/lib/platform/day-words";
import { isolated } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import { gameOf } from "@/lib/play/list";
import { TEACHING } from "@/lib/teaching/list";
import { Panel } from "@/lib/ui/panel";
import type { Series } from "../trend";

const WORDS = wordsOf("trendChart");
const PLOT = { left: 84, right: 312, top: 10, bottom: 124 } as const;
const MOST_DATES = 4;

export function TrendChart({ series: { family, days, points } }: { readonly series: Series }): ReactNode {
  const { title, axis: label, ticks } = TEACHING[family].trend;
  const across = days === 1 ? WORDS.day : WORDS.weeks({ count: days / 7 });
  const x = (index: number): number => PLOT.left + ((PLOT.right - PLOT.left) * (index + 0.5)) / points.length;
  const y = (height: number): number => PLOT.bottom - 8 - (PLOT.bottom - 8 - PLOT.top) * height;
  const line = points.flatMap(({ height }, index) => (height === null ? [] : [`${x(index)},${y(height)}`]));
  const latest = points.findLast(({ tries }) => tries > 0);
  const dated = (index: number): boolean => (points.length - 1 - index) % Math.ceil(points.length / MOST_DATES) === 0;
  return (
    <Panel data-game={family} className="relative flex min-w-0 flex-col gap-1">
      <h3 className="font-sans font-semibold">{gameOf(family).name}</h3>
      <p className="text-sm text-soft">{title}</p>
      <svg
        aria-hidden="true"
        direction="ltr"
        viewBox="0 0 326 160"
        textAnchor="middle"
        className="max-w-md fill-soft text-[11px]"
      >
        <text transform={`translate(10 ${(PLOT.top + PLOT.bottom) / 2}) rotate(-90)`}>{isolated(label)}</text>
        <text x={(PLOT.left + PLOT.right) / 2} y={156}>
          {isolated(across)}
        </text>
        {ticks.map((tick) => (
          <g key={tick.label} transform={`translate(${PLOT.left} ${y(tick.height)})`}>
            <path d={`M0 0H${PLOT.right - PLOT.left}`} className="stroke-line" />
            <text x={-5} y={4} textAnchor="end">
              {isolated(tick.label)}
            </text>
          </g>
        ))}
        <path d={`M${PLOT.left} 4V${PLOT.bottom}H${PLOT.right}`} className="fill-none stroke-soft" />
        <polyline points={line.join(" ")} className="fill-none stroke-2 stroke-accent" />
        {points.map(({ first, height, tries, words }, index) => (
          <g key={first} transform={`translate(${x(index)} 0)`}>
            <title>{isolated(words)}</title>
            {height !== null && <circle cy={y(height)} r={4} className="fill-accent" />}
            {height === null && tries > 0 && <circle cy={PLOT.bottom} r={3.5} className="fill-surface stroke-soft" />}
            {dated(index) && <text y={PLOT.bottom + 16}>{isolated(shortDay(first))}</text>}
          </g>
        ))}
      </svg>
      {latest && (
        <p className="text-sm">
          {WORDS.latest({ result: latest.words, soft: (words) => <span className="text-soft">{words}</span> })}
        </p>
      )}
      {points.some(({ height, tries }) => height === null && tries > 0) && (
        <p className="text-soft text-xs">{WORDS.hollow}</p>
      )}
      <div className="sr-only">
        <table>
          <caption>{WORDS.caption({ game: gameOf(family).name, title })}</caption>
          <thead>
            <tr>
              <th scope="col">{across}</th>
              <th scope="col">{label}</th>
            </tr>
          </thead>
          <tbody>
            {points.map(({ first, words, tries }) => (
              <tr key={first}>
                <th scope="row">{shortDay(first)}</th>
                <td>{tries > 0 ? words : WORDS.notPlayed}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Panel>
  );
}
