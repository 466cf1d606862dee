import { Check, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { CHART_NUMBERS, type Chart, factAt } from "@/lib/learning/skills/facts";
import { maths } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import { ReportPanel } from "@/lib/teaching/report-panel";
import { classNames } from "@/lib/ui/class-names";
import { keepSumsWhole } from "@/lib/ui/keep-sums";
import { type Heat, hasMet, heatOf } from "../grid";
import type { SkillsReport } from "../report";
import { fromAllPlay } from "./marks";

const WORDS = wordsOf("factMaps");
const SYMBOLS: Readonly<Record<Chart, string>> = { addition: "+", tables: "×" };

const SHADES: Readonly<Record<string, string>> = {
  known: "bg-good-tint",
  learning: "bg-accent/8",
  "weak-for-some": "bg-accent/35",
  weak: "bg-accent text-on-accent",
  unseen: "bg-[repeating-linear-gradient(45deg,var(--color-line)_0_2px,transparent_2px_5px)]",
} satisfies Record<Heat["shade"], string>;

interface HeatMapProps {
  readonly chart: Chart;
  readonly report: SkillsReport;
}

/**
 * It is a real table, so a screen reader gets each fact's standing. A fact is the same either way round. A chart that
 * nobody has met is left out.
 */
export function HeatMap({ chart, report: { scope, learners } }: HeatMapProps): ReactNode {
  if (!hasMet(learners, chart)) return null;
  const [title, symbol, numbers] = [WORDS.titles[chart], SYMBOLS[chart], CHART_NUMBERS[chart]];
  const heat = numbers.map((row) => numbers.map((column) => heatOf(learners, factAt(chart, row, column))));
  const alone = scope.pupils.length === 1;
  return (
    <ReportPanel title={title} lead={fromAllPlay(scope)}>
      <table
        dir="ltr"
        className="w-full table-fixed border-separate border-spacing-0.5 text-center text-[0.6875rem] [print-color-adjust:exact]"
      >
        <caption className="sr-only">{title}</caption>
        <thead>
          <tr>
            {[symbol, ...numbers].map((label) => (
              <th key={label} scope="col" className="h-6 font-medium">
                {maths(label)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {numbers.map((row, down) => (
            <tr key={row}>
              <th scope="row" className="font-medium">
                {maths(row)}
              </th>
              {heat[down]?.map((cell, across) => {
                const fact = `${row} ${symbol} ${numbers[across]}`;
                return <HeatCell key={fact} fact={fact} heat={cell} alone={alone} />;
              })}
            </tr>
          ))}
        </tbody>
      </table>
      <p aria-hidden className="flex flex-wrap gap-x-3 gap-y-1 text-soft text-xs [print-color-adjust:exact]">
        {Object.entries(alone ? WORDS.onePupil : WORDS.aClass).map(([shade, words]) => (
          <span key={shade} className="flex items-center gap-1">
            <span className={classNames("size-3.5 rounded-sm", SHADES[shade])} />
            {words}
          </span>
        ))}
      </p>
      <p className="text-soft text-xs">
        {!alone && WORDS.numbers} {keepSumsWhole(WORDS.inverses[chart])}
      </p>
    </ReportPanel>
  );
}

interface HeatCellProps {
  readonly fact: string;
  readonly heat: Heat;
  readonly alone: boolean;
}

function HeatCell({ fact, heat, alone }: HeatCellProps): ReactNode {
  const { shade, ...counts } = heat;
  const standing = WORDS.onePupil[shade === "weak-for-some" ? "weak" : shade];
  const words = alone ? WORDS.ofPupil({ fact, standing }) : WORDS.ofClass({ fact, ...counts });
  return (
    <td dir="auto" title={words} className={classNames("relative h-7 rounded p-0 tabular-nums", SHADES[shade])}>
      <span aria-hidden className="flex items-center justify-center">
        {shade === "known" && <Check className="size-3 text-good" strokeWidth={3} />}
        {heat.weak > 0 && (alone ? <TriangleAlert className="size-3" strokeWidth={3} /> : maths(heat.weak))}
      </span>
      <span className="sr-only">{words}</span>
    </td>
  );
}
