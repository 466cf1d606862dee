import { Lightbulb, type LucideIcon, MapPin, Sprout, Utensils } from "lucide-react";
import { type ReactNode, useCallback } from "react";
import { STOPS } from "@/lib/learning/path/stops";
import type { SkillId } from "@/lib/learning/skills/skills";
import { maths } from "@/lib/platform/language/notation";
import { withWords, wordsOf } from "@/lib/platform/language/words";
import { useOpened } from "@/lib/play/device/use-opened";
import { FactsBar } from "@/lib/play/facts/facts-bar";
import { sightingWords } from "@/lib/play/learning-words/mistakes";
import { LAND_NAMES, STOP_TITLES } from "@/lib/play/learning-words/path";
import { SKILL_NAMES } from "@/lib/play/learning-words/skills";
import { STOP_IDEAS } from "@/lib/play/learning-words/stop-notes";
import { OwnMonster } from "@/lib/play/own-monster/own-monster";
import { Panel } from "@/lib/ui/panel";
import { Problem } from "@/lib/ui/problem";
import type { Report } from "./report";

const WORDS = wordsOf("familyReport");

const FACTS_SHOWN = 8;

async function load(playerId: string): Promise<Report> {
  return (await withWords(import("./load-report"))).loadReport(playerId);
}

/** One child, for a grown-up: what to do together, and then the evidence for it. */
export function ChildReport({ playerId }: { readonly playerId: string }): ReactNode {
  const report = useOpened(useCallback(() => load(playerId).catch(() => "unread" as const), [playerId]));
  if (!report) return <div aria-busy className="min-h-96" />;
  if (report === "unread") return <Problem>{WORDS.unread}</Problem>;
  return (
    <>
      <div className="piece flex items-center gap-3 rounded-3xl bg-yellow/25 p-4 sm:gap-6 sm:px-6">
        <OwnMonster playerId={playerId} mood="happy" className="w-20 shrink-0 max-[22.5rem]:hidden sm:w-32" />
        <div className="flex min-w-0 flex-col gap-1">
          <Heading Icon={Utensils}>{WORDS.together}</Heading>
          {report.together.map((sentence) => (
            <p key={sentence} className="sm:text-xl">
              {sentence}
            </p>
          ))}
        </div>
      </div>
      <div className="grid gap-3 *:flex *:flex-col *:gap-2 md:auto-cols-fr md:grid-flow-col">
        {report.enough ? (
          <>
            <Knows {...report} />
            <FindsHard {...report.hard} />
          </>
        ) : (
          <Panel>
            <Heading Icon={Sprout}>{WORDS.tooSoon}</Heading>
            <p>{WORDS.tooFew({ answers: report.answers })}</p>
            <p className="text-soft">{WORDS.comeBack}</p>
          </Panel>
        )}
        <OnThePath {...report} />
      </div>
    </>
  );
}

function Heading({ Icon, children }: { readonly Icon: LucideIcon; readonly children: string }): ReactNode {
  return (
    <h3 className="flex items-center gap-2 text-xl">
      <Icon className="size-5 shrink-0 text-accent" />
      {children}
    </h3>
  );
}

function Knows({ facts, well }: Report): ReactNode {
  const { all, met, known } = facts;
  return (
    <Panel>
      <Heading Icon={Sprout}>{WORDS.knows}</Heading>
      <p>{known > 0 ? WORDS.known({ known, all }) : WORDS.met({ met, all })}</p>
      <FactsBar {...facts} />
      <p className="text-sm text-soft">
        {known > 0 && met > known && WORDS.onTheWay({ count: met - known })} {WORDS.howKnown}
      </p>
      <Skills title={WORDS.well} skills={well} />
    </Panel>
  );
}

function FindsHard({ facts, skills, habit }: Report["hard"]): ReactNode {
  const lastSeen = habit?.sightings.latest.at(-1);
  return (
    <Panel>
      <Heading Icon={Lightbulb}>{WORDS.hard}</Heading>
      {facts.length + skills.length === 0 && !habit && <p>{WORDS.nothingHard}</p>}
      {facts.length > 0 && (
        <ul aria-label={WORDS.hardFacts} className="flex flex-wrap items-center gap-1.5">
          {facts.slice(0, FACTS_SHOWN).map((sum) => (
            <li key={sum} className="rounded-xl bg-tint px-3 py-1 font-display font-semibold text-lg">
              {maths(sum)}
            </li>
          ))}
          {facts.length > FACTS_SHOWN && (
            <li className="text-soft">{WORDS.moreFacts({ count: facts.length - FACTS_SHOWN })}</li>
          )}
        </ul>
      )}
      {habit && (
        <p>
          {WORDS.mistakes[habit.name]}{" "}
          <span className="text-soft">
            {WORDS.seen({ times: habit.sightings.count, example: lastSeen ? sightingWords(lastSeen) : "" })}
          </span>
        </p>
      )}
      <Skills title={WORDS.hardSkills} skills={skills} />
    </Panel>
  );
}

function Skills({ title, skills }: { readonly title: string; readonly skills: readonly SkillId[] }): ReactNode {
  if (skills.length === 0) return null;
  return (
    <div>
      <h4 className="font-medium font-sans text-sm text-soft">{title}</h4>
      <ul className="list-disc ps-5">
        {skills.map((id) => (
          <li key={id}>{SKILL_NAMES[id]}</li>
        ))}
      </ul>
    </div>
  );
}

function OnThePath({ stop, finished }: Report): ReactNode {
  const atEnd = finished < STOPS.length ? WORDS.smallFinished : WORDS.allFinished({ all: finished });
  return (
    <Panel>
      <Heading Icon={MapPin}>{WORDS.path}</Heading>
      {stop && (
        <p>
          <span className="block text-sm text-soft">
            {WORDS.where({ place: stop.number, all: STOPS.length, land: LAND_NAMES[stop.land] })}
          </span>
          <strong className="block font-display font-semibold text-2xl">{STOP_TITLES[stop.id]}</strong>
          {STOP_IDEAS[stop.id]}
        </p>
      )}
      <FactsBar all={STOPS.length} met={finished} known={finished} />
      <p className="text-sm text-soft">{stop ? WORDS.finished({ count: finished }) : atEnd}</p>
    </Panel>
  );
}
