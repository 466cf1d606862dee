import type { Seat } from "@/lib/games/game";
import type { SumtateView } from "@/lib/games/sumtate/pieces";
import { SQUARES } from "@/lib/games/sumtate/tiles";
import { wordsOf } from "@/lib/platform/language/words";
import { type Feat, featsAmong, type Monsters } from "@/lib/play/monsters/feats";

const WORDS = wordsOf("sumtateMonsters");

const LONG_TAKE = 5;

export const MONSTERS = {
  "long-take": {
    get name() {
      return WORDS.longTake.name;
    },
    get task() {
      return WORDS.longTake.task;
    },
    badge: "5+",
    breed: { coat: ["#3fc9b8", "#22a797", "#93e6dc"], tufts: 18, head: "ears", eyes: 3 },
  },
  "cleared-board": {
    get name() {
      return WORDS.clearedBoard.name;
    },
    get task() {
      return WORDS.clearedBoard.task;
    },
    badge: "36",
    breed: { coat: ["#b5d943", "#93b926", "#daf08f"], tufts: 24, head: "feelers", eyes: 2 },
  },
  "cleared-puzzle": {
    get name() {
      return WORDS.clearedPuzzle.name;
    },
    get task() {
      return WORDS.clearedPuzzle.task;
    },
    badge: "?",
    breed: { coat: ["#6f9bf7", "#4d7ae0", "#aec7fc"], tufts: 12, head: "spikes", eyes: 1 },
  },
} satisfies Monsters;

export function feats({ mode, hands, everHelped }: SumtateView, seat: Seat): Feat[] {
  const { takes = [], score = 0 } = hands[seat] ?? {};
  // In a Puzzle, a take that had help can be undone and made again.
  const helpedPuzzle = mode === "puzzle" && everHelped;
  return featsAmong(MONSTERS, {
    "long-take": !helpedPuzzle && takes.some(({ squares, helped }) => squares.length >= LONG_TAKE && !helped),
    "cleared-board": score === SQUARES,
    "cleared-puzzle": score === SQUARES && mode === "puzzle" && !helpedPuzzle,
  });
}
