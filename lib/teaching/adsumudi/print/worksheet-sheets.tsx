import type { ReactNode } from "react";
import { LEAST_SIZE } from "@/lib/games/adsumudi/card";
import type { CardPractice } from "@/lib/games/adsumudi/practice/schema";
import { LEVELS, type Level } from "@/lib/games/level";
import { OPERATORS } from "@/lib/math/fraction";
import { listed, separator } from "@/lib/platform/language/lists";
import { maths } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import { LEVEL_NAMES } from "@/lib/play/boards/table/names";
import { titleOf } from "@/lib/play/list";
import { signsListed } from "@/lib/play/undealable";
import { NamedHeading, type Worksheet, type WorksheetAsked, type WorksheetChoice } from "@/lib/teaching/worksheet";
import { inPages, Sheet, WritingLines } from "@/lib/ui/paper";
import { QrCode } from "@/lib/ui/qr-code";
import { CardParts, PrintedCard } from "./printed-card";
import {
  CARDS_A_SHEET,
  choiceOfStars,
  dealWorksheet,
  hintsLink,
  MOST_CARDS,
  type Question,
  type WorksheetRequest,
  worksheetIn,
} from "./worksheet";

const WORDS = wordsOf("cardSheets");
const SHEET_WORDS = wordsOf("worksheet");

export function dealSheet({ practice: given, seed, query, url }: WorksheetAsked<CardPractice>): Worksheet | string {
  const request = worksheetIn(given, query);
  if (typeof request === "string") return request;
  const { practice, count, hints } = request;
  const typedIn = practice.focus?.kind === "cards";
  const counts = [...new Set([6, 12, 18, MOST_CARDS, count])].sort((a, b) => a - b);
  const ofDealing: WorksheetChoice[] = [
    choiceOfStars(practice.stars),
    { label: WORDS.cards, name: "cards", value: `${count}`, options: counts.map((each) => [`${each}`, maths(each)]) },
  ];
  return {
    pages: <Pages request={request} seed={seed} url={url} />,
    about: WORDS.about({ cards: count, pages: Math.ceil(count / CARDS_A_SHEET) }),
    choices: [
      {
        label: WORDS.level,
        name: "level",
        value: practice.level,
        options: LEVELS.map((level) => [level, levelWords(level)]),
      },
      ...(typedIn ? [] : ofDealing),
      {
        label: WORDS.hints,
        name: "hints",
        value: `${hints}`,
        options: [
          ["true", WORDS.byCode],
          ["false", WORDS.noHints],
        ],
      },
    ],
    isFixed: typedIn,
    hasQrCodes: hints,
  };
}

function levelWords(level: Level): string {
  const named = { level: LEVEL_NAMES[level], least: LEAST_SIZE[level] };
  return level === "monstrous" ? WORDS.levelOfAll(named) : WORDS.levelOfSome(named);
}

interface PagesProps {
  readonly request: WorksheetRequest;
  readonly seed: number;
  readonly url: URL;
}

function Pages({ request, seed, url }: PagesProps): ReactNode {
  const { practice, hints } = request;
  const questions = dealWorksheet(request, seed);
  const pages = inPages(questions, CARDS_A_SHEET);
  const title = titleOf(practice);
  const operators = OPERATORS.filter((each) => practice.operators?.includes(each) ?? true);
  const foot = WORDS.foot({ level: LEVEL_NAMES[practice.level], seed });
  return (
    <>
      <CardParts />
      {pages.map((page, index) => (
        <Sheet
          key={index}
          label={WORDS.page({ page: index + 1 })}
          foot={`${foot}${separator()}${WORDS.pageOf({ page: index + 1, pages: pages.length })}`}
        >
          <NamedHeading>{title}</NamedHeading>
          <p className="py-[2mm] text-[10pt]">{WORDS.instruction({ signs: signsListed(operators) })}</p>
          <ol className="grid min-h-0 flex-1 grid-rows-6">
            {page.map((question) => (
              <QuestionRow key={question.place} question={question} hints={hints ? hintsLink(url, question) : null} />
            ))}
          </ol>
        </Sheet>
      ))}
      {inPages(questions, MOST_CARDS).map((page, index) => (
        <Sheet
          key={index}
          label={WORDS.answersPage({ page: index + 1 })}
          foot={`${foot}${separator()}${SHEET_WORDS.answers}`}
        >
          <h3 className="text-[15pt]">{SHEET_WORDS.answersTo({ title })}</h3>
          <AnswerKey questions={page} />
        </Sheet>
      ))}
    </>
  );
}

function QuestionRow({ question, hints }: { readonly question: Question; readonly hints: string | null }): ReactNode {
  const make = question.level === "monstrous" ? WORDS.makeWithAll : WORDS.makeWithSome;
  return (
    <li className="flex items-center gap-[3mm] border-t">
      <span className="w-[6mm] self-start pt-[2mm] font-display font-semibold text-[13pt]">
        {maths(question.place)}
      </span>
      <div className="w-[37mm]">
        <PrintedCard card={question} />
      </div>
      <div className="flex flex-1 flex-col self-stretch pt-[2mm] pb-[4mm]">
        <p className="text-[9pt]">
          {make({
            target: question.target,
            least: LEAST_SIZE[question.level],
            b: (target) => <strong>{target}</strong>,
          })}
        </p>
        <WritingLines count={3} />
      </div>
      {hints && (
        <div className="text-center text-[7.5pt]">
          <QrCode text={hints} label={WORDS.codeLabel({ place: question.place })} className="size-[24mm]" />
          {WORDS.scan}
        </div>
      )}
    </li>
  );
}

function AnswerKey({ questions }: { readonly questions: readonly Question[] }): ReactNode {
  return (
    <>
      <p className="py-[2mm] text-[10pt]">{WORDS.otherAnswers}</p>
      <table className="text-start text-[10pt] **:[td,th]:h-[8.5mm] **:[td,th]:pe-[3mm]">
        <thead>
          <tr>
            {Object.values(WORDS.headings).map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {questions.map(({ place, numbers, target, answers: [first, second] }) => (
            <tr key={place} className="border-[#999] border-t">
              <th scope="row">{maths(place)}</th>
              <td>{listed(numbers, "comma")}</td>
              <td>{maths(target)}</td>
              <td className="font-semibold">{first && maths(first)}</td>
              <td>{second && maths(second)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
