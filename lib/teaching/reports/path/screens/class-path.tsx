import type { ReactNode } from "react";
import { LANDS, type Land } from "@/lib/learning/path/stop";
import { STOPS, type Stop } from "@/lib/learning/path/stops";
import { pupilAddress } from "@/lib/people/classes/pages";
import { dateInWords } from "@/lib/platform/day-words";
import { startOf } from "@/lib/platform/days";
import { wordsOf } from "@/lib/platform/language/words";
import { LAND_NAMES, STOP_TITLES } from "@/lib/play/learning-words/path";
import { setPracticeAddress, setPracticeFor } from "@/lib/teaching/practice-address";
import { ACTION, ReportPanel } from "@/lib/teaching/report-panel";
import { pageOfPupils, type Scope, scopeQuery } from "@/lib/teaching/scope";
import { classNames } from "@/lib/ui/class-names";
import { Link } from "@/lib/ui/link";
import { PAGER_WORDS } from "@/lib/ui/pager";
import { QueryPager } from "@/lib/ui/query-pager";
import type { Place } from "../places";

const WORDS = wordsOf("pathPlaces");
const STOP_WORDS = wordsOf("stopWork");

interface PlacesProps {
  readonly scope: Scope;
  readonly places: readonly Place[];
}

interface PartProps extends PlacesProps {
  /** Those who are named. In a long list, the others are counted. */
  readonly shown: ReadonlySet<Place>;
}

/** Who is at which stop, a land at a time. */
export function ClassPath({ scope, places }: PlacesProps): ReactNode {
  const { id, archivedAt } = scope.taught;
  const day = dateInWords("UTC", startOf(scope.days.last, "UTC"));
  const { rows, paging } = pageOfPupils(scope, places);
  const shown = new Set(rows);
  const onTheWay = places.filter(({ begun, stop }) => begun && stop);
  const apart = [
    [WORDS.notBegun, places.filter(({ begun }) => !begun)],
    [WORDS.allFinished, places.filter(({ stop }) => !stop)],
  ] as const;
  return (
    <ReportPanel title={WORDS.title} lead={archivedAt ? WORDS.pastLead({ day }) : WORDS.lead({ day })}>
      <QueryPager paging={paging} />
      {onTheWay.length > 0 && (
        <div className="flex flex-col">
          {LANDS.map((land) => (
            <LandRow key={land} land={land} scope={scope} places={onTheWay} shown={shown} />
          ))}
        </div>
      )}
      <div className="flex flex-wrap items-center gap-x-6">
        {apart.map(
          ([title, theirs]) =>
            theirs.length > 0 && (
              <section key={title} aria-label={title} className="flex flex-wrap items-center gap-x-2">
                <h3 className="font-sans font-semibold text-sm">{title}</h3>
                <Names scope={scope} places={theirs} shown={shown} />
              </section>
            ),
        )}
        {!archivedAt && (
          <Link href={setPracticeAddress(id, [], { game: "today" })} className={`${ACTION} sm:ms-auto`}>
            {WORDS.setToday}
          </Link>
        )}
      </div>
    </ReportPanel>
  );
}

function LandRow({ land, scope, places, shown }: PartProps & { readonly land: Land }): ReactNode {
  const stops = STOPS.filter((stop) => stop.land === land).map((stop) => ({
    stop,
    here: places.filter((place) => place.stop?.id === stop.id),
  }));
  const pupils = stops.flatMap(({ here }) => here).length;
  return (
    <section aria-label={LAND_NAMES[land]} className="gap-x-4 border-line border-t py-1.5 last:border-b md:flex">
      <div className="flex h-8 shrink-0 items-center justify-between gap-3 md:w-56">
        <h3 className={classNames("text-base", pupils === 0 && "text-soft")}>{LAND_NAMES[land]}</h3>
        <div aria-hidden className="flex items-center gap-1 [print-color-adjust:exact]">
          {stops.map(({ stop, here }) => (
            <span
              key={stop.id}
              className={classNames("size-2.5 rounded-full", here.length > 0 ? "bg-accent" : "bg-line")}
            />
          ))}
        </div>
      </div>
      {pupils === 0 && <p className="sr-only">{WORDS.nobody}</p>}
      <div className="flex min-w-0 flex-wrap gap-1.5">
        {stops.map(
          ({ stop, here }) =>
            here.length > 0 && <AtStop key={stop.id} stop={stop} scope={scope} places={here} shown={shown} />,
        )}
      </div>
    </section>
  );
}

function AtStop({ stop, scope, places, shown }: PartProps & { readonly stop: Stop }): ReactNode {
  const title = STOP_WORDS.numbered({ number: stop.number, stop: STOP_TITLES[stop.id] });
  const pupilIds = places.flatMap(({ pupil }) => (pupil.until ? [] : pupil.id));
  return (
    <div className="flex min-w-0 flex-wrap items-center gap-x-3 rounded-xl bg-tint/40 px-3 max-md:grow font-semibold text-sm">
      {pupilIds.length > 0 ? (
        <Link
          href={setPracticeFor(scope, pupilIds, { game: "path", stop: stop.id })}
          aria-label={WORDS.setFor({ stop: title, count: pupilIds.length })}
          className="flex min-h-11 items-center text-accent hover:underline"
        >
          {title}
        </Link>
      ) : (
        <span className="flex min-h-11 items-center">{title}</span>
      )}
      <Names scope={scope} places={places} shown={shown} />
    </div>
  );
}

function Names({ scope, places, shown }: PartProps): ReactNode {
  const named = places.filter((place) => shown.has(place));
  return (
    <ul className="flex min-w-0 flex-wrap gap-x-3 font-normal text-sm">
      {named.map(({ pupil }) => (
        <li key={pupil.id} className="min-w-0">
          <Link
            href={pupilAddress(scope.taught.id, pupil.id, scopeQuery(scope))}
            className="wrap-anywhere block py-1.5 hover:underline"
          >
            <bdi>{pupil.shortName}</bdi>
          </Link>
        </li>
      ))}
      {named.length < places.length && (
        <li className="py-1.5 text-soft">{PAGER_WORDS.notShown({ count: places.length - named.length })}</li>
      )}
    </ul>
  );
}
