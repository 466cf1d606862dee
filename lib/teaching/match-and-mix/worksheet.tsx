import type { ReactNode } from "react";
import { type Card, faceOf, fractionOf, kindOf } from "@/lib/games/fraction-card";
import { PACK_NAMES } from "@/lib/games/fraction-packs";
import { seeded } from "@/lib/games/random";
import { listed } from "@/lib/platform/language/lists";
import { wordsOf } from "@/lib/platform/language/words";
import { nameOfKind } from "@/lib/play/match-and-mix/cards/words";
import { CardDrawing } from "@/lib/play/pictures/card-drawing";
import { undealableWords } from "@/lib/play/undealable";
import type { PracticeOf } from "@/lib/teaching/descriptor";
import {
  Instruction,
  onePage,
  QuestionNumber,
  Ringable,
  type Worksheet,
  type WorksheetAsked,
} from "@/lib/teaching/worksheet";
import { dealExercises, type Exercises } from "./exercises";

const WORDS = wordsOf("fractionSheet");

type Games = PracticeOf<"match-and-mix">;

const OTHERS = PACK_NAMES.map((pack): Games => ({ game: "match-and-mix", pack }));

export function dealSheet(asked: WorksheetAsked<Games>): Worksheet | string {
  const { practice, seed, curriculum } = asked;
  const problem = undealableWords(practice);
  if (problem) return problem;
  const { matching, sorting, shading } = dealExercises(practice.pack, practice.kinds ?? [], seeded(seed));
  const letters = WORDS.letters.split(" ");
  return onePage(asked, {
    others: OTHERS,
    draw: (marked) => (
      <>
        <Instruction>{WORDS.match}</Instruction>
        <MatchingRows rows={matching} marked={marked} />
        <Instruction>{WORDS.sort}</Instruction>
        <ul className="flex justify-between">
          {sorting.cards.map((card, place) => (
            <li key={card} className="flex flex-col items-center font-semibold">
              <Framed card={card} />
              {letters[place]}
            </li>
          ))}
        </ul>
        <ul className="mt-[1mm] flex gap-[4mm]">
          {sorting.kinds.map((kind) => (
            <li key={kind} className="h-[19mm] flex-1 rounded-[3mm] border px-[3mm] pt-[1mm]">
              <p className="text-[10pt] first-letter:uppercase">{nameOfKind(kind, practice.pack, curriculum)}</p>
              <p className="font-display font-semibold text-[16pt]">
                {marked &&
                  listed(
                    letters.filter((_, at) => sorting.cards[at] && kindOf(sorting.cards[at]) === kind),
                    "comma",
                  )}
              </p>
            </li>
          ))}
        </ul>
        <Instruction>{WORDS.shade}</Instruction>
        <ShadingRows rows={shading} first={matching.length + 1} marked={marked} />
      </>
    ),
  });
}

function Framed({ card, bold }: { readonly card: Card; readonly bold?: boolean }): ReactNode {
  return (
    <span
      data-bold={bold}
      className="block w-[21mm] rounded-[3mm] border border-soft data-bold:border-[0.7mm] data-bold:border-ink"
    >
      <CardDrawing card={card} />
    </span>
  );
}

function MatchingRows({ rows, marked }: { readonly rows: Exercises["matching"]; readonly marked: boolean }): ReactNode {
  return (
    <ol>
      {rows.map(({ held, others }, place) => (
        <li key={held} className="flex h-[24mm] items-center justify-between pe-[2mm]">
          <span className="flex items-center">
            <QuestionNumber>{place + 1}</QuestionNumber>
            <Framed card={held} bold />
            <span className="ms-[4mm] text-[10pt]">{WORDS.sameAs}</span>
          </span>
          {others.map((card) => (
            <Ringable key={card} ringed={marked && kindOf(card) === kindOf(held)}>
              <span className="block w-[21mm]">
                <CardDrawing card={card} />
              </span>
            </Ringable>
          ))}
        </li>
      ))}
    </ol>
  );
}

interface ShadingRowsProps {
  readonly rows: Exercises["shading"];
  readonly first: number;
  readonly marked: boolean;
}

function ShadingRows({ rows, first, marked }: ShadingRowsProps): ReactNode {
  return (
    <ol className="grid grid-cols-2 gap-x-[5mm]">
      {rows.map(({ number, shapes }, place) => (
        <li key={place} className="flex h-[26mm] items-center">
          <QuestionNumber>{first + place}</QuestionNumber>
          <Framed card={number} bold />
          {shapes.map((shape) => (
            <span key={shape} className="ms-[3mm] w-[28mm]">
              <CardDrawing card={marked ? shape : `${faceOf(shape)}:0/${fractionOf(shape).parts}`} />
            </span>
          ))}
        </li>
      ))}
    </ol>
  );
}
