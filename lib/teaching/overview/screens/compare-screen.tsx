import type { ReactNode } from "react";
import { sum } from "@/lib/math/lists";
import { classAddress } from "@/lib/people/classes/pages";
import { wordsOf } from "@/lib/platform/language/words";
import { UnreadNotice } from "@/lib/teaching/reports/screens/unread-notice";
import { MasteryBar, MasteryKey } from "@/lib/teaching/reports/skills/screens/mastery-bar";
import { Empty } from "@/lib/ui/empty";
import { Link } from "@/lib/ui/link";
import { Panel } from "@/lib/ui/panel";
import { TopBar } from "@/lib/ui/top-bar";
import type { ComparedSkill, Comparison } from "../comparison";
import { SkillChooser } from "./skill-chooser";

const WORDS = wordsOf("compareSkill");
const CLASSES_WORDS = wordsOf("yourClasses");

export function CompareScreen({ comparison: { skills, unread } }: { readonly comparison: Comparison }): ReactNode {
  const [neediest] = skills.toSorted((a, b) => b.needingHelp - a.needingHelp);
  const choices = skills.map((skill) => ({
    id: skill.id,
    name: skill.name,
    note: skill.needingHelp > 0 && WORDS.needHelp({ count: skill.needingHelp }),
    view: <ClassBars skill={skill} />,
  }));
  return (
    <div className="gutters mx-auto flex max-w-7xl flex-col gap-1 lg:pb-1!">
      <TopBar title={WORDS.title} back={{ href: "/teach", label: CLASSES_WORDS.title }} />
      <main className="flex flex-col gap-2">
        <UnreadNotice games={unread} />
        {neediest?.classes.length ? (
          <SkillChooser choices={choices} usual={neediest.id} />
        ) : (
          <Empty title={WORDS.noClasses} />
        )}
      </main>
    </div>
  );
}

function ClassBars({ skill }: { readonly skill: ComparedSkill }): ReactNode {
  const query = new URLSearchParams({ skill: skill.id });
  return (
    <Panel className="min-w-0 px-2 pb-1 [print-color-adjust:exact]">
      <div className="flex flex-wrap items-baseline justify-between gap-x-4 gap-y-1 px-2">
        <h2 className="text-xl">{skill.name}</h2>
        <MasteryKey className="text-xs" />
        <p className="w-full pb-1 text-soft text-xs">{WORDS.noLeague}</p>
      </div>
      <ul aria-label={skill.name}>
        {skill.classes.map(({ classId, name, isDemo, counts }) => (
          <li key={classId}>
            <Link
              href={classAddress(classId, "skills", query)}
              className="grid min-h-11 grid-cols-1 items-center gap-x-4 rounded-xl px-2 hover:bg-ink/5 max-sm:gap-y-0.5 max-sm:py-1.5 sm:grid-cols-[minmax(0,1fr)_minmax(0,3fr)]"
            >
              <span className="flex flex-wrap items-baseline justify-between gap-x-2">
                <bdi className="wrap-anywhere font-medium text-sm">{name}</bdi>{" "}
                {isDemo && <span className="text-soft text-xs">{WORDS.simulated}</span>}
              </span>
              {sum(Object.values(counts)) > 0 ? (
                <MasteryBar counts={counts} numbered />
              ) : (
                <span className="text-sm text-soft">{WORDS.noPupils}</span>
              )}
            </Link>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
