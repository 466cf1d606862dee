import { Bot, Hourglass, WifiOff } from "lucide-react";
import type { ReactNode } from "react";
import type { Seat } from "@/lib/games/game";
import { maths } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import { useSecondsUntil } from "@/lib/play/boards/table/countdown";
import { LEVEL_NAMES } from "@/lib/play/boards/table/names";
import { SeatMonster } from "@/lib/play/own-monster/seat-monster";
import { classNames } from "@/lib/ui/class-names";
import { KeyCap } from "@/lib/ui/key-cap";
import { levelCount } from "../level-words";
import { callKey, type RaceProps } from "./seating";

const WORDS = wordsOf("adsumudiRace");

const PAD =
  "flex size-full min-h-12 flex-wrap content-center items-center justify-center gap-x-3 gap-y-0.5 rounded-2xl px-0.5 py-0.5 leading-tight tablet:min-h-[min(4.5rem,9dvh)] tight:min-h-11 tight:gap-y-0 tight:py-0 tight:leading-none @[15rem]:flex-nowrap @[15rem]:justify-between @[15rem]:px-3";

interface CallPadProps {
  readonly table: RaceProps;
  readonly seat: Seat;
  /** Their call is on its way, and may yet be beaten. */
  readonly calling: boolean;
  readonly onConnection: (seat: Seat) => void;
}

/** A player's name, level and cards. For a seat that this screen plays, it is also their call button. */
export function CallPad({ table, seat, calling, onConnection }: CallPadProps): ReactNode {
  const { game, players } = table.view;
  const [racer, occupant, player] = [game.racers[seat], table.occupants[seat], players[seat]];
  const wait = useSecondsUntil(racer?.callsFrom || null, table.now);
  if (!racer || !occupant || !player) return null;

  const { level, score } = racer;
  const { phase } = game;
  const key = callKey(table, seat);
  const hasFloor = phase.kind !== "looking" && phase.seat === seat;
  const ready = phase.kind === "looking" && wait === 0 && !calling;
  const face = (
    <>
      <span className="flex min-w-0 flex-col items-center not-tablet:@max-[15rem]:w-full @[15rem]:items-start">
        <span className="flex max-w-full items-center gap-1 font-display font-semibold text-xs @[6rem]:text-sm tablet:@[6rem]:text-base not-tight:@[15rem]:text-xl!">
          {key && (
            <KeyCap
              aria-hidden
              className="me-0.5 pointer-coarse:hidden not-tablet:hidden @max-[9rem]:hidden text-[0.8em]"
            >
              {maths(key)}
            </KeyCap>
          )}
          <SeatMonster look={occupant.monster} className="-my-2 @max-[8rem]:hidden w-[2em]" />
          <bdi className="truncate">{occupant.name}</bdi>
          {player.computer && !occupant.namedAsComputer && (
            <Bot role="img" aria-label={WORDS.computer} className="size-[1em] shrink-0" />
          )}
          {player.away && <WifiOff role="img" aria-label={WORDS.away} className="size-[1em] shrink-0" />}
        </span>
        <span className="flex items-center gap-1 whitespace-nowrap text-[0.6875rem] tablet:text-sm">
          {wait > 0 ? (
            <>
              <Hourglass className="size-[1em]" /> {WORDS.wait({ seconds: wait })}
            </>
          ) : (
            level && `${LEVEL_NAMES[level]} ${level === "monstrous" ? "" : levelCount(level)}`
          )}
        </span>
      </span>
      {occupant.mine && (
        <span
          aria-hidden
          className="hidden font-display font-semibold text-2xl @[26rem]:block tablet:@[34rem]:text-4xl"
        >
          {WORDS.call}
        </span>
      )}
      <CardsWon score={score} goal={game.goal} />
    </>
  );

  return (
    <li data-seat={seat} aria-current={hasFloor || undefined} className="@container min-w-0 flex-1">
      {occupant.mine ? (
        <button
          type="button"
          aria-keyshortcuts={key}
          aria-disabled={!ready}
          // A browser sends no click while another finger is on the glass, and in a race the first touch is what counts.
          onPointerDown={({ button }) => button === 0 && onConnection(seat)}
          onClick={() => onConnection(seat)}
          className={classNames(
            PAD,
            "piece pressable touch-none!",
            ready ? "bg-accent text-on-accent" : hasFloor || calling ? "sunk chosen" : "sunk bg-surface text-soft",
          )}
        >
          <span className="sr-only">{WORDS.call}</span> {face}
        </button>
      ) : (
        <div className={classNames(PAD, "border-2", hasFloor ? "chosen border-edge" : "border-line bg-surface")}>
          {face}
        </div>
      )}
    </li>
  );
}

function CardsWon({ score, goal }: { readonly score: number; readonly goal: number }): ReactNode {
  return (
    <span
      role="img"
      aria-label={WORDS.cardsWon({ score, goal })}
      className="flex shrink-0 gap-[0.2em] text-[0.625rem] tablet:text-base @[20rem]:text-xl"
    >
      {Array.from({ length: goal }, (_, index) => (
        <span
          key={index}
          className={classNames(
            "h-[1.15em] w-[0.85em] rounded-[0.2em] border-[0.12em] border-current",
            index < score ? "bg-current forced-colors:border-[0.42em] motion-safe:animate-pop" : "opacity-50",
          )}
        />
      ))}
    </span>
  );
}
