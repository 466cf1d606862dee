/** The tables that come from doubling and halving. */
import { wordsOf } from "@/lib/platform/language/words";
import { dots, frames, plain, reminder, rods, yellow } from "../figures";
import type { Script } from "../step";

const WORDS = wordsOf("lessonsFirstTables");

export const SCRIPTS = {
  twos: (): Script => [
    { ...WORDS.twos.twoRows, figure: dots(7, 1, 1), sameAs: "2 × 7", options: ["2 + 7", "7 + 7", "2 + 2"], right: 1 },
    { ...WORDS.twos.useTheDouble, figure: dots(7, [1, "7"], [1, "7"]), equation: "2 × 7 = [14]" },
    { ...WORDS.twos.turnedRound, figure: dots(2, 6), equation: "6 × 2 = [12]", after: dots(6, 1, 1) },
    {
      ...WORDS.twos.alone,
      figure: reminder(WORDS.twos.reminder),
      equation: "9 × 2 = [18]",
      help: dots(9, [1, "9"], [1, "9"]),
    },
    {
      ...WORDS.twos.dividing,
      figure: reminder("2 × ? = 16"),
      equation: "16 ÷ 2 = [8]",
      help: frames(plain(8, 0), yellow(8, 10)),
    },
  ],
  tens: (): Script => [
    { ...WORDS.tens.countInTens, figure: rods(4, false), equation: "4 × 10 = [40]", after: rods(4, true) },
    { ...WORDS.tens.withoutCounting, figure: rods(7, false), equation: "7 × 10 = [70]", after: rods(7, true) },
    {
      ...WORDS.tens.anyOrder,
      figure: reminder(WORDS.tens.reminder),
      equation: "10 × 6 = [60]",
      help: rods(6, false),
      after: rods(6, true),
    },
    {
      ...WORDS.tens.dividing,
      figure: reminder("? × 10 = 90"),
      equation: "90 ÷ 10 = [9]",
      help: rods(9, false),
      after: rods(9, true),
    },
  ],
  fives: (): Script => [
    { ...WORDS.fives.tenRows, figure: dots(6, 10), equation: "10 × 6 = [60]" },
    { ...WORDS.fives.cutInHalf, figure: dots(6, [10, "10 × 6 = 60"]) },
    { ...WORDS.fives.oneHalf, figure: dots(6, [5, "5 × 6"], [5, "5 × 6"]), equation: "5 × 6 = [30]" },
    {
      ...WORDS.fives.halveIt,
      figure: reminder("10 × 8 = 80"),
      equation: "5 × 8 = [40]",
      help: dots(8, [5, "5 × 8"], [5, "5 × 8"]),
    },
    {
      ...WORDS.fives.alone,
      figure: reminder(WORDS.fives.reminder),
      equation: "7 × 5 = [35]",
      help: dots(7, [5, "5 × 7"], [5, "5 × 7"]),
    },
  ],
  fours: (): Script => [
    { ...WORDS.fours.double, figure: dots(6, 2), equation: "2 × 6 = [12]" },
    { ...WORDS.fours.doubleAgain, figure: dots(6, [2, "2 × 6 = 12"], [2, "2 × 6 = 12"]), equation: "4 × 6 = [24]" },
    {
      ...WORDS.fours.whichIsTheSame,
      figure: dots(7, [2, "2 × 7 = 14"], 2),
      sameAs: "4 × 7",
      options: ["14 + 2", "14 + 7", "14 + 14"],
      right: 2,
      after: dots(7, [2, "2 × 7 = 14"], [2, "2 × 7 = 14"]),
    },
    {
      ...WORDS.fours.alone,
      figure: reminder(WORDS.fours.reminder),
      equation: "4 × 8 = [32]",
      help: dots(8, [2, "2 × 8 = 16"], [2, "2 × 8 = 16"]),
    },
  ],
  threes: (): Script => [
    { ...WORDS.threes.double, figure: dots(7, 2), equation: "2 × 7 = [14]" },
    { ...WORDS.threes.oneMoreRow, figure: dots(7, [2, "2 × 7 = 14"], [1, "1 × 7 = 7"]), equation: "3 × 7 = [21]" },
    {
      ...WORDS.threes.whichIsTheSame,
      figure: dots(8, [2, "2 × 8 = 16"], 1),
      sameAs: "3 × 8",
      options: ["16 + 8", "16 + 3", "16 + 1"],
      right: 0,
      after: dots(8, [2, "2 × 8 = 16"], [1, "1 × 8 = 8"]),
    },
    {
      ...WORDS.threes.alone,
      figure: reminder(WORDS.threes.reminder),
      equation: "3 × 6 = [18]",
      help: dots(6, [2, "2 × 6 = 12"], [1, "1 × 6 = 6"]),
    },
  ],
};
