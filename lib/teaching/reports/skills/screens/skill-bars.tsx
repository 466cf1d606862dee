import type { ReactNode } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import type { Scope } from "@/lib/teaching/scope";
import { Link } from "@/lib/ui/link";
import { Panel } from "@/lib/ui/panel";
import type { SkillInClass } from "../teach-next";
import { skillsAddress } from "../views";
import { MasteryBar, MasteryKey } from "./mastery-bar";

const WORDS = wordsOf("teachNext");

interface SkillBarsProps {
  readonly scope: Scope;
  readonly skills: readonly SkillInClass[];
  readonly opened: SkillInClass | undefined;
}

/** The class in one bar a skill. Each leads to its skill. */
export function SkillBars({ scope, skills, opened }: SkillBarsProps): ReactNode {
  return (
    <Panel className="min-w-0 pb-2 [print-color-adjust:exact]">
      <h2 className="font-sans font-semibold">{WORDS.wholeClass}</h2>
      <MasteryKey className="py-1 text-[0.6875rem]" />
      <ul aria-label={WORDS.wholeClass} className="-mx-2">
        {skills.map((each) => (
          <li key={each.skill.id}>
            <Link
              href={skillsAddress(scope, { skill: each.skill.id })}
              aria-current={each === opened ? "true" : undefined}
              className="flex min-h-11 flex-col justify-center gap-1 rounded-xl px-2 py-1 text-sm hover:bg-ink/5 aria-[current]:bg-tint aria-[current]:font-semibold"
            >
              <span className="flex items-baseline justify-between gap-x-3">
                {each.skill.name}
                <span className="shrink-0 font-normal text-soft text-xs">
                  {each.needing.length > 0 && WORDS.toPractise({ count: each.needing.length })}
                </span>
              </span>
              <MasteryBar counts={each.counts} />
            </Link>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
