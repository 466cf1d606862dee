import { GraduationCap, Play, Settings, Sprout, Trophy, Users } from "lucide-react";
import type { ReactNode } from "react";
import type { Learnt } from "@/lib/learning/learnt";
import { sum } from "@/lib/math/lists";
import { nicknameWords } from "@/lib/people/accounts/nickname-words";
import { figure } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import { ClaimOffer } from "@/lib/play/device/outbox/claim-offer";
import { Waiting } from "@/lib/play/device/outbox/waiting";
import { STOP_TITLES } from "@/lib/play/learning-words/path";
import { SKILL_NAMES } from "@/lib/play/learning-words/skills";
import { MAIN_GAMES } from "@/lib/play/list";
import { OwnMonster } from "@/lib/play/own-monster/own-monster";
import { NoVoice } from "@/lib/play/support/no-voice";
import { factWords } from "@/lib/play/today/words";
import { ButtonLink } from "@/lib/ui/button";
import { ChipLink } from "@/lib/ui/chip";
import { classNames } from "@/lib/ui/class-names";
import { Link } from "@/lib/ui/link";
import { Panel } from "@/lib/ui/panel";
import type { Progress } from "../progress";
import { History } from "./history";
import { RefreshWhenSent } from "./refresh-when-sent";
import { Standing } from "./standing";

const WORDS = wordsOf("myProgress");
const TODAY_BOX_WORDS = wordsOf("todayBox");

const LAYOUT = "grid grid-cols-[100%] gap-3 roomy:grid-cols-[minmax(0,1fr)_minmax(0,2.3fr)] roomy:gap-5";
const COLUMN = "flex flex-col gap-2 roomy:gap-3";
const HEADING = "flex items-center gap-2 text-lg roomy:text-2xl";

export function MyProgress({ progress, lately }: { readonly progress: Progress; readonly lately: Learnt }): ReactNode {
  const { person, games } = progress;
  const points = sum(Object.values(games).map(({ thisWeek }) => thisWeek));
  return (
    <>
      {person.settings.readAloud && <NoVoice />}
      <ClaimOffer />
      <Waiting />
      <RefreshWhenSent />
      <div className={LAYOUT}>
        <Player name={nicknameWords(person.name)} happy={points > 0}>
          <p className="text-balance text-sm roomy:text-lg">{points > 0 ? WORDS.fed({ points }) : WORDS.notFed}</p>
          {person.kind === "pupil" && (
            <p className="text-xs roomy:text-sm">{WORDS.nickname({ nickname: nicknameWords(person.nickname) })}</p>
          )}
        </Player>
        <div className={COLUMN}>
          <Grew {...lately} />
          <Standing />
          <Bests games={games} />
        </div>
      </div>
      <History {...progress} />
      {person.kind === "adult" && (
        <nav aria-label={WORDS.links} className="flex flex-wrap gap-1.5">
          <ChipLink href="/teach">
            <GraduationCap /> {WORDS.classes}
          </ChipLink>
          <ChipLink href="/account">
            <Settings /> {WORDS.account}
          </ChipLink>
        </nav>
      )}
    </>
  );
}

/** For the top bar. On a phone they are only their icons. */
export function ProgressChips(): ReactNode {
  return (
    <>
      <ChipLink href="/leaderboards">
        <Trophy /> <span className="max-sm:sr-only">{WORDS.leaderboards}</span>
      </ChipLink>
      <ChipLink href="/who">
        <Users /> <span className="max-sm:sr-only">{WORDS.changePlayer}</span>
      </ChipLink>
    </>
  );
}

/** A guest, or a family's player, has a monster, a path and facts on this device, but no points. */
export function GuestProgress(): ReactNode {
  return (
    <div className={LAYOUT}>
      <Player name={WORDS.guest} />
      <div className={COLUMN}>
        <Standing />
        <Panel className="flex flex-1 flex-col justify-center gap-2">
          <h2 className={HEADING}>{WORDS.keep}</h2>
          <p className="text-soft">{WORDS.whySignIn}</p>
          <div className="mb-1 flex flex-wrap gap-3">
            <ButtonLink href="/sign-in?next=/me" tone="main" size="small">
              {WORDS.signIn}
            </ButtonLink>
            <ButtonLink href="/adsumudi/history" size="small">
              {WORDS.ownCards}
            </ButtonLink>
          </div>
        </Panel>
      </div>
    </div>
  );
}

