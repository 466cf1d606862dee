"use client";

import { CircleCheck } from "lucide-react";
import { type FormEvent, type ReactNode, useState } from "react";
import type { Settable } from "@/lib/learning/settable";
import { plainDigits } from "@/lib/math/digits";
import type { ActionFor } from "@/lib/people/classes/inputs";
import { classAddress } from "@/lib/people/classes/pages";
import { daysWords } from "@/lib/platform/day-words";
import type { Day } from "@/lib/platform/days";
import { localPath } from "@/lib/platform/language/local-path";
import { maths } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import type { Outcome } from "@/lib/platform/refused";
import { titleOfWork } from "@/lib/play/work-title";
import type { Draft, Work } from "@/lib/teaching/descriptor";
import type { ReportedPupil } from "@/lib/teaching/scope";
import { Button } from "@/lib/ui/button";
import { ChipButton } from "@/lib/ui/chip";
import { Choice } from "@/lib/ui/choice";
import { Field } from "@/lib/ui/field";
import { Panel } from "@/lib/ui/panel";
import { Problem } from "@/lib/ui/problem";
import { Switch } from "@/lib/ui/switch";
import { useAction } from "@/lib/ui/use-action";
import { datesAfter } from "../dates";
import { draftOf, readDraft, type Suggestion, whyUnsettable } from "../draft";
import type { classesWorkSchema, newAssignmentSchema, Terms } from "../inputs";
import { kindOf, workKinds } from "../kinds";
import type { OpenClass } from "../set";
import { DayFields, datesOf, WeeklyFields, type When, whenOf } from "./when-fields";
import { type Who, WhoFields } from "./who-fields";

const WORDS = wordsOf("assignmentForm");

/** The class whose form it is, and what saves work for it. */
export interface OwnClass {
  readonly id: string;
  readonly pupils: readonly Pick<ReportedPupil, "id" | "shortName">[];
  readonly action: ActionFor<typeof newAssignmentSchema, unknown>;
}

export interface AssignmentFormProps {
  readonly own?: OwnClass;
  /** The classes for which it can set the same work at once, and those that come ticked. */
  readonly several?: {
    readonly classes: readonly OpenClass[];
    readonly ticked: readonly string[];
    readonly action: ActionFor<typeof classesWorkSchema, unknown>;
  };
  /** The class's day or, with several, the earliest. */
  readonly today: Day;
  readonly suggestion: Suggestion;
  /** Whether it changes planned work, and sets none. */
  readonly changing?: boolean;
}

