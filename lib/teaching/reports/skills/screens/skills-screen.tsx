import type { ReactNode } from "react";
import { SKILL_IDS } from "@/lib/learning/skills/skills";
import { type ClassPage, classAddress } from "@/lib/people/classes/pages";
import { wordsOf } from "@/lib/platform/language/words";
import type { OfferGroup } from "@/lib/teaching/finding";
import type { Query } from "@/lib/teaching/scope";
import { ButtonLink } from "@/lib/ui/button";
import { Empty } from "@/lib/ui/empty";
import { Tabs } from "@/lib/ui/tabs";
import { ScopeForm } from "../../screens/scope-form";
import { UnreadNotice } from "../../screens/unread-notice";
import { hasPlay } from "../../summary/summary";
import type { GridRow } from "../grid";
import type { SkillsReport } from "../report";
import { SKILL_VIEWS, type SkillView, skillsAddress } from "../views";
import { FactMaps, GamePanels } from "./skill-details";
import { KnowledgeGrid, TriesGrid } from "./skill-grid";
import { TeachNextView } from "./teach-next-view";

const WORDS = wordsOf("skillsPage");
const TEACH_NEXT_WORDS = wordsOf("teachNext");

interface SkillsScreenProps {
  readonly report: SkillsReport;
  readonly grid: readonly GridRow[];
  /** Its `view` and `skill` say what to show. */
  readonly query: Query;
  /** The view of where the pupils are on the path. */
  readonly path: ReactNode;
  readonly offerGroup?: OfferGroup;
}

export function SkillsScreen({ report, grid, query, path, offerGroup }: SkillsScreenProps): ReactNode {
  const { scope, summaries } = report;
  const link = (page: ClassPage, words: string): ReactNode => (
    <ButtonLink tone="main" href={classAddress(scope.taught.id, page)}>
      {words}
    </ButtonLink>
  );
  if (scope.roll.length === 0) {
    return (
      <Empty title={WORDS.noPupils} action={link("import", WORDS.addPupils)}>
        {WORDS.noPupilsAbout}
      </Empty>
    );
  }

  const hasSkills = Boolean(grid[0]?.cells.length);
  const skillId = SKILL_IDS.find((id) => id === query.skill);
  // A view with nothing to show is not offered. Its address still works, and says so.
  const views: Readonly<Record<SkillView, ReactNode>> = {
    next: hasSkills && <TeachNextView report={report} grid={grid} skillId={skillId} offerGroup={offerGroup} />,
    pupils: hasSkills && <KnowledgeGrid scope={scope} grid={grid} />,
    facts: hasSkills && <FactMaps report={report} />,
    path,
    games: hasPlay(summaries) && (
      <>
        <GamePanels report={report} />
        <TriesGrid scope={scope} grid={grid} />
      </>
    ),
  };
  const shown = SKILL_VIEWS.find((view) => view === query.view) ?? "next";
  const tabs = SKILL_VIEWS.filter((view) => views[view] || view === shown || view === "next").map((view) => ({
    label: WORDS.view[view],
    href: skillsAddress(scope, { view }),
    current: view === shown && !(view === "next" && skillId),
  }));
  if (shown === "next" && skillId) {
    tabs.push({ label: TEACH_NEXT_WORDS.oneSkill, href: skillsAddress(scope, { skill: skillId }), current: true });
  }
  return (
    <div className="flex flex-1 flex-col gap-3">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
        <Tabs label={WORDS.views} tabs={tabs} />
        <ScopeForm scope={scope} />
      </div>
      <UnreadNotice games={report.unread} />
      {views[shown] || (
        <Empty
          title={hasPlay(summaries) ? WORDS.noSkills : WORDS.noPlay}
          action={!scope.taught.archivedAt && link("assignments/new", WORDS.setWork)}
        >
          {hasPlay(summaries) ? WORDS.noSkillsAbout : WORDS.noPlayAbout}
        </Empty>
      )}
    </div>
  );
}
