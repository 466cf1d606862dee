import { Pointer } from "lucide-react";
import { type MouseEvent, type ReactNode, useEffect, useRef, useState } from "react";
import type { Family } from "@/lib/games/list";
import { wordsOf } from "@/lib/platform/language/words";
import { Button } from "@/lib/ui/button";
import { ChipButton } from "@/lib/ui/chip";
import { classNames } from "@/lib/ui/class-names";
import { GameScreen } from "@/lib/ui/game-screen";
import { noteFirstTurn } from "./after-first-turn";

const WORDS = wordsOf("guidedTurn");

export interface Lead {
  /** A selector for the button to tap. */
  readonly button: string;
  readonly words: string;
}

export interface FirstTurnProps {
  readonly onDone: () => void;
}

/** A turn is the first of a mode, by the id in its records, or a step of a stop's lesson, which has its own chips. */
export type Occasion = { readonly firstOf: string } | { readonly chips: ReactNode; readonly onward: string };

interface GuidedTurnProps extends FirstTurnProps {
  readonly game: Family;
  readonly title: string;
  readonly occasion: Occasion;
  readonly leads: readonly Lead[];
  /** Said while the player is left to themselves. Until it is taken away, every button works. */
  readonly task?: string;
  /** Said after the last tap. */
  readonly lesson: string;
  /** The game's real board, on a position that is never stored. */
  readonly children: ReactNode;
}

/** A turn to learn on. One button at a time is pointed at, and only that one works. */
export function GuidedTurn(props: GuidedTurnProps): ReactNode {
  const { game, title, occasion, leads, task, lesson, onDone, children } = props;
  const [step, setStep] = useState(0);
  const [strays, setStrays] = useState(0);
  const board = useRef<HTMLDivElement>(null);
  const hand = useRef<HTMLSpanElement>(null);
  const lead = leads[step];
  const selector = lead?.button;
  const isOver = !lead && task === undefined;
  const isFirst = "firstOf" in occasion;
  useNoShortcuts(task === undefined);

  // A board may still be drawing the button, or moving it, so it is looked for in each frame.
  useEffect(() => {
    if (!selector) return undefined;
    let pointedAt: HTMLElement | undefined;
    let frame = requestAnimationFrame(function follow(): void {
      const button = buttonFor(selector, board.current);
      if (button !== pointedAt) {
        button?.toggleAttribute("data-lead", true);
        button?.focus();
        pointedAt = button;
      }
      if (button && hand.current) pointAt(hand.current, button);
      frame = requestAnimationFrame(follow);
    });
    return () => {
      cancelAnimationFrame(frame);
      pointedAt?.removeAttribute("data-lead");
    };
  }, [selector]);

  function allowOnlyLead(event: MouseEvent): void {
    if (lead && event.target instanceof Node && buttonFor(lead.button, board.current)?.contains(event.target)) {
      setStep(step + 1);
      if (isFirst && step === leads.length - 1) void noteFirstTurn(occasion.firstOf);
      return;
    }
    event.stopPropagation();
    setStrays(strays + 1);
  }

  return (
    <GameScreen
      game={game}
      title={title}
      className="relative flex flex-col gap-2 tablet:gap-3 tight:gap-1"
      chips={
        isFirst ? (
          !isOver && (
            <ChipButton data-skip-lesson onClick={onDone}>
              {WORDS.skip}
            </ChipButton>
          )
        ) : (
          <span className="contents short:hidden">{occasion.chips}</span>
        )
      }
    >
      {/* On a phone on its side, this takes the title's place in the top bar, and the board keeps its height. */}
      <div
        data-over-title
        className={classNames(
          "piece flex min-h-[min(4.5rem,7.5dvh)] shrink-0 flex-wrap items-center justify-center gap-x-4 gap-y-1 rounded-2xl bg-yellow px-3 py-2 text-on-yellow tight:[--lift:2px] roomy:min-h-20",
          "short:-top-12 short:absolute short:inset-s-11 short:z-10 short:min-h-11 short:py-0",
          isFirst && !isOver ? "short:inset-e-44" : "short:inset-e-14",
        )}
      >
        <div
          role="status"
          data-read=""
          className="flex-1 basis-40 text-balance text-center font-display font-semibold text-xl leading-tight tablet:text-3xl tight:text-base short:leading-none"
        >
          <p key={strays} className={classNames(strays > 0 && "motion-safe:animate-wobble")}>
            {lead?.words ?? task ?? lesson}
          </p>
        </div>
        {isOver && (
          <Button autoFocus tone="accent" className="mb-1 short:min-h-11" onClick={onDone}>
            {isFirst ? WORDS.play : occasion.onward}
          </Button>
        )}
      </div>
      <div ref={board} inert={isOver} className="min-h-0 flex-1" onClickCapture={lead && allowOnlyLead}>
        {children}
      </div>
      {lead && (
        <span ref={hand} className="-top-20 pointer-events-none fixed z-30">
          <Pointer
            className="-rotate-25 size-10 fill-yellow stroke-on-yellow motion-safe:animate-beckon roomy:size-14"
            strokeWidth={1.75}
          />
        </span>
      )}
    </GameScreen>
  );
}

function buttonFor(selector: string, board: Element | null): HTMLElement | undefined {
  return board?.querySelector<HTMLElement>(`button:enabled:is(${selector})`) ?? undefined;
}

/** From below and to the right, so that it hides no number. */
function pointAt(hand: HTMLElement, button: Element): void {
  const { left, top, width, height } = button.getBoundingClientRect();
  Object.assign(hand.style, {
    left: `${Math.round(left + width * 0.62)}px`,
    top: `${Math.round(top + height * 0.66)}px`,
  });
}

/** A board's shortcuts could lead anywhere. Tab, Enter and Space are the browser's own, and still work. */
function useNoShortcuts(held: boolean): void {
  useEffect(() => {
    if (!held) return undefined;
    const hold = (event: KeyboardEvent): void => event.stopPropagation();
    addEventListener("keydown", hold, true);
    return () => removeEventListener("keydown", hold, true);
  }, [held]);
}
