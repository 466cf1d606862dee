/** What a game deals on paper for a practice, and the parts that the games' worksheets share. */
import type { ReactNode } from "react";
import type { Practice } from "@/lib/games/practice";
import type { Curriculum } from "@/lib/learning/curriculum";
import { maths } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import { titleOf } from "@/lib/play/list";
import { Sheet } from "@/lib/ui/paper";

const WORDS = wordsOf("worksheet");

export interface WorksheetAsked<Chosen = Practice> {
  readonly practice: Chosen;
  /** The same seed gives the same sheet. */
  readonly seed: number;
  /** The page's query, which holds what was picked in the sheet's `choices`. */
  readonly query: URLSearchParams;
  /** Where pupils reach Reckon. */
  readonly url: URL;
  readonly curriculum: Curriculum;
}

export interface WorksheetChoice {
  readonly label: string;
  readonly name: string;
  readonly value: string;
  readonly options: readonly (readonly [value: string, label: string])[];
}

export interface Worksheet {
  /** The questions, and then the answers on a page apart. */
  readonly pages: ReactNode;
  /** How much paper it takes, as a sentence. */
  readonly about: string;
  readonly choices: readonly WorksheetChoice[];
  /** Whether another seed would give the same questions. */
  readonly isFixed?: boolean;
  readonly hasQrCodes?: boolean;
}

interface OnePage<Chosen> {
  /** Other practices of the game that a teacher can choose instead. */
  readonly others: readonly Chosen[];
  /** At the top of the page, where there is a better one than the practice's title. */
  readonly heading?: string;
  /** The answer key is the same page, `marked`. */
  draw(marked: boolean): ReactNode;
}

export function onePage<Chosen extends Practice>(
  { practice, seed }: WorksheetAsked<Chosen>,
  { others, heading = titleOf(practice), draw }: OnePage<Chosen>,
): Worksheet {
  const title = titleOf(practice);
  const offered = others.some((other) => titleOf(other) === title) ? others : [practice, ...others];
  const options = offered.map(
    (each) => [JSON.stringify(titleOf(each) === title ? practice : each), titleOf(each)] as const,
  );
  return {
    about: WORDS.onePage,
    choices: [{ label: WORDS.practising, name: "practice", value: JSON.stringify(practice), options }],
    pages: (
      <>
        <Sheet label={WORDS.questions} foot={WORDS.foot({ seed })}>
          <NamedHeading>{heading}</NamedHeading>
          {draw(false)}
        </Sheet>
        <Sheet label={WORDS.answers} foot={WORDS.foot({ seed })}>
          <h3 className="line-clamp-2 shrink-0 text-[15pt] leading-tight">{WORDS.answersTo({ title: heading })}</h3>
          {draw(true)}
        </Sheet>
      </>
    ),
  };
}

/** A sheet's title, with lines for the child's name and the date. */
export function NamedHeading({ children }: { readonly children: string }): ReactNode {
  return (
    <div className="flex shrink-0 items-end gap-[5mm]">
      <h3 className="line-clamp-2 flex-1 text-[15pt] leading-tight">{children}</h3>
      <p className="w-[60mm] border-b text-[9pt]">{WORDS.name}</p>
      <p className="w-[30mm] border-b text-[9pt]">{WORDS.date}</p>
    </div>
  );
}

/** What to do in one part of a sheet. */
export function Instruction({ children }: { readonly children: ReactNode }): ReactNode {
  return <h4 className="mt-[4mm] shrink-0 border-t pt-[2mm] pb-[1mm] font-semibold text-[11pt]">{children}</h4>;
}

export function QuestionNumber({ children }: { readonly children: number }): ReactNode {
  return <span className="w-[6mm] shrink-0 font-normal font-sans text-[9pt] text-soft">{maths(children)}</span>;
}

/** A box for a number. It is filled in on the answer key. */
export function AnswerBox({ children }: { readonly children: string | number | false }): ReactNode {
  return (
    <span className="inline-grid h-[10mm] w-[13mm] shrink-0 place-items-center rounded-[2mm] border">
      {children !== false && maths(children)}
    </span>
  );
}

/** Something that a child may ring. On the answer key, those that they should are `ringed`. */
export function Ringable({ ringed, children }: { readonly ringed: boolean; readonly children: ReactNode }): ReactNode {
  return (
    <span className="relative block">
      {children}
      {ringed && (
        <span role="img" aria-label={WORDS.ringed} className="absolute -inset-[1.3mm] rounded-full border-[0.7mm]" />
      )}
    </span>
  );
}
