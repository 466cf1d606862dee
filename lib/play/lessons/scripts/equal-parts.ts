/** Naming one equal part, whatever the shape of the whole. */
import { wordsOf } from "@/lib/platform/language/words";
import { reminder, shown, strips } from "../figures";
import type { Script } from "../step";

const WORDS = wordsOf("lessonsEqualParts");

export const SCRIPTS = {
  halves: (): Script => [
    { ...WORDS.halves.oneWhole, figure: strips(["1/1", "1"]) },
    {
      ...WORDS.halves.countTheParts,
      figure: strips(["1/1", "1"], "1/2"),
      equation: "1/[2]",
      after: strips(["1/1", "1"], ["1/2", "1/2"]),
    },
    {
      ...WORDS.halves.sameSize,
      figure: strips(["1/2", "1/2"]),
      sameAs: "1/2",
      options: ["uneven:1/2", "bar:1/3", "bar:1/2"],
      right: 2,
    },
    {
      ...WORDS.halves.anyShape,
      figure: shown("circle:1/2"),
      sameAs: "1/2",
      options: ["circle:1/4", "cross:1/2", "circle:1/1"],
      right: 1,
    },
    {
      ...WORDS.halves.findTheWhole,
      figure: reminder(WORDS.halves.reminder),
      sameAs: "1",
      options: ["semicircle:1/1", "hexagon:1/2", "square:1/2"],
      right: 0,
      help: strips(["1/1", "1"]),
    },
  ],
  thirds: (): Script => [
    { ...WORDS.thirds.aThird, figure: shown("circle:1/3"), equation: "1/[3]" },
    {
      ...WORDS.thirds.aQuarter,
      figure: shown("square:1/4"),
      equation: "1/[4]",
      after: strips(["1/3", "1/3"], ["1/4", "1/4"]),
    },
    {
      ...WORDS.thirds.findAThird,
      figure: strips(["1/3", "1/3"]),
      sameAs: "1/3",
      options: ["uneven:1/3", "ring:1/3", "triangle:1/4"],
      right: 1,
    },
    {
      ...WORDS.thirds.findAQuarter,
      figure: reminder(WORDS.thirds.reminder),
      sameAs: "1/4",
      options: ["square:1/3", "uneven:1/4", "triangle:1/4"],
      right: 2,
      help: strips(["1/4", "1/4"]),
    },
  ],
  sixths: (): Script => [
    { ...WORDS.sixths.aFifth, figure: shown("pentagon:1/5"), equation: "1/[5]" },
    {
      ...WORDS.sixths.aSixth,
      figure: shown("circle:1/6"),
      equation: "1/[6]",
      after: strips(["1/5", "1/5"], ["1/6", "1/6"]),
    },
    {
      ...WORDS.sixths.findAFifth,
      figure: shown("circle:1/5"),
      sameAs: "1/5",
      options: ["cross:1/5", "circle:1/6", "cross:1/4"],
      right: 0,
    },
    {
      ...WORDS.sixths.findASixth,
      figure: reminder(WORDS.sixths.reminder),
      sameAs: "1/6",
      options: ["hexagon:1/3", "bar:1/5", "triangle:1/6"],
      right: 2,
      help: strips(["1/6", "1/6"]),
    },
  ],
};
