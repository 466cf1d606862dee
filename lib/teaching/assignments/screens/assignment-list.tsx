import { ChevronLeft } from "lucide-react";
import type { ReactNode } from "react";
import { assignmentAddress, classAddress } from "@/lib/people/classes/pages";
import { daysWords } from "@/lib/platform/day-words";
import { separator } from "@/lib/platform/language/lists";
import { wordsOf } from "@/lib/platform/language/words";
import { titleOfWork } from "@/lib/play/work-title";
import { setPracticeAddress } from "@/lib/teaching/practice-address";
import type { Scope } from "@/lib/teaching/scope";
import { ButtonLink } from "@/lib/ui/button";
import { ChipLink } from "@/lib/ui/chip";
import { Empty } from "@/lib/ui/empty";
import { Link } from "@/lib/ui/link";
import { Panel } from "@/lib/ui/panel";
import { QueryPager } from "@/lib/ui/query-pager";
import { kindOf } from "../kinds";
import { type Listing, type Planned, STAGES, type Stage } from "../list";
import type { WeekResult } from "../results";
import { apartWords, chasingWords, countFinished, firstTriesWords, termsOf } from "../summary";
import { printAssignedId } from "../weeks";
import { ShareBar } from "./completions";

const WORDS = wordsOf("assignmentList");
const RESULT_WORDS = wordsOf("assignmentResults");

interface AssignmentListProps {
  readonly scope: Scope;
  readonly listing: Listing;
  /** The side column. */
  readonly children?: ReactNode;
}

export function AssignmentList({ scope: { taught }, listing, children }: AssignmentListProps): ReactNode {
  const { paged, counts } = listing;
  const stages = paged ? [paged.stage] : STAGES.filter((stage) => stage === "now" || counts[stage] > 0);
  return (
    <div className="flex flex-col gap-4 lg:flex-row lg:items-start">
      <div className="flex min-w-0 flex-1 flex-col gap-3">
        {STAGES.some((stage) => counts[stage] > 0) ? (
          stages.map((stage) => <StagePanel key={stage} taught={taught} listing={listing} stage={stage} />)
        ) : (
          <NothingSet taught={taught} />
        )}
      </div>
      <div className="min-w-0 empty:hidden lg:w-80">{children}</div>
    </div>
  );
}

function SetWorkLink({ taught }: Pick<Scope, "taught">): ReactNode {
  if (taught.archivedAt) return null;
  return (
    <ButtonLink tone="main" size="small" href={classAddress(taught.id, "assignments/new")} className="mb-1">
      {WORDS.setWork}
    </ButtonLink>
  );
}

function NothingSet({ taught }: Pick<Scope, "taught">): ReactNode {
  const actions = (
    <>
      <SetWorkLink taught={taught} />
      <ChipLink href={setPracticeAddress(taught.id, [], { game: "today" })}>{WORDS.setSessions}</ChipLink>
    </>
  );
  return (
    <Empty title={WORDS.nothingSet} mood="idle" action={!taught.archivedAt && actions}>
      {WORDS.howToBegin}
    </Empty>
  );
}

interface StagePanelProps extends Pick<Scope, "taught"> {
  readonly listing: Listing;
  readonly stage: Stage;
}

function StagePanel({ taught, listing, stage }: StagePanelProps): ReactNode {
  const { paged, counts } = listing;
  return (
    <Panel className="py-1">
      <div className="flex flex-wrap items-center gap-x-4">
        <h2 className="flex min-h-11 grow items-center text-xl">{WORDS.stages[stage]}</h2>
        {paged && (
          <ChipLink href={classAddress(taught.id, "assignments")} className="my-1">
            <ChevronLeft strokeWidth={3} /> {WORDS.allWork}
          </ChipLink>
        )}
        {!paged && counts[stage] > listing[stage].length && (
          <Link
            href={classAddress(taught.id, "assignments", new URLSearchParams({ show: stage, page: "1" }))}
            className="flex min-h-11 items-center font-medium text-accent text-sm hover:underline"
          >
            {WORDS.all[stage]({ count: counts[stage] })}
            <span aria-hidden>&nbsp;›</span>
          </Link>
        )}
        {stage === "now" && (
          <div className="py-1">
            <SetWorkLink taught={taught} />
          </div>
        )}
      </div>
      {counts[stage] === 0 && <p className="pb-2 text-soft">{WORDS.nothingNow}</p>}
      {stage === "planned"
        ? listing.planned.map((planned) => <PlannedRow key={planned.assignment.id} {...planned} />)
        : listing[stage].map((result) => <ResultRow key={rowId(result)} result={result} />)}
      {paged && <QueryPager paging={paged} className="border-line border-t py-2" />}
    </Panel>
  );
}

