import { layOut, type Merge } from "@/lib/games/adsumudi/tiles";
import { equal, whole } from "@/lib/math/fraction";
import { wordsOf } from "@/lib/platform/language/words";
import type { CardScript } from "@/lib/play/boards/first-turn/card-script";
import type { Lead } from "@/lib/play/boards/first-turn/guided-turn";

const WORDS = wordsOf("adsumudiGuidance");

/** The taps that play a script, and the merges that they make. */
export function leadsOf({ card, joins }: CardScript): { leads: Lead[]; merges: Merge[] } {
  const leads: Lead[] = [];
  const merges: Merge[] = [];
  for (const { sum, say } of joins) {
    const { tiles } = layOut(card, merges);
    const placeOf = (number: number, taken?: number): number =>
      tiles.findIndex((tile, place) => tile !== null && place !== taken && equal(tile.value, whole(number)));
    const left = placeOf(sum[0]);
    const [operator, right] = [sum[1], placeOf(sum[2], left)];
    const words = typeof say === "string" ? ([say, say, say] as const) : say;
    merges.push({ left, operator, right });
    leads.push(
      { button: `[data-place="${left}"]`, words: words[0] },
      { button: `[data-operator="${operator}"]`, words: words[1] },
      { button: `[data-place="${right}"]`, words: words[2] },
    );
  }
  return { leads: [...leads, { button: "[data-monster]", words: WORDS.made({ target: card.target }) }], merges };
}
