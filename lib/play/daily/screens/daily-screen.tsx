import { Check, Lightbulb, Play, Trophy } from "lucide-react";
import type { ReactNode } from "react";
import type { DailyScore } from "@/lib/games/descriptor";
import { DAILY_PARTS, type Family } from "@/lib/games/list";
import { midnightInWords } from "@/lib/platform/day-words";
import { wordsOf } from "@/lib/platform/language/words";
import { ListingNote } from "@/lib/play/leaderboards/screens/listing-note";
import { gameOf } from "@/lib/play/list";
import { GameCard } from "@/lib/play/progress/screens/game-card";
import { ChipLink } from "@/lib/ui/chip";
import { classNames } from "@/lib/ui/class-names";
import { PageShell } from "@/lib/ui/page-shell";
import { Section } from "@/lib/ui/section";
import { requirePart } from "../deal";
import type { Today } from "../tries";
import { reachedWords, shareText } from "../words";
import { Share } from "./share";
import { StartButton, type StartTry } from "./start-button";

const WORDS = wordsOf("dailyChallenge");

interface DailyScreenProps {
  readonly today: Today;
  /** This page, as another device would open it. */
  readonly link: string;
  readonly start: StartTry;
}

export function DailyScreen({ today, link, start }: DailyScreenProps): ReactNode {
  const result = shareText(today, link);
  return (
    <PageShell
      title={WORDS.title}
      className="flex flex-col gap-6"
      chips={
        <ChipLink href="/leaderboards#everyone">
          <Trophy />
          <span className="max-sm:sr-only">{WORDS.leaderboards}</span>
        </ChipLink>
      }
    >
      <Section title={today.date} lead={WORDS.lead({ midnight: midnightInWords(today.timeZone) })}>
        <ListingNote listing={today.listing} />
        <div className="grid gap-5 md:grid-cols-2">
          {DAILY_PARTS.map((part) => (
            <PartCard key={part} part={part} reached={today.tries[part]} start={start} />
          ))}
        </div>
      </Section>
      {result && <Share text={result} />}
    </PageShell>
  );
}

interface PartCardProps {
  readonly part: Family;
  /** Undefined until it is started. */
  readonly reached: DailyScore | undefined;
  readonly start: StartTry;
}

function PartCard({ part, reached, start }: PartCardProps): ReactNode {
  const game = gameOf(part);
  const { aim, help } = game.daily ?? {};
  return (
    <GameCard game={game} rule={aim}>
      <Counters part={part} unaided={reached?.unaided ?? 0} helped={reached?.helped ?? 0} />
      {reached && <p className="text-center font-display font-semibold text-2xl">{reachedWords(part, reached)}</p>}
      {reached?.finished ? (
        <p className="text-center text-soft">{WORDS.done}</p>
      ) : (
        <>
          <StartButton part={part} start={start}>
            <Play className="fill-current" />
            {reached ? WORDS.carryOn : WORDS.play}
          </StartButton>
          <p className="mt-1 text-center text-sm text-soft">{help}</p>
        </>
      )}
    </GameCard>
  );
}

/** A counter for each level or tile. The sentence under them says the same. */
function Counters({ part, unaided, helped }: { readonly part: Family } & Omit<DailyScore, "finished">): ReactNode {
  const large = gameOf(part).daily?.counters === "large";
  return (
    <div
      aria-hidden
      className={classNames("m-auto grid w-full max-w-sm py-1", large ? "grid-cols-4 gap-3" : "grid-cols-12 gap-1")}
    >
      {Array.from({ length: requirePart(part).outOf }, (_, place) => (
        <span
          key={place}
          className={classNames(
            "grid aspect-square place-items-center border-2 *:size-3/5",
            large ? "rounded-full" : "rounded-md",
            place < unaided + helped ? "border-edge" : "border-accent/40 border-dashed bg-surface",
            place < unaided ? "bg-accent text-on-accent" : place < unaided + helped && "bg-yellow text-on-yellow",
          )}
        >
          {place < unaided ? <Check strokeWidth={3} /> : place < unaided + helped && <Lightbulb />}
        </span>
      ))}
    </div>
  );
}
