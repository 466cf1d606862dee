import { Trophy } from "lucide-react";
import type { ReactNode } from "react";
import { familyOf } from "@/lib/games/list";
import { dateFormat } from "@/lib/platform/language/formats";
import { separator } from "@/lib/platform/language/lists";
import { wordsOf } from "@/lib/platform/language/words";
import { GAMES, modeWords } from "@/lib/play/list";
import { Fold } from "@/lib/ui/fold";
import type { Progress } from "../progress";
import { gameName, resultWords } from "../words";
import { GameProgressCard } from "./game-progress";

const WORDS = wordsOf("myProgress");

/** Points by week in each game that has earned any, and the latest games. It is left out until there are some. */
export function History({ games, latest, timeZone }: Progress): ReactNode {
  const played = GAMES.filter(({ family }) => games[family].allTime > 0);
  if (played.length + latest.length === 0) return null;
  return (
    <Fold title={<h2 className="text-lg">{WORDS.history}</h2>}>
      <div className="mb-2 grid gap-5 empty:hidden md:grid-cols-2 lg:grid-cols-3">
        {played.map((game) => (
          <GameProgressCard key={game.name} game={game} progress={games[game.family]} timeZone={timeZone} />
        ))}
      </div>
      {latest.length > 0 && <LatestGames latest={latest} timeZone={timeZone} />}
    </Fold>
  );
}

function LatestGames({ latest, timeZone }: Pick<Progress, "latest" | "timeZone">): ReactNode {
  const day = dateFormat({ weekday: "short", day: "numeric", month: "short", timeZone });
  return (
    <section className="flex flex-col gap-2">
      <h3 className="text-2xl">{WORDS.latest}</h3>
      <ol className="grid gap-2 md:grid-cols-2">
        {latest.map((played) => {
          const { recordId, game, beganAt, won, points } = played;
          const { result = (score) => WORDS.scored({ score }), contest } = modeWords(game);
          return (
            <li
              key={recordId}
              data-game={familyOf(game)}
              className="flex items-center gap-3 rounded-2xl bg-tint px-4 py-2"
            >
              <div className="flex-1">
                <p className="flex items-center gap-2 font-display font-semibold text-lg">
                  {gameName(played)}
                  {contest && won && (
                    <Trophy role="img" aria-label={WORDS.won} aria-hidden={false} className="size-5 text-accent" />
                  )}
                </p>
                <p className="text-sm text-soft">
                  {day.format(beganAt)}
                  {separator()}
                  {resultWords(played, result)}
                </p>
              </div>
              {points > 0 && <p className="font-display font-semibold text-accent">{WORDS.gained({ points })}</p>}
            </li>
          );
        })}
      </ol>
    </section>
  );
}
