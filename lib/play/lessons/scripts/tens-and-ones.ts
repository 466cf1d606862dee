/** Adding and taking two-digit numbers, with rods of ten and loose ones. */
import { addingBlocks, takingBlocks } from "@/lib/learning/pictures/blocks";
import { wordsOf } from "@/lib/platform/language/words";
import { type Figure, reminder, stageOf, uncounted } from "../figures";
import type { Script } from "../step";

const WORDS = wordsOf("lessonsTensAndOnes");

const adding = (left: number, right: number, at: number | "end"): Figure => stageOf(addingBlocks(left, right), at);
const taking = (left: number, right: number, at: number | "end"): Figure => stageOf(takingBlocks(left, right), at);

/** The blocks lie as the answer, and are counted only once it has been given. */
function leftLying(blocks: Figure): { figure: Figure; after: Figure } {
  return { figure: uncounted(blocks), after: blocks };
}

export const SCRIPTS = {
  "tens-and-ones": (): Script => [
    { ...WORDS.tensAndOnes.addTheTens, figure: adding(32, 25, 0), equation: "30 + 20 = [50]" },
    { ...WORDS.tensAndOnes.addTheOnes, ...leftLying(adding(32, 25, "end")), equation: "32 + 25 = [57]" },
    { ...WORDS.tensAndOnes.takingAway, ...leftLying(taking(58, 23, "end")), equation: "58 − 23 = [35]" },
    {
      ...WORDS.tensAndOnes.alone,
      figure: reminder(WORDS.tensAndOnes.reminder),
      equation: "41 + 36 = [77]",
      help: adding(41, 36, 1),
      after: adding(41, 36, "end"),
    },
  ],
  carrying: (): Script => [
    { ...WORDS.carrying.addTheOnes, figure: adding(27, 15, 0), equation: "7 + 5 = [12]", after: adding(27, 15, 1) },
    { ...WORDS.carrying.newTen, figure: adding(27, 15, 1) },
    {
      ...WORDS.carrying.countItIn,
      figure: adding(27, 15, 2),
      equation: "27 + 15 = [42]",
      after: adding(27, 15, "end"),
    },
    {
      ...WORDS.carrying.whichIsTheSame,
      figure: adding(38, 25, 0),
      sameAs: "38 + 25",
      options: ["50 + 3", "50 + 13", "5 + 13"],
      right: 1,
      after: adding(38, 25, 2),
    },
    {
      ...WORDS.carrying.alone,
      figure: reminder(WORDS.carrying.reminder),
      equation: "46 + 28 = [74]",
      help: adding(46, 28, 2),
      after: adding(46, 28, "end"),
    },
  ],
  exchanging: (): Script => [
    { ...WORDS.exchanging.tooFewOnes, figure: taking(42, 17, 0) },
    { ...WORDS.exchanging.countTheOnes, ...leftLying(taking(42, 17, 1)), equation: "42 = 30 + [12]" },
    { ...WORDS.exchanging.takeThem, ...leftLying(taking(42, 17, "end")), equation: "42 − 17 = [25]" },
    {
      ...WORDS.exchanging.stillTheSame,
      figure: taking(53, 26, 0),
      sameAs: "53",
      options: ["40 + 13", "50 + 13", "40 + 3"],
      right: 0,
      after: taking(53, 26, 1),
    },
    {
      ...WORDS.exchanging.alone,
      figure: reminder("53 = 40 + 13"),
      equation: "53 − 26 = [27]",
      help: uncounted(taking(53, 26, "end")),
      after: taking(53, 26, "end"),
    },
  ],
};
