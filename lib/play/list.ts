/** The list of games, by their boards. A game's own page imports only its own. */
import type { Family } from "@/lib/games/list";
import type { Practice } from "@/lib/games/practice";
import { wordsOf } from "@/lib/platform/language/words";
import { adsumudiDescriptor } from "./adsumudi/descriptor";
import type { BoardDescriptor, ModeWords } from "./descriptor";
import { SHARED_PAGES } from "./device/service-worker/stored-pages";
import { matchAndMixDescriptor } from "./match-and-mix/descriptor";
import { questionsDescriptor } from "./questions/descriptor";
import { sumtateDescriptor } from "./sumtate/descriptor";

const WORDS = wordsOf("gameList");

const DESCRIPTORS: { readonly [Game in Family]: BoardDescriptor<Game> } = {
  adsumudi: adsumudiDescriptor,
  sumtate: sumtateDescriptor,
  "match-and-mix": matchAndMixDescriptor,
  questions: questionsDescriptor,
};

/** In the order that they are shown. */
export const GAMES: readonly BoardDescriptor[] = Object.values(DESCRIPTORS);

export const MAIN_GAMES: readonly BoardDescriptor[] = GAMES.filter(({ minor }) => !minor);

export const STORED_PAGES: readonly string[] = [...SHARED_PAGES, ...GAMES.flatMap(({ pages }) => pages)];

export function gameOf(family: Family): BoardDescriptor {
  return DESCRIPTORS[family];
}

export function getGameOfMode(mode: string): BoardDescriptor | undefined {
  return GAMES.find(({ modes }) => Object.hasOwn(modes, mode));
}

export function modeWords(mode: string): ModeWords {
  return getGameOfMode(mode)?.modes[mode] ?? { name: WORDS.unknownMode };
}

/** The words for a practice, which teacher and pupil both read. */
export function titleOf(practice: Practice): string {
  const game = gameOf(practice.game);
  const topic = game.practice.topic(practice);
  return topic ? `${game.name}: ${topic}` : game.name;
}
