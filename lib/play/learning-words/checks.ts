/** Topics and a check's questions, in words. */
import { answerOf, type CheckItem, NO_MATCH } from "@/lib/games/check-item";
import { skillOfTopic } from "@/lib/learning/checks/topic";
import { printSum, type Topic } from "@/lib/learning/evidence";
import { listed } from "@/lib/platform/language/lists";
import { maths } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import { cardName } from "./mistakes";
import { SKILL_NAMES } from "./skills";

const TITLES = wordsOf("topicTitles");
const ANSWERS = wordsOf("givenAnswers");
const FACTS_NAMED = 2;

/** "The 7 and 8 tables" */
export function titleOfTopic(topic: Topic): string {
  const skill = skillOfTopic(topic);
  if (skill) return SKILL_NAMES[skill];
  switch (topic.kind) {
    case "facts":
      return TITLES.facts({ facts: listed(topic.facts.slice(0, FACTS_NAMED).map(printSum), "comma") });
    case "tables": {
      const tables = [...new Set(topic.tables)].sort((one, other) => one - other);
      return TITLES.tables({ count: tables.length, tables: listed(tables) });
    }
    case "operation":
      return (topic.reversed ? TITLES.rightWayRound : TITLES.operations)[topic.operator];
    case "fractions":
      return topic.kinds?.length
        ? TITLES.someFractions({ skill: SKILL_NAMES[topic.pack], fractions: listed(topic.kinds) })
        : SKILL_NAMES[topic.pack];
    default:
      return TITLES.kinds[topic.kind];
  }
}

/** "7 × 8", "2 + 3 × 4" or "1/3 of a ring" */
export function itemWords(item: CheckItem): string {
  if (item.kind === "match") return cardName(item.card);
  return maths(item.kind === "sum" ? printSum(item) : item.text);
}

/** "48", "1/5 of a ring" or "none of these". Left out, it is the right answer. */
export function answerWords(item: CheckItem, given = answerOf(item) ?? ""): string {
  if (item.kind !== "match") return maths(given.replace("-", "−"));
  const chosen = item.choices.find((card) => card === given);
  return chosen ? cardName(chosen) : ANSWERS.noneOfThese;
}

/** "7 × 8 given as 48". Null is "I don't know". */
export function givenWords(item: CheckItem, given: string | null): string {
  const asked = itemWords(item);
  if (given === null) return ANSWERS.notKnown({ asked });
  if (item.kind !== "match") return ANSWERS.given({ asked, given: answerWords(item, given) });
  if (given === NO_MATCH) return ANSWERS.noMatch({ held: asked });
  return ANSWERS.matched({ held: asked, other: answerWords(item, given) });
}
