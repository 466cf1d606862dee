import type { ReactNode } from "react";
import { DRAWS } from "@/lib/games/sumtate/deal";
import type { SumtateSetup } from "@/lib/games/sumtate/pieces";
import { sumtate } from "@/lib/games/sumtate/rules";
import { wordsOf } from "@/lib/platform/language/words";
import { type FirstTurnProps, GuidedTurn, type Lead } from "@/lib/play/boards/first-turn/guided-turn";
import { useLessonTable } from "@/lib/play/boards/first-turn/use-lesson-table";
import { Play } from "./play";

const WORDS = wordsOf("sumtateGuide");
const GAME = wordsOf("sumtateBox");

const TILES = [..."973826862973348527369487725936634245"].map(Number);
export const SETUP: SumtateSetup = {
  mode: "classic",
  players: [{ computer: null }],
  deals: [{ tiles: TILES, draws: [9, ...Array<number>(DRAWS - 1).fill(12)] }],
};

export function SumtateFirstTurn({ onDone }: FirstTurnProps): ReactNode {
  const leads: readonly Lead[] = [
    { button: '[data-square="13"]', words: WORDS.firstTurn.four },
    { button: '[data-square="15"]', words: WORDS.firstTurn.five },
    { button: "[data-take]", words: WORDS.firstTurn.take },
  ];
  return (
    <GuidedTurn
      game="sumtate"
      title={GAME.name}
      occasion={{ firstOf: sumtate.id }}
      leads={leads}
      lesson={WORDS.firstTurn.lesson}
      onDone={onDone}
    >
      <Play {...useLessonTable(sumtate, SETUP)} />
    </GuidedTurn>
  );
}