function rowId({ assignment, week }: WeekResult): string {
  return printAssignedId(assignment.id, week.number);
}

interface RowProps {
  readonly id: string;
  readonly href: string;
  readonly title: string;
  readonly about: readonly string[];
  readonly children: ReactNode;
}

/** All of it is one link. */
function Row({ id, href, title, about, children }: RowProps): ReactNode {
  return (
    <section aria-labelledby={id} className="border-line border-t">
      <Link
        href={href}
        className="group grid grid-cols-2 gap-x-5 gap-y-1 py-2 text-sm md:grid-cols-[1fr_8rem_13rem] xl:grid-cols-[1fr_8rem_19rem]"
      >
        <div className="min-w-0 max-md:col-span-full">
          <h3 id={id} className="wrap-anywhere text-lg leading-tight group-hover:underline">
            {title}
            <span aria-hidden className="text-accent">
              &nbsp;›
            </span>
          </h3>
          <p className="text-soft">{about.join(separator())}</p>
        </div>
        {children}
      </Link>
    </section>
  );
}

function PlannedRow({ assignment, starts, pupilIds }: Planned): ReactNode {
  const { id, classId, practice, due, lastDue, weekly } = assignment;
  const [who = "", howMuch = ""] = termsOf(assignment, pupilIds?.length ?? 0);
  const about = [daysWords(starts, lastDue ?? due), who, howMuch, ...(weekly ? [RESULT_WORDS.everyWeek] : [])];
  return (
    <Row id={id} href={assignmentAddress(classId, id)} title={titleOfWork(practice)} about={about}>
      <p className="self-center font-medium text-accent max-md:sr-only md:col-start-3 md:text-end">{WORDS.change}</p>
    </Row>
  );
}

function ResultRow({ result }: { readonly result: WeekResult }): ReactNode {
  const { assignment, week, pupils, tally, isPartial } = result;
  const { id, classId, practice, amount, weekly, wholeClass, stoppedAt } = assignment;
  const kind = kindOf(practice);
  const about = [
    daysWords(week.opens, week.due),
    ...(weekly ? [RESULT_WORDS.week({ week: week.number + 1 })] : []),
    ...(wholeClass ? [] : [RESULT_WORDS.pupils({ count: pupils.length })]),
    kind.amountWords(amount, practice),
    ...(stoppedAt ? [RESULT_WORDS.stopped] : []),
  ];
  const [finished, chasing] = [countFinished(result), chasingWords(result)];
  const apart = [...apartWords(tally, "brief"), ...(isPartial ? [WORDS.partial] : [])];
  return (
    <Row
      id={rowId(result)}
      href={assignmentAddress(classId, id, week.number)}
      title={titleOfWork(practice)}
      about={about}
    >
      <div className="flex flex-col gap-1.5">
        <p className="font-medium">{RESULT_WORDS.finished({ count: finished, all: pupils.length })}</p>
        <ShareBar part={finished} whole={pupils.length} />
      </div>
      {/* A check is scored by each pupil's one sitting, which is not the same as all their first tries. */}
      {kind.termly ? (
        <p className="text-soft">{WORDS.scores}</p>
      ) : (
        <div>
          <p className={tally.tries > 0 ? "font-medium" : "text-soft"}>{firstTriesWords(tally)}</p>
          <p className="text-soft text-xs">{apart.join(separator())}</p>
        </div>
      )}
      {chasing.length > 0 && <p className="col-span-full text-xs">{chasing.join(separator())}</p>}
    </Row>
  );
}
