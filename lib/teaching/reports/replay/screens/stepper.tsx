"use client";

import { Check, ChevronLeft, ChevronRight, ChevronsLeft, ChevronsRight, Lightbulb, X } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { currentLanguage } from "#reader";
import { separator } from "@/lib/platform/language/lists";
import { maths } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import { TEACHING } from "@/lib/teaching/list";
import type { Mark, Step } from "@/lib/teaching/narrator";
import { Button } from "@/lib/ui/button";
import { ChipButton } from "@/lib/ui/chip";
import { classNames } from "@/lib/ui/class-names";
import { Link } from "@/lib/ui/link";
import { Panel } from "@/lib/ui/panel";
import { useKeys } from "@/lib/ui/use-keys";

const WORDS = wordsOf("replayPlayer");
const MARKS = {
  slip: { Icon: X, colour: "text-bad" },
  hint: { Icon: Lightbulb, colour: "text-accent" },
  right: { Icon: Check, colour: "text-good" },
} as const;

const OFF = "pointer-events-none opacity-45";

interface StepperProps {
  readonly steps: readonly Step[];
  readonly first: number;
}

/** Buttons with no step to go to are `aria-disabled`, so that they keep the focus. */
export function Stepper({ steps, first }: StepperProps): ReactNode {
  const [index, setIndex] = useState(first);
  const slips = steps.flatMap(({ mark }, at) => (mark === "slip" ? [at] : []));
  const targets = {
    back: index > 0 ? index - 1 : undefined,
    on: index + 1 < steps.length ? index + 1 : undefined,
    slipBefore: slips.findLast((at) => at < index),
    slipAfter: slips.find((at) => at > index),
  };
  const goTo = (at: number | undefined) => (): void => setIndex(at ?? index);
  const leads = (at: number | undefined) => ({
    onClick: goTo(at),
    "aria-disabled": at === undefined,
    className: at === undefined ? OFF : undefined,
  });
  const [back, on] = currentLanguage().rightToLeft ? ["ArrowRight", "ArrowLeft"] : ["ArrowLeft", "ArrowRight"];
  useKeys(({ key, shiftKey }) => {
    if (key === back) return goTo(shiftKey ? targets.slipBefore : targets.back);
    return key === on ? goTo(shiftKey ? targets.slipAfter : targets.on) : undefined;
  });

  const step = steps[index];
  if (!step) return null;
  const { picture } = step;
  const { Board, Notes } = TEACHING[picture.game].replay;
  return (
    <div
      data-game={picture.game}
      className="grid items-start gap-x-6 gap-y-3 md:grid-cols-[minmax(0,23rem)_minmax(0,1fr)]"
    >
      <div className="mx-auto flex w-full max-w-92 flex-col gap-3">
        <Board picture={picture} />
        <div className="sticky bottom-0 z-10 grid grid-cols-2 gap-x-2 gap-y-3 bg-paper py-2">
          <Button data-repeats size="small" aria-keyshortcuts={back} {...leads(targets.back)}>
            <ChevronLeft /> {WORDS.back}
          </Button>
          <Button data-repeats size="small" tone="main" aria-keyshortcuts={on} {...leads(targets.on)}>
            {WORDS.next} <ChevronRight />
          </Button>
          <ChipButton aria-keyshortcuts={`Shift+${back}`} {...leads(targets.slipBefore)}>
            <ChevronsLeft /> {WORDS.slipBefore}
          </ChipButton>
          <ChipButton aria-keyshortcuts={`Shift+${on}`} {...leads(targets.slipAfter)}>
            {WORDS.slipAfter} <ChevronsRight />
          </ChipButton>
        </div>
      </div>
      <div className="contents min-w-0 flex-col gap-3 md:flex">
        <Panel look="notice" role="status" aria-label={WORDS.thisStep} className="max-md:-order-1 min-h-32">
          <p className="text-sm text-soft">
            {WORDS.step({ step: index + 1, steps: steps.length })}
            {separator()}
            {clock(step.at)}
          </p>
          <p className="wrap-anywhere md:text-lg">
            <MarkLabel mark={step.mark} /> {step.words}
          </p>
          {step.explained && (
            <Link href={step.explained} className="inline-flex min-h-11 items-center text-link">
              {WORDS.picture}
            </Link>
          )}
          {Notes && <Notes picture={picture} />}
        </Panel>
        <StepList steps={steps} index={index} onChoose={setIndex} />
        <p className="text-sm text-soft max-md:hidden">{WORDS.keys}</p>
      </div>
    </div>
  );
}

interface StepListProps {
  readonly steps: readonly Step[];
  readonly index: number;
  readonly onChoose: (index: number) => void;
}

function StepList({ steps, index, onChoose }: StepListProps): ReactNode {
  const ref = useRef<HTMLOListElement>(null);
  // `scrollIntoView` would move the page too, and take the board out of sight on a phone.
  useEffect(() => {
    const [list, item] = [ref.current, ref.current?.children[index]];
    if (list && item instanceof HTMLElement) list.scrollTop = item.offsetTop - list.clientHeight / 2;
  }, [index]);
  return (
    <ol
      ref={ref}
      aria-label={WORDS.steps}
      className="relative max-h-76 overflow-y-auto rounded-2xl border border-line bg-surface"
    >
      {steps.map(({ words, mark, own, at }, each) => (
        <li key={each} className="border-line not-first:border-t">
          <button
            type="button"
            aria-current={each === index ? "step" : undefined}
            onClick={() => onChoose(each)}
            className={classNames(
              "-outline-offset-3 flex min-h-11 w-full items-center gap-3 border-transparent border-s-4 px-3 py-1 text-start text-sm aria-[current]:border-accent aria-[current]:bg-paper",
              !own && "text-soft",
            )}
          >
            <span className="w-10 shrink-0 text-soft tabular-nums">{clock(at)}</span>
            <span className="wrap-anywhere">
              <MarkLabel mark={mark} /> {words}
            </span>
          </button>
        </li>
      ))}
    </ol>
  );
}

function MarkLabel({ mark }: { readonly mark: Mark | undefined }): ReactNode {
  if (!mark) return null;
  const { Icon, colour } = MARKS[mark];
  return (
    <strong className={classNames("font-semibold", colour)}>
      <Icon className="inline size-[1.1em] align-[-0.15em]" strokeWidth={3} /> {WORDS.marks[mark]}
    </strong>
  );
}

/** "1:05" */
function clock(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  return maths(`${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`);
}
