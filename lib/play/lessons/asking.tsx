/** The two ways in which a lesson asks: an equation with a gap, and three things to choose from. */

import { Check } from "lucide-react";
import { type ReactNode, useState } from "react";
import { currentLanguage } from "#reader";
import type { Card } from "@/lib/games/fraction-card";
import { written } from "@/lib/learning/pictures/written";
import { maths } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import { NumberPad } from "@/lib/play/boards/number-pad";
import { Maths } from "@/lib/play/pictures/maths";
import { Button } from "@/lib/ui/button";
import { classNames } from "@/lib/ui/class-names";
import { keepSumsWhole } from "@/lib/ui/keep-sums";
import { Face } from "./draw-figure";
import type { Uneven } from "./figures";
import { answerTo, type Choice, type Entry, type Option } from "./step";

const WORDS = wordsOf("lessonSteps");

/** The height of the pad, which whatever takes its place keeps, so that the drawing stays still. */
const CONTROLS = "h-[6.75rem] shrink-0 cramped:h-auto tablet:h-40 tight:h-[6.25rem] short:h-40! tablet:wide:h-56";

const LONGEST_ENTRY = 4;

interface AskingProps<Asked> {
  readonly step: Asked;
  readonly tries: readonly string[];
  readonly onTry: (given: string) => void;
  /** The way on, once it is answered. */
  readonly onward: ReactNode;
}

export function EntryAsking({ step, onTry, onward }: AskingProps<Entry>): ReactNode {
  const [entered, setEntered] = useState("");
  const filling = onward ? answerTo(step) : written(entered);
  // A decimal point may stand before the gap, where `maths` would not know it from a full stop.
  const equation = step.equation.replace(".", currentLanguage().signs.charAt(2));
  const said = equation
    .replace(/\[\d+\]/, onward ? filling : WORDS.missing)
    .replace(/(\S+)\/(\S+)/g, (_, top, bottom) => WORDS.over({ top, bottom }));
  const gap = (
    <output
      aria-label={WORDS.answer}
      className={classNames(
        "inline-block min-h-[1.3em] min-w-[1.6em] rounded-xl border-2 px-1.5 text-center leading-[1.2]",
        onward ? "border-good bg-good-tint text-good motion-safe:animate-pop" : "border-soft border-dashed bg-surface",
      )}
    >
      {maths(filling) || "\u00a0"}
    </output>
  );

  function confirm(): void {
    setEntered("");
    onTry(entered);
  }

  return (
    <>
      <p
        dir="ltr"
        data-read={maths(said)}
        className="flex min-h-12 flex-1 items-center justify-center gap-x-[0.25em] font-display font-semibold text-3xl wide:flex-none tablet:text-5xl tight:text-2xl"
      >
        {equation.split(" ").map((term, at) => (
          <Term key={at} term={term} gap={gap} />
        ))}
      </p>
      <div className={classNames(CONTROLS, "flex flex-col justify-center")}>
        {onward || (
          <NumberPad
            narrow
            entered={entered}
            onChange={(text) => setEntered(text.slice(0, LONGEST_ENTRY))}
            onConfirm={confirm}
            onCancel={() => setEntered("")}
          />
        )}
      </div>
    </>
  );
}

/** A number, a sign or a stacked fraction, any part of which may be the gap. */
function Term({ term, gap }: { readonly term: string; readonly gap: ReactNode }): ReactNode {
  const [top = "", bottom] = term.split("/");
  if (bottom !== undefined) {
    return (
      <span className="flex flex-col items-center gap-0.5 text-[0.8em] leading-[1.1]">
        <Term term={top} gap={gap} />
        <span className="w-full min-w-[1em] border-current border-t-[0.1em]">
          <span className="sr-only">{WORDS.bar}</span>
        </span>
        <Term term={bottom} gap={gap} />
      </span>
    );
  }
  const [before = "", answer] = term.split("[");
  return (
    <span className="whitespace-nowrap">
      {maths(before)}
      {answer && gap}{" "}
    </span>
  );
}

const isDrawn = (option: Option): option is Card | Uneven => option.includes(":");

export function ChoiceAsking({ step, tries, onTry, onward }: AskingProps<Choice>): ReactNode {
  const areDrawn = step.options.every(isDrawn);
  return (
    <>
      <fieldset
        aria-label={WORDS.options}
        data-read={onward ? undefined : ""}
        className={classNames(
          "grid min-w-0 flex-1 content-center gap-2.5 pb-1 wide:flex-none tablet:gap-4",
          areDrawn ? "grid-cols-3" : "grid-cols-3 wide:grid-cols-1",
        )}
      >
        {step.options.map((option) => {
          const isAnswer = Boolean(onward) && option === answerTo(step);
          const isOut = !isAnswer && (Boolean(onward) || tries.includes(option));
          return (
            <Button
              key={option}
              size="small"
              aria-disabled={isOut || isAnswer}
              className={classNames(
                "relative min-w-0! px-1!",
                areDrawn
                  ? "h-24 tablet:h-36 tight:h-20"
                  : "h-20 whitespace-nowrap text-[length:min(5.2vw,1.75rem)]! wide:h-12 wide:text-2xl! tablet:wide:h-18 tablet:wide:text-3xl!",
                isOut && "sunk opacity-45",
                isAnswer && "bg-good-tint!",
              )}
              onClick={isOut || isAnswer ? undefined : () => onTry(option)}
            >
              {isDrawn(option) ? <Face card={option} /> : maths(option)}
              {isAnswer && (
                <span
                  role="img"
                  aria-label={WORDS.theAnswer}
                  className="-top-2.5 -inset-e-1.5 absolute rounded-full bg-good p-1 text-paper motion-safe:animate-pop"
                >
                  <Check className="size-4" strokeWidth={4} />
                </span>
              )}
            </Button>
          );
        })}
      </fieldset>
      <div className="flex min-h-15 shrink-0 flex-col justify-center">
        {/* The nudge has taken the question's place in the monster's bubble. */}
        {onward ||
          (tries.length > 0 && (
            <p data-read="" className="text-center text-sm leading-tight tablet:text-lg">
              <Maths>{keepSumsWhole(step.say)}</Maths>
            </p>
          ))}
      </div>
    </>
  );
}
