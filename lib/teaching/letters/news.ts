/** What a child has learnt, as the sentences of their letter. */

import { listed } from "@/lib/platform/language/lists";
import { wordsOf } from "@/lib/platform/language/words";
import { STOP_TITLES } from "@/lib/play/learning-words/path";
import { SKILL_NAMES } from "@/lib/play/learning-words/skills";
import { factWords } from "@/lib/play/today/words";
import type { Letter } from "./letters";

const WORDS = wordsOf("letterHome");

/** Limits that keep a letter to one page. A count always takes in those that are not named. */
const MOST = { facts: 5, skills: 2, stops: 3 };

/** The later things of each kind are the harder ones, and so the better news. Empty if nothing grew. */
export function newsIn({ learnt: { facts, skills, stops }, mended }: Pick<Letter, "learnt" | "mended">): string[] {
  const named = {
    facts: listed(facts.slice(-MOST.facts).map((fact) => factWords(fact).replaceAll(" ", "\u00a0"))),
    skills: listed(
      skills.slice(-MOST.skills).map((id) => SKILL_NAMES[id]),
      "semicolon",
    ),
    stops: listed(stops.slice(-MOST.stops).map((id) => WORDS.quoted({ title: STOP_TITLES[id] }))),
  };
  return [
    facts.length > 0 &&
      (facts.length > MOST.facts ? WORDS.manyFacts : WORDS.facts)({ count: facts.length, facts: named.facts }),
    skills.length > 0 &&
      (skills.length > MOST.skills
        ? WORDS.manySkills({ count: skills.length, skills: named.skills })
        : WORDS.skills({ skills: named.skills })),
    stops.length > 0 &&
      (stops.length > MOST.stops ? WORDS.manyStops : WORDS.stops)({ count: stops.length, titles: named.stops }),
    mended.map((name) => WORDS.mended[name]).join(" "),
  ].flatMap((line) => line || []);
}

/** Play on fewer days than this, such as one check, is not yet practice. */
const PRACTISING_DAYS = 3;

/** What is said in place of news, of a child who played on this many days. */
export function whyNoNews(days: number): string {
  if (days === 0) return WORDS.nothingSeen;
  return days < PRACTISING_DAYS ? WORDS.tooLittle : WORDS.nothingYet;
}
