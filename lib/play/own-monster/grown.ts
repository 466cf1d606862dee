/** A player's monster as it stands: their choice, with what it has gained. */
import { loadFeats } from "@/lib/play/device/feats";
import { loadMonsterChoice } from "@/lib/play/device/own-monster";
import type { MonsterChoice } from "@/lib/ui/monster-looks/choice";
import { type Look, lookIn, SLOTS, type Slot } from "@/lib/ui/monster-looks/look";
import { type Gain, gainsIn } from "./ladder";
import { type MonsterName, NAMES } from "./names";

/** Chosen for a slot that is to stay empty. */
export const NOTHING = "none";

export interface Grown {
  readonly name: MonsterName;
  /** False while it is the default. */
  readonly chosen: boolean;
  readonly look: Look;
  readonly gains: readonly Gain[];
}

/** These would change who it seems to be, so they wait to be chosen. */
const WORN_ONLY_BY_CHOICE: readonly Slot[] = ["coat", "face"];

/** In a slot for which the player has chosen nothing that it has, it wears its latest gain. */
export function grownFrom(choice: MonsterChoice, feats: readonly string[]): Grown {
  const gains = gainsIn(feats);
  function wornIn(slot: Slot): Gain | undefined {
    if (choice[slot] === NOTHING) return undefined;
    const owned = gains.filter((gain) => gain.slot === slot);
    return (
      owned.find(({ part }) => part === choice[slot]) ?? (WORN_ONLY_BY_CHOICE.includes(slot) ? undefined : owned.at(-1))
    );
  }
  return {
    name: NAMES.find((name) => name === choice.name) ?? NAMES[0],
    chosen: choice.body !== undefined,
    look: lookIn({ body: choice.body, ...Object.fromEntries(SLOTS.map((slot) => [slot, wornIn(slot)?.part])) }),
    gains,
  };
}

/** Where storage is blocked, it is the default. */
export function loadGrown(playerId: string): Promise<Grown> {
  return Promise.all([loadMonsterChoice(playerId), loadFeats(playerId)]).then(
    ([choice, feats]) => grownFrom(choice, feats),
    () => grownFrom({}, []),
  );
}
