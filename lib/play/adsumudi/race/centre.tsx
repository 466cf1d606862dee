import { type ReactNode, startTransition, useEffect, useEffectEvent, useOptimistic } from "react";
import type { Phase, Showing, Taken } from "@/lib/games/adsumudi/race/state";
import { layOut } from "@/lib/games/adsumudi/tiles";
import { applyWork, isAnswer, startWork, type WorkMove } from "@/lib/games/adsumudi/work";
import { OPERATORS } from "@/lib/math/fraction";
import { wordsOf } from "@/lib/platform/language/words";
import { Countdown, useSecondsUntil } from "@/lib/play/boards/table/countdown";
import { Button } from "@/lib/ui/button";
import { ChipButton } from "@/lib/ui/chip";
import { Equation } from "@/lib/ui/equation";
import { useKeys } from "@/lib/ui/use-keys";
import { WorkBoard } from "../work/work-board";
import { Working } from "../work/working";
import { GIVE_UP_KEY, mySeats, NEXT_KEY, type RaceProps } from "./seating";
import { Skipping } from "./skipping";
import { equationOf, LARGE, LookingWords, newsOf } from "./words";

const WORDS = wordsOf("adsumudiRace");

interface CentreProps<Shown> {
  readonly table: RaceProps;
  readonly phase: Shown;
}

/** For a card that is only looked at. */
const UNTOUCHED = { operators: OPERATORS, ownArithmetic: false, onMove: (): void => {}, action: null } as const;

/** Seconds before time is up at which a right answer on the tiles is fed for its caller, so that it arrives in time. */
const LAST_SECONDS = 2;

/** The middle of the table. The card stays just where it is when somebody calls. Give each phase its own `key`. */
export function Centre({ table, phase }: CentreProps<Exclude<Phase, { kind: "over" }>>): ReactNode {
  const { card } = table.view.game;
  if (phase.kind === "showing") return <Call table={table} phase={phase} />;
  if (phase.kind === "taken") return <WinningAnswer table={table} phase={phase} />;
  return (
    <WorkBoard
      {...UNTOUCHED}
      work={{ ...startWork(card, "easy"), reply: phase.news?.kind === "missed" ? phase.news.reply : null }}
      stars={card.stars}
      ending={{ words: <LookingWords table={table} phase={phase} />, actions: <Skipping table={table} /> }}
    />
  );
}

function Call({ table, phase }: CentreProps<Showing>): ReactNode {
  const { view, occupants, presenting, now, send, moveOn } = table;
  const { seat, deadline, arithmetic } = phase;
  const mine = occupants[seat]?.mine === true;
  // The caller's next tap builds on their last, which the game may not have answered yet.
  const [work, showAtOnce] = useOptimistic(phase.work);
  // A computer's call ends by itself.
  const end = mine ? () => void send(seat, { type: "give-up" }) : !view.players[seat]?.computer && moveOn;
  useKeys(({ key }) => (key.toUpperCase() === GIVE_UP_KEY && end) || undefined);

  function play(move: WorkMove): void {
    const applied = applyWork(work, move);
    if (!applied.ok || move.type === "write" || move.type === "hint") return;
    startTransition(async () => {
      showAtOnce(applied.state);
      await send(seat, move);
    });
  }

  const { tiles } = layOut(work.card, work.merges);
  const place = tiles.findIndex((tile) => isAnswer(work, tile));
  const lastChance = useSecondsUntil(deadline, now) <= LAST_SECONDS && deadline !== null;
  const feeds = mine && lastChance && place >= 0 && view.clock.pausedAt === null;
  const feed = useEffectEvent(() => play({ type: "feed", place }));
  useEffect(() => {
    if (feeds) feed();
  }, [feeds]);

  const ender = end && (
    <ChipButton aria-keyshortcuts={GIVE_UP_KEY} onClick={end}>
      {mine ? WORDS.giveUp : WORDS.endCall}
    </ChipButton>
  );
  const watched = {
    words:
      work.merges.length > 0 ? (
        <Working layout={layOut(work.card, work.merges)} choice={{ stage: "none" }} />
      ) : (
        WORDS.watch
      ),
    actions: <div className="m-auto">{ender}</div>,
  };
  return (
    <WorkBoard
      tilesOnly
      work={work}
      stars={view.game.card.stars}
      operators={OPERATORS}
      ownArithmetic={arithmetic === "player"}
      onMove={play}
      action={ender}
      ending={mine ? undefined : watched}
      heading={
        <div className="flex flex-wrap items-center justify-between gap-x-2">
          <h2 className="text-accent text-base tablet:text-2xl">{newsOf(table, seat, "called")}</h2>
          <Countdown
            deadline={deadline}
            now={now}
            className={
              presenting
                ? "text-xl tight:text-base roomy:text-7xl"
                : "text-lg tight:text-base tablet:text-3xl roomy:text-5xl"
            }
          />
        </div>
      }
    />
  );
}

function WinningAnswer({ table, phase }: CentreProps<Taken>): ReactNode {
  const { view, occupants, send, moveOn } = table;
  const { card, racers, goal } = view.game;
  const [seat] = phase.deadline === null ? mySeats(occupants) : [];
  const next = moveOn ?? (seat === undefined ? null : () => void send(seat, { type: "next" }));
  useKeys(({ key }) => (key.toUpperCase() === NEXT_KEY && next) || undefined);

  const words = (
    <>
      <p className={LARGE}>
        <Equation>{equationOf(phase)}</Equation>
      </p>
      <p className="roomy:mt-3">{newsOf(table, phase.seat, "takes")}</p>
    </>
  );
  const actions = next && (
    <Button
      autoFocus
      tone="main"
      aria-keyshortcuts={NEXT_KEY}
      onClick={next}
      className="my-auto min-h-16! roomy:text-3xl"
    >
      {racers[phase.seat]?.score === goal ? WORDS.finish : WORDS.nextCard}
    </Button>
  );
  return <WorkBoard {...UNTOUCHED} work={phase.work} stars={card.stars} ending={{ words, actions }} />;
}
