/** A pupil on one screen: what to do next, what they know, and their path, work and play. */
import type { ReactNode } from "react";
import { knownFacts } from "@/lib/learning/learnt";
import { FACTS, placeOf } from "@/lib/learning/skills/facts";
import { classAddress } from "@/lib/people/classes/pages";
import { shortDay } from "@/lib/platform/day-words";
import { listed } from "@/lib/platform/language/lists";
import { maths } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import { titleOfWork } from "@/lib/play/work-title";
import { CompletionText } from "@/lib/teaching/assignments/screens/completions";
import { ACTION } from "@/lib/teaching/report-panel";
import { Link } from "@/lib/ui/link";
import { Panel } from "@/lib/ui/panel";
import { PupilPlace } from "../../path/screens/pupil-place";
import { gridOf } from "../../skills/grid";
import { learnerIn } from "../../skills/report";
import { fromAllPlay, MasteryPill } from "../../skills/screens/marks";
import { knownWords } from "../../skills/words";
import { daysPlayed, summaryIn } from "../../summary/summary";
import type { PupilReport } from "../report";
import { daysByWeek } from "../trend";
import { NextSteps } from "./next-steps";

const WORDS = wordsOf("pupilPage");
const SKILL_WORDS = wordsOf("skillStanding");
const PLACE_WORDS = wordsOf("pathPlaces");
const CHARTED_FACTS = [...FACTS.keys()].filter(placeOf).length;
const WORK_SHOWN = 3;

interface PartProps {
  readonly report: PupilReport;
}

export interface SummaryProps extends PartProps {
  /** Their focus groups, if they are in any. */
  readonly groups?: ReactNode;
}

export function Summary({ report, groups }: SummaryProps): ReactNode {
  const { scope, place } = report;
  return (
    <div className="grid grid-cols-[100%] items-start gap-3 md:grid-cols-2 lg:grid-cols-[1.25fr_1fr_1fr]">
      <div className="min-w-0 md:max-lg:col-span-2">
        <NextSteps report={report} />
      </div>
      <Knows report={report} />
      <div className="flex min-w-0 flex-col gap-3">
        {place && (
          <Part title={PLACE_WORDS.title}>
            <PupilPlace classId={scope.taught.id} place={place} />
          </Part>
        )}
        <Part title={WORDS.work}>
          {groups}
          <Work report={report} isAlone={!groups} />
        </Part>
        <Play report={report} />
      </div>
    </div>
  );
}

function Part({ title, children }: { readonly title: string; readonly children: ReactNode }): ReactNode {
  return (
    <Panel role="region" aria-label={title} className="flex min-w-0 flex-col gap-1.5 text-sm">
      <h3 className="text-lg leading-tight">{title}</h3>
      {children}
    </Panel>
  );
}

function Knows({ report }: PartProps): ReactNode {
  const cells = gridOf(report)[0]?.cells ?? [];
  const tooFew = cells.filter(({ mastery }) => mastery === "too-few");
  if (cells.length === 0) return <Part title={SKILL_WORDS.known}>{WORDS.noSkills}</Part>;
  return (
    <Part title={SKILL_WORDS.known}>
      <p>
        {WORDS.facts({ known: knownFacts(learnerIn(report.learners, report.pupil.id)).length, all: CHARTED_FACTS })}
      </p>
      <ul className="empty:hidden">
        {cells
          .filter((cell) => !tooFew.includes(cell))
          .map((cell) => (
            <li key={cell.skill.id} className="flex items-center justify-between gap-2 border-line border-t py-1">
              <span className="min-w-0 leading-tight">
                {cell.skill.name} <span className="block text-soft text-xs">{knownWords(cell.skill.id, cell)}</span>
              </span>{" "}
              <MasteryPill cell={cell} />
            </li>
          ))}
      </ul>
      <p className="text-soft text-xs">
        {tooFew.length > 0 && WORDS.tooFew({ skills: skillList(tooFew.map(({ skill }) => skill.name)) })}{" "}
        {fromAllPlay(report.scope)}
      </p>
    </Part>
  );
}

/** A skill's name may have a comma or an "and" of its own. */
function skillList(names: readonly string[]): string {
  return listed(names, "semicolon");
}

function Work({ report: { scope, work }, isAlone }: PartProps & { readonly isAlone: boolean }): ReactNode {
  if (work.length === 0) return isAlone && <p className="text-soft">{WORDS.noWork}</p>;
  return (
    <>
      <ul className="flex flex-col gap-1">
        {work.slice(0, WORK_SHOWN).map(({ id, practice, due, ...completion }) => (
          <li key={`${id} ${due}`} className="flex items-baseline justify-between gap-3">
            <span className="min-w-0">
              {titleOfWork(practice)}{" "}
              <span className="whitespace-nowrap text-soft text-xs">{WORDS.due({ day: shortDay(due) })}</span>
            </span>{" "}
            <span className="shrink-0">
              <CompletionText completion={completion} />
            </span>
          </li>
        ))}
      </ul>
      {work.length > WORK_SHOWN && (
        <Link href={classAddress(scope.taught.id, "assignments")} className={`${ACTION} -my-3 self-start`}>
          {WORDS.moreWork({ count: work.length - WORK_SHOWN })}
        </Link>
      )}
    </>
  );
}

/** Left out when there was none, since "What to do next" then says so. */
function Play({ report: { scope, pupil, summaries, played } }: PartProps): ReactNode {
  const days = daysPlayed(summaryIn(summaries, pupil.id), scope.taught.timeZone);
  const last = days.at(-1);
  if (!last) return null;
  const weeks = daysByWeek(scope.days, days);
  return (
    <Part title={WORDS.play}>
      <p>{WORDS.played({ games: played.total, days: days.length, last: shortDay(last) })}</p>
      {weeks.length > 1 && (
        <ol
          dir="ltr"
          aria-label={WORDS.daysByWeek}
          className="grid auto-cols-fr grid-flow-col items-end gap-1 text-center text-xs"
        >
          {weeks.map(({ first, count }) => (
            <li key={first} dir="auto" title={WORDS.week({ days: count, first: shortDay(first) })} className="relative">
              <span aria-hidden>
                {maths(count)}
                <span className="block min-h-0.5 rounded-t bg-accent/60" style={{ height: `${count * 0.3}rem` }} />
              </span>
              <span className="sr-only">{WORDS.week({ days: count, first: shortDay(first) })}</span>
            </li>
          ))}
        </ol>
      )}
      {weeks.length > 1 && (
        <p aria-hidden className="-mt-1 text-soft text-xs">
          {WORDS.daysByWeek}
        </p>
      )}
    </Part>
  );
}
