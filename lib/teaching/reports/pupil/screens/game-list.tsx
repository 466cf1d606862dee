import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { familyOf } from "@/lib/games/list";
import type { Evidence } from "@/lib/learning/evidence";
import { replayAddress } from "@/lib/people/classes/pages";
import { momentWords } from "@/lib/platform/day-words";
import { gameName, type PlayedGame, resultWords } from "@/lib/play/progress/words";
import { TEACHING } from "@/lib/teaching/list";
import { scopeQuery } from "@/lib/teaching/scope";
import { amount } from "@/lib/ui/amount";
import { ChipLink } from "@/lib/ui/chip";
import { Link } from "@/lib/ui/link";
import type { PupilReport } from "../report";

export function GameList({ report }: { readonly report: PupilReport }): ReactNode {
  const { scope, pupil, played } = report;
  const { games, page, pages } = played;
  const pageAddress = (wanted: number): string => `?${scopeQuery(scope)}&view=games&page=${wanted}`;
  return (
    <>
      <ol aria-label="Games" className="grid gap-2 md:grid-cols-2 xl:grid-cols-3">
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
                    {gameName(game)}
                    {summary?.about && `: ${summary.about}`}
                  </span>
                  <span className="text-sm text-soft">
                    {[momentWords(game.beganAt, scope.taught.timeZone), ...factsOf(game, tried, summary?.result)].join(
                      " · ",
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
        <nav aria-label="Pages of games" className="flex items-center justify-center gap-3 text-sm">
          {page > 1 && <ChipLink href={pageAddress(page - 1)}>Newer</ChipLink>}
          <span>
            Page {page} of {pages}
          </span>
          {page < pages && <ChipLink href={pageAddress(page + 1)}>Older</ChipLink>}
        </nav>
      )}
    </>
  );
}

function factsOf(game: PlayedGame, tried: readonly Evidence[], result?: string): string[] {
  const slips = tried.filter(({ right, entered }) => !right && entered !== null).length;

  return [
    resultWords(game, (score) => result ?? `Scored ${score}`),
    ...(slips > 0 ? [amount(slips, "slip")] : []),
    ...(tried.some(({ helped }) => helped) ? ["with help"] : []),
  ];
}
