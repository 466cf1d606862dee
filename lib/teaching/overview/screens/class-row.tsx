/** One class among a teacher's: a line on a laptop, and a card on a phone. Each part leads to where it is acted on. */
import { TriangleAlert } from "lucide-react";
import { type ReactNode, Suspense } from "react";
import { assignmentAddress, classAddress, groupAddress } from "@/lib/people/classes/pages";
import { shownName } from "@/lib/people/classes/shown-name";
import { separator } from "@/lib/platform/language/lists";
import { isolated } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import { titleOfTopic } from "@/lib/play/learning-words/checks";
import { titleOfWork } from "@/lib/play/work-title";
import { findingAddress } from "@/lib/teaching/reports/finding-address";
import { NOT_PLAYED } from "@/lib/teaching/reports/findings";
import { presentIn, type Scope } from "@/lib/teaching/scope";
import { classNames } from "@/lib/ui/class-names";
import { keepSumsWhole } from "@/lib/ui/keep-sums";
import { Link } from "@/lib/ui/link";
import { type DueWork, isMany } from "../due-work";
import { type ClassOverview, type LeadingFindings, needsAttention } from "../overview";

const WORDS = wordsOf("classRow");
const COLUMNS =
  "grid min-w-0 flex-1 grid-cols-[minmax(0,1fr)_auto] gap-x-3 pe-3 lg:grid-cols-[minmax(0,6fr)_minmax(0,4fr)_minmax(0,8fr)_minmax(0,8fr)] lg:items-center lg:gap-x-6";
const WIDE = "max-lg:col-span-2";

/** For the eye alone: each cell says what it is. */
export function ColumnNames({ choosing }: { readonly choosing: boolean }): ReactNode {
  return (
    <div aria-hidden className={classNames(COLUMNS, "text-sm text-soft lg:text-xs")}>
      <span>{choosing && WORDS.toChoose}</span>
      {Object.values(WORDS.columns).map((name) => (
        <span key={name} className="max-lg:hidden">
          {name}
        </span>
      ))}
    </div>
  );
}

export function sizeWords(count: number, isDemo: boolean): string {
  return (isDemo ? WORDS.simulatedPupils : WORDS.pupils)({ count });
}

function codeWords(code: string): string {
  return WORDS.code({ code: isolated(code) });
}

interface ClassRowProps {
  readonly overview: ClassOverview;
  readonly findings: Promise<LeadingFindings | null>;
  /** There are few classes, so there is room to say more. */
  readonly roomy: boolean;
}

export function ClassRow({ overview, findings, roomy }: ClassRowProps): ReactNode {
  const { taught } = overview.scope;
  const isDemo = taught.demoProgress !== null;
  const size = sizeWords(overview.present, isDemo);
  return (
    <div data-roomy={roomy || undefined} className={classNames(COLUMNS, "group/row max-lg:py-1 lg:data-roomy:py-2")}>
      <Cell
        href={classAddress(taught.id)}
        detail={roomy ? `${size}${separator()}${codeWords(taught.code)}` : isDemo && size}
      >
        <span className="block font-display font-semibold text-lg leading-5 lg:group-data-roomy/row:text-2xl/8">
          {needsAttention(overview) && (
            <TriangleAlert
              role="img"
              aria-label={WORDS.needsAttention}
              className="me-1.5 inline size-4 align-[-0.125rem] text-bad"
            />
          )}
          <bdi>{shownName(taught)}</bdi>
          {roomy ? <Arrow /> : <Code code={taught.code} />}
        </span>
      </Cell>
      {overview.present === 0 ? (
        <Cell href={classAddress(taught.id, "import")}>
          <Onward>{WORDS.addPupils}</Onward>
        </Cell>
      ) : (
        <>
          <Played overview={overview} />
          <Due overview={overview} most={roomy ? 3 : 1} />
          <Suspense fallback={<Quiet>{WORDS.looking}</Quiet>}>
            <Leading scope={overview.scope} findings={findings} roomy={roomy} />
          </Suspense>
        </>
      )}
    </div>
  );
}

/** Beside the name, where it makes a row no taller. */
function Code({ code }: { readonly code: string }): ReactNode {
  return (
    <>
      {" "}
      <span className="inline-block font-normal font-sans text-soft text-xs leading-none">{codeWords(code)}</span>
    </>
  );
}

