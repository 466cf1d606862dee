import { Timer } from "lucide-react";
import { type ReactNode, useEffect, useReducer } from "react";
import { maths } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import { classNames } from "@/lib/ui/class-names";

const WORDS = wordsOf("tableScreen");

/** The whole seconds of play time until a moment, rounded up. It draws again each time that changes. */
export function useSecondsUntil(moment: number | null, now: () => number): number {
  const secondsLeft = (): number => (moment === null ? 0 : Math.max(0, Math.ceil((moment - now()) / 1000)));
  const shown = secondsLeft();
  const [, drawAgain] = useReducer((times: number) => times + 1, 0);
  useEffect(() => {
    if (moment === null) return undefined;
    const timer = setInterval(() => secondsLeft() !== shown && drawAgain(), 200);
    return () => clearInterval(timer);
  });
  return shown;
}

interface CountdownProps {
  /** In play time. With none, nothing is shown. */
  readonly deadline: number | null;
  readonly now: () => number;
  /** Sets the size of its text. */
  readonly className?: string;
}

export function Countdown({ deadline, now, className = "text-2xl" }: CountdownProps): ReactNode {
  const seconds = useSecondsUntil(deadline, now);
  if (deadline === null) return null;
  return (
    <span
      role="timer"
      aria-label={WORDS.timeLeft}
      className={classNames("inline-flex items-center gap-[0.2em] font-display font-semibold tabular-nums", className)}
    >
      <Timer className="size-[0.9em] text-accent" strokeWidth={2.5} />
      <span className="min-w-[2.1em]">
        {maths(`${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`)}
      </span>
    </span>
  );
}
