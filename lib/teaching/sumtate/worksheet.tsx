import type { ReactNode } from "react";
import { seeded } from "@/lib/games/random";
import type { Pair } from "@/lib/games/sumtate/deal-for-pairs";
import { sum } from "@/lib/math/lists";
import { maths } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import type { PracticeOf } from "@/lib/teaching/descriptor";
import {
  AnswerBox,
  Instruction,
  onePage,
  QuestionNumber,
  Ringable,
  type Worksheet,
  type WorksheetAsked,
} from "@/lib/teaching/worksheet";
import { dealPuzzles, EVERY_PAIR, type Puzzle } from "./puzzles";

const WORDS = wordsOf("sumtateSheet");

type Boards = PracticeOf<"sumtate">;

const pairsMaking = (least: number, most: number): Pair[] =>
  EVERY_PAIR.filter((pair) => sum(pair) >= least && sum(pair) <= most);

const OTHERS = [pairsMaking(4, 10), pairsMaking(10, 10), pairsMaking(11, 18)].map(
  (pairs): Boards => ({ game: "sumtate", mode: "gentle", pairs: pairs.map((pair) => [...pair]) }),
);

export function dealSheet(asked: WorksheetAsked<Boards>): Worksheet {
  const { ofTwo, ofThree, gaps } = dealPuzzles(asked.practice.pairs ?? pairsMaking(9, 17), seeded(asked.seed));
  return onePage(asked, {
    others: OTHERS,
    draw: (marked) => (
      <>
        <Instruction>{WORDS.ofTwo}</Instruction>
        <PuzzleList puzzles={ofTwo} first={1} marked={marked} />
        <Instruction>{WORDS.ofThree}</Instruction>
        <PuzzleList puzzles={ofThree} first={1 + ofTwo.length} marked={marked} />
        <Instruction>{WORDS.gaps}</Instruction>
        <ol className="grid grid-cols-3 font-display font-semibold text-[16pt]">
          {gaps.map((pair, place) => (
            <li key={place} className="flex h-[15mm] items-center gap-[2mm]">
              <QuestionNumber>{1 + ofTwo.length + ofThree.length + place}</QuestionNumber>
              <span dir="ltr" className="flex items-center gap-[2mm]">
                {maths(`${pair[0]} +`)} <AnswerBox>{marked && pair[1]}</AnswerBox> {maths(`= ${sum(pair)}`)}
              </span>
            </li>
          ))}
        </ol>
      </>
    ),
  });
}

interface PuzzleListProps {
  readonly puzzles: readonly Puzzle[];
  readonly first: number;
  readonly marked: boolean;
}

function PuzzleList({ puzzles, first, marked }: PuzzleListProps): ReactNode {
  return (
    <ol className="grid grid-cols-2 gap-x-[5mm] font-display font-semibold text-[16pt]">
      {puzzles.map(({ target, tiles, take }, place) => (
        <li key={place} className="flex h-[28mm] items-start pt-[2.5mm]">
          <QuestionNumber>{first + place}</QuestionNumber>
          <p className="me-[3mm] w-[13mm] text-center text-[20pt] leading-none">
            <span className="block font-normal font-sans text-[8pt]">{WORDS.make}</span> {maths(target)}
          </p>
          <div dir="ltr">
            <div className="flex gap-[3.5mm]">
              {tiles.map((tile, square) => (
                <Ringable key={square} ringed={marked && take.includes(square)}>
                  <span className="grid size-[10.5mm] place-items-center rounded-[3mm] border">{maths(tile)}</span>
                </Ringable>
              ))}
            </div>
            <p className="mt-[3mm] h-[8mm] border-soft border-b border-dotted text-[13pt]">
              {marked && maths(`${take.map((square) => tiles[square]).join(" + ")} = ${target}`)}
            </p>
          </div>
        </li>
      ))}
    </ol>
  );
}
