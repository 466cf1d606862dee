/** One amount under several names: other fractions, and decimals. */
import { wordsOf } from "@/lib/platform/language/words";
import { hundred, reminder, strips } from "../figures";
import type { Script } from "../step";

const WORDS = wordsOf("lessonsEquivalents");

export const SCRIPTS = {
  "same-as-half": (): Script => [
    { ...WORDS.sameAsHalf.cutAgain, figure: strips(["1/2", "1/2"], "1/2") },
    {
      ...WORDS.sameAsHalf.sixths,
      figure: strips(["1/2", "1/2"], "3/6"),
      equation: "1/2 = [3]/6",
      after: strips(["1/2", "1/2"], ["3/6", "3/6"]),
    },
    {
      ...WORDS.sameAsHalf.anotherHalf,
      figure: strips(["1/2", "1/2"], ["3/6", "3/6"]),
      sameAs: "1/2",
      options: ["bar:2/6", "circle:4/8", "square:3/4"],
      right: 1,
      after: strips(["1/2", "1/2"], ["3/6", "3/6"], ["4/8", "4/8"]),
    },
    {
      ...WORDS.sameAsHalf.alone,
      figure: reminder(WORDS.sameAsHalf.reminder),
      equation: "1/2 = [5]/10",
      help: strips(["1/2", "1/2"], "5/10"),
    },
    {
      ...WORDS.sameAsHalf.inDisguise,
      figure: reminder(WORDS.sameAsHalf.reminder),
      sameAs: "1/2",
      options: ["numeral:2/4", "numeral:2/3", "numeral:2/6"],
      right: 0,
      after: strips(["1/2", "1/2"], ["2/4", "2/4"]),
    },
  ],
  "same-quarters": (): Script => [
    { ...WORDS.sameQuarters.cutAgain, figure: strips(["1/4", "1/4"], "1/4") },
    {
      ...WORDS.sameQuarters.eighths,
      figure: strips(["1/4", "1/4"], "2/8"),
      equation: "1/4 = [2]/8",
      after: strips(["1/4", "1/4"], ["2/8", "2/8"]),
    },
    {
      ...WORDS.sameQuarters.threeQuarters,
      figure: strips(["3/4", "3/4"], "0/8"),
      equation: "3/4 = [6]/8",
      help: strips(["3/4", "3/4"], "6/8"),
      after: strips(["3/4", "3/4"], ["6/8", "6/8"]),
    },
    {
      ...WORDS.sameQuarters.inDisguise,
      figure: strips(["1/4", "1/4"]),
      sameAs: "1/4",
      options: ["numeral:2/5", "numeral:4/8", "numeral:3/12"],
      right: 2,
      after: strips(["1/4", "1/4"], ["3/12", "3/12"]),
    },
    {
      ...WORDS.sameQuarters.alone,
      figure: reminder(WORDS.sameQuarters.reminder),
      equation: "3/4 = [9]/12",
      help: strips(["3/4", "3/4"], "9/12"),
    },
  ],
  "same-thirds": (): Script => [
    {
      ...WORDS.sameThirds.sixths,
      figure: strips(["1/3", "1/3"], "0/6"),
      equation: "1/3 = [2]/6",
      help: strips(["1/3", "1/3"], "2/6"),
      after: strips(["1/3", "1/3"], ["2/6", "2/6"]),
    },
    {
      ...WORDS.sameThirds.ninths,
      figure: strips(["2/3", "2/3"], "0/9"),
      equation: "2/3 = [6]/9",
      help: strips(["2/3", "2/3"], "6/9"),
      after: strips(["2/3", "2/3"], ["6/9", "6/9"]),
    },
    {
      ...WORDS.sameThirds.inDisguise,
      figure: strips(["2/3", "2/3"]),
      sameAs: "2/3",
      options: ["numeral:3/4", "numeral:4/6", "numeral:2/6"],
      right: 1,
      after: strips(["2/3", "2/3"], ["4/6", "4/6"], ["3/4", "3/4"]),
    },
    {
      ...WORDS.sameThirds.alone,
      figure: reminder(WORDS.sameThirds.reminder),
      equation: "2/3 = [8]/12",
      help: strips(["2/3", "2/3"], "8/12"),
    },
  ],
  tenths: (): Script => [
    { ...WORDS.tenths.oneTenth, figure: strips(["1/10", "0.1"]) },
    {
      ...WORDS.tenths.writeIt,
      figure: strips(["1/10", "0.1"], "4/10"),
      equation: "0.[4]",
      after: strips(["1/10", "0.1"], ["4/10", "0.4"]),
    },
    {
      ...WORDS.tenths.fifthsAsTenths,
      figure: strips(["2/5", "2/5"], "0/10"),
      equation: "2/5 = [4]/10",
      help: strips(["2/5", "2/5"], "4/10"),
      after: strips(["2/5", "2/5"], ["4/10", "4/10"]),
    },
    {
      ...WORDS.tenths.findTwoFifths,
      figure: reminder(WORDS.tenths.reminder),
      sameAs: "2/5",
      options: ["decimal:25/100", "decimal:2/10", "decimal:4/10"],
      right: 2,
      help: strips(["2/5", "2/5"], "4/10"),
      after: strips(["2/5", "2/5"], ["4/10", "0.4"]),
    },
    {
      ...WORDS.tenths.findOneTenth,
      figure: reminder(WORDS.tenths.secondReminder),
      sameAs: "1/10",
      options: ["decimal:1/100", "decimal:10/100", "decimal:10/10"],
      right: 1,
      help: strips(["1/10", "0.1"]),
    },
  ],
  hundredths: (): Script => [
    { ...WORDS.hundredths.oneHundredth, figure: hundred("decimal:1/100") },
    { ...WORDS.hundredths.aQuarter, figure: hundred("numeral:1/4"), equation: "1/4 = [25]/100" },
    {
      ...WORDS.hundredths.asADecimal,
      figure: hundred("numeral:1/4"),
      sameAs: "1/4",
      options: ["decimal:4/10", "decimal:25/100", "decimal:14/100"],
      right: 1,
    },
    {
      ...WORDS.hundredths.threeQuarters,
      figure: reminder("1/4 = 0.25"),
      equation: "3/4 = 0.[75]",
      help: hundred("numeral:3/4"),
    },
    {
      ...WORDS.hundredths.zeroAtTheEnd,
      figure: hundred("decimal:75/100"),
      sameAs: "0.75",
      options: ["decimal:750/1000", "decimal:75/1000", "numeral:7/10"],
      right: 0,
    },
  ],
};
