import { Bot, Play, WifiOff } from "lucide-react";
import type { ReactNode } from "react";
import type { Seat } from "@/lib/games/game";
import { sum } from "@/lib/math/lists";
import { maths } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import { SeatMonster } from "@/lib/play/own-monster/seat-monster";
import { classNames } from "@/lib/ui/class-names";
import { useSound } from "@/lib/ui/sound";
import type { BoardProps } from "./board";

const WORDS = wordsOf("scoreboard");

interface ScoreboardProps extends Pick<BoardProps<unknown, unknown>, "view" | "occupants"> {
  readonly scores: readonly number[];
  /** What a score counts, said beside it: "card". */
  readonly unit?: keyof typeof WORDS.units;
  /** The seat whose turn it is, if there are turns. */
  readonly turn?: Seat | null;
  /** A few small words under each name: "2 left". */
  readonly notes?: readonly ReactNode[];
  /** Lays the seats out: a row that wraps, unless given. */
  readonly className?: string;
  /** On a phone, keeps up to five seats to one row, with each name above its score. */
  readonly oneRow?: boolean;
}

/** In seat order, never ranked, so that nobody is shown last. */
export function Scoreboard({
  view,
  occupants,
  scores,
  unit,
  turn,
  notes,
  className = "flex flex-wrap gap-1.5",
  oneRow = false,
}: ScoreboardProps): ReactNode {
  useSound("score", sum(scores));
  return (
    <ul
      aria-label={WORDS.scores}
      className={classNames(className, oneRow && "not-tablet:flex-nowrap not-tablet:gap-0.5")}
    >
      {occupants.map(({ name, namedAsComputer, monster }, seat) => (
        <li
          key={seat}
          data-seat={seat}
          aria-current={seat === turn || undefined}
          className={classNames(
            "flex min-w-fit flex-1 items-center justify-between gap-2 rounded-2xl border-2 bg-surface px-2.5 py-1 roomy:px-4 roomy:py-2",
            seat === turn ? "border-accent" : "border-line",
            oneRow &&
              "not-tablet:relative not-tablet:min-w-0 not-tablet:flex-auto not-tablet:rounded-xl not-tablet:px-0.5 not-tablet:py-0.5",
          )}
        >
          <span className={classNames("flex flex-col leading-tight", oneRow && "not-tablet:min-w-12 not-tablet:gap-1")}>
            <span
              className={classNames(
                "flex items-center gap-1 whitespace-nowrap font-medium text-sm roomy:text-lg [&>svg]:size-[1em] [&>svg]:shrink-0",
                oneRow &&
                  "not-tablet:gap-0 not-tablet:font-display not-tablet:text-[0.6875rem] not-tablet:ltr:tracking-tight",
              )}
            >
              {seat === turn && <Play className="fill-accent text-accent" />}
              <bdi className="truncate">{name}</bdi>
              {view.players[seat]?.computer && !namedAsComputer && <Bot role="img" aria-label={WORDS.computer} />}
              {view.players[seat]?.away && <WifiOff role="img" aria-label={WORDS.away} />}
            </span>
            {notes && <span className="text-soft text-xs roomy:text-sm">{notes[seat]}</span>}
          </span>{" "}
          <span className="flex items-center gap-1">
            <SeatMonster
              look={monster}
              className={classNames("-my-2 w-9 tight:hidden roomy:w-12", occupants.length > 2 && "not-tablet:hidden")}
            />
            <span
              key={scores[seat]}
              className={classNames(
                "font-display font-semibold text-2xl motion-safe:animate-pop roomy:text-4xl",
                oneRow && "not-tablet:absolute not-tablet:inset-e-1 not-tablet:bottom-0 not-tablet:text-base",
              )}
            >
              {/* A name can end in a number, as "Sam 1" does, which must not be read out as part of the score. */}
              <span className="sr-only">{WORDS.score} </span>
              {maths(scores[seat] ?? 0)}
              {unit && (
                <span className="font-normal font-sans text-sm tight:sr-only roomy:text-lg">
                  {" "}
                  {WORDS.units[unit]({ count: scores[seat] ?? 0 })}
                </span>
              )}
            </span>
          </span>
        </li>
      ))}
    </ul>
  );
}
