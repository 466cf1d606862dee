import type { Reveal } from "@/lib/games/adsumudi/minute/view";
import { listed } from "@/lib/platform/language/lists";
import { wordsOf } from "@/lib/platform/language/words";
import type { Occupant } from "@/lib/play/boards/table/board";
import { isYou } from "@/lib/play/boards/table/names";

const WORDS = wordsOf("minuteScores");

const MOST_NAMES = 4;

export function takerWords({ takers, topPoints: points }: Reveal, occupants: readonly Occupant[]): string {
  const names = takers.map((seat) => occupants[seat]?.name ?? "");
  const [first] = names;
  if (first === undefined) return WORDS.monsterKeeps;
  if (names.length === 1) return isYou(first) ? WORDS.youTake({ points }) : WORDS.takes({ name: first, points });
  if (names.length > MOST_NAMES) return WORDS.manyTake({ count: names.length, points });
  return WORDS.eachTakes({ names: listed(names), points });
}
