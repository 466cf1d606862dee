import type { ReactNode } from "react";
import type { TeamView } from "@/lib/games/adsumudi/team/view";
import { verdictOf } from "@/lib/games/adsumudi/work";
import { printExpression } from "@/lib/math/print";
import { maths } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import { Button } from "@/lib/ui/button";
import { Confetti } from "@/lib/ui/confetti";
import { Equation } from "@/lib/ui/equation";
import type { Mood } from "@/lib/ui/monster-moods";
import { Panel } from "@/lib/ui/panel";
import { CardPicture } from "../card-picture";
import { ClassSolutions, FinishedCount } from "./class-answers";
import { type Onward, PresenterControls } from "./presenter-controls";
import { Slots } from "./slots";
import type { Team, TeamProps } from "./use-team";
import { finderWords, task } from "./words";

const WORDS = wordsOf("adsumudiTeam");
const NEWS_WORDS = wordsOf("teamNews");

interface DisplayProps {
  readonly table: TeamProps;
  readonly team: Team;
}

/** The card to look at, not to tap: for a presenter, for those who wait or watch, and once its answers are on show. */
export function Display({ table, team }: DisplayProps): ReactNode {
  const { game } = table.view;
  const showing = game.stage === "showing";
  const solved = showing && (!game.wholeClass || game.answered > 0);
  const mood: Mood = solved ? "happy" : verdictOf(team.work)?.ok === false ? "shrug" : "idle";
  const onward = onwardFrom(table, team);

  return (
    <div className="grid size-full grid-cols-[100%] grid-rows-[minmax(0,1fr)_auto] gap-2 wide:grid-cols-2 wide:grid-rows-[100%] tablet:gap-4 short:grid-cols-[1fr_2fr]">
      <div className="relative">
        <CardPicture card={game.card} stars={game.card.stars} mood={mood} className="size-full" />
        {solved && <Confetti />}
      </div>
      <div className="flex max-h-[62dvh] min-h-[38dvh] flex-col gap-2 wide:max-h-none wide:min-h-0 tight:gap-1 roomy:gap-3">
        <h2 className="text-xl tight:text-base tablet:text-3xl roomy:text-4xl">{headline(game, team)}</h2>
        <Answers {...table} />
        {table.presenting ? (
          <PresenterControls
            key={team.search}
            team={team}
            onward={onward}
            paused={table.view.clock.pausedAt !== null}
          />
        ) : (
          onward && (
            <Button
              autoFocus={showing}
              tone="main"
              className="mb-1 shrink-0 roomy:min-h-20 roomy:text-3xl"
              onClick={onward.go}
            >
              {onward.label}
            </Button>
          )
        )}
      </div>
    </div>
  );
}

function Answers({ view, occupants }: TeamProps): ReactNode {
  const { game } = view;
  if (game.wholeClass && game.stage === "showing") return <ClassSolutions game={game} />;
  if (game.wholeClass) return <FinishedCount view={view} />;
  const [found] = game.found;
  if (game.slots.length > 1) return <Slots large game={game} occupants={occupants} />;
  return (
    <Panel className="flex min-h-0 flex-1 flex-col items-center justify-center gap-2 text-center roomy:gap-5">
      <p dir="ltr" className="font-display font-semibold text-3xl tight:text-2xl roomy:text-6xl">
        <Equation>{found ? printExpression(found.expression) : "?"}</Equation>{" "}
        <span className="whitespace-nowrap text-accent">= {maths(game.card.target)}</span>
      </p>
      {found && <p className="text-soft roomy:text-2xl">{finderWords(found, occupants)}</p>}
    </Panel>
  );
}

function headline(game: TeamView, team: Team): string {
  if (game.stage === "working") {
    return game.wholeClass && team.seats.length > 0 ? NEWS_WORDS.waiting : task(game);
  }
  if (!game.wholeClass) return game.slots.length > 1 ? NEWS_WORDS.allRound : NEWS_WORDS.solved;
  return game.answered > 0 ? NEWS_WORDS.classWays({ count: game.solutions.length }) : NEWS_WORDS.tricky;
}

function onwardFrom({ view: { game }, moveOn }: TeamProps, team: Team): Onward | null {
  if (game.stage === "showing")
    return team.next && { label: game.lastCard ? WORDS.finish : WORDS.nextCard, go: team.next };
  if (game.wholeClass) return moveOn && { label: WORDS.showAnswers, go: moveOn };
  const skip = moveOn ?? (team.working ? team.skip : null);
  return skip && { label: WORDS.skip, go: skip };
}
