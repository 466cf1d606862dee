/** What lies behind the skills, for a class or one pupil: the facts, and what each game shows of the chosen days. */
import type { ReactNode } from "react";
import { FAMILIES } from "@/lib/games/list";
import { listed } from "@/lib/platform/language/lists";
import { wordsOf } from "@/lib/platform/language/words";
import { familiesIn, TEACHING } from "@/lib/teaching/list";
import { playOf } from "../../summary/summary";
import { hasMet } from "../grid";
import type { SkillsReport } from "../report";
import { HeatMap } from "./heat-map";

const WORDS = wordsOf("factMaps");

interface DetailProps {
  readonly report: SkillsReport;
}

const CHARTS = ["tables", "addition"] as const;

/** In place of a chart that nobody has met is a line on what would fill it. */
export function FactMaps({ report }: DetailProps): ReactNode {
  return (
    <>
      <div className="grid gap-3 empty:hidden md:grid-cols-2">
        {CHARTS.map((chart) => (
          <HeatMap key={chart} chart={chart} report={report} />
        ))}
      </div>
      {CHARTS.filter((chart) => !hasMet(report.learners, chart)).map((chart) => {
        const work = FAMILIES.toReversed().flatMap((family) => TEACHING[family].charts?.[chart] ?? []);
        return (
          <p key={chart} className="text-sm text-soft">
            {WORDS.toFill[chart]({ work: listed(work, "or") })}
          </p>
        );
      })}
    </>
  );
}

/** A game that was not played has none. */
export function GamePanels({ report: { scope, summaries } }: DetailProps): ReactNode {
  return (
    <div className="grid gap-3 empty:hidden lg:auto-cols-fr lg:grid-flow-col">
      {familiesIn(scope).map((family) => {
        const [{ SkillsPanel }, played] = [TEACHING[family], playOf(family, summaries)];
        return SkillsPanel && played.size > 0 && <SkillsPanel key={family} scope={scope} played={played} />;
      })}
    </div>
  );
}
