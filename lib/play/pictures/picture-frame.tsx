import { ChevronRight, RotateCcw } from "lucide-react";
import { type ReactNode, useState } from "react";
import { currentLanguage } from "#reader";
import type { Picture } from "@/lib/learning/pictures/picture";
import { wordsOf } from "@/lib/platform/language/words";
import { Button } from "@/lib/ui/button";
import { ChipButton } from "@/lib/ui/chip";
import { classNames } from "@/lib/ui/class-names";
import { keepSumsWhole } from "@/lib/ui/keep-sums";
import { Monster } from "@/lib/ui/monster";
import { useKeys } from "@/lib/ui/use-keys";
import { Maths } from "./maths";
import { sentenceOf } from "./sentence";

const WORDS = wordsOf("pictureFrame");

interface PictureFrameProps<Drawn> {
  readonly picture: Picture<Drawn>;
  /** Draws in a size container. What it draws stays mounted from step to step, so that pieces can move. */
  readonly draw: (drawing: Drawn) => ReactNode;
  /** The step that gives the answer is left out, comes last, or is where the picture opens. */
  readonly end: "withheld" | "offered" | "shown";
  /** Offered at the last step, where the same thing can be shown in another way. */
  readonly onAnotherWay?: () => void;
  readonly onStep?: () => void;
  /** For a picture among others: called for a step past its last (1), or back from its first (−1). */
  readonly onLeave?: (by: number) => void;
  readonly inDialog?: boolean;
}

/** On (1) or back (−1). The arrow that goes on points the way that the reader reads. A remote sends the Page keys. */
export function stepForKey(key: string): number | undefined {
  const right = currentLanguage().rightToLeft ? -1 : 1;
  const steps: Readonly<Record<string, number>> = { ArrowRight: right, ArrowLeft: -right, PageDown: 1, PageUp: -1 };
  return steps[key];
}

/** The monster tells any picture, a sentence and a tap at a time. It fills its parent. The arrow keys step too. */
export function PictureFrame<Drawn>(props: PictureFrameProps<Drawn>): ReactNode {
  const { picture, draw, end, onAnotherWay, onStep, onLeave, inDialog } = props;
  const steps = end === "withheld" ? picture.steps : [...picture.steps, picture.end];
  const last = steps.length - 1;
  // Other sentences, or another end, start afresh. A `key` would do that too, but a new live region is not read out.
  const telling = [end, ...steps.map(sentenceOf)].join();
  const [place, setPlace] = useState<{ telling: string; at: number }>();
  const at = place?.telling === telling ? place.at : end === "shown" ? last : 0;
  const goTo = (step: number): void => {
    if (onLeave && !steps[step]) onLeave(step - at);
    else setPlace({ telling, at: Math.max(0, Math.min(step, last)) });
    onStep?.();
  };
  const step = steps[at] ?? picture.end;
  const goesOn = at < last || onLeave !== undefined;
  const isOver = !goesOn && !onAnotherWay;
  const lastWords = onAnotherWay ? WORDS.anotherWay : end === "offered" ? WORDS.theEnd : WORDS.yourTurn;

  useKeys(
    ({ key }) => {
      const by = stepForKey(key);
      return by ? () => goTo(at + by) : undefined;
    },
    { inDialog },
  );

  return (
    <section
      aria-label={WORDS.picture}
      className="@container piece flex size-full min-h-0 min-w-0 flex-col gap-2 rounded-3xl bg-tint p-3 tablet:gap-4 tablet:p-5 tight:gap-1 tight:p-2"
    >
      <div className="flex shrink-0 items-center gap-2 tablet:gap-4">
        <Monster
          mood={step === picture.end ? "happy" : at === last ? "thinking" : "idle"}
          className="w-18 tablet:w-24 roomy:@5xl:w-32 tight:w-11 short:hidden"
        />
        <p
          role="status"
          data-read=""
          className="flex min-h-[calc(3lh+1rem)] min-w-0 flex-1 items-center rounded-2xl border-2 border-line bg-surface px-3 py-1.5 leading-snug tablet:min-h-[calc(2lh+1.5rem)] tablet:px-5 tablet:text-2xl roomy:@5xl:text-4xl tight:px-2 tight:py-1 tight:text-sm tight:leading-tight short:@md:min-h-[calc(2lh+0.75rem)]"
        >
          <span className="min-w-0 break-words">
            <Maths>{keepSumsWhole(sentenceOf(step))}</Maths>
          </span>
        </p>
      </div>
      <div className="min-h-24 flex-1 font-display font-semibold [container-type:size]">{draw(step.drawing)}</div>
      <div className="flex shrink-0 items-center justify-between gap-2 pb-1">
        <ChipButton onClick={() => goTo(0)}>
          <RotateCcw />
          {WORDS.again}
        </ChipButton>
        <span
          role="img"
          aria-label={WORDS.step({ at: at + 1, count: steps.length })}
          className="flex flex-wrap justify-center gap-1"
        >
          {steps.map((_, dot) => (
            <span key={dot} className={classNames("size-2 rounded-full border border-ink", dot <= at && "bg-ink")} />
          ))}
        </span>
        {/* At the last step it stays in place, and keeps the keyboard's focus. */}
        <Button
          data-autofocus
          size="small"
          tone={goesOn ? "main" : "plain"}
          aria-disabled={isOver}
          className={classNames(
            "shrink-0 gap-0.5! tablet:text-xl",
            isOver && "sunk! border-soft/40! bg-transparent! text-soft!",
          )}
          onClick={goesOn ? () => goTo(at + 1) : onAnotherWay}
        >
          {goesOn ? WORDS.next : lastWords}
          {!isOver && <ChevronRight strokeWidth={3} />}
        </Button>
      </div>
    </section>
  );
}
