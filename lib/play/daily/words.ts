import type { DailyScore } from "@/lib/games/descriptor";
import { DAILY_PARTS, type Family } from "@/lib/games/list";
import { wordsOf } from "@/lib/platform/language/words";
import { gameOf } from "@/lib/play/list";
import { BRAND } from "@/lib/ui/brand";
import { requirePart } from "./deal";
import type { Today } from "./tries";

const WORDS = wordsOf("dailyChallenge");

/** "3 of 4 levels, 1 with help" */
export function reachedWords(part: Family, { unaided, helped }: DailyScore): string {
  const reached = gameOf(part).daily?.reached(unaided + helped, requirePart(part).outOf) ?? "";
  return helped > 0 ? WORDS.withHelp({ reached, helped }) : reached;
}

/** Counts alone: no number of the card or the board, and no name. Null until there is something to tell. */
export function shareText({ date, tries }: Pick<Today, "date" | "tries">, link: string): string | null {
  const lines = DAILY_PARTS.flatMap((part) => {
    const reached = tries[part];
    if (!reached || (!reached.finished && reached.unaided + reached.helped === 0)) return [];
    const line = reached.finished ? WORDS.shared.finished : WORDS.shared.soFar;
    return line({ game: gameOf(part).name, reached: reachedWords(part, reached) });
  });
  return lines.length > 0 ? [WORDS.shared.heading({ brand: BRAND.name, date }), ...lines, link].join("\n") : null;
}
