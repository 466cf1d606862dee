/** What a teacher says, asks and listens for, for each idea that a topic can rest on. */
import type { Topic } from "@/lib/learning/evidence";
import type { MistakeName } from "@/lib/learning/mistakes/habits";
import { wordsOf } from "@/lib/platform/language/words";

const WORDS = wordsOf("teachingScripts");

export interface Script {
  /** What helps to have on the table. */
  readonly kit: string;
  readonly say: string;
  /** At each picture. */
  readonly ask: string;
  /** What a child who has understood might say. */
  readonly listen: string;
  readonly ifStuck: string;
}

const OF_OPERATION = { "+": "adding", "-": "taking", "*": "tables", "/": "dividing" } as const;

export function scriptFor(topic: Topic): Script {
  const { scripts } = WORDS;
  if (topic.skill === "within-10") return scripts.bonds;
  if (topic.skill === "within-100") return scripts.columns;
  switch (topic.kind) {
    case "facts":
      return scripts[OF_OPERATION[topic.facts[0]?.operator ?? "*"]];
    case "operation":
      if (!topic.reversed) return scripts[OF_OPERATION[topic.operator]];
      return topic.operator === "/" ? scripts.sharingInOrder : scripts.takingInOrder;
    case "totals":
      return scripts.adding;
    case "brackets":
      return scripts.order;
    case "fractions":
      return scripts[topic.pack];
    default:
      return scripts[topic.kind];
  }
}

/** A question that makes a child who has the mistake see for themselves that the first answer cannot be right. */
export function challengeTo(mistake: MistakeName): string {
  return WORDS.challenges[mistake];
}
