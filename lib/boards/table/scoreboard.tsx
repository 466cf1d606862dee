import { Bot, Play, WifiOff } from "lucide-react";
import type { ReactNode } from "react";
import type { Seat } from "@/lib/games/game";
import { classes } from "@/lib/ui/classes";
import type { BoardProps } from "./board";

interface ScoreboardProps extends Pick<BoardProps<unknown, unknown>, "view" | "sitters"> {
  readonly scores: readonly number[];
  /** The seat whose turn it is, if there are turns. */
  readonly turn?: Seat | null;
  /** A few small words under each name: "2 left". */
  readonly notes?: readonly ReactNode[];
  /** Lays the seats out: a row that wraps, unless given. */
  readonly className?: string;
}

/** In seat order, never ranked, so that nobody is shown last. */
export function Scoreboard({
  view,
  sitters,
  scores,
  turn,
  notes,
  className = "flex flex-wrap gap-1.5",
}: ScoreboardProps): ReactNode {
  return (
    <ul aria-label="Scores" className={className}>
      {sitters.map(({ name }, seat) => (
        <li
          key={seat}
          data-seat={seat}
          aria-current={seat === turn || undefined}
          className={classes(
            "flex min-w-fit flex-1 items-center justify-between gap-2 rounded-2xl border-2 bg-surface px-2.5 py-1 roomy:px-4 roomy:py-2",
            seat === turn ? "border-accent" : "border-line",
          )}
        >
          <span className="flex flex-col leading-tight">
            <span className="flex items-center gap-1 whitespace-nowrap font-medium text-sm roomy:text-lg *:size-[1em]">
              {seat === turn && <Play className="fill-accent text-accent" />}
              {name}
              {view.players[seat]?.computer && !name.startsWith("Computer") && (
                <Bot role="img" aria-label="(computer)" />
              )}
              {view.players[seat]?.away && <WifiOff role="img" aria-label="(away)" />}
            </span>
            {notes && <span className="text-soft text-xs roomy:text-sm">{notes[seat]}</span>}
          </span>{" "}
          <span
            key={scores[seat]}
            className="font-display font-semibold text-2xl motion-safe:animate-pop roomy:text-4xl"
          >
            {scores[seat] ?? 0}
          </span>
        </li>
      ))}
    </ul>
  );
}
