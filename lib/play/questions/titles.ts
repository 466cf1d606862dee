/** The words by which other pages name Questions and its subjects. */
import type { Subject } from "@/lib/games/questions/rules";
import type { KindOfSum } from "@/lib/learning/skills/facts";
import { SKILL_IDS } from "@/lib/learning/skills/skills";
import { SKILL_NAMES } from "@/lib/play/learning-words/skills";

export const ABOUT = {
  name: "Questions",
  aim: "Answer ten sums, with no clock.",
  facts: "Number facts · 1 player",
  link: "Warm up",
  pointRule: "A point for each sum that you get right first time, with no help.",
  result: (score: number): string => (score === 0 ? "You finished" : `${score} right first time`),
  check: { name: "Show what you know", result: (): string => "You finished" },
};

const KINDS: Readonly<Record<string, string>> = {
  teens: "sums in the teens",
  "adding-columns": "adding tens and ones",
  carrying: "adding with a carry",
  "taking-columns": "taking away tens and ones",
  exchanging: "taking away across a ten",
} satisfies Record<KindOfSum, string>;

const MOST_NAMED = 4;

/** Without its answer: "7 × 8". */
export function factAsAsked(fact: string): string {
  return Object.hasOwn(KINDS, fact) ? `${KINDS[fact]}` : fact.replace("*", " × ").replace("+", " + ");
}

export function subjectWords({ facts, skill }: Subject): string {
  if (facts) return facts.length > MOST_NAMED ? `${facts.length} facts` : facts.map(factAsAsked).join(", ");
  const known = SKILL_IDS.find((id) => id === skill);
  return known ? SKILL_NAMES[known] : "a warm-up";
}
