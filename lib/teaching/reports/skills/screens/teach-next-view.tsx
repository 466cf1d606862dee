import type { ReactNode } from "react";
import type { SkillId } from "@/lib/learning/skills/skills";
import { pupilAddress } from "@/lib/people/classes/pages";
import { wordsOf } from "@/lib/platform/language/words";
import { SKILL_COUNTS } from "@/lib/play/learning-words/skill-notes";
import { SKILL_NAMES } from "@/lib/play/learning-words/skills";
import type { OfferGroup } from "@/lib/teaching/finding";
import { pageOfPupils, type Scope, scopeQuery } from "@/lib/teaching/scope";
import { Link } from "@/lib/ui/link";
import { Panel } from "@/lib/ui/panel";
import { QueryPager } from "@/lib/ui/query-pager";
import type { GridRow } from "../grid";
import type { SkillsReport } from "../report";
import { type SkillInClass, skillsInClass, teachNext } from "../teach-next";
import { fromAllPlay, MasteryMark } from "./marks";
import { SkillBars } from "./skill-bars";
import { SkillCard } from "./skill-card";

const WORDS = wordsOf("teachNext");

interface TeachNextViewProps {
  readonly report: SkillsReport;
  readonly grid: readonly GridRow[];
  /** The one skill to show, in place of those to teach next. */
  readonly skillId: SkillId | undefined;
  readonly offerGroup?: OfferGroup;
}

/** What to teach next, or else one skill, beside how the class stands with them all. */
export function TeachNextView({ report, grid, skillId, offerGroup }: TeachNextViewProps): ReactNode {
  const { scope } = report;
  const skills = skillsInClass(report, grid);
  const opened = skills.find(({ skill }) => skill.id === skillId);
  const gone = grid.length - (skills[0]?.pupils.length ?? 0);
  return (
    <div className="grid grid-cols-1 items-start gap-3 lg:grid-cols-[minmax(0,1fr)_minmax(0,29rem)]">
      <div className="flex flex-col gap-2">
        {skillId && !opened && <Panel look="notice">{WORDS.notMet({ skill: SKILL_NAMES[skillId] })}</Panel>}
        {opened ? (
          <>
            <h2 className="sr-only">{WORDS.oneSkill}</h2>
            <SkillCard scope={scope} standing={opened} offerGroup={offerGroup} />
            <p className="px-1 text-soft text-xs">
              {SKILL_COUNTS[opened.skill.id]} {fromAllPlay(scope)}
            </p>
            <EveryPupil scope={scope} standing={opened} />
          </>
        ) : (
          <ToTeach scope={scope} skills={teachNext(skills)} offerGroup={offerGroup} />
        )}
        {gone > 0 && <p className="text-soft text-xs">{WORDS.gone({ count: gone })}</p>}
      </div>
      {skills.length > 0 && <SkillBars scope={scope} skills={skills} opened={opened} />}
    </div>
  );
}

interface ToTeachProps {
  readonly scope: Scope;
  readonly skills: readonly SkillInClass[];
  readonly offerGroup?: OfferGroup;
}

function ToTeach({ scope, skills, offerGroup }: ToTeachProps): ReactNode {
  if (skills.length === 0) {
    return (
      <Panel>
        <h2 className="font-sans font-semibold">{WORDS.nothing}</h2>
        <p className="text-sm text-soft">{WORDS.nothingAbout}</p>
      </Panel>
    );
  }
  return (
    <>
      <h2 className="sr-only">{WORDS.title}</h2>
      <ol aria-label={WORDS.title} className="flex flex-col gap-2">
        {skills.map((standing) => (
          <li key={standing.skill.id} className="flex">
            <SkillCard scope={scope} standing={standing} offerGroup={offerGroup} />
          </li>
        ))}
      </ol>
      <p className="px-1 text-soft text-xs">
        {WORDS.rule} {fromAllPlay(scope)}
      </p>
    </>
  );
}

function EveryPupil({ scope, standing }: { readonly scope: Scope; readonly standing: SkillInClass }): ReactNode {
  const { rows, paging } = pageOfPupils(scope, standing.pupils);
  return (
    <Panel>
      <QueryPager paging={paging} className="pb-2" />
      <ul aria-label={WORDS.everyPupil} className="grid grid-cols-2 gap-1 sm:grid-cols-3 xl:grid-cols-4">
        {rows.map(({ pupil, cell }) => (
          <li key={pupil.id}>
            <Link href={pupilAddress(scope.taught.id, pupil.id, scopeQuery(scope))} className="group block h-full">
              <MasteryMark cell={cell}>
                <span className="wrap-anywhere font-medium text-sm leading-tight group-hover:underline">
                  <bdi>{pupil.shortName}</bdi>
                </span>{" "}
              </MasteryMark>
            </Link>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
