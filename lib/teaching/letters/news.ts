/** What a child has learnt, as the sentences of their letter. */

import { listed } from "@/lib/platform/language/lists";
import { STOP_TITLES } from "@/lib/play/learning-words/path";
import { SKILL_NAMES } from "@/lib/play/learning-words/skills";
import { factWords } from "@/lib/play/today/words";
import type { Letter } from "./letters";
import { MENDED_AT_HOME, PARENT_WORDS as WORDS } from "./words";

/** Limits that keep a letter to one page. A count always takes in those that are not named. */
const MOST = { facts: 5, skills: 2, stops: 3 };

/** The later things of each kind are the harder ones, and so the better news. Empty if nothing grew. */
export function newsIn({ learnt: { facts, skills, stops }, mended }: Pick<Letter, "learnt" | "mended">): string[] {
  const named = {
    facts: listed(facts.slice(-MOST.facts).map((fact) => factWords(fact).replaceAll(" ", "\u00a0"))),
    skills: skills
      .slice(-MOST.skills)
      .map((id) => SKILL_NAMES[id])
      .join("; "),
    stops: listed(stops.slice(-MOST.stops).map((id) => WORDS.quoted(STOP_TITLES[id]))),
  };
  return [
    facts.length > 0 && (facts.length > MOST.facts ? WORDS.manyFacts : WORDS.facts)(facts.length, named.facts),
    skills.length > 0 &&
      (skills.length > MOST.skills ? WORDS.manySkills(skills.length, named.skills) : WORDS.skills(named.skills)),
    stops.length > 0 && (stops.length > MOST.stops ? WORDS.manyStops : WORDS.stops)(stops.length, named.stops),
    mended.map((name) => MENDED_AT_HOME[name]).join(" "),
  ].flatMap((line) => line || []);
}

/** Play on fewer days than this, such as one check, is not yet practice. */
const PRACTISING_DAYS = 3;

/** What is said in place of news, of a child who played on this many days. */
export function whyNoNews(days: number): string {
  if (days === 0) return WORDS.nothingSeen;
  return days < PRACTISING_DAYS ? WORDS.tooLittle : WORDS.nothingYet;
}
