import type { ReactNode } from "react";
import { midnightInWords } from "@/lib/platform/day-words";
import { figure } from "@/lib/platform/language/notation";
import { GAMES } from "@/lib/play/list";
import { GameCard } from "@/lib/play/progress/screens/game-card";
import { ChipLink } from "@/lib/ui/chip";
import type { PublicLeaderboards } from "../public-leaderboards";
import { SPANS, type Span } from "../public-ranking";
import { ListingNote } from "./listing-note";
import { Ranking } from "./ranking";

const SPAN_NAMES: Readonly<Record<Span, string>> = { today: "Today", week: "This week", all: "All time" };

interface PublicSectionProps extends PublicLeaderboards {
  /** What the class's section was asked for, which a change of span keeps. */
  readonly kept: Readonly<Record<string, string>>;
}

export function PublicSection({ span, timeZone, listing, games, kept }: PublicSectionProps): ReactNode {
  return (
    <section id="everyone" aria-label="Everyone" className="flex scroll-mt-4 flex-col gap-5">
      <div className="flex flex-wrap items-center justify-between gap-2">
        <h2 className="text-3xl">Everyone</h2>
        <nav aria-label="Period for everyone" className="flex gap-1.5">
          {SPANS.map((each) => (
            <ChipLink
              key={each}
              href={`/leaderboards?${new URLSearchParams({ ...kept, everyone: each })}#everyone`}
              aria-current={each === span || undefined}
            >
              {SPAN_NAMES[each]}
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
          const title = `Everyone at ${game.name}`;
          return (
            <GameCard key={game.name} game={game} rule={rule} label={title}>
              <Ranking title={title} rows={rows} empty="Nobody is here yet." />
              {moreTied > 0 && (
                <p className="text-center text-sm text-soft">
                  And {figure(moreTied)} more in place {rows.findLast(({ top }) => top)?.place}.
                </p>
              )}
              <ChipLink href={href} className="mt-auto self-center">
                {label}
              </ChipLink>
            </GameCard>
          );
        })}
      </div>
      <p className="text-sm text-soft">
        Equal scores share a place, and being quick earns nothing. Days turn at {midnightInWords(timeZone)}. Weeks start
        on Monday.
      </p>
    </section>
  );
}
