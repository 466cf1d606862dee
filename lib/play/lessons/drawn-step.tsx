import { ChevronRight } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { Maths } from "@/lib/play/pictures/maths";
import { Button } from "@/lib/ui/button";
import { ChipButton } from "@/lib/ui/chip";
import { classNames } from "@/lib/ui/class-names";
import { keepSumsWhole } from "@/lib/ui/keep-sums";
import { Monster } from "@/lib/ui/monster";
import type { Mood } from "@/lib/ui/monster-moods";
import { ChoiceAsking, EntryAsking } from "./asking";
import { drawFigure } from "./draw-figure";
import type { DrawnStep, Scene } from "./step";

const WORDS = wordsOf("lessonSteps");

const MOODS: Readonly<Record<Scene["stage"], Mood>> = {
  asking: "idle",
  missed: "thinking",
  right: "happy",
  given: "idle",
};

interface DrawnStepViewProps {
  readonly step: DrawnStep;
  readonly scene: Scene;
  readonly tries: readonly string[];
  /** The step's place in its lesson, from 0, and how many the lesson has. */
  readonly at: number;
  readonly count: number;
  /** The words on the button that leaves an answered step. */
  readonly onward: string;
  readonly onTry: (given: string) => void;
  readonly onNext: () => void;
  readonly onSkip: () => void;
}

/** The monster, its sentence and a figure, and what the child answers with. It stays mounted, so that pieces can move. */
export function DrawnStepView(props: DrawnStepViewProps): ReactNode {
  const { step, scene, tries, at, count, onward, onTry, onNext, onSkip } = props;
  const opening = scene.stage !== "asking" && WORDS.replies[scene.stage];
  const controls = useRef<HTMLDivElement>(null);
  // The button that was pressed has gone with its step, and the keyboard would be left at the top of the page.
  useEffect(() => {
    if (!("tap" in step)) controls.current?.focus({ preventScroll: true });
  }, [step]);

  const goOn = (words: string): ReactNode => (
    <Button key={at} autoFocus tone="main" className="min-h-13 tablet:min-h-15 tablet:text-2xl" onClick={onNext}>
      {words}
      <ChevronRight strokeWidth={3} />
    </Button>
  );
  const asking = { tries, onTry, onward: (scene.stage === "right" || scene.stage === "given") && goOn(onward) };

  return (
    <div className="grid size-full grid-cols-[100%] grid-rows-[minmax(0,1fr)_auto] gap-x-3 gap-y-3 wide:grid-cols-[minmax(0,2fr)_minmax(15rem,1fr)] wide:grid-rows-[100%] tablet:gap-6 tight:gap-y-2">
      <section
        aria-label={WORDS.lesson}
        className="piece mb-1 flex min-h-0 min-w-0 flex-col gap-2 rounded-3xl bg-tint p-3 tablet:gap-4 tablet:p-5 tight:gap-1 tight:p-2"
      >
        <div className="flex shrink-0 items-center gap-2 tablet:gap-4">
          {scene.figure.kind !== "tiles" && (
            <Monster mood={MOODS[scene.stage]} className="w-18 tablet:w-24 tight:w-11 short:hidden" />
          )}
          <p
            role="status"
            data-read=""
            className="flex min-h-[calc(4lh+1rem)] min-w-0 flex-1 items-center rounded-2xl border-2 border-line bg-surface px-3 py-1.5 leading-snug tablet:min-h-[calc(2lh+1.5rem)] tablet:px-5 tablet:text-2xl tight:min-h-[calc(3lh+0.75rem)] tight:px-2 tight:py-1 tight:text-sm tight:leading-tight"
          >
            <span className="min-w-0">
              {opening && <b className={classNames(scene.stage === "right" && "text-good")}>{opening} </b>}
              <Maths>{keepSumsWhole(scene.sentence)}</Maths>
            </span>
          </p>
        </div>
        <div className="min-h-16 flex-1 font-display font-semibold [container-type:size]">
          {drawFigure(scene.figure)}
        </div>
        <div className="flex shrink-0 items-center justify-between gap-2 ps-2">
          <span role="img" aria-label={WORDS.step({ at: at + 1, count })} className="flex gap-1">
            {Array.from({ length: count }, (_, dot) => (
              <span key={dot} className={classNames("size-2 rounded-full border border-ink", dot <= at && "bg-ink")} />
            ))}
          </span>
          {/* Once the lesson is under way, a stray tap above the pad must not end it. */}
          {at === 0 && (
            <ChipButton data-skip-lesson onClick={onSkip}>
              {WORDS.skip}
            </ChipButton>
          )}
        </div>
      </section>
      <div
        ref={controls}
        tabIndex={-1}
        className="flex min-h-44 flex-col justify-center gap-2 outline-none wide:min-h-0 tablet:min-h-68 tablet:gap-6 tight:min-h-40 tight:gap-1"
      >
        {"tap" in step && goOn(step.tap)}
        {"equation" in step && <EntryAsking key={at} step={step} {...asking} />}
        {"options" in step && <ChoiceAsking step={step} {...asking} />}
      </div>
    </div>
  );
}