interface PlayerProps {
  readonly name: string;
  readonly happy?: boolean;
  readonly children?: ReactNode;
}

function Player({ name, happy, children }: PlayerProps): ReactNode {
  return (
    <section className="piece mb-1 flex items-center gap-3 rounded-3xl bg-yellow/25 px-3 py-1.5 roomy:flex-col roomy:justify-center roomy:rounded-4xl roomy:p-6 roomy:text-center">
      <Link
        href="/monsters"
        aria-label={TODAY_BOX_WORDS.monster}
        className="w-28 shrink-0 rounded-3xl transition active:scale-95 roomy:w-full roomy:max-w-72"
      >
        <OwnMonster mood={happy ? "happy" : "idle"} />
      </Link>
      <div className="flex min-w-0 flex-col gap-1">
        <h2 className="wrap-anywhere text-3xl roomy:text-4xl">
          <bdi>{name}</bdi>
        </h2>
        {children}
      </div>
    </section>
  );
}

function Grew({ facts, stops, skills }: Learnt): ReactNode {
  return (
    <Panel className="flex flex-1 flex-col justify-center gap-1.5 roomy:gap-2">
      <h2 className={HEADING}>
        <Sprout className="size-[1em] shrink-0 text-good" /> {WORDS.grew}
      </h2>
      <News title={WORDS.facts({ count: facts.length })} things={facts.map(factWords)} most={3} look="bg-good-tint" />
      <News
        title={WORDS.stops({ count: stops.length })}
        things={stops.map((id) => STOP_TITLES[id])}
        most={2}
        look="bg-yellow/30"
      />
      <News title={WORDS.skills} things={skills.map((id) => SKILL_NAMES[id])} most={1} look="bg-tint" />
      {facts.length + stops.length + skills.length === 0 && (
        <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
          <p className="flex-1 basis-56 text-sm text-soft roomy:text-lg">{WORDS.nothingYet}</p>
          <ButtonLink href="/today" tone="main" size="small" className="mb-1">
            <Play className="fill-current" /> {TODAY_BOX_WORDS.play.fresh}
          </ButtonLink>
        </div>
      )}
    </Panel>
  );
}

interface NewsProps {
  readonly title: string;
  /** The easiest first, so the last are the better news. */
  readonly things: readonly string[];
  readonly most: number;
  readonly look: string;
}

function News({ title, things, most, look }: NewsProps): ReactNode {
  if (things.length === 0) return null;
  return (
    <div className="flex flex-wrap items-center gap-x-1.5 gap-y-0.5 text-xs roomy:text-base">
      <h3 className="w-full font-normal font-sans roomy:w-48">{title}</h3>
      {things.slice(-most).map((thing) => (
        <span
          key={thing}
          className={classNames(
            "rounded-lg px-1.5 py-0.5 font-display font-semibold text-sm roomy:rounded-xl roomy:px-2.5 roomy:text-xl",
            look,
          )}
        >
          {thing}
        </span>
      ))}
      {things.length > most && <span className="text-soft">{WORDS.more({ count: things.length - most })}</span>}
    </div>
  );
}

/** One figure a game, which leads to that game. The rest are in its history. */
function Bests({ games }: Pick<Progress, "games">): ReactNode {
  return (
    <section className="flex flex-col gap-1">
      <h2 className={HEADING}>{WORDS.bests}</h2>
      <ul className="grid auto-cols-fr grid-flow-col gap-2 cramped:grid-flow-row roomy:gap-4">
        {MAIN_GAMES.map(({ family, name, href, Cover }) => {
          const { bests, bestWeek } = games[family];
          const [best] = bestWeek > 0 ? [...bests, { label: WORDS.bestWeek, value: bestWeek }] : bests;
          return (
            <li key={family} data-game={family} className="grid">
              <Link
                href={href}
                className="piece pressable mb-1 flex items-center gap-3 rounded-2xl bg-tint p-2 roomy:p-3"
              >
                <span aria-hidden className="hidden size-16 shrink-0 md:block">
                  <Cover />
                </span>
                <span className="flex min-w-0 flex-col self-start text-xs leading-tight roomy:text-sm">
                  <span className="font-display font-semibold text-sm roomy:text-lg">{name}</span>{" "}
                  {best && (
                    <strong className="font-display font-semibold text-3xl text-accent leading-none">
                      {figure(best.value)}
                    </strong>
                  )}{" "}
                  {best?.label ?? WORDS.noBest}
                </span>
              </Link>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
