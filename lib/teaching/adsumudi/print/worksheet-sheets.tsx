import type { ReactNode } from "react";
import type { CardPractice } from "@/lib/games/adsumudi/practice/schema";
import { LEVELS } from "@/lib/games/level";
import { OPERATORS } from "@/lib/math/fraction";
import { SYMBOLS } from "@/lib/math/print";
import { listed } from "@/lib/platform/language/lists";
import { LEVEL_NAMES } from "@/lib/play/boards/table/names";
import { titleOf } from "@/lib/play/list";
import { NamedHeading, type Worksheet, type WorksheetAsked, type WorksheetChoice } from "@/lib/teaching/worksheet";
import { amount } from "@/lib/ui/amount";
import { inPages, Sheet, WritingLines } from "@/lib/ui/paper";
import { QrCode } from "@/lib/ui/qr-code";
import { CardParts, numbersToUse, PrintedCard } from "./printed-card";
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

const HINT_OPTIONS = [
  ["true", "By QR code"],
  ["false", "None"],
] as const;

export function dealSheet({ practice: given, seed, query, url }: WorksheetAsked<CardPractice>): Worksheet | string {
  const request = worksheetIn(given, query);
  if (typeof request === "string") return request;
  const { practice, count, hints } = request;
  const typedIn = practice.focus?.kind === "cards";
  const counts = [...new Set([6, 12, 18, MOST_CARDS, count])].sort((a, b) => a - b);
  const ofDealing: WorksheetChoice[] = [
    choiceOfStars(practice.stars),
    { label: "Cards", name: "cards", value: `${count}`, options: counts.map((each) => [`${each}`, `${each}`]) },
  ];
  return {
    pages: <Pages request={request} seed={seed} url={url} />,
    about: `${amount(count, "card")} on ${amount(Math.ceil(count / CARDS_A_SHEET), "page")} of A4 or Letter, and then the answers.`,
    choices: [
      {
        label: "Level",
        name: "level",
        value: practice.level,
        options: LEVELS.map((level) => [level, `${LEVEL_NAMES[level]}: ${numbersToUse(level)}`]),
      },
      ...(typedIn ? [] : ofDealing),
      { label: "Hints", name: "hints", value: `${hints}`, options: HINT_OPTIONS },
    ],
    isFixed: typedIn,
    hasQrCodes: hints,
  };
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
  const signs = OPERATORS.filter((each) => practice.operators?.includes(each) ?? true).map((each) => SYMBOLS[each]);
  const foot = `Reckon · ${LEVEL_NAMES[practice.level]} · Sheet ${seed}`;
  return (
    <>
      <CardParts />
      {pages.map((page, index) => (
        <Sheet key={index} label={`Page ${index + 1}`} foot={`${foot} · Page ${index + 1} of ${pages.length}`}>
          <NamedHeading>{title}</NamedHeading>
          <p className="py-[2mm] text-[10pt]">
            Make the monster’s number. You may use {listed(signs)}. Use each number only once.
          </p>
          <ol className="grid min-h-0 flex-1 grid-rows-6">
            {page.map((question) => (
              <QuestionRow key={question.place} question={question} hints={hints ? hintsLink(url, question) : null} />
            ))}
          </ol>
        </Sheet>
      ))}
      {inPages(questions, MOST_CARDS).map((page, index) => (
        <Sheet key={index} label={`Answers, page ${index + 1}`} foot={`${foot} · Answers`}>
          <h3 className="text-[15pt]">Answers · {title}</h3>
          <AnswerKey questions={page} />
        </Sheet>
      ))}
    </>
  );
}

function QuestionRow({ question, hints }: { readonly question: Question; readonly hints: string | null }): ReactNode {
  return (
    <li className="flex items-center gap-[3mm] border-t">
      <span className="w-[6mm] self-start pt-[2mm] font-display font-semibold text-[13pt]">{question.place}</span>
      <div className="w-[37mm]">
        <PrintedCard card={question} />
      </div>
      <div className="flex flex-1 flex-col self-stretch pt-[2mm] pb-[4mm]">
        <p className="text-[9pt]">
          Make <strong>{question.target}</strong> with {numbersToUse(question.level)}.
        </p>
        <WritingLines count={3} />
      </div>
      {hints && (
        <div className="text-center text-[7.5pt]">
          <QrCode text={hints} label={`QR code to hints for card ${question.place}`} className="size-[24mm]" />
          Scan for a hint
        </div>
      )}
    </li>
  );
}

function AnswerKey({ questions }: { readonly questions: readonly Question[] }): ReactNode {
  return (
    <>
      <p className="py-[2mm] text-[10pt]">
        Most cards have other right answers too. Accept any that makes the target with enough of the card’s numbers, and
        uses none of them twice.
      </p>
      <table className="text-start text-[10pt] **:[td,th]:h-[8.5mm] **:[td,th]:pe-[3mm]">
        <thead>
          <tr>
            <th>Card</th>
            <th>Numbers</th>
            <th>Target</th>
            <th>One way</th>
            <th>Another</th>
          </tr>
        </thead>
        <tbody>
          {questions.map(({ place, numbers, target, answers: [first, second] }) => (
            <tr key={place} className="border-[#999] border-t">
              <th scope="row">{place}</th>
              <td>{numbers.join(", ")}</td>
              <td>{target}</td>
              <td className="font-semibold">{first}</td>
              <td>{second}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
