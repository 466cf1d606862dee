/** Counting on, pairs that make ten, doubles, and taking away as adding undone. */
import { wordsOf } from "@/lib/platform/language/words";
import { crossed, crossedYellow, type Figure, frame, frames, hops, noted, plain, reminder, yellow } from "../figures";
import type { Script } from "../step";

const WORDS = wordsOf("lessonsFirstSums");

/** Twice five and so many `more`, with the fives in one frame. */
const doubled = (more: number): Figure => frames(plain(5, 0), plain(more, 10), yellow(5, 5), yellow(more, 15));

export const SCRIPTS = {
  "count-on": (): Script => [
    { ...WORDS.countOn.oneMore, figure: hops(6, 1), equation: "6 + 1 = [7]", after: hops(6, 1, true) },
    { ...WORDS.countOn.twoMore, figure: hops(7, 2), equation: "7 + 2 = [9]", after: hops(7, 2, true) },
    {
      ...WORDS.countOn.anyOrder,
      figure: frame(yellow(2, 0), plain(6, 2)),
      sameAs: "2 + 6",
      options: ["6 + 1", "6 − 2", "6 + 2"],
      right: 2,
      after: frame(yellow(2, 6), plain(6, 0)),
    },
    {
      ...WORDS.countOn.alone,
      figure: reminder(WORDS.countOn.reminder),
      equation: "2 + 4 = [6]",
      help: hops(4, 2),
      after: hops(4, 2, true),
    },
  ],
  "make-ten": (): Script => [
    {
      ...WORDS.makeTen.fillTheFrame,
      figure: frame(plain(7, 0)),
      equation: "7 + [3] = 10",
      after: frame(plain(7, 0), yellow(3, 7)),
    },
    {
      ...WORDS.makeTen.oneGone,
      figure: frame(plain(6, 0)),
      equation: "6 + [4] = 10",
      after: frame(plain(6, 0), yellow(4, 6)),
    },
    {
      ...WORDS.makeTen.bothWays,
      figure: frame(yellow(4, 6)),
      equation: "4 + [6] = 10",
      after: frame(yellow(4, 6), plain(6, 0)),
    },
    {
      ...WORDS.makeTen.alone,
      figure: reminder(WORDS.makeTen.reminder),
      equation: "8 + [2] = 10",
      help: frame(plain(8, 0)),
      after: frame(plain(8, 0), yellow(2, 8)),
    },
  ],
  doubles: (): Script => [
    { ...WORDS.doubles.twins, figure: frame(plain(4, 0), yellow(4, 5)), equation: "4 + 4 = [8]" },
    { ...WORDS.doubles.findTheFives, figure: frames(plain(7, 0), yellow(7, 10)) },
    { ...WORDS.doubles.addTheRest, figure: doubled(2), equation: "7 + 7 = [14]" },
    {
      ...WORDS.doubles.joinInYourHead,
      figure: frames(plain(8, 0), yellow(8, 10)),
      equation: "8 + 8 = [16]",
      help: doubled(3),
    },
    { ...WORDS.doubles.alone, figure: reminder(WORDS.doubles.reminder), equation: "6 + 6 = [12]", help: doubled(1) },
  ],
  "take-away": (): Script => [
    { ...WORDS.takeAway.twoParts, figure: frame(plain(5, 0), yellow(3, 5)), equation: "5 + 3 = [8]" },
    { ...WORDS.takeAway.takeOneBack, figure: frame(plain(5, 0), crossedYellow(3, 5)), equation: "8 − 3 = [5]" },
    {
      ...WORDS.takeAway.addingHelps,
      figure: noted(frame(crossed(4, 0), yellow(5, 4)), "4 + ? = 9"),
      equation: "9 − 4 = [5]",
    },
    {
      ...WORDS.takeAway.alone,
      figure: reminder("3 + ? = 7"),
      equation: "7 − 3 = [4]",
      help: frame(crossed(3, 0), yellow(4, 3)),
    },
  ],
  "ten-and-some": (): Script => [
    { ...WORDS.tenAndSome.fullFrame, figure: frames(plain(10, 0), yellow(4, 10)), equation: "10 + 4 = [14]" },
    {
      ...WORDS.tenAndSome.whichSum,
      figure: frames(plain(10, 0), yellow(3, 10)),
      sameAs: "13",
      options: ["1 + 3", "10 + 3", "10 + 1"],
      right: 1,
    },
    { ...WORDS.tenAndSome.takeTheTen, figure: frames(crossed(10, 0), yellow(6, 10)), equation: "16 − 10 = [6]" },
    {
      ...WORDS.tenAndSome.alone,
      figure: reminder(WORDS.tenAndSome.reminder),
      equation: "8 + 10 = [18]",
      help: frames(plain(10, 0), yellow(8, 10)),
    },
  ],
};
