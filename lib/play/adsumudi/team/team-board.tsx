import { type ReactNode, useMemo } from "react";
import { slotsToFill } from "@/lib/games/adsumudi/team/view";
import { OPERATORS } from "@/lib/math/fraction";
import { wordsOf } from "@/lib/platform/language/words";
import { Result } from "@/lib/play/boards/table/result";
import { OwnMisses } from "@/lib/play/pictures/own-misses";
import { Announcer } from "@/lib/ui/announcer";
import { ChipButton } from "@/lib/ui/chip";
import { WorkBoard } from "../work/work-board";
import { Display } from "./display";
import { Slots } from "./slots";
import { TeamBar } from "./team-bar";
import { type TeamProps, useTeam } from "./use-team";
import { news, outcome } from "./words";

const WORDS = wordsOf("adsumudiTeam");
const NEWS_WORDS = wordsOf("teamNews");

export function TeamBoard(table: TeamProps): ReactNode {
  const { game, status } = table.view;
  const praise = NEWS_WORDS.praise[table.occupants.length > 1 || table.presenting ? "team" : "alone"];
  return (
    <>
      <Announcer read>{news(game, table.occupants)}</Announcer>
      {status.over ? (
        <Result
          {...table}
          title={game.total > 0 ? praise.scored : praise.tried}
          score={game.cards === 1 && !game.wholeClass ? game.total : undefined}
        >
          <p className="text-lg roomy:text-2xl">{outcome(game)}</p>
          <OwnMisses occupants={table.occupants} />
        </Result>
      ) : (
        <Playing {...table} />
      )}
    </>
  );
}

function Playing(table: TeamProps): ReactNode {
  const { view, occupants, presenting } = table;
  const { game } = view;
  const team = useTeam(table);
  const atTiles = team.working && !presenting;
  const sizes = useMemo(
    () => (game.slots.length > 1 ? slotsToFill(game).flatMap((slot) => slot.sizes) : undefined),
    [game],
  );
  const ourSkip = team.seats.every((seat) => game.wishes.skip.includes(seat));

  return (
    <div className="flex size-full flex-col gap-2 tight:gap-1 roomy:gap-3">
      <TeamBar table={table} team={team} />
      <div className="flex min-h-0 flex-1 flex-col gap-[inherit] short:flex-row">
        {atTiles && game.slots.length > 1 && <Slots game={game} occupants={occupants} />}
        <div className="min-h-0 min-w-0 flex-1">
          {atTiles ? (
            <WorkBoard
              key={team.search}
              work={team.work}
              sizes={sizes}
              stars={game.card.stars}
              operators={OPERATORS}
              ownArithmetic={team.seats.some((seat) => occupants[seat]?.ownArithmetic)}
              onMove={team.move}
              onHint={team.hint}
              action={
                // Skipping the last card would end the game unasked, so only Stop, which asks first, is offered.
                !game.wholeClass &&
                !game.lastCard && (
                  <ChipButton disabled={ourSkip} onClick={team.skip}>
                    {WORDS.skip}
                  </ChipButton>
                )
              }
            />
          ) : (
            <Display table={table} team={team} />
          )}
        </div>
      </div>
    </div>
  );
}
