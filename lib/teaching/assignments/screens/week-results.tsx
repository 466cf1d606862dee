import type { ReactNode } from "react";
import { pupilAddress, replayAddress } from "@/lib/people/classes/pages";
import { separator } from "@/lib/platform/language/lists";
import { wordsOf } from "@/lib/platform/language/words";
import { PAGE_ROWS } from "@/lib/platform/paging";
import { setPracticeFor } from "@/lib/teaching/practice-address";
import type { Scope } from "@/lib/teaching/scope";
import { pageOfPupils } from "@/lib/teaching/scope";
import { ChipLink } from "@/lib/ui/chip";
import { Fold } from "@/lib/ui/fold";
import { keepSumsWhole } from "@/lib/ui/keep-sums";
import { Link } from "@/lib/ui/link";
import { PAGER_WORDS } from "@/lib/ui/pager";
import { Panel } from "@/lib/ui/panel";
import { QueryPager } from "@/lib/ui/query-pager";
import { type Missed, practiceOfMissed } from "../missed";
import type { WeekResult } from "../results";
import { apartWords, countFinished, firstTriesWords, isOnShow, leftOverWords } from "../summary";
import { CompletionText, ShareBar } from "./completions";

const WORDS = wordsOf("assignmentResults");
const MISSED_WORDS = wordsOf("missedMost");
const ROLL_WORDS = wordsOf("roll");

/** How many misses are in sight, and how many the page holds. */
const [LEADING, MOST] = [4, 30];

const TEXT_LINK = "inline-flex min-h-11 min-w-11 items-center text-accent hover:underline";

interface WeekResultsProps {
  readonly result: WeekResult;
  readonly missed: readonly Missed[];
}

export function WeekResults({ result, missed }: WeekResultsProps): ReactNode {
  return (
    <div className="grid items-start gap-4 lg:grid-cols-2">
      <div className="flex min-w-0 flex-col gap-3">
        <Figures result={result} />
        {missed.length > 0 && <MissedMost scope={result.scope} missed={missed} />}
      </div>
      {result.pupils.length > 0 && <PupilRows result={result} />}
    </div>
  );
}

function Figures({ result }: Pick<WeekResultsProps, "result">): ReactNode {
  const { assignment, pupils, tally, isPartial } = result;
  const finished = countFinished(result);
  const late = pupils.filter(({ finishedOn, late }) => finishedOn && late).length;
  const unreceived = pupils.filter((pupil) => pupil.unreceived).length;
  const completing = [
    ...(late > 0 ? [WORDS.late({ count: late })] : []),
    ...(unreceived > 0 ? [WORDS.unreceivedCount({ count: unreceived })] : []),
    ...leftOverWords(assignment, result),
  ];
  return (
    <section aria-label={WORDS.howItWent}>
      <Panel className="grid gap-x-6 gap-y-3 sm:grid-cols-[2fr_3fr]">
        <Figure
          words={WORDS.finished({ count: finished, all: pupils.length })}
          part={finished}
          whole={pupils.length}
          notes={completing}
        />
        <Figure
          words={firstTriesWords(tally)}
          part={tally.right}
          whole={tally.tries}
          notes={apartWords(tally, "full")}
        />
        <p className="col-span-full text-soft text-xs">
          {assignment.practice.game === "today" ? WORDS.allPlay : isPartial ? WORDS.partial : WORDS.allForIt}
          {unreceived > 0 && isOnShow(result) && ` ${WORDS.howItReaches}`}
        </p>
      </Panel>
    </section>
  );
}

interface FigureProps {
  readonly words: string;
  readonly part: number;
  readonly whole: number;
  readonly notes: readonly string[];
}

function Figure({ words, part, whole, notes }: FigureProps): ReactNode {
  return (
    <div className="flex flex-col gap-1.5">
      <p className="font-display font-semibold text-xl leading-tight">{words}</p>
      {whole > 0 && <ShareBar part={part} whole={whole} />}
      <ul className="text-sm text-soft">
        {notes.map((note) => (
          <li key={note}>{note}</li>
        ))}
      </ul>
    </div>
  );
}

function MissedMost({ scope, missed }: { readonly scope: Scope } & Pick<WeekResultsProps, "missed">): ReactNode {
  const [leading, others] = [missed.slice(0, LEADING), missed.slice(LEADING, MOST)];
  const names = new Map(scope.roll.map(({ id, shortName }) => [id, shortName]));
  const again = !scope.taught.archivedAt && practiceOfMissed(leading);
  const rows = (some: readonly Missed[]): ReactNode => (
    <ul>
      {some.map((one) => (
        <MissedRow key={one.asked} scope={scope} missed={one} names={names} />
      ))}
    </ul>
  );
  return (
    <section aria-label={MISSED_WORDS.title}>
      <Panel className="py-1">
        <div className="flex flex-wrap items-center justify-between gap-x-3 py-1">
          <div>
            <h3 className="text-xl">{MISSED_WORDS.title}</h3>
            <p className="text-soft text-xs">{MISSED_WORDS.how}</p>
          </div>
          {again && (
            <ChipLink href={setPracticeFor(scope, again.pupilIds, again.practice)} className="print:hidden">
              {MISSED_WORDS.practise}
            </ChipLink>
          )}
        </div>
        {rows(leading)}
        {others.length > 0 && (
          <Fold
            look="link"
            title={
              missed.length > MOST
                ? MISSED_WORDS.someMore({ shown: others.length, count: missed.length - LEADING })
                : MISSED_WORDS.more({ count: others.length })
            }
          >
            {rows(others)}
          </Fold>
        )}
      </Panel>
    </section>
  );
}

