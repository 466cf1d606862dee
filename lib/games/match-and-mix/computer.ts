import type { Strength } from "../game";
import { between, pick, type Random } from "../random";
import type { Intention } from "../table/rules";
import { awardsAt, type Place, placesFor, pointsFor } from "./arrangement";
import type { Move, View } from "./state";

/** Milliseconds for the people at the table to see why it is being cleared, before the computer clears it. */
const PAUSES = { sweep: 4_000, deal: 6_000 } as const;

/** How much each strength wants a point: the first passes them up, the second does not care, the third is greedy. */
const APPETITE: Readonly<Record<Strength, number>> = { 1: -1, 2: 0, 3: 1 };

export function computer(
  { phase, since, table, hand }: View,
  strength: Strength,
  random: Random,
): Intention<Move> | null {
  if (phase === "sweep" || phase === "deal") return { move: { type: phase }, at: since + PAUSES[phase] };
  if (!hand) return null;

  // A fuller table takes longer to look over.
  const at = since + between(random, 1_400, 2_400) + 60 * table.length;
  const places = placesFor(table, hand.card);
  if (places.length === 0) return { move: { type: "under" }, at };
  const appeal = (place: Place): number => APPETITE[strength] * pointsFor(awardsAt(table, place));
  const most = Math.max(...places.map(appeal));
  const favourites = places.filter((place) => appeal(place) === most);
  return { move: { type: "lay", ...pick(random, favourites) }, at };
}
