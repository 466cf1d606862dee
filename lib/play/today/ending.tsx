import { Check } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { getStop } from "@/lib/learning/path/stops";
import type { Grown } from "@/lib/learning/session/grown";
import type { Session } from "@/lib/learning/session/plan";
import { type SessionPlayer, stopToPlay } from "@/lib/learning/session/reach";
import type { Fact } from "@/lib/learning/skills/facts";
import { wordsOf } from "@/lib/platform/language/words";
import { STOP_TITLES } from "@/lib/play/learning-words/path";
import { Gains } from "@/lib/play/own-monster/gains";
import type { Gain } from "@/lib/play/own-monster/growth";
import { OwnMonster } from "@/lib/play/own-monster/own-monster";
import { ButtonLink } from "@/lib/ui/button";
import { ChipLink } from "@/lib/ui/chip";
import { Confetti } from "@/lib/ui/confetti";
import { GameScreen } from "@/lib/ui/game-screen";
import { Panel } from "@/lib/ui/panel";
import { SessionDots } from "./piece-tracker";
import { factWords } from "./words";

const WORDS = wordsOf("today");

const MOST_FACTS_SHOWN = 4;
const LISTS = ["known", "putRight", "firstRight"] as const;

interface EndingProps {
  readonly session: Session;
  readonly grown: Grown;
  /** Null for a session that ended earlier, which is shown again calmly. */
  readonly gains: readonly Gain[] | null;
  readonly player: SessionPlayer;
}

/** What grew. It gives no mark, counts nothing that went wrong, and says nothing of any other day. */
export function Ending({ session, grown, gains, player }: EndingProps): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  const { visit } = session;
  const onward = visit && !player.journey.finished.includes(visit.stop) ? visit.stop : stopToPlay(player)?.id;
  const title = visit ? WORDS.visited : gains ? WORDS.done : WORDS.doneEarlier;

  return (
    <GameScreen title={WORDS.title} chips={<SessionDots session={session} />} className="relative flex">
      {gains && <Confetti />}
      <div className="mx-auto grid min-h-0 w-full max-w-5xl flex-1 grid-rows-[minmax(min-content,1fr)_minmax(0,auto)_auto] gap-x-6 gap-y-3 tight:gap-y-2 wide:grid-cols-2 wide:grid-rows-[minmax(0,1fr)_auto]">
        <section className="piece mb-1.5 flex min-h-0 items-center justify-center gap-3 rounded-3xl bg-yellow/30 p-3 tight:py-1 wide:flex-col wide:text-center short:flex-row short:text-start">
          <OwnMonster
            mood={gains ? "happy" : "idle"}
            className="w-[min(42vw,19dvh)] shrink-0 wide:w-[min(28vw,36dvh)] short:w-[15vw]"
          />
          <div className="flex flex-col gap-1">
            <h2
              ref={heading}
              tabIndex={-1}
              data-read=""
              className="text-2xl outline-none tablet:text-4xl tight:text-xl"
            >
              {title}
            </h2>
            <p data-read="" className="text-balance text-sm tablet:text-xl">
              {grown.right > 0 ? WORDS.right({ count: grown.right }) : WORDS.keptGoing}
            </p>
          </div>
        </section>
        <section
          aria-label={WORDS.whatGrew}
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it can scroll, which a keyboard must be able to do
          tabIndex={0}
          className="flex min-h-0 flex-col gap-2 overflow-y-auto rounded-2xl *:shrink-0 wide:row-span-2 wide:justify-center-safe tablet:gap-3"
        >
          <StopNews grown={grown} next={stopToPlay(player)?.id} />
          {gains && gains.length > 0 && (
            <Panel>
              <Gains gains={gains} />
            </Panel>
          )}
          {LISTS.map((list) => (
            <Facts key={list} title={WORDS[list]} facts={grown[list]} />
          ))}
        </section>
        <div className="flex flex-wrap items-center gap-2 pb-1.5">
          <ButtonLink tone="main" href={visit ? "/map" : "/"} className="grow">
            {visit ? WORDS.map : WORDS.home}
          </ButtonLink>
          {!visit && <ChipLink href="/map">{WORDS.map}</ChipLink>}
          {onward && <ChipLink href={`/today?stop=${onward}`}>{WORDS.goOn}</ChipLink>}
        </div>
      </div>
    </GameScreen>
  );
}

/** The stop that was played, with what was added to it in yellow, and any others that were finished on the way. */
function StopNews({ grown, next }: { readonly grown: Grown; readonly next?: Grown["finished"][number] }): ReactNode {
  const stop = getStop(grown.stop?.id ?? "");
  if (!stop || !grown.stop) return null;
  const { from, to } = grown.stop;
  const others = grown.finished.filter((id) => id !== stop.id);
  const [only] = others;
  const state =
    to >= 1 ? (from < 1 ? WORDS.stopFinished : WORDS.stopRevisited) : to > from ? WORDS.stopGrew : WORDS.stopStays;
  return (
    <Panel className="flex flex-col gap-1.5 tablet:text-xl">
      {only && (
        <p data-read="" className="flex items-center gap-2 font-medium text-good">
          <Check className="size-5 shrink-0" strokeWidth={3} />
          {others.length === 1
            ? WORDS.finishedStop({ title: STOP_TITLES[only] })
            : WORDS.finishedStops({ count: grown.finished.length })}
        </p>
      )}
      <h3 data-read="" className="text-xl tablet:text-2xl">
        {WORDS.stop({ number: stop.number, title: STOP_TITLES[stop.id] })}
      </h3>
      <div aria-hidden className="flex h-4 overflow-hidden rounded-full border-2 border-edge bg-ink/8">
        <div className="bg-good" style={{ width: `${100 * Math.min(from, to)}%` }} />
        <div className="bg-yellow motion-safe:animate-appear" style={{ width: `${100 * Math.max(0, to - from)}%` }} />
      </div>
      <p data-read="" className="text-sm text-soft tablet:text-lg">
        {state} {to >= 1 && next && WORDS.nextStop({ title: STOP_TITLES[next] })}
      </p>
    </Panel>
  );
}

function Facts({ title, facts }: { readonly title: string; readonly facts: readonly Fact[] }): ReactNode {
  if (facts.length === 0) return null;
  // The later facts are the harder ones, and so the better news.
  const shown = facts.slice(-MOST_FACTS_SHOWN);
  return (
    <Panel className="flex flex-col gap-1.5">
      <h3 data-read="" className="text-lg tablet:text-2xl">
        {title}
      </h3>
      <ul className="flex flex-wrap items-center gap-1.5 font-display font-semibold text-lg tablet:text-2xl">
        {shown.map((fact) => (
          <li key={fact} data-read="" className="rounded-xl bg-good-tint px-2.5 py-0.5 motion-safe:animate-pop">
            {factWords(fact)}
          </li>
        ))}
        {facts.length > shown.length && (
          <li className="font-normal font-sans text-sm text-soft">
            {WORDS.more({ count: facts.length - shown.length })}
          </li>
        )}
      </ul>
    </Panel>
  );
}
