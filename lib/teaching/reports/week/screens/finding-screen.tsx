import { ChevronLeft } from "lucide-react";
import type { ReactNode } from "react";
import { classAddress, pupilAddress, replayAddress } from "@/lib/people/classes/pages";
import { dateInWords, shortDay } from "@/lib/platform/day-words";
import { dayOf } from "@/lib/platform/days";
import { separator } from "@/lib/platform/language/lists";
import { wordsOf } from "@/lib/platform/language/words";
import type { Example, OfferGroup } from "@/lib/teaching/finding";
import { pageOfPupils, type Scope, scopeQuery } from "@/lib/teaching/scope";
import { ButtonLink } from "@/lib/ui/button";
import { ChipLink } from "@/lib/ui/chip";
import { Empty } from "@/lib/ui/empty";
import { keepSumsWhole } from "@/lib/ui/keep-sums";
import { Link } from "@/lib/ui/link";
import { Panel } from "@/lib/ui/panel";
import { QueryPager } from "@/lib/ui/query-pager";
import { findingsIn } from "../../findings";
import { MendedList } from "../../screens/mended-list";
import type { PupilRow, Week } from "../week";
import { actionsFor } from "./finding-actions";

const WORDS = wordsOf("findingPage");
const MOST_EXAMPLES = 8;

interface FindingScreenProps {
  readonly week: Week;
  readonly findingKey: string;
  readonly offerGroup?: OfferGroup;
}

/** The evidence for one finding, pupil by pupil. `findingKey` is as it stands in the address. */
export function FindingScreen({ week, findingKey, offerGroup }: FindingScreenProps): ReactNode {
  const { scope, rows } = week;
  const isWanted = ({ key }: { readonly key: string }): boolean => [key, encodeURIComponent(key)].includes(findingKey);
  const found = findingsIn(week);
  const [finding, mended] = [found.findings.find(isWanted), found.mended.filter(isWanted)];
  const back = (
    <ChipLink href={classAddress(scope.taught.id, undefined, scopeQuery(scope))} className="self-start print:hidden">
      <ChevronLeft strokeWidth={3} /> {WORDS.back}
    </ChipLink>
  );
  if (!finding && mended.length > 0)
    return (
      <>
        {back}
        <MendedList mended={mended} />
      </>
    );
  if (!finding) {
    return (
      <Empty title={WORDS.gone} action={back}>
        {WORDS.goneAbout}
      </Empty>
    );
  }
  const offer = offerGroup?.(finding);
  const ids = new Set(finding.pupilIds);
  const { rows: theirs, paging } = pageOfPupils(
    scope,
    rows.filter(({ pupil }) => ids.has(pupil.id)),
  );
  return (
    <>
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[3fr_2fr]">
        <div className="flex flex-col gap-2">
          <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
            {back}
            <h2 className="wrap-anywhere text-2xl">{finding.title}</h2>
          </div>
          <p className="text-pretty text-soft">{keepSumsWhole(finding.counts)}</p>
        </div>
        {finding.tip && (
          <Panel look="tinted">
            <h3 className="text-lg">{WORDS.tip}</h3>
            <p className="whitespace-pre-line text-sm">{keepSumsWhole(finding.tip)}</p>
          </Panel>
        )}
      </div>
      <div className="flex flex-wrap gap-3 print:hidden">
        {offer}
        {actionsFor({ week, finding }).map(({ label, href }, place) => (
          <ButtonLink key={label} href={href} size="small" tone={place === 0 && !offer ? "main" : "plain"}>
            {label}
          </ButtonLink>
        ))}
      </div>
      <MendedList mended={mended} />
      <Panel className="py-1">
        <QueryPager paging={paging} className="py-2" />
        {finding.examples.length > 0 ? (
          <ul aria-label={WORDS.pupils} className="divide-y divide-line">
            {theirs.map((row) => (
              <OwnWork
                key={row.pupil.id}
                scope={scope}
                row={row}
                examples={finding.examples.filter(({ pupilId }) => pupilId === row.pupil.id)}
                count={finding.exampleCounts?.get(row.pupil.id)}
              />
            ))}
          </ul>
        ) : (
          <ul aria-label={WORDS.pupils} className="grid grid-cols-1 gap-x-6 sm:grid-cols-2 lg:grid-cols-4">
            {theirs.map((row) => (
              <LastPlayed key={row.pupil.id} scope={scope} row={row} />
            ))}
          </ul>
        )}
      </Panel>
    </>
  );
}

interface PupilProps {
  readonly scope: Scope;
  readonly row: PupilRow;
}

function PupilName({ scope, row: { pupil } }: PupilProps): ReactNode {
  return (
    <h3 className="wrap-anywhere text-lg leading-tight">
      <Link
        href={pupilAddress(scope.taught.id, pupil.id, scopeQuery(scope))}
        className="flex min-h-11 items-center hover:underline"
      >
        <bdi>{pupil.name}</bdi>
      </Link>
    </h3>
  );
}

/** For a finding that has no moves to show. */
function LastPlayed({ scope, row }: PupilProps): ReactNode {
  return (
    <li className="pb-2">
      <PupilName scope={scope} row={row} />
      <p className="-mt-2 text-sm text-soft">
        {row.lastPlayed
          ? WORDS.lastPlayed({ day: dateInWords(scope.taught.timeZone, row.lastPlayed) })
          : WORDS.neverPlayed}
      </p>
    </li>
  );
}

interface OwnWorkProps extends PupilProps {
  readonly examples: readonly Example[];
  /** How many there are in all. */
  readonly count?: number;
}

function OwnWork({ scope, row, examples, count = examples.length }: OwnWorkProps): ReactNode {
  const { id, timeZone } = scope.taught;
  const latest = examples.toSorted((a, b) => +b.at - +a.at).slice(0, MOST_EXAMPLES);
  return (
    <li className="flex flex-wrap items-center gap-x-3 py-1">
      <div className="w-40">
        <PupilName scope={scope} row={row} />
        {count > latest.length && <p className="text-soft text-xs">{WORDS.latest({ shown: latest.length, count })}</p>}
      </div>
      <ul className="grid min-w-0 grow basis-72 grid-cols-2 gap-1.5 max-sm:pb-1.5 lg:grid-cols-4">
        {latest.map(({ words, recordId, at }) => (
          <li key={`${recordId} ${+at} ${words}`}>
            <Link
              href={replayAddress(id, row.pupil.id, recordId, at)}
              className="group flex h-full min-h-11 flex-col justify-center rounded-xl bg-tint/40 px-3 py-1 text-sm hover:bg-tint"
            >
              <span className="wrap-anywhere">{keepSumsWhole(words)}</span>{" "}
              <span className="text-soft text-xs">
                {shortDay(dayOf(at, timeZone))}
                {separator()}
                <span className="font-semibold text-accent group-hover:underline">{WORDS.replay}</span>
              </span>
            </Link>
          </li>
        ))}
      </ul>
    </li>
  );
}
