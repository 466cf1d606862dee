import { type ReactNode, useEffect, useId, useRef, useState } from "react";
import { type CheckItem, NO_MATCH } from "@/lib/games/check-item";
import { printSum } from "@/lib/learning/evidence";
import { maths } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import { NumberPad } from "@/lib/play/boards/number-pad";
import { CardDrawing } from "@/lib/play/pictures/card-drawing";
import { Button } from "@/lib/ui/button";
import { ChipButton } from "@/lib/ui/chip";
import { Equation } from "@/lib/ui/equation";
import { AnswerBox, LONGEST_ANSWER, PAD_SIZE, QUESTION_LAYOUT, QUESTION_PANEL } from "../layout";

const WORDS = wordsOf("sittingCheck");

interface AskingProps<Item extends CheckItem = CheckItem> {
  readonly item: Item;
  /** From 1. */
  readonly number: number;
  /** Null is "I don't know". */
  readonly onAnswer: (given: string | null) => void;
}

/** One question of a check. Give each its own key, so that nothing of one answer is left for the next. */
export function Asking({ item, ...props }: AskingProps): ReactNode {
  if (item.kind === "match") return <AskingMatch item={item} {...props} />;
  return <AskingSum sum={item.kind === "sum" ? printSum(item) : item.text} onAnswer={props.onAnswer} />;
}

/** It takes the focus, so that a screen reader says each question, and Enter cannot press what was last tapped. */
function Question({ read, className, children }: { read: string; className?: string; children: ReactNode }): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  return (
    <h2 ref={heading} tabIndex={-1} data-read={read} className={`text-center outline-none ${className ?? ""}`}>
      {children}
    </h2>
  );
}

function AskingSum({ sum, onAnswer }: Pick<AskingProps, "onAnswer"> & { readonly sum: string }): ReactNode {
  const [entered, setEntered] = useState("");
  return (
    <div className={QUESTION_LAYOUT}>
      <div className={QUESTION_PANEL}>
        <div
          dir="ltr"
          className="flex flex-wrap items-center justify-center gap-[0.3em] font-display font-semibold text-[length:min(12cqw,20cqh)] leading-tight motion-safe:animate-rise"
        >
          <Question read={maths(`${sum} = ?`)}>
            <Equation>{sum}</Equation>&nbsp;=
          </Question>
          <AnswerBox entered={entered} />
        </div>
        <ChipButton onClick={() => onAnswer(null)}>{WORDS.dontKnow}</ChipButton>
      </div>
      <div className={PAD_SIZE}>
        <NumberPad
          entered={entered}
          onChange={(text) => setEntered(text.slice(0, LONGEST_ANSWER))}
          onConfirm={() => onAnswer(entered)}
          onCancel={() => setEntered("")}
        />
      </div>
    </div>
  );
}

/** A choice can be changed until Done. The voice does not describe the cards, since that would count their parts. */
function AskingMatch({ item, number, onAnswer }: AskingProps<Extract<CheckItem, { kind: "match" }>>): ReactNode {
  const [chosen, setChosen] = useState<string | null>(null);
  const name = useId();
  const choice = (value: string, face: ReactNode): ReactNode => (
    <label
      key={value}
      className="piece pressable has-checked:sunk has-checked:chosen has-focus-visible:focus-ring relative grid min-h-11 cursor-pointer place-items-center rounded-2xl bg-piece [container-type:size]"
    >
      <input
        type="radio"
        name={name}
        value={value}
        checked={chosen === value}
        onChange={() => setChosen(value)}
        className="sr-only"
      />
      {face}
      {/* Not a tick, which would say that it is right. */}
      {chosen === value && (
        <span className="absolute top-1.5 inset-s-1.5 size-3 rounded-full bg-current tablet:top-3 tablet:inset-s-3 tablet:size-4" />
      )}
    </label>
  );
  return (
    <form
      className="mx-auto grid min-h-0 w-full max-w-6xl flex-1 grid-cols-[100%] wide:grid-cols-[2fr_3fr] grid-rows-[minmax(0,2fr)_minmax(0,3fr)] wide:grid-rows-[minmax(0,1fr)] gap-x-6 gap-y-2 short:gap-x-3"
      onSubmit={(event) => {
        event.preventDefault();
        if (chosen !== null) onAnswer(chosen);
      }}
    >
      <div className={QUESTION_PANEL}>
        <Question
          read={WORDS.matchAloud({ place: number })}
          className="text-balance text-lg leading-tight tablet:text-3xl"
        >
          {WORDS.match}
        </Question>
        <div className="piece w-[min(60cqw,55cqh)] rounded-[16%] bg-piece motion-safe:animate-rise">
          <CardDrawing card={item.card} />
        </div>
      </div>
      <div className="flex max-h-[34rem] min-h-0 flex-col gap-3 self-center pb-1.5 [height:100%]">
        <fieldset
          aria-label={WORDS.choices}
          className="grid min-h-0 min-w-0 flex-1 grid-cols-3 grid-rows-2 gap-x-2 gap-y-3 tablet:gap-4"
        >
          {item.choices.map((card) =>
            choice(
              card,
              <span className="w-[94cqmin]">
                <CardDrawing card={card} />
              </span>,
            ),
          )}
          {choice(
            NO_MATCH,
            <span className="px-1 text-center font-display font-semibold leading-tight tablet:text-2xl">
              {WORDS.noMatch}
            </span>,
          )}
        </fieldset>
        <div className="flex items-center justify-between gap-3">
          <ChipButton onClick={() => onAnswer(null)}>{WORDS.dontKnow}</ChipButton>
          <Button
            type="submit"
            size="small"
            tone="main"
            disabled={chosen === null}
            className="max-w-56 flex-1 tablet:min-h-14 tablet:text-2xl"
          >
            {WORDS.done}
          </Button>
        </div>
      </div>
    </form>
  );
}
