import { ChevronLeft, Printer } from "lucide-react";
import type { ReactNode } from "react";
import { PrintButton } from "@/lib/people/classes/screens/print-button";
import { listed } from "@/lib/platform/language/lists";
import { wordsOf } from "@/lib/platform/language/words";
import { PAGE_ROWS } from "@/lib/platform/paging";
import { titleOfTopic } from "@/lib/play/learning-words/checks";
import { gameOf } from "@/lib/play/list";
import { mistakeSentence } from "@/lib/teaching/reports/words";
import { worksheetAddress } from "@/lib/teaching/worksheet-address";
import { ChipLink } from "@/lib/ui/chip";
import { Fold } from "@/lib/ui/fold";
import { PAGER_WORDS } from "@/lib/ui/pager";
import { Paper } from "@/lib/ui/paper";
import { type GroupLesson, whatWasRead } from "../lesson";
import { challengeTo, scriptFor } from "../scripts";
import { asMistaken } from "../slides";
import { Plan } from "./plan";

const WORDS = wordsOf("teachThis");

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
          <Printer /> {WORDS.sheet({ game: gameOf(practice.game).name })}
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
          <h2 className="wrap-anywhere text-2xl">{WORDS.title({ topic: titleOfTopic(topic) })}</h2>
          <p className="text-sm text-soft">
            {sourceOf(lesson)} {script.kit}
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
        mistake={
          mistake && {
            words: mistakeSentence(mistake.name, mistake.pupilIds.length),
            challenge: challengeTo(mistake.name),
          }
        }
        sheets={<div className="flex flex-wrap gap-2 print:hidden">{sheets}</div>}
      />
      {scope.pupils.length > 0 && <Who lesson={lesson} />}
    </>
  );
}

function sourceOf({ missed, shown, scope }: GroupLesson): string {
  const read = whatWasRead(missed, scope);
  return missed > 0 && shown.some(({ pupilIds }) => pupilIds.length === 0) ? `${read} ${WORDS.toppedUp}` : read;
}

function Who({ lesson: { scope, shown } }: { readonly lesson: GroupLesson }): ReactNode {
  return (
    <div className="-my-2 print:mt-4 print:not-has-[details[open]]:hidden">
      <Fold look="link" title={WORDS.who({ pupils: scope.pupils.length })}>
        <ul className="flex flex-wrap gap-x-6 gap-y-1">
          {scope.pupils.slice(0, PAGE_ROWS).map(({ id, shortName }) => {
            const theirs = shown
              .filter(({ pupilIds }) => pupilIds.includes(id))
              .map(({ subject }) => asMistaken(subject));
            return (
              <li key={id} className="wrap-anywhere">
                {theirs.length > 0 ? (
                  WORDS.gave({
                    name: shortName,
                    answers: listed(theirs, "semicolon"),
                  })
                ) : (
                  <bdi>{shortName}</bdi>
                )}
              </li>
            );
          })}
          {scope.pupils.length > PAGE_ROWS && <li>{PAGER_WORDS.more({ count: scope.pupils.length - PAGE_ROWS })}</li>}
        </ul>
      </Fold>
    </div>
  );
}
