/** What a worksheet's address asks for, and dealing its cards. */

import { z } from "zod";
import { STARS, type Stars } from "@/lib/games/adsumudi/card";
import type { PracticeCard } from "@/lib/games/adsumudi/practice/deal";
import { dealPractice } from "@/lib/games/adsumudi/practice/next-card";
import type { CardPractice } from "@/lib/games/adsumudi/practice/schema";
import { LEVELS, type Level } from "@/lib/games/level";
import { seeded } from "@/lib/games/random";
import { OPERATORS } from "@/lib/math/fraction";
import { listed } from "@/lib/platform/language/lists";
import { wordsOf } from "@/lib/platform/language/words";
import { address, textIn, wholeNumber } from "@/lib/platform/query";
import { queryFor } from "@/lib/play/adsumudi/look-up/query";
import { undealableWords } from "@/lib/play/undealable";
import type { WorksheetChoice } from "@/lib/teaching/worksheet";
import { answersTo } from "./answers";

const WORDS = wordsOf("cardSheets");

export const CARDS_A_SHEET = 6;
export const MOST_CARDS = 24;

export interface WorksheetRequest {
  readonly practice: CardPractice & { readonly level: Level };
  readonly count: number;
  /** Whether each card has a QR code that leads to its hints. */
  readonly hints: boolean;
}

const PAIRS_OF_STARS = [
  [1, 2],
  [2, 3],
  [1, 3],
] as const;

export function choiceOfStars(stars: readonly number[] = []): WorksheetChoice {
  const options: WorksheetChoice["options"] = [
    ["", WORDS.anyStars],
    ...STARS.map((count) => [`${count}`, WORDS.starCount({ count })] as const),
    ...PAIRS_OF_STARS.map(([fewer, more]) => [`${fewer},${more}`, WORDS.twoStarCounts({ fewer, more })] as const),
  ];
  return { label: WORDS.stars, name: "stars", value: stars.toSorted().join(), options };
}

/** Empty means any. */
export function starsIn(query: URLSearchParams): Stars[] {
  const asked = textIn(query, "stars").split(",");
  return STARS.filter((stars) => asked.includes(`${stars}`));
}

/**
 * `level` and `stars` overrule those of the practice, so that a teacher can adjust what a finding suggests. A sentence
 * says why it cannot be dealt.
 */
export function worksheetIn(given: CardPractice, query: URLSearchParams): WorksheetRequest | string {
  const level = z.enum(LEVELS).safeParse(query.get("level") ?? given.level ?? "easy").data;
  if (!level) return WORDS.badLevel({ levels: listed(LEVELS, "comma") });
  const asked = wholeNumber(query.get("cards") ?? `${CARDS_A_SHEET}`);
  if (!asked || asked > MOST_CARDS) return WORDS.badCount({ most: MOST_CARDS });

  const practice = { ...given, level, stars: query.has("stars") ? starsIn(query) : given.stars };
  const count = practice.focus?.kind === "cards" ? practice.focus.cards.length : asked;
  return undealableWords(practice) ?? { practice, count, hints: query.get("hints") !== "false" };
}

export interface Question extends PracticeCard {
  /** From 1. */
  readonly place: number;
  readonly answers: readonly string[];
}

/** The same seed gives the same cards, and a longer sheet starts with those of a shorter one. */
export function dealWorksheet({ practice, count }: WorksheetRequest, seed: number): Question[] {
  const random = seeded(seed);
  // With no stars, dealing would follow a newcomer's skill, and every card would be among the easiest.
  const wanted = practice.stars?.length ? practice : { ...practice, stars: [...STARS] };
  const questions: Question[] = [];
  for (let place = 1; place <= count; place++) {
    const card = dealPractice(wanted, practice.level, questions, random);
    questions.push({ ...card, place, answers: answersTo(card, card.level, practice.operators ?? OPERATORS) });
  }
  return questions;
}

export function hintsLink(url: URL, card: PracticeCard): string {
  return url.origin + address("/solve", queryFor(card), { level: card.level });
}
