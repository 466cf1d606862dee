/** Sums up to 20, each by way of one that is already known. */
import { wordsOf } from "@/lib/platform/language/words";
import { crossedYellow, type Figure, frames, noted, plain, reminder, yellow } from "../figures";
import type { Script } from "../step";

const WORDS = wordsOf("lessonsPastTen");

const doubleAndOne = (each: number): Figure =>
  noted(frames(plain(each, 0), plain(each, 10), yellow(1, 10 + each)), `${each} + ${each} = ${2 * each}`);

const tenLessOne = (number: number): Figure =>
  noted(frames(plain(number, 10), yellow(9, 0), crossedYellow(1, 9)), `${number} + 10 = ${number + 10}`);

/** The first of the second number's counters have moved up to fill the ten. */
const bridged = (first: number, second: number): Figure =>
  frames(plain(first, 0), yellow(first + second - 10, 10), yellow(10 - first, first));

export const SCRIPTS = {
  "near-doubles": (): Script => [
    { ...WORDS.nearDoubles.knownDouble, figure: frames(plain(6, 0), plain(6, 10)), equation: "6 + 6 = [12]" },
    { ...WORDS.nearDoubles.oneMore, figure: doubleAndOne(6), equation: "6 + 7 = [13]" },
    {
      ...WORDS.nearDoubles.hiddenDouble,
      figure: frames(plain(7, 0), plain(7, 10), yellow(1, 17)),
      sameAs: "7 + 8",
      options: ["7 + 7 + 1", "8 + 8 + 1", "7 + 7 − 1"],
      right: 0,
    },
    { ...WORDS.nearDoubles.useIt, figure: reminder("7 + 7 = 14"), equation: "7 + 8 = [15]", help: doubleAndOne(7) },
    {
      ...WORDS.nearDoubles.alone,
      figure: reminder(WORDS.nearDoubles.reminder),
      equation: "9 + 8 = [17]",
      help: doubleAndOne(8),
    },
  ],
  "add-nine": (): Script => [
    { ...WORDS.addNine.addTen, figure: frames(plain(6, 10), yellow(10, 0)), equation: "6 + 10 = [16]" },
    { ...WORDS.addNine.takeOneBack, figure: tenLessOne(6), equation: "6 + 9 = [15]" },
    {
      ...WORDS.addNine.whichIsTheSame,
      figure: frames(plain(4, 10), yellow(9, 0)),
      sameAs: "4 + 9",
      options: ["4 + 10 + 1", "4 + 10 − 1", "4 + 10"],
      right: 1,
      after: tenLessOne(4),
    },
    { ...WORDS.addNine.alone, figure: reminder(WORDS.addNine.reminder), equation: "7 + 9 = [16]", help: tenLessOne(7) },
  ],
  "bridge-ten": (): Script => [
    {
      ...WORDS.bridgeTen.fillTheTen,
      figure: frames(plain(8, 0), yellow(5, 10)),
      equation: "8 + [2] = 10",
      after: bridged(8, 5),
    },
    { ...WORDS.bridgeTen.addTheRest, figure: bridged(8, 5), equation: "8 + 5 = [13]" },
    {
      ...WORDS.bridgeTen.whichIsTheSame,
      figure: frames(plain(7, 0), yellow(4, 10)),
      sameAs: "7 + 4",
      options: ["7 + 3 + 4", "7 + 3 + 2", "7 + 3 + 1"],
      right: 2,
      after: bridged(7, 4),
    },
    {
      ...WORDS.bridgeTen.alone,
      figure: reminder(WORDS.bridgeTen.reminder),
      equation: "8 + 6 = [14]",
      help: bridged(8, 6),
    },
  ],
  teens: (): Script => [
    { ...WORDS.teens.addTheOnes, figure: frames(plain(13, 0), yellow(4, 13)), equation: "3 + 4 = [7]" },
    {
      ...WORDS.teens.keepTheTen,
      figure: noted(frames(plain(13, 0), yellow(4, 13)), "3 + 4 = 7"),
      equation: "13 + 4 = [17]",
    },
    {
      ...WORDS.teens.takingAway,
      figure: noted(frames(plain(13, 0), crossedYellow(5, 13)), "8 − 5 = 3"),
      equation: "18 − 5 = [13]",
    },
    {
      ...WORDS.teens.alone,
      figure: reminder(WORDS.teens.reminder),
      equation: "19 − 3 = [16]",
      help: frames(plain(16, 0), crossedYellow(3, 16)),
    },
  ],
};
