"use client";

import { type ReactNode, useState } from "react";
import type { Subject } from "@/lib/learning/pictures/subject";
import { wordsOf } from "@/lib/platform/language/words";
import { classNames } from "@/lib/ui/class-names";
import { keepSumsWhole } from "@/lib/ui/keep-sums";
import type { Script } from "../scripts";
import { asAnswered, asMistaken, slidesOf } from "../slides";
import { Projector } from "./projector";

const WORDS = wordsOf("teachingPlan");

interface PlanProps {
  readonly shown: readonly Subject[];
  readonly together: readonly Subject[];
  readonly script: Script;
  /** The named mistake that they make, and the question that meets it. */
  readonly mistake: { readonly words: string; readonly challenge: string } | null;
  /** The links to the sheets. */
  readonly sheets: ReactNode;
}

/** The teacher's plan, beside what the children see. It marks the step that the projector has reached. */
export function Plan({ shown, together, script, mistake, sheets }: PlanProps): ReactNode {
  const slides = slidesOf(shown, together);
  const [at, setAt] = useState(0);
  const now = slides[at];
  const questions = (subjects: readonly Subject[], words: (subject: Subject) => string): ReactNode => (
    <ul className="-my-1 flex flex-wrap gap-x-1.5">
      {subjects.map((subject, place) => (
        <li key={place}>
          <button
            type="button"
            aria-current={now?.subject === subject || undefined}
            onClick={() => setAt(slides.findIndex((slide) => slide.subject === subject))}
            className="group flex min-h-11 items-center"
          >
            <span className="group-aria-[current]:not-print:chosen rounded-lg border border-line px-2 py-1 font-display font-semibold text-base group-hover:border-accent">
              {words(subject)}
            </span>
          </button>
        </li>
      ))}
    </ul>
  );
  return (
    <div className="grid flex-1 gap-4 lg:grid-cols-2 print:block">
      <ol aria-label={WORDS.plan} className="flex min-w-0 flex-col gap-2">
        <Step title={WORDS.spot} minutes={1} isNow={at === 0} note={mistake?.words}>
          <Line label={WORDS.ask}>
            {WORDS.quoted({ words: shown[0]?.kind === "fractions" ? WORDS.openingCards : WORDS.opening })}
          </Line>
          {mistake && <Line label={WORDS.andThen}>{WORDS.quoted({ words: mistake.challenge })}</Line>}
        </Step>
        <Step
          title={WORDS.why}
          minutes={4}
          isNow={at > 0 && now?.part === "shown"}
          beside={questions(shown, asMistaken)}
        >
          <Line label={WORDS.say}>{WORDS.quoted({ words: script.say })}</Line>
          <Line label={WORDS.ask}>{WORDS.quoted({ words: script.ask })}</Line>
        </Step>
        <Step
          title={WORDS.together}
          minutes={3}
          isNow={now?.part === "together"}
          beside={questions(together, asAnswered)}
        >
          <Line label={WORDS.listen}>{WORDS.quoted({ words: script.listen })}</Line>
          <Line label={WORDS.ifStuck}>{script.ifStuck}</Line>
        </Step>
        <Step title={WORDS.alone} minutes={2} isNow={!now} beside={sheets}>
          <p>{WORDS.handOut}</p>
        </Step>
      </ol>
      <Projector slides={slides} at={at} onMove={setAt} />
    </div>
  );
}

interface StepProps {
  readonly title: string;
  readonly minutes: number;
  readonly isNow: boolean;
  readonly note?: string;
  readonly beside?: ReactNode;
  readonly children: ReactNode;
}

function Step({ title, minutes, isNow, note, beside, children }: StepProps): ReactNode {
  return (
    <li
      aria-current={isNow ? "step" : undefined}
      className={classNames(
        "flex grow break-inside-avoid flex-col gap-0.5 rounded-2xl border-2 bg-surface px-3 py-2 text-sm print:border-line print:text-base",
        isNow ? "border-accent" : "border-line",
      )}
    >
      <div className="flex flex-wrap items-center justify-between gap-x-3">
        <h3 className="text-lg">
          {title} <span className="font-normal font-sans text-sm text-soft">{WORDS.minutes({ count: minutes })}</span>
        </h3>
        {note && <p className="font-medium">{note}</p>}
        {beside}
      </div>
      {children}
    </li>
  );
}

function Line({ label, children }: { readonly label: string; readonly children: string }): ReactNode {
  return (
    <p className="flex gap-2">
      <span className="w-[5em] shrink-0 text-soft">{label}</span> <span>{keepSumsWhole(children)}</span>
    </p>
  );
}
