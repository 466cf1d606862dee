import { ChevronLeft, ChevronRight, Maximize, Minimize } from "lucide-react";
import { type ReactNode, type RefObject, useEffect, useRef, useState } from "react";
import { plainMaths } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import { Maths } from "@/lib/play/pictures/maths";
import { stepForKey } from "@/lib/play/pictures/picture-frame";
import { SubjectPicture } from "@/lib/play/pictures/subject-picture";
import { Button } from "@/lib/ui/button";
import { ChipButton } from "@/lib/ui/chip";
import { classNames } from "@/lib/ui/class-names";
import { Monster } from "@/lib/ui/monster";
import { useKeys } from "@/lib/ui/use-keys";
import { asGiven, type Slide } from "../slides";

const WORDS = wordsOf("teachingSlides");

interface ProjectorProps {
  readonly slides: readonly Slide[];
  /** One past the last slide is the end. */
  readonly at: number;
  onMove(to: number): void;
}

/** The children's half of a lesson. The arrow keys, or a presenter's Page keys, go through every step of it. */
export function Projector({ slides, at, onMove }: ProjectorProps): ReactNode {
  const stage = useRef<HTMLElement>(null);
  const [isFull, setFull] = useFullScreen(stage);
  const slide = slides[at];
  const move = (by: number): void => onMove(Math.max(0, Math.min(at + by, slides.length)));

  // On a phone the plan's buttons are a screen away. And a slide takes its own button with it, so the focus is handed on.
  const shownAt = useRef(at);
  useEffect(() => {
    if (shownAt.current === at) return;
    shownAt.current = at;
    stage.current?.scrollIntoView({ block: "nearest" });
    if (document.activeElement === document.body)
      stage.current?.querySelector<HTMLElement>("[data-autofocus]")?.focus();
  }, [at]);

  return (
    <section
      ref={stage}
      aria-label={WORDS.name}
      className={classNames(
        "flex min-w-0 flex-col gap-2 bg-paper print:hidden",
        isFull ? "gutters fixed inset-0 z-40" : "h-[31rem] lg:h-auto lg:min-h-[30rem]",
      )}
    >
      <div className="flex shrink-0 items-center gap-2">
        <h3
          className={classNames(
            "min-w-0 flex-1 leading-tight",
            isFull ? "text-xl tablet:text-5xl" : "text-xl tablet:text-3xl",
          )}
        >
          {slide?.as === "picture" && <Maths>{headingOf(slide)}</Maths>}
          <span className={slide?.as === "picture" ? "sr-only" : "font-normal font-sans text-sm text-soft"}>
            {" "}
            {WORDS.place({ at: at + 1, count: slides.length + 1 })}
          </span>
        </h3>
        <ChipButton data-repeats aria-label={WORDS.previous} disabled={at === 0} onClick={() => move(-1)}>
          <ChevronLeft strokeWidth={3} />
        </ChipButton>
        <ChipButton data-repeats aria-label={WORDS.next} disabled={!slide} onClick={() => move(1)}>
          <ChevronRight strokeWidth={3} />
        </ChipButton>
        <ChipButton onClick={() => setFull(!isFull)}>
          {isFull ? <Minimize /> : <Maximize />}
          <span className="max-sm:sr-only">{isFull ? WORDS.leave : WORDS.fill}</span>
        </ChipButton>
      </div>
      <div key={at} className="relative mb-1 min-h-0 flex-1 *:absolute *:inset-0">
        {slide?.as === "picture" ? (
          <SubjectPicture subject={slide.subject} end={opensAtAnswer(slide) ? "shown" : "offered"} onLeave={move} />
        ) : (
          <Prompt slide={slide} onLeave={move} onAgain={() => onMove(0)} />
        )}
      </div>
    </section>
  );
}

/** The children have just answered it, so they check first. "Again" then tells it from the start. */
function opensAtAnswer({ part, subject }: Slide): boolean {
  return part === "together" && subject.kind !== "fractions";
}

/** A wrong answer is not left standing over its picture. */
function headingOf({ subject }: Slide): string {
  if (subject.kind === "fractions") return WORDS.cards;
  if (subject.kind === "total") return WORDS.make({ target: subject.target });
  return asGiven({ ...subject, said: undefined });
}

interface PromptProps {
  /** Left out, the lesson is over. */
  readonly slide?: Slide;
  onLeave(by: number): void;
  onAgain(): void;
}

function Prompt({ slide, onLeave, onAgain }: PromptProps): ReactNode {
  useKeys(({ key }) => {
    const by = stepForKey(key);
    return by ? () => onLeave(by) : undefined;
  });
  const text = slide && asGiven(slide.subject);
  const [prompt, onward] =
    slide?.part === "shown" ? [WORDS.isItRight, WORDS.showWhy] : [WORDS.yourTurn, WORDS.showAnswer];
  return (
    <div className="piece flex flex-col gap-2 rounded-3xl bg-tint p-3 tablet:p-5">
      <div
        role="status"
        className="flex min-h-0 flex-1 flex-col items-center justify-center gap-[4cqh] text-center [container-type:size]"
      >
        {text ? (
          <p
            className="whitespace-nowrap font-display font-semibold"
            style={{ fontSize: `min(30cqh, ${170 / plainMaths(text).length}cqw)` }}
          >
            <Maths>{text}</Maths>
          </p>
        ) : (
          <Monster mood="happy" label={null} className="w-[55cqmin]" />
        )}
        <p className="text-balance text-[length:max(1.125rem,4.2cqw)] leading-tight">{slide ? prompt : WORDS.done}</p>
      </div>
      <Button
        data-autofocus
        size="small"
        tone={slide ? "main" : "plain"}
        className="mb-1 gap-0.5! self-end tablet:text-xl"
        onClick={slide ? () => onLeave(1) : onAgain}
      >
        {slide ? onward : WORDS.again}
        {slide && <ChevronRight strokeWidth={3} />}
      </Button>
    </div>
  );
}

/** Where the browser will not give up its whole screen, as on an iPhone, the element can still fill the window. */
function useFullScreen(element: RefObject<HTMLElement | null>): [boolean, (full: boolean) => void] {
  const [isFull, setFull] = useState(false);
  useEffect(() => {
    const follow = (): void => setFull(Boolean(document.fullscreenElement));
    document.addEventListener("fullscreenchange", follow);
    return () => document.removeEventListener("fullscreenchange", follow);
  }, []);
  function choose(full: boolean): void {
    setFull(full);
    if (full) element.current?.requestFullscreen?.().catch(() => setFull(true));
    else if (document.fullscreenElement) void document.exitFullscreen();
  }
  useKeys(({ key }) => (key === "Escape" && isFull ? () => choose(false) : undefined));
  return [isFull, choose];
}
