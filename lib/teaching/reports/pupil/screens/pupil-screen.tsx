import { Printer } from "lucide-react";
import type { ReactNode } from "react";
import { classAddress, pupilAddress } from "@/lib/people/classes/pages";
import { dateInWords } from "@/lib/platform/day-words";
import { wordsOf } from "@/lib/platform/language/words";
import { address } from "@/lib/platform/query";
import { scopeQuery } from "@/lib/teaching/scope";
import { Chip, ChipLink } from "@/lib/ui/chip";
import { Empty } from "@/lib/ui/empty";
import { Panel } from "@/lib/ui/panel";
import { Tabs } from "@/lib/ui/tabs";
import { ScopeForm } from "../../screens/scope-form";
import { UnreadNotice } from "../../screens/unread-notice";
import { PupilSkills } from "../../skills/screens/pupil-skills";
import type { PupilReport } from "../report";
import { hasLine } from "../trend";
import { type PupilView, viewsOf } from "../views";
import { FollowFragment } from "./follow-fragment";
import { GameList } from "./game-list";
import { type SaveSettings, SettingsForm } from "./settings-form";
import { Summary, type SummaryProps } from "./summary";
import { TrendChart } from "./trend-chart";

const WORDS = wordsOf("pupilPage");
const ROLL_WORDS = wordsOf("roll");

interface PupilScreenProps extends SummaryProps {
  readonly view: PupilView;
  readonly save: SaveSettings;
}

export function PupilScreen({ view, save, ...summary }: PupilScreenProps): ReactNode {
  const { report } = summary;
  const { scope, pupil, played, settings } = report;
  const { id, timeZone } = scope.taught;
  const tabs = viewsOf(pupil).map((each) => ({
    label: WORDS.view[each],
    href: address(pupilAddress(id, pupil.id), scopeQuery(scope), { view: each === "summary" ? null : each }),
    current: each === view,
  }));
  return (
    <div className="flex flex-1 flex-col gap-2">
      <FollowFragment />
      <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
        <h2 className="wrap-anywhere me-2 min-w-0 text-2xl">
          <bdi>{pupil.name}</bdi>
        </h2>
        {pupil.leftAt && <Chip>{ROLL_WORDS.leftOn({ day: dateInWords(timeZone, pupil.leftAt) })}</Chip>}
        <Tabs label={WORDS.views} tabs={tabs} className="max-lg:order-last max-lg:w-full" />
        <ChipLink
          href={classAddress(id, "print/parents", new URLSearchParams({ pupils: pupil.id }))}
          className="ms-auto print:hidden"
        >
          <Printer /> <span className="max-sm:sr-only">{WORDS.letter}</span>
        </ChipLink>
        {view !== "settings" && (
          <div className="max-w-full">
            <ScopeForm scope={scope} />
          </div>
        )}
      </div>
      <UnreadNotice games={report.unread} />
      {played.pictured > 0 && (view === "summary" || view === "facts") && (
        <Panel look="notice" className="text-sm">
          {WORDS.withPictures({ pictured: played.pictured, all: played.total })}
        </Panel>
      )}
      {view === "summary" && <Summary {...summary} />}
      {view === "facts" && <PupilSkills report={report} />}
      {view === "games" && <Games report={report} />}
      {view === "settings" && (
        <Panel>
          <SettingsForm pupilId={pupil.id} settings={settings} save={save} />
        </Panel>
      )}
    </div>
  );
}

function Games({ report }: { readonly report: PupilReport }): ReactNode {
  const { played } = report;
  if (played.total === 0) return <Empty title={WORDS.noGames}>{WORDS.noGamesAbout}</Empty>;
  const trends = report.trends.filter(hasLine);
  return (
    <div className="flex flex-col gap-2">
      <section className="flex min-w-0 flex-col gap-2">
        <h3 className="text-xl">{WORDS.toReplay({ count: played.total })}</h3>
        <GameList report={report} />
      </section>
      <div className="grid gap-3 empty:hidden sm:grid-cols-2 lg:grid-cols-4">
        {trends.map((series) => (
          <TrendChart key={series.family} series={series} />
        ))}
      </div>
    </div>
  );
}
