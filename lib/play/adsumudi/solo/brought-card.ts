import { LEAST_SIZE } from "@/lib/games/adsumudi/card";
import { difficulty, stars } from "@/lib/games/adsumudi/difficulty/model";
import { readCard } from "@/lib/games/adsumudi/read-card";
import type { SoloSetup } from "@/lib/games/adsumudi/solo/rules";
import { LEVELS } from "@/lib/games/level";
import { wordsOf } from "@/lib/platform/language/words";
import { LEVEL_NAMES } from "@/lib/play/boards/table/names";

const WORDS = wordsOf("adsumudiLink");

export interface Brought {
  readonly setup: SoloSetup | null;
  /** Why the player is not getting just what the address asked for. */
  readonly notice: string | null;
}

/** The card in an address such as `?numbers=10,2,13,6,4&target=15&level=hard`. */
export function broughtCard(query: URLSearchParams): Brought {
  if (!query.has("numbers") && !query.has("target")) return { setup: null, notice: null };
  const read = readCard(query.get("numbers") ?? "", query.get("target") ?? "");
  if (!read.ok) {
    return { setup: null, notice: WORDS.noCard };
  }

  const { card } = read;
  const asked = LEVELS.find((level) => level === query.get("level")) ?? "easy";
  const atSize = difficulty(card);
  const level = LEVELS.findLast(
    (level) => LEAST_SIZE[level] <= LEAST_SIZE[asked] && atSize[LEAST_SIZE[level]] !== null,
  );
  if (!level) return { setup: null, notice: WORDS.noAnswer({ target: card.target }) };
  return {
    setup: { card, level, deck: "chosen", stars: stars(card), difficulty: atSize[LEAST_SIZE[level]] },
    notice: level === asked ? null : WORDS.otherLevel({ asked: LEVEL_NAMES[asked], level: LEVEL_NAMES[level] }),
  };
}
