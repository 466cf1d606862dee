import type { ReactNode } from "react";
import { LEAST_SIZE } from "@/lib/games/adsumudi/card";
import { nearest } from "@/lib/games/adsumudi/solver";
import { LEVELS, type Level } from "@/lib/games/level";
import { maths } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import { LEVEL_NAMES } from "@/lib/play/boards/table/names";
import { ChipLink } from "@/lib/ui/chip";
import { Panel } from "@/lib/ui/panel";
import { Maths, Value } from "../../arithmetic";
import type { SolvedCard } from "../look-up";

const WORDS = wordsOf("cardHelp");

interface NoAnswerProps {
  readonly card: SolvedCard;
  readonly level: Level;
  readonly linkTo: (level: Level) => string;
}

export function NoAnswer({ card, level, linkTo }: NoAnswerProps): ReactNode {
  const others = LEVELS.filter((other) => card.solutions.some(({ size }) => size >= LEAST_SIZE[other]));
  // A level can ask for more numbers than the card has, and then nothing at all can be made at it.
  const tooShort = card.numbers.length < LEAST_SIZE[level];
  const near = nearest(card, others.length === 0 && tooShort ? "easy" : level);
  return (
    <Panel look="notice" className="flex flex-col gap-2">
      <h2 className="text-2xl">
        {others.length === 0 ? WORDS.noAnswer : WORDS.noAnswerAt({ level: LEVEL_NAMES[level] })}
      </h2>
      {tooShort && (
        <p>{WORDS.tooShort({ level: LEVEL_NAMES[level], needed: LEAST_SIZE[level], count: card.numbers.length })}</p>
      )}
      {near && (
        <p>
          {WORDS.nearest({
            value: <Value of={`${near.value}`} />,
            way: (
              <Maths>
                {maths(near.solution.text)} = <Value of={`${near.value}`} />
              </Maths>
            ),
          })}
        </p>
      )}
      {others.length > 0 && (
        <p className="flex flex-wrap items-center gap-1.5">
          {WORDS.otherLevels({
            levels: (
              <>
                {others.map((other) => (
                  <ChipLink key={other} href={linkTo(other)}>
                    {LEVEL_NAMES[other]}
                  </ChipLink>
                ))}
              </>
            ),
          })}
        </p>
      )}
    </Panel>
  );
}
