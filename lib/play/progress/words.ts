/** How a stored game is named and summed up, on a player's own page and in their teacher's list. */
import { familyOf, rulesOf } from "@/lib/games/list";
import { wordsOf } from "@/lib/platform/language/words";
import { gameOf, modeWords } from "@/lib/play/list";
import type { SeatResult } from "@/lib/play/records/derive";

const WORDS = wordsOf("playedGame");

export interface PlayedGame extends SeatResult {
  readonly game: string;
  /** As `isDailyTry` has it. */
  readonly daily: boolean;
}

export function gameName({ game, daily }: PlayedGame): string {
  return daily ? WORDS.daily({ game: gameOf(familyOf(game)).name }) : modeWords(game).name;
}

/** `scored` words an ordinary score. */
export function resultWords({ game, daily, score, won }: PlayedGame, scored: (score: number) => string): string {
  if (score === null) return won === null ? WORDS.notFinished : WORDS.byComputer;
  const family = familyOf(game);
  const outOf = rulesOf(family).daily?.outOf;
  return (daily && outOf && gameOf(family).daily?.reached(score, outOf)) || scored(score);
}
