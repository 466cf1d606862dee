/** The tables that are built from fives and tens. */
import { wordsOf } from "@/lib/platform/language/words";
import { area, dots, noted, reminder } from "../figures";
import type { Script } from "../step";

const WORDS = wordsOf("lessonsHarderTables");

export const SCRIPTS = {
  nines: (): Script => [
    { ...WORDS.nines.tenRows, figure: dots(7, 10), equation: "10 × 7 = [70]" },
    {
      ...WORDS.nines.oneRowLess,
      figure: noted(dots(7, 9, [-1, "− 7"]), "10 × 7 = 70"),
      equation: "9 × 7 = [63]",
      after: dots(7, [9, "9 × 7 = 63"], [-1, "− 7"]),
    },
    {
      ...WORDS.nines.whichIsTheSame,
      figure: dots(6, 9, -1),
      sameAs: "9 × 6",
      options: ["60 − 9", "60 − 6", "60 − 1"],
      right: 1,
      after: dots(6, [9, "9 × 6 = 54"], [-1, "− 6"]),
    },
    {
      ...WORDS.nines.alone,
      figure: reminder(WORDS.nines.reminder),
      equation: "9 × 8 = [72]",
      help: dots(8, 9, [-1, "− 8"]),
    },
  ],
  sixes: (): Script => [
    { ...WORDS.sixes.fiveRows, figure: dots(7, 5), equation: "5 × 7 = [35]" },
    { ...WORDS.sixes.oneMoreRow, figure: dots(7, [5, "5 × 7 = 35"], [1, "1 × 7 = 7"]), equation: "6 × 7 = [42]" },
    {
      ...WORDS.sixes.whichIsTheSame,
      figure: dots(8, [5, "5 × 8 = 40"], 1),
      sameAs: "6 × 8",
      options: ["40 + 6", "40 + 1", "40 + 8"],
      right: 2,
      after: dots(8, [5, "5 × 8 = 40"], [1, "1 × 8 = 8"]),
    },
    {
      ...WORDS.sixes.alone,
      figure: reminder(WORDS.sixes.reminder),
      equation: "6 × 6 = [36]",
      help: dots(6, [5, "5 × 6 = 30"], [1, "1 × 6 = 6"]),
    },
  ],
  "split-a-times": (): Script => [
    { ...WORDS.splitATimes.splitIt, figure: dots(8, 7) },
    {
      ...WORDS.splitATimes.fiveRows,
      figure: dots(8, [5, "5 × 8"], [2, "2 × 8"]),
      equation: "5 × 8 = [40]",
      after: dots(8, [5, "5 × 8 = 40"], [2, "2 × 8 = 16"]),
    },
    { ...WORDS.splitATimes.bothParts, figure: dots(8, [5, "5 × 8 = 40"], [2, "2 × 8 = 16"]), equation: "7 × 8 = [56]" },
    {
      ...WORDS.splitATimes.whichIsTheSame,
      figure: dots(8, 5, 3),
      sameAs: "8 × 8",
      options: ["40 + 24", "40 + 16", "40 + 3"],
      right: 0,
      after: dots(8, [5, "5 × 8 = 40"], [3, "3 × 8 = 24"]),
    },
    {
      ...WORDS.splitATimes.alone,
      figure: reminder(WORDS.splitATimes.reminder),
      equation: "7 × 7 = [49]",
      help: dots(7, [5, "5 × 7 = 35"], [2, "2 × 7 = 14"]),
    },
  ],
  elevens: (): Script => [
    { ...WORDS.elevens.tenRows, figure: dots(6, 10), equation: "10 × 6 = [60]" },
    { ...WORDS.elevens.oneMoreRow, figure: dots(6, [10, "10 × 6 = 60"], [1, "1 × 6 = 6"]), equation: "11 × 6 = [66]" },
    {
      ...WORDS.elevens.alone,
      figure: reminder(WORDS.elevens.reminder),
      equation: "8 × 11 = [88]",
      help: area([10, 1], 8, 2),
    },
    {
      ...WORDS.elevens.pastNine,
      figure: area([10, 1], 11, 1),
      equation: "11 × 11 = [121]",
      help: area([10, 1], 11, 2),
    },
  ],
  twelves: (): Script => [
    { ...WORDS.twelves.bigPart, figure: area([10, 2], 7, 0), equation: "10 × 7 = [70]", after: area([10, 2], 7, 1) },
    { ...WORDS.twelves.smallPart, figure: area([10, 2], 7, 1), equation: "2 × 7 = [14]", after: area([10, 2], 7, 2) },
    { ...WORDS.twelves.bothParts, figure: area([10, 2], 7, 2), equation: "12 × 7 = [84]" },
    {
      ...WORDS.twelves.whichIsTheSame,
      figure: area([10, 2], 9, 0),
      sameAs: "12 × 9",
      options: ["90 + 2", "90 + 18", "90 + 9"],
      right: 1,
      after: area([10, 2], 9, 2),
    },
    {
      ...WORDS.twelves.alone,
      figure: reminder(WORDS.twelves.reminder),
      equation: "12 × 6 = [72]",
      help: area([10, 2], 6, 2),
    },
  ],
};
