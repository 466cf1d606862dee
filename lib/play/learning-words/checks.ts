/** Topics and a check's questions, in words. */
import { answerOf, type CheckItem, NO_MATCH } from "@/lib/games/check-item";
import { skillOfTopic } from "@/lib/learning/checks/topic";
import { printSum, type Topic } from "@/lib/learning/evidence";
import type { Operator } from "@/lib/math/fraction";
import { cardName } from "./mistakes";
import { SKILL_NAMES } from "./skills";

const OPERATIONS: Readonly<Record<Operator, string>> = {
  "+": "Adding",
  "-": "Taking away",
  "*": "Multiplying",
  "/": "Dividing",
};

const KINDS = {
  brackets: "Using brackets",
  order: "The order of operations",
  carrying: "Adding with a carry",
  exchanging: "Taking away across a ten",
  totals: "Adding up to 20",
};

const FACTS_NAMED = 2;

function and(words: readonly string[]): string {
  return new Intl.ListFormat("en-GB").format(words);
}

/** "The 7 and 8 tables" */
export function titleOfTopic(topic: Topic): string {
  const skill = skillOfTopic(topic);
  if (skill) return SKILL_NAMES[skill];
  switch (topic.kind) {
    case "facts":
      return and([...topic.facts.slice(0, FACTS_NAMED).map(printSum), "nearby facts"]);
    case "tables": {
      const tables = [...new Set(topic.tables)].sort((one, other) => one - other).map(String);
      return tables.length === 1 ? `The ${tables[0]} times table` : `The ${and(tables)} tables`;
    }
    case "operation":
      return topic.reversed ? `${OPERATIONS[topic.operator]} the right way round` : OPERATIONS[topic.operator];
    case "fractions":
      return topic.kinds?.length ? `${SKILL_NAMES[topic.pack]} (${and(topic.kinds)})` : SKILL_NAMES[topic.pack];
    default:
      return KINDS[topic.kind];
  }
}

/** "7 × 8", "2 + 3 × 4" or "1/3 of a ring" */
export function itemWords(item: CheckItem): string {
  if (item.kind === "match") return cardName(item.card);
  return item.kind === "sum" ? printSum(item) : item.text;
}

/** "48", "1/5 of a ring" or "none of these". Left out, it is the right answer. */
export function answerWords(item: CheckItem, given = answerOf(item) ?? ""): string {
  if (item.kind !== "match") return given.replace("-", "−");
  const chosen = item.choices.find((card) => card === given);
  return chosen ? cardName(chosen) : "none of these";
}

/** "7 × 8 given as 48". Null is "I don't know". */
export function givenWords(item: CheckItem, given: string | null): string {
  if (given === null) return `${itemWords(item)} not known`;
  if (item.kind !== "match") return `${itemWords(item)} given as ${answerWords(item, given)}`;
  if (given === NO_MATCH) return `${itemWords(item)} taken to have no match`;
  return `${itemWords(item)} matched with ${answerWords(item, given)}`;
}
