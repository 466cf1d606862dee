import type { Card } from "@/lib/games/adsumudi/card";
import { cardKey } from "@/lib/games/adsumudi/draw";
import type { Level } from "@/lib/games/level";
import { type Evidence, ofKind } from "@/lib/learning/evidence";

/** An Adsumudi card that a pupil worked on, however many answers they gave to it. */
export interface TriedCard {
  readonly card: Card;
  /** Null in Minute to Win It, which has no levels. */
  readonly level: Level | null;
  readonly outcome: "unaided" | "helped" | "skipped" | "unsolved";
  /** Whether they found a way through it with no hint. It is still `helped` if they were given one of its sums. */
  readonly foundWay: boolean;
  /** The attempt that settled it, or else the last. */
  readonly last: Evidence;
}

/** From one pupil's evidence, oldest first. */
export function cardsTried(evidence: readonly Evidence[]): TriedCard[] {
  const cards = new Map<string, TriedCard>();
  for (const last of ofKind(evidence, "card", "listed-answer")) {
    const { card } = last.task;
    const level = last.task.kind === "card" ? last.task.level : null;
    const key = `${last.recordId} ${cardKey(card)} ${level}`;
    const foundWay = last.right && (!last.helped || last.notes.way !== undefined);
    if (!cards.get(key)?.last.right) cards.set(key, { card, level, outcome: outcomeOf(last), foundWay, last });
  }
  return [...cards.values()];
}

function outcomeOf({ right, helped, entered, task }: Evidence): TriedCard["outcome"] {
  if (right) return helped ? "helped" : "unaided";
  return entered === null && task.kind === "card" ? "skipped" : "unsolved";
}
