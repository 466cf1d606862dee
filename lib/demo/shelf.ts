/**
 * Dealing and solving a card costs far more than playing it. So the demo's pupils share shelves of cards, each filled
 * by the real dealer for one level and one band of skill. A place on a shelf always holds the same card.
 */
import { LEAST_SIZE, type Level } from "@/lib/games/adsumudi/card";
import { SCALES } from "@/lib/games/adsumudi/difficulty/stars";
import { dealCard } from "@/lib/games/adsumudi/solo/deal";
import { seeded } from "@/lib/games/random";
import { type Solvable, withWays } from "@/lib/simulation/adsumudi";

const CARDS_A_SHELF = 30;
/** In spreads. Skill runs over about four, so the shelves hold a few hundred cards at most. */
const BAND = 0.75;

const shelves = new Map<string, Solvable>();

export function fromShelf(level: Level, skill: number, turn: number): Solvable {
  const { mean, spread } = SCALES.standard[LEAST_SIZE[level]];
  const [band, place] = [Math.round((skill - mean) / spread / BAND), turn % CARDS_A_SHELF];
  const key = `${level} ${band} ${place}`;
  const kept = shelves.get(key);
  if (kept) return kept;
  const request = { deck: "standard", level, stars: [], skill: mean + band * BAND * spread, recent: [] } as const;
  const card = withWays(dealCard(request, seeded(10_000 * LEAST_SIZE[level] + 100 * band + place)), level);
  shelves.set(key, card);
  return card;
}
