import type { ReactNode } from "react";
import { dateFormat } from "@/lib/platform/language/formats";
import { figure, isolated } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import type { BoardDescriptor } from "@/lib/play/descriptor";
import type { GameProgress, WeekPoints } from "../progress";
import { GameCard } from "./game-card";

const WORDS = wordsOf("myProgress");

interface GameProgressProps {
  readonly game: BoardDescriptor;
  readonly progress: GameProgress;
  readonly timeZone: string;
}

export function GameProgressCard({ game, progress, timeZone }: GameProgressProps): ReactNode {
  const { weeks, thisWeek, allTime, bestWeek, bests } = progress;
  const facts = [{ label: WORDS.pointsInAll, value: allTime }, { label: WORDS.bestWeek, value: bestWeek }, ...bests];
  return (
    <GameCard game={game}>
      <p>
        {WORDS[thisWeek === bestWeek && thisWeek < allTime ? "bestWeekYet" : "thisWeek"]({
          points: thisWeek,
          b: (points) => <strong className="font-display font-semibold text-3xl text-accent">{points}</strong>,
        })}
      </p>
      {weeks.some(({ points }) => points > 0) && (
        <WeekChart title={WORDS.byWeek({ game: game.name })} weeks={weeks} timeZone={timeZone} />
      )}
      <dl>
        {facts.map(({ label, value }) => (
          <div key={label} className="flex items-baseline justify-between gap-3 border-ink/10 not-last:border-b py-1">
            <dt className="text-sm">{label}</dt>
            <dd className="font-display font-semibold text-lg">{figure(value)}</dd>
          </div>
        ))}
      </dl>
    </GameCard>
  );
}

interface WeekChartProps {
  readonly title: string;
  /** Ending with this week. */
  readonly weeks: readonly WeekPoints[];
  readonly timeZone: string;
}

const PLOT = { left: 22, right: 298, top: 20, bottom: 104 } as const;
/** In characters. Where a month's name makes a date too long for its bar, the month is a number. */
const LONGEST_LABEL = 7;

/** Each bar carries its figure, so the upright axis needs no scale. */
function WeekChart({ title, weeks, timeZone }: WeekChartProps): ReactNode {
  const day = dateFormat({ day: "numeric", month: "short", timeZone });
  const isRoomy = weeks.every(({ start }) => day.format(start).length <= LONGEST_LABEL);
  const underBar = isRoomy ? day : dateFormat({ day: "numeric", month: "numeric", timeZone });
  const highest = Math.max(1, ...weeks.map(({ points }) => points));
  const step = (PLOT.right - PLOT.left) / weeks.length;
  return (
    <div className="relative rounded-2xl bg-surface p-2">
      <svg
        aria-hidden="true"
        viewBox="0 0 300 140"
        textAnchor="middle"
        direction="ltr"
        className="mx-auto max-w-sm fill-soft text-[11px]"
      >
        <text transform={`translate(12 ${(PLOT.top + PLOT.bottom) / 2}) rotate(-90)`}>{WORDS.points}</text>
        <text x={(PLOT.left + PLOT.right) / 2} y={136}>
          {WORDS.weekStarting}
        </text>
        {weeks.map(({ start, points }, index) => {
          const height = ((PLOT.bottom - PLOT.top) * points) / highest;
          const fill = index === weeks.length - 1 ? "fill-yellow" : "fill-accent";
          return (
            <g key={+start} transform={`translate(${PLOT.left + step * (index + 0.5)} ${PLOT.bottom})`}>
              <rect x={-15} y={-height} width={30} height={height} rx={4} className={`${fill} stroke-2 stroke-edge`} />
              <text y={-height - 5} className="fill-ink font-display font-semibold text-[14px]">
                {figure(points)}
              </text>
              <text y={16}>{isolated(underBar.format(start))}</text>
            </g>
          );
        })}
        <path d={`M${PLOT.left} ${PLOT.top - 12}V${PLOT.bottom}H${PLOT.right}`} className="fill-none stroke-soft" />
      </svg>
      <div className="sr-only">
        <table>
          <caption>{title}</caption>
          <thead>
            <tr>
              <th scope="col">{WORDS.weekStarting}</th>
              <th scope="col">{WORDS.points}</th>
            </tr>
          </thead>
          <tbody>
            {weeks.map(({ start, points }) => (
              <tr key={+start}>
                <th scope="row">{day.format(start)}</th>
                <td>{figure(points)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}
