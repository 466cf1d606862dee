import type { Tally } from "@/lib/learning/skills/tally";
import { figure } from "@/lib/platform/language/notation";
import { amount } from "@/lib/ui/amount";

export const WAY_WORDS = {
  title: "Ways and sums",
  lead: "In Adsumudi, a child can be good at one and need help with the other.",
  way: "Finding a way",
  found: (found: number, cards: number) =>
    `They found a way through ${figure(found)} of ${amount(cards, "card")} with no hint.`,
  sums: "Getting the sums right",
  right: ({ right, tries }: Tally) =>
    tries > 0
      ? `They got ${figure(right)} of ${amount(tries, "sum")} right at the first try.`
      : "No sum was their own first try with its answer out of sight.",
  apart: ({ onScreen, helped }: Tally) =>
    `Counted apart are ${figure(onScreen)} with the answer on the screen, and ${figure(helped)} with help.`,
} as const;
