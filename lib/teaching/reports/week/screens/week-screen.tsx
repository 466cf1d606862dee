import type { ReactNode } from "react";
import { classAddress } from "@/lib/people/classes/pages";
import { wordsOf } from "@/lib/platform/language/words";
import type { Finding, OfferGroup } from "@/lib/teaching/finding";
import { ACTION } from "@/lib/teaching/report-panel";
import { presentIn } from "@/lib/teaching/scope";
import { ButtonLink } from "@/lib/ui/button";
import { Empty } from "@/lib/ui/empty";
import { Fold } from "@/lib/ui/fold";
import { keepSumsWhole } from "@/lib/ui/keep-sums";
import { Link } from "@/lib/ui/link";
import { Panel } from "@/lib/ui/panel";
import { ExportForm } from "../../export/export-form";
import { findingAddress } from "../../finding-address";
import { findingsIn, NOT_PLAYED } from "../../findings";
import { MendedList } from "../../screens/mended-list";
import { ScopeForm } from "../../screens/scope-form";
import { UnreadNotice } from "../../screens/unread-notice";
import { someNames } from "../../words";
import type { Week } from "../week";
import { FindingLinks } from "./finding-actions";
import { PupilTable } from "./pupil-table";

const WORDS = wordsOf("thisWeek");

/** How many findings are in sight. They fill one row. */
const FIRST_FINDINGS = 3;

interface WeekScreenProps {
  readonly week: Week;
  /** The focus groups, on one line. */
  readonly groups?: ReactNode;
  readonly offerGroup?: OfferGroup;
  /** What stands beside the table. */
  readonly beside?: ReactNode;
  /** Another way on from a class in which nobody has played. */
  readonly meanwhile?: ReactNode;
}

export function WeekScreen({ week, groups, offerGroup, beside, meanwhile }: WeekScreenProps): ReactNode {
  const { scope, rows } = week;
  const { id } = scope.taught;
  // A class that pupils have left keeps its choice of days, since their play is in earlier ones.
  if (!scope.family && rows.length === scope.roll.length && rows.every(({ lastPlayed }) => lastPlayed === null)) {
    const [title, path, next] =
      rows.length === 0
        ? ([WORDS.noPupils, "import", WORDS.addPupils] as const)
        : ([WORDS.noPlay, "cards", WORDS.printCards] as const);
    return (
      <Empty
        title={title}
        mood="happy"
        action={
          <>
            <ButtonLink tone="main" href={classAddress(id, path)}>
              {next}
            </ButtonLink>
            {meanwhile}
          </>
        }
      >
        {WORDS.emptyAbout}
      </Empty>
    );
  }
  const { findings, mended } = findingsIn(week);
  const others = findings.slice(FIRST_FINDINGS);
  const more = { count: others.length, mended: mended.length };
  const away = findings.find(({ key }) => key === NOT_PLAYED)?.pupilIds.length ?? 0;
  const present = presentIn(scope).length;
  const played = WORDS.played({ played: present - away, all: present });
  return (
    <div className="flex flex-col gap-2">
      <div className="flex flex-wrap items-center gap-x-3">
        <h2 className="text-xl">{WORDS.next}</h2>
        {away > 0 ? (
          <Link href={findingAddress(scope, NOT_PLAYED)} className={ACTION}>
            {played}
            <span aria-hidden>&nbsp;›</span>
          </Link>
        ) : (
          present > 0 && <p className="text-sm text-soft">{played}</p>
        )}
        <ScopeForm scope={scope} download={<ExportForm scope={scope} />} />
      </div>
      <UnreadNotice games={week.unread} />
      <div>
        {findings.length > 0 ? (
          <FindingList
            label={WORDS.findings}
            week={week}
            findings={findings.slice(0, FIRST_FINDINGS)}
            offerGroup={offerGroup}
          />
        ) : (
          <Panel>
            <h3 className="font-sans font-semibold">{WORDS.nothing}</h3>
            <p className="text-sm text-soft">{WORDS.nothingAbout}</p>
          </Panel>
        )}
        {others.length > 0 ? (
          <Fold look="link" title={(mended.length > 0 ? WORDS.moreAndMended : WORDS.more)(more)}>
            <FindingList label={WORDS.otherFindings} week={week} findings={others} offerGroup={offerGroup} />
            <MendedList mended={mended} />
          </Fold>
        ) : (
          <MendedList mended={mended} />
        )}
      </div>
      {groups}
      <div className="flex flex-col gap-3 xl:flex-row xl:items-start">
        <Panel className="flex min-w-0 flex-1 flex-col gap-2 px-2.5 pt-1">
          <PupilTable week={week} />
        </Panel>
        {beside && <div className="flex min-w-0 flex-col gap-3 empty:hidden xl:w-100">{beside}</div>}
      </div>
    </div>
  );
}

interface FindingListProps {
  readonly label: string;
  readonly week: Week;
  readonly findings: readonly Finding[];
  readonly offerGroup?: OfferGroup;
}

function FindingList({ label, week, findings, offerGroup }: FindingListProps): ReactNode {
  return (
    <ul aria-label={label} className="grid grid-cols-1 gap-3 text-base sm:grid-cols-2 lg:grid-cols-3">
      {findings.map((finding) => {
        const ids = new Set(finding.pupilIds);
        const names = week.scope.pupils.flatMap(({ id, shortName }) => (ids.has(id) ? shortName : []));
        return (
          <li key={finding.key} className="flex">
            <Panel className="flex min-w-0 grow flex-col gap-1">
              <h3 className="wrap-anywhere text-pretty font-sans font-semibold leading-snug">{finding.title}</h3>
              {!finding.namesPupil && <p className="wrap-anywhere text-sm">{someNames(names)}</p>}
              <p className="text-pretty text-sm text-soft">{keepSumsWhole(finding.counts)}</p>
              <FindingLinks week={week} finding={finding} first={offerGroup?.(finding)} />
            </Panel>
          </li>
        );
      })}
    </ul>
  );
}
