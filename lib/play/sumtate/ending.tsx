import { type ReactNode, useEffect, useState } from "react";
import type { Seat } from "@/lib/games/game";
import type { Lesson } from "@/lib/games/sumtate/coach/review";
import { handInPlay } from "@/lib/games/sumtate/hand";
import type { SumtateMove, SumtateView } from "@/lib/games/sumtate/pieces";
import { SQUARES } from "@/lib/games/sumtate/tiles";
import { wordsOf } from "@/lib/platform/language/words";
import type { BoardProps } from "@/lib/play/boards/table/board";
import { Result } from "@/lib/play/boards/table/result";
import { Scoreboard } from "@/lib/play/boards/table/scoreboard";
import { OwnMisses } from "@/lib/play/pictures/own-misses";
import { Choice } from "@/lib/ui/choice";
import { Panel } from "@/lib/ui/panel";
import { Tile } from "@/lib/ui/tile";
import { askCoach } from "./coach/ask";
import { addition, stuckWords } from "./words";

const WORDS = wordsOf("sumtateEnding");

/** More would push the coach's words off a phone. */
const MOST_LEFT_SHOWN = 9;

export function Ending({ view, occupants, again }: BoardProps<SumtateView, SumtateMove>): ReactNode {
  const { game } = view;
  const hand = handInPlay(game);
  const alone = game.hands.length === 1;
  const mine = occupants.flatMap(({ name, mine }, seat) => (mine ? [{ value: seat, label: name }] : []));
  const [coached, setCoached] = useState(mine[0]?.value);
  const left = hand.board.filter((tile) => tile !== null).sort();
  const cleared = hand.score === SQUARES;

  return (
    <Result
      {...{ view, occupants, again }}
      title={alone ? (cleared ? WORDS.allClear : WORDS.score({ score: hand.score, outOf: SQUARES })) : undefined}
      // A lone game ends when the player is stuck, and the Switch button then starts the next. Only a puzzle is given up with it.
      againLabel={alone && (cleared || game.mode !== "puzzle") ? WORDS.again : undefined}
    >
      {!alone && <Scoreboard {...{ view, occupants }} unit="point" scores={game.hands.map(({ score }) => score)} />}
      {alone && hand.stuck && !cleared && (
        <p className="flex flex-wrap items-center justify-center gap-1 [--lift:0.125rem] [--outline:2px] [--tile:1.875rem] roomy:[--tile:2.5rem]">
          <span className="me-1">{stuckWords(hand)}</span>
          {left.length <= MOST_LEFT_SHOWN &&
            left.map((tile, place) => (
              <Tile key={place} shape="square">
                {tile}
              </Tile>
            ))}
        </p>
      )}
      {mine.length > 1 && <Choice legend={WORDS.tipsFor} options={mine} value={coached ?? 0} onChange={setCoached} />}
      {coached !== undefined &&
        game.mode !== "gentle" &&
        (view.players[coached]?.shared ? <p>{WORDS.noTips}</p> : <Review game={game} seat={coached} />)}
      <OwnMisses occupants={occupants} />
    </Result>
  );
}

function Review({ game, seat }: { readonly game: SumtateView; readonly seat: Seat }): ReactNode {
  const [lessons, setLessons] = useState<readonly Lesson[] | null>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a finished game does not change
  useEffect(() => void askCoach("review", { view: game, seat }).then(setLessons), [seat]);

  return (
    <Panel
      role="region"
      aria-label={WORDS.coachSays}
      aria-live="polite"
      data-read=""
      className="w-full text-start text-sm tight:px-2.5 tight:py-1.5 tight:text-xs roomy:text-lg"
    >
      {lessons === null && <p className="text-soft">{WORDS.looking}</p>}
      {lessons?.length === 0 && <p>{praise(game, seat)}</p>}
      {lessons && lessons.length > 0 && (
        <ul className="flex flex-col gap-1.5 roomy:gap-3">
          {/* A short screen has room for two. */}
          {lessons.map((lesson) => (
            <li key={lesson.turn} className="[@media(max-height:44rem)]:nth-3:hidden">
              <b className="font-semibold text-accent">
                {WORDS.took({ target: lesson.target, take: addition(lesson.took) })}
              </b>{" "}
              {lessonWords(lesson)}
            </li>
          ))}
        </ul>
      )}
    </Panel>
  );
}

function praise({ mode, hands }: SumtateView, seat: Seat): string {
  if (hands[seat]?.takes.length === 0) return WORDS.noTakes;
  return mode === "puzzle" ? WORDS.wellPlanned : WORDS.allBest;
}

function lessonWords({ better, reason }: Lesson): string {
  const reasons = better.length === 1 ? WORDS.betterTile : WORDS.betterSum;
  const take = addition(better);
  return "digit" in reason ? reasons[reason.kind]({ take, digit: reason.digit }) : reasons[reason.kind]({ take });
}
