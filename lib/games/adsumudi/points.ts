import { sum } from "@/lib/math/lists";
import type { Attempt, Seat } from "../game";
import type { Derived } from "../record";
import { remembering } from "../remembering";
import type { ListedAnswerTask } from "../tasks";
import type { AdsumudiTask } from "./attempts";
import type { Card } from "./card";
import { checkText } from "./check";
import { cardKey } from "./draw";

/** A card earns a point for each number in its longest unaided answer, however many ways it was answered. */
export function numbersUsed({ attempts }: Pick<Derived, "attempts">, seat: Seat): number {
  const longest = new Map<string, number>();
  // Adsumudi's rules make no other tasks.
  for (const attempt of attempts as Attempt<AdsumudiTask | ListedAnswerTask>[]) {
    const { task, entered, right, helped } = attempt;
    if (attempt.seat !== seat || !right || helped || task.kind === "step" || entered === null) continue;
    const { key, size } = readAnswer(attempt, task.card, entered);
    longest.set(key, Math.max(size, longest.get(key) ?? 0));
  }
  return sum([...longest.values()]);
}

const readAnswer = remembering((_: Attempt, card: Card, entered: string): { key: string; size: number } => {
  const verdict = checkText(card, "easy", entered);
  return { key: cardKey(card), size: verdict.ok ? verdict.size : 0 };
});
