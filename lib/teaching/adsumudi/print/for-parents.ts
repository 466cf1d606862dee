import { LEAST_SIZE } from "@/lib/games/adsumudi/card";
import { LEVELS, type Level } from "@/lib/games/level";
import type { ForParents } from "@/lib/teaching/descriptor";
import { CARDS_FOR_A_LEVEL, type CardTotals } from "../totals";

export function levelReached({ answered }: CardTotals): Level | undefined {
  return LEVELS.findLast((level) => {
    const asHard = LEVELS.filter((other) => LEAST_SIZE[other] >= LEAST_SIZE[level]);
    return new Set(asHard.flatMap((other) => answered[other] ?? [])).size >= CARDS_FOR_A_LEVEL;
  });
}

export const forParents: ForParents<CardTotals> = {
  about: "where you make a target number with + − × and ÷",
  unit: "puzzle",
  count: ({ answered }) => new Set(Object.values(answered).flat()).size,
  strength(totals) {
    const level = levelReached(totals);
    return (
      level &&
      `Solving Adsumudi puzzles that take ${LEAST_SIZE[level]} numbers${level === "monstrous" ? "" : " or more"}`
    );
  },
};
