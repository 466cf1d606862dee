import { LEAST_SIZE } from "@/lib/games/adsumudi/card";
import { LEVELS, type Level } from "@/lib/games/level";
import { wordsOf } from "@/lib/platform/language/words";
import type { ForParents } from "@/lib/teaching/descriptor";
import { CARDS_FOR_A_LEVEL, type CardTotals } from "../totals";

const WORDS = wordsOf("gamesForParents");

export function levelReached({ answered }: CardTotals): Level | undefined {
  return LEVELS.findLast((level) => {
    const asHard = LEVELS.filter((other) => LEAST_SIZE[other] >= LEAST_SIZE[level]);
    return new Set(asHard.flatMap((other) => answered[other] ?? [])).size >= CARDS_FOR_A_LEVEL;
  });
}

export const forParents: ForParents<CardTotals> = {
  played: (blanks) => WORDS.adsumudi(blanks),
  count: ({ answered }) => new Set(Object.values(answered).flat()).size,
  strength(totals) {
    const level = levelReached(totals);
    return level && (level === "monstrous" ? WORDS.solvesAll : WORDS.solvesAtLeast)({ count: LEAST_SIZE[level] });
  },
};
