import type { ReactNode } from "react";
import { fractionOf, type Kind } from "@/lib/games/fraction-card";
import { type Fact, factsOf, isSumFact } from "@/lib/learning/skills/facts";
import { wordsOf } from "@/lib/platform/language/words";
import { factAsAsked } from "@/lib/play/questions/titles";
import type { OfferGroup } from "@/lib/teaching/finding";
import { practiceFor } from "@/lib/teaching/list";
import { setPracticeFor } from "@/lib/teaching/practice-address";
import type { Scope } from "@/lib/teaching/scope";
import { ChipLink } from "@/lib/ui/chip";
import { Fraction } from "@/lib/ui/fraction";
import { Link } from "@/lib/ui/link";
import { Panel } from "@/lib/ui/panel";
import { someNames } from "../../words";
import type { SkillInClass } from "../teach-next";
import { skillsAddress } from "../views";

const WORDS = wordsOf("teachNext");
const SKILL_WORDS = wordsOf("skillStanding");
const MOST_FACTS = 3;

interface SkillCardProps {
  readonly scope: Scope;
  readonly standing: SkillInClass;
  readonly offerGroup?: OfferGroup;
}

/** Who needs a skill, the evidence, and what to do about it. */
export function SkillCard({ scope, standing, offerGroup }: SkillCardProps): ReactNode {
  const { skill, pupils, counts, needing, tally, missed } = standing;
  const pupilIds = needing.map(({ id }) => id);
  const needs = (["needs-help", "getting-there"] as const).filter((mastery) => counts[mastery] > 0);
  const { right, tries } = tally;
  const evidence = tries > 0 ? WORDS.evidence({ right, tries }) : WORDS.noEvidence;
  return (
    <Panel className="flex min-w-0 grow flex-col gap-x-4 gap-y-2 sm:flex-row sm:items-center">
      <div className="flex min-w-0 flex-1 flex-col gap-0.5 text-sm">
        <h3 className="text-xl">
          <Link href={skillsAddress(scope, { skill: skill.id })} className="-my-2 inline-block py-2 hover:underline">
            {skill.name}
          </Link>{" "}
          <bdi className="whitespace-nowrap font-normal font-sans text-soft text-xs">{skill.code}</bdi>
        </h3>
        {needs.map((mastery) => (
          <p key={mastery} className="wrap-anywhere">
            <b className={mastery === "needs-help" ? "font-semibold text-bad" : "font-semibold"}>
              {WORDS.need[mastery]({ count: counts[mastery] })}
            </b>{" "}
            {someNames(pupils.filter(({ cell }) => cell.mastery === mastery).map(({ pupil }) => pupil.shortName))}
          </p>
        ))}
        <p className="text-soft">{needs.length > 0 ? evidence : WORDS.nobodyNeeds}</p>
        {missed.length > 0 && factsOf(skill.id).length > 1 && (
          <div className="flex flex-wrap items-center gap-x-2 gap-y-1 text-soft">
            {WORDS.mostMissed}
            <ul className="flex min-w-0 flex-wrap gap-1">
              {missed.slice(0, MOST_FACTS).map(({ fact, misses }) => (
                <li key={fact} className="rounded-lg bg-tint/60 px-2 py-0.5">
                  <b className="font-semibold text-ink">
                    <FactName fact={fact} />
                  </b>{" "}
                  <span className="text-xs">{WORDS.times({ count: misses })}</span>
                </li>
              ))}
            </ul>
          </div>
        )}
      </div>
      {skill.topic && pupilIds.length > 0 && !scope.taught.archivedAt && (
        <div className="flex flex-wrap gap-x-2 gap-y-2.5 sm:max-w-52 sm:flex-col print:hidden">
          {offerGroup?.({ key: skill.id, topic: skill.topic, pupilIds })}
          <ChipLink href={setPracticeFor(scope, pupilIds, practiceFor(skill.topic))}>
            {SKILL_WORDS.setPractice}
            <span className="sr-only">: {skill.name}</span>
          </ChipLink>
        </div>
      )}
    </Panel>
  );
}

function FactName({ fact }: { readonly fact: Fact }): ReactNode {
  if (isSumFact(fact)) return factAsAsked(fact);
  // Only a skill of several facts lists them, so what is left is a pack and one of its kinds.
  const { shaded, parts } = fractionOf(fact.slice(fact.indexOf(":") + 1) as Kind);
  return parts === 1 ? WORDS.whole : <Fraction numerator={shaded} denominator={parts} />;
}