/** Every field starts on a choice that will do, so that the button alone sets work. */
export function AssignmentForm({ own, several, today, suggestion, changing }: AssignmentFormProps): ReactNode {
  // Each game keeps its own draft, so that looking at another loses nothing. The one on show is first.
  const [drafts, setDrafts] = useState(() => [
    ...(suggestion.practice ? [draftOf(suggestion.practice, suggestion.amount)] : []),
    ...workKinds().map(({ usual }) => usual),
  ]);
  const [who, setWho] = useState<Who>({
    kind: own ? (suggestion.pupilIds ? "pupils" : "class") : "classes",
    pupilIds: suggestion.pupilIds ?? [],
    classIds: several?.ticked ?? [],
  });
  const [when, setWhen] = useState<When>(suggestion.dates ? whenOf(suggestion.dates) : {});
  const [hintsChosen, setHints] = useState(suggestion.hints);
  const [weeklyChosen, setWeekly] = useState(suggestion.weekly);
  const [fault, setFault] = useState(suggestion.garbled ? WORDS.garbled : null);
  const [alreadySet, setAlreadySet] = useState<readonly string[]>([]);
  const { run, pending, failure } = useAction((terms: Terms): Promise<Outcome<unknown>> => {
    if (several && who.kind === "classes") return several.action({ ...terms, classIds: [...who.classIds] });
    if (!own) throw new RangeError("The form has no class.");
    return own.action({ ...terms, classId: own.id, pupilIds: who.kind === "pupils" ? [...who.pupilIds] : null });
  });
  const [draft] = drafts;
  if (!draft) return null;
  const kind = kindOf(draft.practice);
  const { Fields, typedIn } = kind;
  const hints = hintsChosen || !kind.hasHints;
  const weekly = !kind.termly && (weeklyChosen ?? kind.usuallyWeekly ?? false);
  const dates = datesOf(when, weekly, today);
  const timing = { when, weekly, today, onChange: setWhen };
  const setDraft = (changed: Draft<Settable> | undefined): void =>
    setDrafts(
      changed ? [changed, ...drafts.filter(({ practice }) => practice.game !== changed.practice.game)] : drafts,
    );

  const ifSound = (use: (work: Work<Settable>) => void): void => {
    const work = readDraft(draft);
    const found = typeof work === "string" ? work : whyUnsettable(work.practice);
    setFault(found);
    if (!found && typeof work !== "string") use(work);
  };

  function leave(): Promise<void> {
    location.assign(localPath(own ? classAddress(own.id, "assignments") : "/teach"));
    // It stays pending until the next page comes, so that a second tap cannot set the work twice.
    return new Promise((resolve) => addEventListener("pagehide", () => resolve(), { once: true }));
  }

  function planNext({ practice }: Work<Settable>): void {
    setAlreadySet([
      ...alreadySet,
      WORDS.workAndDays({ title: titleOfWork(practice), days: daysWords(dates.starts, dates.lastDue ?? dates.due) }),
    ]);
    setWhen(whenOf(datesAfter(dates, kind.termly)));
  }

  function send(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const goesOn = (event.nativeEvent as SubmitEvent).submitter?.dataset.next !== undefined;
    // Today is left for the server to say, by each class's own clock.
    const starts = dates.starts === today ? undefined : dates.starts;
    ifSound((work) => run({ ...work, ...dates, starts, hints, weekly }, goesOn ? () => planNext(work) : leave));
  }

  function tryIt(): void {
    // In a tab of its own, so that the form is still filled in afterwards.
    ifSound((work) => window.open(kind.trial(work, hints)));
  }

  return (
    <form aria-label={changing ? WORDS.changeWork : WORDS.setWork} onSubmit={send} className="flex flex-col gap-3">
      <div className="grid gap-4 lg:grid-cols-[4fr_3fr]">
        <Panel className="flex min-w-0 flex-col gap-3">
          <div className="-mb-3 flex flex-wrap items-start justify-between gap-x-3">
            <h2 className="text-2xl">{WORDS.what}</h2>
            <ChipButton onClick={tryIt}>{WORDS.tryIt}</ChipButton>
          </div>
          <Choice
            className="flex flex-wrap sm:grid sm:grid-cols-4"
            legend={WORDS.game}
            options={workKinds().map(({ usual, name, note }) => ({ value: usual.practice.game, label: name, note }))}
            value={draft.practice.game}
            onChange={(chosen) => setDraft(drafts.find(({ practice }) => practice.game === chosen))}
          />
          {Fields && <Fields draft={draft} onChange={setDraft} />}
        </Panel>
        <Panel className="flex min-w-0 flex-col gap-3">
          <h2 className="text-2xl">{WORDS.whoAndWhen}</h2>
          <WhoFields pupils={own?.pupils ?? null} classes={several?.classes ?? []} who={who} onChange={setWho} />
          <DayFields {...timing} />
          {!kind.termly && <WeeklyFields {...timing} onWeekly={setWeekly} />}
          <div className="flex flex-wrap items-end gap-x-5 gap-y-3 empty:hidden">
            {!kind.termly && typedIn?.(draft.practice) === undefined && (
              <Field
                label={kind.howMany(draft.practice)}
                // A box of the type "number" takes only the digits of the browser's own language.
                inputMode="numeric"
                required
                value={draft.amount.replace(/\d+/g, maths)}
                onChange={({ target }) => setDraft({ ...draft, amount: plainDigits(target.value) })}
                className="basis-40"
              />
            )}
            {kind.hasHints && (
              <div className="grow basis-60">
                <Switch label={WORDS.hints} note={WORDS.hintsNote} checked={hints} onChange={setHints} />
              </div>
            )}
          </div>
        </Panel>
      </div>
      <div className="sticky bottom-0 flex flex-col gap-2 border-line border-t bg-paper py-3">
        <Problem>{fault ?? failure?.message}</Problem>
        <div className="flex flex-wrap items-center gap-3">
          <Button type="submit" size="small" tone="main" aria-busy={pending}>
            {changing ? WORDS.save : submitWords(who)}
          </Button>
          {!changing && (
            <ChipButton type="submit" data-next="">
              {WORDS.planNext}
            </ChipButton>
          )}
          <p role="status" className="flex min-w-0 grow basis-64 items-center gap-2 text-sm empty:absolute">
            {alreadySet.length > 0 && (
              <>
                <CircleCheck className="size-5 shrink-0 text-good" />
                {WORDS.setSoFar({ count: alreadySet.length, last: alreadySet.at(-1) ?? "" })}
              </>
            )}
          </p>
        </div>
      </div>
    </form>
  );
}

function submitWords({ kind, pupilIds, classIds }: Who): string {
  if (kind === "class") return WORDS.setForClass;
  return kind === "pupils"
    ? WORDS.setForPupils({ count: pupilIds.length })
    : WORDS.setForClasses({ count: classIds.length });
}