interface MissedRowProps {
  readonly scope: Scope;
  readonly missed: Missed;
  /** By pupil. */
  readonly names: ReadonlyMap<string, string>;
}

/** Of those who gave one wrong answer, where more have missed the question than a usual class holds. */
const NAMED_OF_MANY = 5;

function MissedRow({ scope: { taught }, missed, names }: MissedRowProps): ReactNode {
  const { asked, times, pupilIds, answers, picture } = missed;
  const mostNamed = pupilIds.length > PAGE_ROWS ? NAMED_OF_MANY : PAGE_ROWS;
  return (
    <li className="grid grid-cols-[1fr_auto] items-start gap-x-3 border-line border-t text-sm sm:grid-cols-[8rem_1fr_auto]">
      <div className="min-w-0 py-1.5">
        <p className="wrap-anywhere font-display font-semibold text-lg leading-tight">{keepSumsWhole(asked)}</p>
        <p className="text-soft text-xs">
          {times > pupilIds.length
            ? MISSED_WORDS.pupilsAndTimes({ count: pupilIds.length, times })
            : WORDS.pupils({ count: pupilIds.length })}
        </p>
      </div>
      <div className="flex min-w-0 flex-wrap gap-x-4 max-sm:order-last max-sm:col-span-full">
        {answers.map(({ given, tries }) => (
          <p key={given} className="flex min-w-0 flex-wrap items-center gap-x-2">
            <span className="wrap-anywhere rounded-lg bg-ink/8 px-2 py-0.5 font-medium">
              {MISSED_WORDS.gave({ given })}
            </span>
            {tries.slice(0, mostNamed).map(({ personId, recordId, at }) => {
              const name = names.get(personId) ?? "";
              return (
                <Link
                  key={personId}
                  href={replayAddress(taught.id, personId, recordId, at)}
                  aria-label={MISSED_WORDS.replay({ name, asked })}
                  className={`${TEXT_LINK} wrap-anywhere`}
                >
                  <bdi>{name}</bdi>
                </Link>
              );
            })}
            {tries.length > mostNamed && PAGER_WORDS.more({ count: tries.length - mostNamed })}
          </p>
        ))}
      </div>
      {picture && (
        <Link
          href={picture}
          aria-label={MISSED_WORDS.pictureOf({ asked })}
          className={`${TEXT_LINK} font-medium print:hidden`}
        >
          {MISSED_WORDS.picture}
          <span aria-hidden>&nbsp;›</span>
        </Link>
      )}
    </li>
  );
}

function PupilRows({ result: { scope, assignment, pupils } }: Pick<WeekResultsProps, "result">): ReactNode {
  const { rows, paging } = pageOfPupils(scope, pupils);
  return (
    <Panel className="min-w-0 overflow-x-auto py-1">
      <QueryPager paging={paging} className="py-2" />
      <table className="w-full text-start text-sm tabular-nums [&_:is(td,th):not(:last-child)]:pe-3">
        <caption className="sr-only">{WORDS.table.caption}</caption>
        <thead className="text-soft text-xs">
          <tr className="h-9">
            {Object.values(WORDS.table.headings).map((heading) => (
              <th key={heading} scope="col" className="font-normal">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ pupil, ...theirs }) => (
            <tr key={pupil.id} className="border-line border-t">
              <th scope="row" className="font-normal">
                <Link
                  href={pupilAddress(scope.taught.id, pupil.id)}
                  className="wrap-anywhere inline-flex min-h-11 min-w-16 items-center underline decoration-line underline-offset-4 hover:decoration-accent"
                >
                  <bdi>{pupil.shortName}</bdi>
                </Link>
                {pupil.leftAt && !scope.taught.archivedAt && (
                  <span className="-mt-2 block text-soft text-xs">{ROLL_WORDS.left}</span>
                )}
              </th>
              <td>
                <CompletionText completion={theirs} />
              </td>
              <td className="whitespace-nowrap">{theirs.tally.tries > 0 && WORDS.share(theirs.tally)}</td>
              <td className="py-1 text-soft text-xs">
                {[
                  ...(theirs.helped > 0 ? [WORDS.doneWithHelp({ count: theirs.helped })] : []),
                  ...leftOverWords(assignment, theirs),
                ].join(separator())}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </Panel>
  );
}
