import type { ReactNode, RefObject } from "react";
import { handInPlay } from "@/lib/games/sumtate/hand";
import type { SumtateView } from "@/lib/games/sumtate/pieces";
import { maths } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import type { BoardProps } from "@/lib/play/boards/table/board";
import { Scoreboard } from "@/lib/play/boards/table/scoreboard";
import { classNames } from "@/lib/ui/class-names";
import { Monster } from "@/lib/ui/monster";

const WORDS = wordsOf("sumtatePlay");

interface TargetRowProps extends Pick<BoardProps<SumtateView, unknown>, "view" | "occupants"> {
  readonly disc: RefObject<HTMLDivElement | null>;
  /** Whether Take is on. */
  readonly hungry: boolean;
}

/** The target, between the scores. A lone player has a puzzle's targets beside it, or else the monster. */
export function TargetRow({ view, occupants, disc, hungry }: TargetRowProps): ReactNode {
  const { mode, hands, seat, targets } = view.game;
  const { target, takes, stuck } = handInPlay(view.game);
  const alone = hands.length === 1;
  return (
    <div
      className={classNames(
        "grid items-center gap-2 pb-1 [--disc:clamp(4.75rem,13dvh,10rem)] wide:col-start-2 tight:[--disc:3.5rem] tight:gap-x-1 short:min-[44rem]:[--disc:4.75rem] roomy:gap-4 roomy:[--disc:min(22dvh,12vw)]",
        mode === "puzzle" ? "grid-cols-[auto_auto_minmax(0,1fr)]" : "grid-cols-[1fr_auto_1fr]",
      )}
    >
      <Scoreboard
        {...{ view, occupants }}
        scores={hands.map(({ score }) => score)}
        turn={alone ? null : seat}
        className="contents *:row-start-1 *:min-w-0 *:flex-col *:gap-0 *:*:max-w-full tight:*:px-1 tight:*:py-0 roomy:*:px-2"
      />
      <div
        ref={disc}
        role="img"
        data-read=""
        aria-label={target === null ? WORDS.noTarget : WORDS.target({ target })}
        className="piece col-start-2 row-start-1 flex size-(--disc) flex-col items-center justify-center rounded-full bg-accent text-on-accent leading-none"
      >
        <span className="text-[length:max(0.6875rem,var(--disc)*0.15)]">{WORDS.overTarget}</span>
        <span
          key={takes.length}
          className="font-display font-semibold text-[length:calc(var(--disc)*0.52)] motion-safe:animate-pop"
        >
          {target !== null && maths(target)}
        </span>
      </div>
      {mode === "puzzle" && <Targets targets={targets} done={takes.length} />}
      {alone && mode !== "puzzle" && (
        <Monster
          mood={stuck ? "shrug" : hungry ? "hungry" : "idle"}
          gaze={{ x: -0.8, y: hungry ? 0 : 0.6 }}
          className="mx-auto w-(--disc) cramped:hidden"
        />
      )}
    </div>
  );
}

function Targets({ targets, done }: { readonly targets: readonly number[]; readonly done: number }): ReactNode {
  return (
    <ol
      aria-label={WORDS.targets}
      className="grid grid-cols-6 gap-0.5 text-center font-display font-semibold text-[length:max(0.75rem,var(--disc)*0.17)] leading-[1.7] tight:leading-tight roomy:gap-1"
    >
      {targets.map((target, turn) => (
        <li
          key={turn}
          aria-current={turn === done ? "step" : undefined}
          className={classNames(
            "rounded-lg border",
            turn < done && "border-transparent text-soft line-through",
            turn === done && "chosen border-edge",
            turn > done && "border-line bg-surface",
          )}
        >
          {turn < done
            ? WORDS.targetMade({ target, unseen: (words) => <span className="sr-only">{words}</span> })
            : maths(target)}
        </li>
      ))}
    </ol>
  );
}