function Played({ overview: { scope, present, played } }: Pick<ClassRowProps, "overview">): ReactNode {
  const isLow = isMany(present - played, present);
  return (
    <Cell
      href={played < present ? findingAddress(scope, NOT_PLAYED) : classAddress(scope.taught.id)}
      detail={
        <span className="mt-1 block h-1.5 max-w-32 overflow-hidden rounded-full bg-ink/10">
          <span
            className={classNames("block h-full rounded-full", isLow ? "bg-bad" : "bg-accent")}
            style={{ width: `${(100 * played) / present}%` }}
          />
        </span>
      }
    >
      <span className={classNames(isLow && "font-semibold text-bad")}>{WORDS.played({ played, all: present })}</span>
    </Cell>
  );
}

function Due({
  overview: { scope, due },
  most,
}: Pick<ClassRowProps, "overview"> & { readonly most: number }): ReactNode {
  const { id } = scope.taught;
  if (due.length === 0) {
    return (
      <Cell href={classAddress(id, "assignments/new")} className={WIDE}>
        <span className="me-1 text-soft">{WORDS.nothingDue}</span> <Onward>{WORDS.setWork}</Onward>
      </Cell>
    );
  }
  return (
    <div className={classNames("flex items-end gap-2", WIDE)}>
      <div className="min-w-0 flex-1">
        {due.slice(0, most).map((work) => (
          <Work key={`${work.assignment.id} ${work.week}`} scope={scope} work={work} />
        ))}
      </div>
      {due.length > most && (
        <Cell href={classAddress(id, "assignments")} className="shrink-0">
          <Onward>{WORDS.more({ count: due.length - most })}</Onward>
        </Cell>
      )}
    </div>
  );
}

function Work({ scope, work }: { readonly scope: Scope; readonly work: DueWork }): ReactNode {
  const { assignment, week, overdue } = work;
  const { id, classId, groupId, part, practice } = assignment;
  const title = part && practice.game === "check" ? titleOfTopic(practice.topic) : titleOfWork(practice);
  return (
    <Cell
      href={groupId ? groupAddress(classId, groupId) : assignmentAddress(classId, id, week)}
      detail={part ? WORDS.parts[part]({ title }) : title}
    >
      <span className={classNames(isMany(overdue, presentIn(scope).length) && "font-semibold text-bad")}>
        {progressWords(work)}
      </span>
    </Cell>
  );
}

function progressWords({ done, set, daysLeft }: DueWork): string {
  if (daysLeft < 0) return WORDS.overdue({ done, set, days: -daysLeft });
  if (daysLeft > 1) return WORDS.dueLater({ done, set, days: daysLeft });
  return (daysLeft === 0 ? WORDS.dueToday : WORDS.dueTomorrow)({ done, set });
}

interface LeadingProps extends Pick<ClassRowProps, "findings" | "roomy"> {
  readonly scope: Scope;
}

async function Leading({ scope, findings, roomy }: LeadingProps): Promise<ReactNode> {
  const found = await findings;
  if (!found) return <Quiet>{WORDS.failed}</Quiet>;
  const finding = found.byClass.get(scope.taught.id);
  if (!finding) return <Quiet>{WORDS.nothingFound}</Quiet>;
  return (
    <Cell href={findingAddress(scope, finding.key)} detail={roomy && keepSumsWhole(finding.counts)} className={WIDE}>
      <Onward>{finding.title}</Onward>
    </Cell>
  );
}

interface CellProps {
  readonly href: string;
  /** A second, smaller line. */
  readonly detail?: ReactNode;
  readonly className?: string;
  readonly children: ReactNode;
}

function Cell({ href, detail, className, children }: CellProps): ReactNode {
  return (
    <Link
      href={href}
      className={classNames(
        "group flex min-h-11 min-w-11 flex-col justify-center text-sm group-data-roomy/row:py-1.5",
        className,
      )}
    >
      <span className="wrap-anywhere group-hover:underline lg:group-data-roomy/row:text-base">{children}</span>{" "}
      {detail && (
        <span className="wrap-anywhere text-soft text-xs lg:not-group-data-roomy/row:truncate lg:group-data-roomy/row:text-sm">
          {detail}
        </span>
      )}
    </Link>
  );
}

function Onward({ children }: { readonly children: string }): ReactNode {
  return (
    <span className="font-medium text-accent">
      {children}
      <Arrow />
    </span>
  );
}

function Arrow(): ReactNode {
  return (
    <span aria-hidden className="text-accent">
      &nbsp;›
    </span>
  );
}

function Quiet({ children }: { readonly children: string }): ReactNode {
  return <p className={classNames("flex min-h-11 items-center text-sm text-soft", WIDE)}>{children}</p>;
}
