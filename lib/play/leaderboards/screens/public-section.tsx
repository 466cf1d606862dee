import type { ReactNode } from "react";
import { nicknameWords } from "@/lib/people/accounts/nickname-words";
import { midnightInWords } from "@/lib/platform/day-words";
import { wordsOf } from "@/lib/platform/language/words";
import { GAMES } from "@/lib/play/list";
import { GameCard } from "@/lib/play/progress/screens/game-card";
import { ChipLink } from "@/lib/ui/chip";
import type { PublicLeaderboards } from "../public-leaderboards";
import { SPANS } from "../public-ranking";
import { ListingNote } from "./listing-note";
import { Ranking } from "./ranking";

const WORDS = wordsOf("publicLeaderboards");
const BOARDS = wordsOf("leaderboards");

interface PublicSectionProps extends PublicLeaderboards {
  /** What the class's section was asked for, which a change of span keeps. */
  readonly kept: Readonly<Record<string, string>>;
}

export function PublicSection({ span, timeZone, listing, games, kept }: PublicSectionProps): ReactNode {
  return (
    <section id="everyone" aria-label={WORDS.everyone} className="flex scroll-mt-4 flex-col gap-5">
      <div className="flex flex-wrap items-center justify-between gap-2">
        <h2 className="text-3xl">{WORDS.everyone}</h2>
        <nav aria-label={WORDS.period} className="flex gap-1.5">
          {SPANS.map((each) => (
            <ChipLink
              key={each}
              href={`/leaderboards?${new URLSearchParams({ ...kept, everyone: each })}#everyone`}
              aria-current={each === span || undefined}
            >
              {BOARDS.spans[each]}
            </ChipLink>
          ))}
        </nav>
      </div>
      <ListingNote listing={listing} />
      <div className="grid gap-5 lg:grid-cols-3">
        {GAMES.map((game) => {
          if (!game.publicBoard) return null;
          const { rows, moreTied } = games[game.family];
          const { rule, href, label } = game.publicBoard;
          const title = WORDS.everyoneAt({ game: game.name });
          const named = rows.map((row) => ({ ...row, name: nicknameWords(row.name) }));
          return (
            <GameCard key={game.name} game={game} rule={rule} label={title}>
              <Ranking title={title} rows={named} empty={WORDS.empty} />
              {moreTied > 0 && (
                <p className="text-center text-sm text-soft">
                  {WORDS.moreTied({ count: moreTied, place: rows.findLast(({ top }) => top)?.place ?? 0 })}
                </p>
              )}
              <ChipLink href={href} className="mt-auto self-center">
                {label}
              </ChipLink>
            </GameCard>
          );
        })}
      </div>
      <p className="text-sm text-soft">{WORDS.rules({ midnight: midnightInWords(timeZone) })}</p>
    </section>
  );
}
