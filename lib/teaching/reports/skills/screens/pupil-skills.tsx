import type { ReactNode } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { practiceFor } from "@/lib/teaching/list";
import { setPracticeAddress } from "@/lib/teaching/practice-address";
import { ACTION } from "@/lib/teaching/report-panel";
import { Fold } from "@/lib/ui/fold";
import { Link } from "@/lib/ui/link";
import { hasPlay } from "../../summary/summary";
import { gridOf, needsPractice } from "../grid";
import type { SkillsReport } from "../report";
import { HowJudged, inChosenDays, MasteryMark, TallyMark } from "./marks";
import { FactMaps, GamePanels } from "./skill-details";

const WORDS = wordsOf("skillStanding");

/** Their heat maps, and behind them each skill and game, for a scope of one pupil. */
export function PupilSkills({ report }: { readonly report: SkillsReport }): ReactNode {
  const { scope } = report;
  const [row] = gridOf(report);
  if (!row) return null;
  const { pupil, cells } = row;
  return (
    <div className="flex flex-col gap-2">
      <FactMaps report={report} />
      {cells.length > 0 && (
        <Fold title={WORDS.eachSkill}>
          <table className="w-full border-separate border-spacing-y-1 text-start text-sm [print-color-adjust:exact]">
            <caption className="sr-only">{WORDS.known}</caption>
            <thead className="align-bottom text-soft text-xs">
              <tr>
                {[WORDS.skill, WORDS.allPlay, inChosenDays(scope)].map((heading) => (
                  <th key={heading} scope="col" className="w-1/3 px-2 font-normal first:px-0">
                    {heading}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {cells.map((cell) => {
                const { id, name, code, topic } = cell.skill;
                return (
                  <tr key={id}>
                    <th scope="row" className="pe-2 font-normal max-sm:text-xs">
                      {name} <bdi className="whitespace-nowrap text-soft text-xs">{code}</bdi>
                    </th>
                    <td className="p-0">
                      <div className="grid items-center gap-x-3 md:grid-cols-[1fr_6rem]">
                        <MasteryMark cell={cell} />
                        {topic && needsPractice(cell) && (
                          <Link
                            href={setPracticeAddress(scope.taught.id, [pupil.id], practiceFor(topic))}
                            className={ACTION}
                          >
                            {WORDS.setPractice}
                            <span className="sr-only">: {name}</span>
                          </Link>
                        )}
                      </div>
                    </td>
                    <td className="p-0">
                      <TallyMark cell={cell} />
                    </td>
                  </tr>
                );
              })}
            </tbody>
          </table>
          <p className="mt-2 text-soft text-xs">{WORDS.apart}</p>
          <HowJudged skills={cells.map(({ skill }) => skill)} />
        </Fold>
      )}
      {hasPlay(report.summaries) && (
        <Fold title={WORDS.eachGame}>
          <GamePanels report={report} />
        </Fold>
      )}
    </div>
  );
}
