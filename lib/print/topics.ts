/** The things that a report for parents can speak of, and the words for each. */
import type { Pack } from "@/lib/games/match-and-mix/packs";
import type { Operator } from "@/lib/math/fraction";

export type Topic = Operator | "sum" | Pack;

interface TopicWords {
  /** Stands alone, as a line in a list. */
  readonly name: string;
  readonly atHome: string;
}

export const TOPICS: Readonly<Record<Topic, TopicWords>> = {
  "+": {
    name: "Adding",
    atHome: "Pick two prices in a shop and add them together. Ask: how much more would make the next ten?",
  },
  "-": {
    name: "Taking away",
    atHome: "Play shops with coins. Take turns to work out the change, by counting up from the price.",
  },
  "*": {
    name: "Multiplying",
    atHome: "Choose one times-table fact for the day. Lay it out in rows of pasta, then ask it again at each meal.",
  },
  "/": {
    name: "Dividing",
    atHome: "Share a handful of raisins between some plates. Guess first how many each will get, then check.",
  },
  sum: {
    name: "Finding numbers that add up to a total",
    atHome:
      "Say a number up to 19. Take turns to name two or three numbers that add up to it, never the same way twice.",
  },
  parts: {
    name: "Recognising halves, thirds and other parts of shapes",
    atHome: "Cut a round thing and a square thing into the same number of equal parts. Ask what the pieces are called.",
  },
  equivalents: {
    name: "Spotting fractions that are worth the same",
    atHome:
      "Fold a sheet of paper in half and colour one half. Fold it again and again. What is the coloured part called now?",
  },
  decimals: {
    name: "Matching decimals with fractions",
    atHome: "Look for decimals on bottles and packets. Ask what fraction of a litre 0.5 is, and then 0.25 and 0.75.",
  },
};
