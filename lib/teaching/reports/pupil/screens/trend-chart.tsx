import type { ReactNode } from "react";
import { shortDay } from "@/lib/platform/day-words";
import { gameOf } from "@/lib/play/list";
import { TEACHING } from "@/lib/teaching/list";
import { Panel } from "@/lib/ui/panel";
import type { Series } from "../trend";

const PLOT = { left: 84, right: 312, top: 10, bottom: 124 } as const;
const MOST_DATES = 4;

export function TrendChart({ series: { family, days, points } }: { readonly series: Series }): ReactNode {
  const { title, axis: label, ticks } = TEACHING[family].trend;
  const across = days === 1 ? "Day" : days === 7 ? "Week starting" : `${days / 7} weeks starting`;
  const x = (index: number): number => PLOT.left + ((PLOT.right - PLOT.left) * (index + 0.5)) / points.length;
  const y = (height: number): number => PLOT.bottom - 8 - (PLOT.bottom - 8 - PLOT.top) * height;
  const line = points.flatMap(({ height }, index) => (height === null ? [] : [`${x(index)},${y(height)}`]));
  const latest = points.findLast(({ tries }) => tries > 0);
  const dated = (index: number): boolean => (points.length - 1 - index) % Math.ceil(points.length / MOST_DATES) === 0;
  return (
    <Panel data-game={family} className="relative flex min-w-0 flex-col gap-1">
      <h3 className="font-sans font-semibold">{gameOf(family).name}</h3>
      <p className="text-sm text-soft">{title}</p>
      <svg aria-hidden="true" viewBox="0 0 326 160" textAnchor="middle" className="max-w-md fill-soft text-[11px]">
        <text transform={`translate(10 ${(PLOT.top + PLOT.bottom) / 2}) rotate(-90)`}>{label}</text>
        <text x={(PLOT.left + PLOT.right) / 2} y={156}>
          {across}
        </text>
        {ticks.map((tick) => (
          <g key={tick.label} transform={`translate(${PLOT.left} ${y(tick.height)})`}>
            <path d={`M0 0H${PLOT.right - PLOT.left}`} className="stroke-line" />
            <text x={-5} y={4} textAnchor="end">
              {tick.label}
            </text>
          </g>
        ))}
        <path d={`M${PLOT.left} 4V${PLOT.bottom}H${PLOT.right}`} className="fill-none stroke-soft" />
        <polyline points={line.join(" ")} className="fill-none stroke-2 stroke-accent" />
        {points.map(({ first, height, tries, words }, index) => (
          <g key={first} transform={`translate(${x(index)} 0)`}>
            <title>{words}</title>
            {height !== null && <circle cy={y(height)} r={4} className="fill-accent" />}
            {height === null && tries > 0 && <circle cy={PLOT.bottom} r={3.5} className="fill-surface stroke-soft" />}
            {dated(index) && <text y={PLOT.bottom + 16}>{shortDay(first)}</text>}
          </g>
        ))}
      </svg>
      {latest && (
        <p className="text-sm">
          <span className="text-soft">Latest:</span> {latest.words}.
        </p>
      )}
      {points.some(({ height, tries }) => height === null && tries > 0) && (
        <p className="text-soft text-xs">A hollow dot is too few tries to say.</p>
      )}
      <div className="sr-only">
        <table>
          <caption>
            {gameOf(family).name}: {title}
          </caption>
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
                <td>{tries > 0 ? words : "Not played"}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Panel>
  );
}
