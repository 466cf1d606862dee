import { ArrowDown, ArrowUp } from "lucide-react";
import type { ReactNode } from "react";
import type { Change } from "@/lib/learning/checks/change";
import { subjectOfItem } from "@/lib/learning/pictures/subject";
import { sum } from "@/lib/math/lists";
import { replayAddress } from "@/lib/people/classes/pages";
import { dayAndYear } from "@/lib/platform/day-words";
import { listed } from "@/lib/platform/language/lists";
import { maths } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import { answerWords, itemWords } from "@/lib/play/learning-words/checks";
import { showAddress } from "@/lib/play/pictures/address";
import { ReportPanel } from "@/lib/teaching/report-panel";
import { pageOfPupils, type Scope } from "@/lib/teaching/scope";
import { ButtonLink } from "@/lib/ui/button";
import { Fold } from "@/lib/ui/fold";
import { Link } from "@/lib/ui/link";
import { upToAPage } from "@/lib/ui/pager";
import { Panel } from "@/lib/ui/panel";
import { QueryPager } from "@/lib/ui/query-pager";
import type { Candidate, ClassCheck, EarlierCheck, MissedItem } from "../class-check";

const WORDS = wordsOf("checkResult");
const MOST_MISSED = 5;
/** A year's terms. Older checks wait behind a disclosure. */
const EARLIER_SHOWN = 3;

const oneDecimal = (mean: number): string => maths(Number(mean.toFixed(1)));

interface ResultProps {
  readonly scope: Scope;
  readonly check: ClassCheck;
}

/** `nextTerm` is the address of the form that sets it again. An archived class has none. */
export function ClassCheckResult({
  nextTerm,
  ...props
}: ResultProps & { readonly nextTerm: string | null }): ReactNode {
  const { check } = props;
  return (
    <div className="grid items-start gap-3 lg:grid-cols-[5fr_2fr]">
      <Summary check={check} nextTerm={nextTerm} />
      {check.finished.length > 0 && (
        <>
          <div className="min-w-0 lg:row-span-2">
            <MostMissed check={check} />
          </div>
          <EachPupil {...props} />
        </>
      )}
    </div>
  );
}

function Summary({ check, nextTerm }: { readonly check: ClassCheck; readonly nextTerm: string | null }): ReactNode {
  const { work, finished, unfinished, absent, earlier } = check;
  const mean = sum(finished.map(({ sitting }) => sitting.right)) / finished.length;
  const names = (some: readonly Candidate[]): string[] => some.map(({ pupil }) => pupil.shortName);
  const left = [
    [
      WORDS.unfinished,
      unfinished.map(({ pupil, sitting }) => WORDS.answered({ name: pupil.shortName, count: sitting.answered })),
    ],
    [WORDS.absent, names(absent.filter(({ unreceived }) => !unreceived))],
    [WORDS.unreceived, names(absent.filter(({ unreceived }) => unreceived))],
  ] as const;
  const [shown, older] = [earlier.slice(0, EARLIER_SHOWN), earlier.slice(EARLIER_SHOWN)];
  return (
    <Panel className="flex min-w-0 flex-col gap-2 text-sm">
      <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2">
        <div>
          <h2 className="text-2xl">
            {finished.length > 0 ? WORDS.mean({ mean: oneDecimal(mean), asked: work.items.length }) : WORDS.nobody}
          </h2>
          <p className="text-soft">
            {WORDS.sat({ finished: finished.length, all: finished.length + unfinished.length + absent.length })}
          </p>
        </div>
        {nextTerm && (
          <ButtonLink size="small" href={nextTerm} className="mb-1 print:hidden">
            {WORDS.nextTerm}
          </ButtonLink>
        )}
      </div>
      {shown.map((one) => (
        <Since key={one.assignmentId} {...one} />
      ))}
      {older.length > 0 && (
        <Fold look="link" title={WORDS.older({ count: older.length })}>
          {older.map((one) => (
            <Since key={one.assignmentId} {...one} />
          ))}
        </Fold>
      )}
      {earlier.length === 0 && <p className="text-soft">{WORDS.first}</p>}
      {left.map(
        ([heading, who]) =>
          who.length > 0 && (
            <p key={heading} className="wrap-anywhere">
              <span className="text-soft">{heading}</span> {listed(upToAPage(who), "comma")}
            </p>
          ),
      )}
    </Panel>
  );
}

