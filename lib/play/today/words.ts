import { type Fact, placeOf } from "@/lib/learning/skills/facts";
import { maths } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";

const NAMES: Readonly<Record<string, string>> = wordsOf("factNames");

/** "7 × 8 = 56", or the name of a fact that is no one sum: "Swapping a ten". */
export function factWords(fact: Fact): string {
  const place = placeOf(fact);
  if (!place) return NAMES[fact] ?? fact;
  const [one, other] = place.pair;
  return maths(place.chart === "tables" ? `${one} × ${other} = ${one * other}` : `${one} + ${other} = ${one + other}`);
}
