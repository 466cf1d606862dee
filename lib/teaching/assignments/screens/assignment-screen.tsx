/** One assignment's page: the form that changes it while it is planned, and then its results. */
import { ChevronLeft } from "lucide-react";
import type { ReactNode } from "react";
import type { ActionFor } from "@/lib/people/classes/inputs";
import { assignmentAddress, classAddress } from "@/lib/people/classes/pages";
import { daysWords, dayWords } from "@/lib/platform/day-words";
import { dayOf } from "@/lib/platform/days";
import { separator } from "@/lib/platform/language/lists";
import { wordsOf } from "@/lib/platform/language/words";
import { titleOfWork } from "@/lib/play/work-title";
import { setPracticeFor } from "@/lib/teaching/practice-address";
import type { Scope } from "@/lib/teaching/scope";
import { worksheetAddress } from "@/lib/teaching/worksheet-address";
import { Chip, ChipLink } from "@/lib/ui/chip";
import { Tabs } from "@/lib/ui/tabs";
import type { changeSchema } from "../inputs";
import type { OneWeek, Planned } from "../list";
import { isOnShow, termsOf } from "../summary";
import type { Assignment } from "../weeks";
import { ChangeForm, DeleteWork, type EndingActions, StopWork } from "./controls";

const WORDS = wordsOf("assignmentResults");
const LIST_WORDS = wordsOf("assignmentList");

interface HeadingProps {
  readonly assignment: Assignment;
  readonly about: readonly string[];
  readonly children: ReactNode;
}

function Heading({ assignment: { classId, practice }, about, children }: HeadingProps): ReactNode {
  return (
    <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
      <ChipLink href={classAddress(classId, "assignments")} aria-label={LIST_WORDS.allWork} className="print:hidden">
        <ChevronLeft strokeWidth={3} />
      </ChipLink>
      <div className="min-w-0 grow basis-56">
        <h2 className="wrap-anywhere text-2xl leading-tight">{titleOfWork(practice)}</h2>
        <p className="text-sm text-soft">{about.join(separator())}</p>
      </div>
      <div className="flex flex-wrap items-center gap-2 print:hidden">{children}</div>
    </div>
  );
}

interface PlannedScreenProps extends Pick<EndingActions, "remove"> {
  readonly scope: Scope;
  readonly planned: Planned;
  readonly change: ActionFor<typeof changeSchema>;
}

export function PlannedScreen({
  scope: { taught, roll, now },
  planned,
  change,
  remove,
}: PlannedScreenProps): ReactNode {
  const { assignment, starts, pupilIds } = planned;
  const { id, practice, amount, hints, weekly, due, lastDue } = assignment;
  const input = { classId: taught.id, assignmentId: id };
  return (
    <>
      <Heading assignment={assignment} about={[WORDS.planned({ day: dayWords(starts) })]}>
        <DeleteWork input={input} remove={remove} isPlanned />
      </Heading>
      <ChangeForm
        input={input}
        change={change}
        pupils={roll.flatMap(({ id, shortName, leftAt }) => (leftAt ? [] : { id, shortName }))}
        today={dayOf(now, taught.timeZone)}
        suggestion={{ practice, pupilIds, amount, hints, weekly, dates: { starts, due, lastDue }, garbled: false }}
      />
    </>
  );
}

interface ResultsScreenProps extends EndingActions {
  readonly found: OneWeek;
  /** How the week went. */
  readonly children: ReactNode;
}

export function ResultsScreen({ found: { result, weeks }, stop, remove, children }: ResultsScreenProps): ReactNode {
  const { assignment, week, pupils } = result;
  const { id, classId, practice, wholeClass, stoppedAt } = assignment;
  const input = { classId, assignmentId: id };
  const named = wholeClass ? [] : pupils.map(({ pupil }) => pupil.id);
  const sheet = worksheetAddress(classId, practice, assignment);
  const isRunning = isOnShow({ ...result, week: { ...week, ...weeks.at(-1) } });
  return (
    <>
      <Heading assignment={assignment} about={[daysWords(week.opens, week.due), ...termsOf(assignment, pupils.length)]}>
        {stoppedAt && <Chip>{WORDS.stopped}</Chip>}
        <ChipLink href={setPracticeFor(result.scope, named, practice, assignment)}>{WORDS.setAgain}</ChipLink>
        {sheet && <ChipLink href={sheet}>{WORDS.worksheet}</ChipLink>}
        {isRunning && <StopWork input={input} stop={stop} />}
        <DeleteWork input={input} remove={remove} />
      </Heading>
      {weeks.length > 1 && (
        <Tabs
          label={WORDS.weeks}
          className="-my-2"
          tabs={weeks.map(({ number }) => ({
            label: WORDS.week({ week: number + 1 }),
            href: assignmentAddress(classId, id, number),
            current: number === week.number,
          }))}
        />
      )}
      {children}
    </>
  );
}