function Since({ day, comparison }: EarlierCheck): ReactNode {
  return (
    <p className="rounded-xl bg-tint px-3 py-2">
      <strong className="font-semibold">{WORDS.since({ day: dayAndYear(day) })}</strong>{" "}
      {comparison
        ? `${WORDS.fromTo({ before: oneDecimal(comparison.before), after: oneDecimal(comparison.after), count: comparison.pupils.length })} ${WORDS.change[comparison.change]}`
        : WORDS.nobodyInBoth}
    </p>
  );
}

function MostMissed({ check: { missed, finished } }: Pick<ResultProps, "check">): ReactNode {
  return (
    <ReportPanel title={WORDS.missed} lead={missed.length > 0 ? WORDS.missedLead : WORDS.noneMissed}>
      <ol className="divide-y divide-line text-sm empty:hidden">
        {missed.slice(0, MOST_MISSED).map((one) => (
          <li key={JSON.stringify(one.item)} className="flex items-center gap-3 py-1">
            <Question {...one} />
            <span className="whitespace-nowrap font-semibold">
              {WORDS.missedBy({ missed: one.missed, all: finished.length })}
            </span>
          </li>
        ))}
      </ol>
    </ReportPanel>
  );
}

function Question({ item, usual }: MissedItem): ReactNode {
  const subject = subjectOfItem(item, usual?.given);
  const words = (
    <>
      <span className="block font-display font-semibold text-lg leading-tight">{itemWords(item)}</span>{" "}
      <span className="text-soft">
        {usual ? WORDS.usual({ count: usual.pupils, given: answerWords(item, usual.given) }) : WORDS.notKnown}
      </span>
    </>
  );
  return subject ? (
    <Link href={showAddress(subject)} className="min-h-11 min-w-0 flex-1 *:first:text-accent hover:*:first:underline">
      {words}
    </Link>
  ) : (
    <span className="min-w-0 flex-1">{words}</span>
  );
}

function ChangeArrow({ change }: { readonly change: Change }): ReactNode {
  if (change === "unclear") return null;
  const Arrow = change === "gained" ? ArrowUp : ArrowDown;
  return <Arrow role="img" aria-label={WORDS.pupilChange[change]} className="size-4 shrink-0" />;
}

function EachPupil({ scope, check: { work, finished, earlier } }: ResultProps): ReactNode {
  const { rows, paging } = pageOfPupils(scope, finished);
  const last = earlier.find(({ comparison }) => comparison);
  const lead = [
    WORDS.pupilsLead({ asked: work.items.length }),
    ...(last ? [WORDS.pupilsSince({ day: dayAndYear(last.day) })] : []),
  ];
  return (
    <ReportPanel title={WORDS.pupils} lead={lead.join(" ")}>
      <QueryPager paging={paging} />
      <ul className="columns-[9rem] gap-x-5 text-sm">
        {rows.map(({ pupil, sitting }) => {
          const pair = last?.comparison?.pupils.find(({ personId }) => personId === pupil.id);
          return (
            <li key={pupil.id} className="break-inside-avoid border-line border-t">
              <Link
                href={replayAddress(scope.taught.id, pupil.id, sitting.recordId)}
                className="group flex min-h-11 items-center gap-1.5"
              >
                <span className="min-w-0 flex-1 truncate group-hover:underline">
                  <bdi>{pupil.shortName}</bdi>
                </span>{" "}
                {pair && <ChangeArrow change={pair.change} />}
                <span className="font-display font-semibold text-lg">{maths(sitting.right)}</span>{" "}
                {last && <span className="w-8 text-soft">{pair && WORDS.was({ right: pair.before.right })}</span>}
              </Link>
            </li>
          );
        })}
      </ul>
    </ReportPanel>
  );
}
