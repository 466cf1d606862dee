/** Ways through a card. Each is thought about, then played with a lead, and then tried alone on another card. */
import { wordsOf } from "@/lib/platform/language/words";
import { boxed, reminder, tiles } from "../figures";
import type { Script } from "../step";

const WORDS = wordsOf("lessonsCards");

const CLOSE = { numbers: [5, 3, 9, 2, 6], target: 17 };
const BACKWARDS = { numbers: [9, 4, 3, 11, 7], target: 24 };
const PAIRS = { numbers: [7, 2, 9, 6, 11], target: 15 };
const ONES = { numbers: [7, 5, 10, 9, 6], target: 12 };
const ALL_FIVE = { numbers: [8, 2, 12, 5, 4], target: 18 };

export const SCRIPTS = {
  "three-numbers": (): Script => [
    { ...WORDS.threeNumbers.getClose, figure: tiles(CLOSE, 5, 3), equation: "5 × 3 = [15]" },
    {
      card: CLOSE,
      level: "medium",
      joins: [
        { sum: [5, "*", 3], say: WORDS.threeNumbers.led.first },
        { sum: [15, "+", 2], say: WORDS.threeNumbers.led.second },
      ],
      so: WORDS.threeNumbers.led.so,
    },
    {
      card: { numbers: [5, 2, 9, 3, 12], target: 13 },
      level: "medium",
      task: WORDS.threeNumbers.alone.task,
      joins: [
        { sum: [5, "*", 2], say: WORDS.threeNumbers.alone.first },
        { sum: [10, "+", 3], say: WORDS.threeNumbers.alone.second },
      ],
      so: WORDS.threeNumbers.alone.so,
    },
  ],
  "work-backwards": (): Script => [
    { ...WORDS.workBackwards.lastStep, figure: tiles(BACKWARDS, 4), equation: "[6] × 4 = 24" },
    {
      ...WORDS.workBackwards.theOtherPart,
      figure: tiles(BACKWARDS, 9, 3, 11, 7),
      sameAs: "6",
      options: ["11 − 7", "9 − 3", "9 ÷ 3"],
      right: 1,
      after: tiles(BACKWARDS, 9, 3),
    },
    {
      card: BACKWARDS,
      level: "medium",
      joins: [
        { sum: [9, "-", 3], say: WORDS.workBackwards.led.first },
        { sum: [6, "*", 4], say: WORDS.workBackwards.led.second },
      ],
      so: WORDS.workBackwards.led.so,
    },
    {
      card: { numbers: [5, 9, 2, 13, 3], target: 35 },
      level: "medium",
      task: WORDS.workBackwards.alone.task,
      joins: [
        { sum: [9, "-", 2], say: WORDS.workBackwards.alone.first },
        { sum: [7, "*", 5], say: WORDS.workBackwards.alone.second },
      ],
      so: WORDS.workBackwards.alone.so,
    },
  ],
  brackets: (): Script => [
    {
      ...WORDS.brackets.noBrackets,
      figure: boxed("2 + 3 × 4", 1),
      equation: "2 + 3 × 4 = [14]",
      after: boxed("2 + 3 × 4", "end"),
    },
    {
      ...WORDS.brackets.withBrackets,
      figure: boxed("(2 + 3) × 4", 1),
      equation: "(2 + 3) × 4 = [20]",
      after: boxed("(2 + 3) × 4", "end"),
    },
    {
      ...WORDS.brackets.noBox,
      figure: reminder(WORDS.brackets.reminder),
      equation: "3 × (9 − 2) = [21]",
      help: boxed("3 × (9 − 2)", 1),
      after: boxed("3 × (9 − 2)", "end"),
    },
    {
      card: { numbers: [4, 2, 5, 11, 7], target: 30 },
      level: "medium",
      task: WORDS.brackets.alone.task,
      joins: [
        { sum: [4, "+", 2], say: WORDS.brackets.alone.first },
        { sum: [6, "*", 5], say: WORDS.brackets.alone.second },
      ],
      so: WORDS.brackets.alone.so,
    },
  ],
  "four-numbers": (): Script => [
    { ...WORDS.fourNumbers.twoParts, figure: tiles(PAIRS), equation: "5 × [3] = 15" },
    {
      ...WORDS.fourNumbers.theOtherPair,
      figure: tiles(PAIRS, 7, 2),
      sameAs: "3",
      options: ["11 − 9", "11 − 6", "9 − 6"],
      right: 2,
      after: tiles(PAIRS, 7, 2, 9, 6),
    },
    {
      card: PAIRS,
      level: "hard",
      joins: [
        { sum: [7, "-", 2], say: WORDS.fourNumbers.led.first },
        { sum: [9, "-", 6], say: WORDS.fourNumbers.led.second },
        { sum: [5, "*", 3], say: WORDS.fourNumbers.led.third },
      ],
      so: WORDS.fourNumbers.led.so,
    },
    {
      card: { numbers: [8, 3, 6, 2, 13], target: 20 },
      level: "hard",
      task: WORDS.fourNumbers.alone.task,
      joins: [
        { sum: [8, "-", 3], say: WORDS.fourNumbers.alone.first },
        { sum: [6, "-", 2], say: WORDS.fourNumbers.alone.second },
        { sum: [5, "*", 4], say: WORDS.fourNumbers.alone.third },
      ],
      so: WORDS.fourNumbers.alone.so,
    },
  ],
  "make-ones": (): Script => [
    { ...WORDS.makeOnes.timesOne, figure: tiles(ONES, 7, 5), equation: "12 × [1] = 12" },
    {
      ...WORDS.makeOnes.sparePair,
      figure: tiles(ONES, 10, 9, 6),
      sameAs: "1",
      options: ["10 − 9", "9 − 6", "10 − 6"],
      right: 0,
      after: tiles(ONES, 10, 9),
    },
    {
      card: ONES,
      level: "hard",
      joins: [
        { sum: [7, "+", 5], say: WORDS.makeOnes.led.first },
        { sum: [10, "-", 9], say: WORDS.makeOnes.led.second },
        { sum: [12, "*", 1], say: WORDS.makeOnes.led.third },
      ],
      so: WORDS.makeOnes.led.so,
    },
    {
      card: { numbers: [4, 5, 13, 8, 7], target: 21 },
      level: "hard",
      task: WORDS.makeOnes.alone.task,
      joins: [
        { sum: [4, "*", 5], say: WORDS.makeOnes.alone.first },
        { sum: [8, "-", 7], say: WORDS.makeOnes.alone.second },
        { sum: [20, "+", 1], say: WORDS.makeOnes.alone.third },
      ],
      so: WORDS.makeOnes.alone.so,
    },
  ],
  "five-numbers": (): Script => [
    {
      ...WORDS.fiveNumbers.thePair,
      figure: tiles(ALL_FIVE),
      sameAs: "6",
      options: ["12 − 5", "8 − 2", "5 + 4"],
      right: 1,
      after: tiles(ALL_FIVE, 12, 5, 4),
    },
    {
      ...WORDS.fiveNumbers.theOtherThree,
      figure: tiles(ALL_FIVE, 12, 5, 4),
      sameAs: "3",
      options: ["12 − 5 + 4", "5 × 4 − 12", "12 − 5 − 4"],
      right: 2,
    },
    {
      card: ALL_FIVE,
      level: "monstrous",
      joins: [
        { sum: [8, "-", 2], say: WORDS.fiveNumbers.led.first },
        { sum: [12, "-", 5], say: WORDS.fiveNumbers.led.second },
        { sum: [7, "-", 4], say: WORDS.fiveNumbers.led.third },
        { sum: [6, "*", 3], say: WORDS.fiveNumbers.led.fourth },
      ],
      so: WORDS.fiveNumbers.led.so,
    },
    {
      card: { numbers: [4, 11, 5, 8, 2], target: 20 },
      level: "monstrous",
      task: WORDS.fiveNumbers.alone.task,
      joins: [
        { sum: [4, "*", 5], say: WORDS.fiveNumbers.alone.first },
        { sum: [11, "-", 8], say: WORDS.fiveNumbers.alone.second },
        { sum: [3, "-", 2], say: WORDS.fiveNumbers.alone.third },
        { sum: [20, "*", 1], say: WORDS.fiveNumbers.alone.fourth },
      ],
      so: WORDS.fiveNumbers.alone.so,
    },
  ],
};
