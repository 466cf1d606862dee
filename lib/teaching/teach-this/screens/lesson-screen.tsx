import { ChevronLeft, Printer } from "lucide-react";
import type { ReactNode } from "react";
import { MISTAKES } from "@/lib/learning/mistakes/habits";
import { PrintButton } from "@/lib/people/classes/screens/print-button";
import { PAGE_ROWS } from "@/lib/platform/paging";
import { titleOfTopic } from "@/lib/play/learning-words/checks";
import { gameOf } from "@/lib/play/list";
import { worksheetAddress } from "@/lib/teaching/worksheet-address";
import { ChipLink } from "@/lib/ui/chip";
import { Fold } from "@/lib/ui/fold";
import { PAGER_WORDS } from "@/lib/ui/pager";
import { Paper } from "@/lib/ui/paper";
import { type GroupLesson, whenRead } from "../lesson";
import { CHALLENGES, scriptFor } from "../scripts";
import { asMistaken } from "../slides";
import { LESSON_WORDS as WORDS } from "../words";
import { Plan } from "./plan";

interface LessonScreenProps {
  readonly lesson: GroupLesson;
  /** The address of the group or the finding that it is for. */
  readonly back: string;
}

/** The whole page may be on the projector, so no pupil is named until the teacher asks. */
export function LessonScreen({ lesson, back }: LessonScreenProps): ReactNode {
  const { topic, scope, mistake, shown, together, practices } = lesson;
  const script = scriptFor(topic);
  const sheets = practices.map((practice) => {
    const href = worksheetAddress(scope.taught.id, practice);
    return (
      href && (
        <ChipLink key={practice.game} href={href}>
          <Printer /> {WORDS.sheet(gameOf(practice.game).name)}
        </ChipLink>
      )
    );
  });
  return (
    <>
      <Paper />
      <div className="flex flex-wrap items-center gap-x-3 gap-y-2 print:mb-4">
        <ChipLink href={back} aria-label={WORDS.back} className="print:hidden">
          <ChevronLeft strokeWidth={3} />
        </ChipLink>
        <div className="min-w-0 flex-1 basis-56">
          <h2 className="wrap-anywhere text-2xl">{WORDS.title(titleOfTopic(topic))}</h2>
          <p className="text-sm text-soft">
            {sourceOf(lesson)} {WORDS.kit(script.kit)}
          </p>
        </div>
        <div className="print:hidden">
          <PrintButton look="chip">{WORDS.printPlan}</PrintButton>
        </div>
      </div>
      <Plan
        shown={shown.map(({ subject }) => subject)}
        together={together}
        script={script}
        mistake={mistake && { words: mistakeWords(mistake), challenge: CHALLENGES[mistake.name] }}
        sheets={<div className="flex flex-wrap gap-2 print:hidden">{sheets}</div>}
      />
      {scope.pupils.length > 0 && <Who lesson={lesson} />}
    </>
  );
}

function sourceOf({ missed, shown, scope }: GroupLesson): string {
  const when = whenRead(scope);
  if (missed === 0) return WORDS.none(when);
  const own = WORDS.own(missed, when);
  return shown.some(({ pupilIds }) => pupilIds.length === 0) ? `${own} ${WORDS.toppedUp}` : own;
}

function mistakeWords({ name, pupilIds: { length } }: NonNullable<GroupLesson["mistake"]>): string {
  const [one, many] = MISTAKES[name].does;
  return length === 1 ? WORDS.oneDoes(one) : WORDS.severalDo(length, many);
}

function Who({ lesson: { scope, shown } }: { readonly lesson: GroupLesson }): ReactNode {
  return (
    <div className="-my-2 print:mt-4 print:not-has-[details[open]]:hidden">
      <Fold look="link" title={WORDS.who(scope.pupils.length)}>
        <ul className="flex flex-wrap gap-x-6 gap-y-1">
          {scope.pupils.slice(0, PAGE_ROWS).map(({ id, shortName }) => {
            const theirs = shown
              .filter(({ pupilIds }) => pupilIds.includes(id))
              .map(({ subject }) => asMistaken(subject));
            return (
              <li key={id} className="wrap-anywhere">
                {theirs.length > 0 ? WORDS.gave(shortName, theirs.join("; ")) : shortName}
              </li>
            );
          })}
          {scope.pupils.length > PAGE_ROWS && <li>{PAGER_WORDS.more({ count: scope.pupils.length - PAGE_ROWS })}</li>}
        </ul>
      </Fold>
    </div>
  );
}
