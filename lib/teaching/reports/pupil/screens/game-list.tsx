import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { familyOf } from "@/lib/games/list";
import type { Evidence } from "@/lib/learning/evidence";
import { replayAddress } from "@/lib/people/classes/pages";
import { momentWords } from "@/lib/platform/day-words";
import { separator } from "@/lib/platform/language/lists";
import { wordsOf } from "@/lib/platform/language/words";
import { gameName, type PlayedGame, resultWords } from "@/lib/play/progress/words";
import { TEACHING } from "@/lib/teaching/list";
import { scopeQuery } from "@/lib/teaching/scope";
import { ChipLink } from "@/lib/ui/chip";
import { Link } from "@/lib/ui/link";
import { PAGER_WORDS } from "@/lib/ui/pager";
import type { PupilReport } from "../report";

const WORDS = wordsOf("pupilGames");

export function GameList({ report }: { readonly report: PupilReport }): ReactNode {
  const { scope, pupil, played } = report;
  const { games, page, pages } = played;
  const pageAddress = (wanted: number): string => `?${scopeQuery(scope)}&view=games&page=${wanted}`;
  return (
    <>
      <ol aria-label={WORDS.games} className="grid gap-2 md:grid-cols-2 xl:grid-cols-3">
        {games.map((game) => {
          const tried = report.tried.filter(({ recordId }) => recordId === game.recordId);
          const summary = TEACHING[familyOf(game.game)].summary?.(game.game, game.score, tried);
          return (
            <li key={`${game.recordId} ${game.seat}`} className="grid">
              <Link
                href={replayAddress(scope.taught.id, pupil.id, game.recordId)}
                className="flex items-center gap-2 rounded-2xl border border-line bg-surface px-4 py-2 hover:border-accent"
              >
                <span className="flex flex-1 flex-col">
                  <span className="font-medium">
                    {summary?.about ? WORDS.gameAbout({ game: gameName(game), about: summary.about }) : gameName(game)}
                  </span>
                  <span className="text-sm text-soft">
                    {[momentWords(game.beganAt, scope.taught.timeZone), ...factsOf(game, tried, summary?.result)].join(
                      separator(),
                    )}
                  </span>
                </span>
                <ChevronRight className="size-5 shrink-0 text-accent" />
              </Link>
            </li>
          );
        })}
      </ol>
      {pages > 1 && (
        <nav aria-label={WORDS.pages} className="flex items-center justify-center gap-3 text-sm">
          {page > 1 && <ChipLink href={pageAddress(page - 1)}>{WORDS.newer}</ChipLink>}
          <span>{PAGER_WORDS.page({ page, pages })}</span>
          {page < pages && <ChipLink href={pageAddress(page + 1)}>{WORDS.older}</ChipLink>}
        </nav>
      )}
    </>
  );
}

function factsOf(game: PlayedGame, tried: readonly Evidence[], result?: string): string[] {
  const slips = tried.filter(({ right, entered }) => !right && entered !== null).length;

  return [
    resultWords(game, (score) => result ?? WORDS.scored({ score })),
    ...(slips > 0 ? [WORDS.slips({ count: slips })] : []),
    ...(tried.some(({ helped }) => helped) ? [WORDS.helped] : []),
  ];
}
