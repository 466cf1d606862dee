import type { MinuteView, Reveal } from "@/lib/games/adsumudi/minute/view";
import { listed } from "@/lib/platform/language/lists";
import type { Occupant } from "@/lib/play/boards/table/board";
import { does } from "@/lib/play/boards/table/names";
import { amount } from "@/lib/ui/amount";

const MOST_NAMES = 4;

export function timeWords({ seconds }: MinuteView): string {
  if (seconds === null) return "as long as you like";
  return seconds % 60 === 0 ? amount(seconds / 60, "minute") : amount(seconds, "second");
}

export function takerWords({ takers, topPoints }: Reveal, occupants: readonly Occupant[]): string {
  const names = takers.map((seat) => occupants[seat]?.name ?? "");
  const [first] = names;
  const points = amount(topPoints, "point");
  if (first === undefined) return "The monster keeps this card.";
  if (names.length === 1) return `${does(first, "take")} the card with ${points}!`;
  return `${names.length > MOST_NAMES ? `${names.length} players` : listed(names)} each take a card with ${points}!`;
}

export const SKIP_TURN = {
  title: "Skip this turn?",
  loss: "They cannot enter any more answers for this card.",
  yes: "Skip it",
} as const;
