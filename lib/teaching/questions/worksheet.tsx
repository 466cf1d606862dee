import { Fragment, type ReactNode } from "react";
import { answerTo } from "@/lib/games/questions/rules";
import { seeded } from "@/lib/games/random";
import { printSum, type Sum } from "@/lib/learning/evidence";
import { CHART_NUMBERS, factAt, placeOf } from "@/lib/learning/skills/facts";
import { SYMBOLS } from "@/lib/math/print";
import { maths } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import { titleOfTopic } from "@/lib/play/learning-words/checks";
import { factsIn, SUM_FACTS, SUM_SKILLS, type SumFact, whyUnaskable } from "@/lib/play/questions/subject";
import type { PracticeOf } from "@/lib/teaching/descriptor";
import {
  AnswerBox,
  Instruction,
  onePage,
  QuestionNumber,
  type Worksheet,
  type WorksheetAsked,
} from "@/lib/teaching/worksheet";
import { dealSheetSums } from "./sheet-sums";

const WORDS = wordsOf("questionSheet");

type Runs = PracticeOf<"questions">;

const OTHERS = SUM_SKILLS.map((skill): Runs => ({ game: "questions", skill }));

/** "The 7 and 8 tables", if the facts are just those of some whole tables. */
function tablesNamed(facts: readonly SumFact[]): string | undefined {
  const factsOfTable = (table: number): SumFact[] =>
    CHART_NUMBERS.tables.map((other) => factAt("tables", table, other));
  const tables = CHART_NUMBERS.tables.filter((table) => factsOfTable(table).every((fact) => facts.includes(fact)));
  const isAll = tables.length > 0 && new Set(tables.flatMap(factsOfTable)).size === facts.length;
  return isAll ? titleOfTopic({ kind: "tables", tables }) : undefined;
}

/** Paper cannot follow what each pupil needs, so a warm-up is a mix of both charts. */
export function dealSheet(asked: WorksheetAsked<Runs>): Worksheet | string {
  const problem = asked.practice.items ? WORDS.noChecks : whyUnaskable(asked.practice);
  if (problem) return problem;
  const facts = factsIn(asked.practice);
  const { recalled, gaps, worked } = dealSheetSums(
    facts.length > 0 ? facts : SUM_FACTS.filter(placeOf),
    seeded(asked.seed),
  );
  const parts = [
    { sums: recalled, instruction: WORDS.recalled, Question: Recalled, columns: "grid-cols-3" },
    { sums: gaps, instruction: WORDS.gaps, Question: Gap, columns: "grid-cols-3" },
    { sums: worked, instruction: WORDS.worked, Question: Worked, columns: "grid-cols-4" },
  ].filter(({ sums }) => sums.length > 0);
  const inOrder = parts.flatMap(({ sums }) => sums);
  return onePage(asked, {
    others: OTHERS,
    heading: asked.practice.facts && tablesNamed(facts),
    draw: (marked) =>
      parts.map(({ sums, instruction, Question, columns }) => (
        <Fragment key={instruction}>
          <Instruction>{instruction}</Instruction>
          <ol className={`grid font-display font-semibold text-[16pt] ${columns}`}>
            {sums.map((sum) => (
              <li key={printSum(sum)} className="flex items-baseline gap-[2mm] whitespace-nowrap pt-[6mm] pb-[4mm]">
                <QuestionNumber>{inOrder.indexOf(sum) + 1}</QuestionNumber>
                <Question sum={sum} marked={marked} />
              </li>
            ))}
          </ol>
        </Fragment>
      )),
  });
}

interface QuestionProps {
  readonly sum: Sum;
  readonly marked: boolean;
}

const LINE = "flex items-center gap-[2mm]";

function Recalled({ sum, marked }: QuestionProps): ReactNode {
  return (
    <span dir="ltr" className={LINE}>
      {maths(`${printSum(sum)} =`)} <AnswerBox>{marked && `${answerTo(sum)}`}</AnswerBox>
    </span>
  );
}

function Gap({ sum, marked }: QuestionProps): ReactNode {
  return (
    <span dir="ltr" className={LINE}>
      {maths(`${sum.left} ${SYMBOLS[sum.operator]}`)} <AnswerBox>{marked && sum.right}</AnswerBox>{" "}
      {maths(`= ${answerTo(sum)}`)}
    </span>
  );
}

/** A digit to a cell, so that tens stand over tens. There is room above to exchange, and below to carry. */
function Worked({ sum, marked }: QuestionProps): ReactNode {
  const cells = (text: string): ReactNode =>
    [...text.padStart(3)].map((mark, place) => (
      <span key={place} className="h-[9mm] content-center text-center">
        {maths(mark)}
      </span>
    ));
  const row = "grid w-[27mm] grid-cols-3";
  const label = marked ? `${printSum(sum)} = ${answerTo(sum)}` : printSum(sum);
  return (
    <span dir="ltr" role="img" aria-label={maths(label)} className="block h-[42mm] text-[20pt]">
      <span className={row}>{cells(`${sum.left}`)}</span>
      <span className={row}>{cells(SYMBOLS[sum.operator] + `${sum.right}`.padStart(2))}</span>
      <span className={`${row} mt-[1mm] border-y py-[1mm]`}>{cells(marked ? `${answerTo(sum)}` : "")}</span>
    </span>
  );
}
