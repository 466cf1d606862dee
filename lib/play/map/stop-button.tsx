import { Check } from "lucide-react";
import type { ReactNode } from "react";
import type { Stop } from "@/lib/learning/path/stops";
import { maths } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import { STOP_TITLES } from "@/lib/play/learning-words/path";
import { OwnMonster } from "@/lib/play/own-monster/own-monster";
import { classNames } from "@/lib/ui/class-names";
import type { StopState } from "./whereabouts";

const WORDS = wordsOf("mapScreen");

const DISCS: Readonly<Record<StopState, string>> = {
  finished: "bg-good text-on-accent",
  present: "chosen",
  ahead: "bg-piece text-ink",
};

interface StopButtonProps {
  readonly stop: Stop;
  readonly state: StopState;
  /** From 0 to 1. */
  readonly progress: number;
  /** The player's monster stands on it. */
  readonly here: boolean;
  readonly onOpen: () => void;
}

/** A disc of size `--disc`, with its name beneath. A tap on the name or the monster is a tap on the disc. */
export function StopButton({ stop, state, progress, here, onOpen }: StopButtonProps): ReactNode {
  const title = STOP_TITLES[stop.id];
  return (
    <button
      type="button"
      aria-haspopup="dialog"
      aria-current={here ? "step" : undefined}
      aria-label={WORDS.stop[state]({ number: stop.number, title })}
      onClick={onOpen}
      className="group relative flex w-max max-w-(--name) scroll-my-24 flex-col items-center gap-[0.55em] rounded-2xl"
    >
      <span
        className={classNames(
          "piece grid size-(--disc) place-items-center rounded-full font-display font-semibold text-[length:calc(var(--disc)*0.42)] transition group-hover:brightness-105 group-active:sunk",
          DISCS[state],
        )}
      >
        {state === "finished" ? <Check strokeWidth={4} className="size-[1.2em]" /> : !here && maths(stop.number)}
      </span>{" "}
      {here && (
        <span className="absolute top-[calc(var(--disc)*-0.85)] w-[calc(var(--disc)*1.55)] motion-safe:animate-pop">
          <OwnMonster />
        </span>
      )}
      <span
        className={classNames(
          "grid gap-[0.2em] rounded-[0.7em] px-[0.55em] py-[0.2em] font-display font-semibold leading-[1.1]",
          here ? "border-2 border-edge bg-surface" : "bg-surface/90",
        )}
      >
        {title}
        {state === "present" && <ProgressBar progress={progress} className="mb-[0.2em] h-[0.5em] min-w-[4em]" />}
      </span>
    </button>
  );
}

export function ProgressBar({
  progress,
  className,
}: {
  readonly progress: number;
  readonly className: string;
}): ReactNode {
  return (
    <span
      role="progressbar"
      aria-label={WORDS.progress}
      aria-valuenow={Math.floor(progress * 100)}
      className={classNames("flex overflow-hidden rounded-full bg-ink/15", className)}
    >
      <span className="rounded-full bg-good" style={{ width: `${progress * 100}%` }} />
    </span>
  );
}
