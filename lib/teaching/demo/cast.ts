/** The demo class's simulated pupils, and the story that each has to tell. */

import type { Level } from "@/lib/games/level";
import type { FractionPack } from "@/lib/games/tasks";
import type { SimulatedPupil } from "@/lib/teaching/simulation/pupil";

export const WEEKS = 6;
/** Every demo pupil has it, so that a printout or a spreadsheet shows that they are not real. */
// Not translated: it is stored as a name.
export const FAMILY_NAME = "Demo";

export interface Character extends Partial<SimulatedPupil> {
  readonly name: string;
  readonly level?: Level;
  /** The pack that they move on to in the last weeks. */
  readonly pack?: FractionPack;
  /** How many of the weeks they played, from the first. */
  readonly weeks?: number;
  /** How much their ability rises over the weeks, in the units of `ability`. */
  readonly gain?: number;
  /** The week, from 0, in which their planted mistake stops. */
  readonly curedIn?: number;
  /** They were in the focus group on the 6 and 9 tables, whose practice was before these weeks. */
  readonly earlier?: {
    /** In each of its weeks. Left out, four. */
    readonly daysPractised?: readonly number[];
    /** The share of their answers that still went wrong afterwards. Null for one who learnt nothing. */
    readonly slipsAfter: number | null;
  };
}

const share = 0.75;
const weakTables = [7, 8];
const confuses = ["1/5", "1/6"] as const;

// Not translated: these are names.
export const CAST: readonly Character[] = [
  { name: "Amara", level: "hard", ability: 0.5, pack: "equivalents" },
  { name: "Ben", weakTables },
  { name: "Chloe", types: 0.9, planted: { mistake: "left-to-right", share }, level: "hard" },
  { name: "Dev", planted: { mistake: "smaller-from-larger", share } },
  { name: "Elif", ability: -1.5, gain: 3, earlier: { slipsAfter: 0.15 } },
  { name: "Finn", weakTables, confuses },
  { name: "Grace", level: "hard", ability: 1, slips: 0.02, pack: "decimals" },
  { name: "Hassan", planted: { mistake: "counting-on", share }, level: "easy", ability: -1 },
  { name: "Isla", planted: { mistake: "by-shape", share }, earlier: { slipsAfter: 0.2, daysPractised: [4, 2, 3] } },
  { name: "Jonah", weeks: 4 },
  { name: "Kofi", weakTables, level: "hard" },
  { name: "Lucía", planted: { mistake: "smaller-from-larger", share }, confuses },
  { name: "Mei", level: "hard", types: 0.5, pack: "equivalents" },
  { name: "Noah", types: 0.9, planted: { mistake: "left-to-right", share } },
  {
    name: "Olu",
    weakTables,
    planted: { mistake: "neighbouring-fact", share },
    earlier: { slipsAfter: null, daysPractised: [1, 0, 1] },
  },
  { name: "Priya", planted: { mistake: "dropped-carry", share }, curedIn: 3, gain: 2, earlier: { slipsAfter: 0.1 } },
  { name: "Quinn", weeks: 0 },
  { name: "Rosa", confuses, level: "easy" },
  { name: "Sami", planted: { mistake: "reversed", share } },
  { name: "Tomás", weakTables },
  { name: "Uma", planted: { mistake: "missed-equivalent", share: 0.9 }, pack: "equivalents" },
  { name: "Viktor", planted: { mistake: "smaller-from-larger", share } },
  { name: "Wren", level: "easy", ability: -2.2, gain: 0.3, slips: 0.12 },
  { name: "Xin", weakTables, confuses },
  { name: "Yusuf", weeks: 5 },
  { name: "Zoë", weakTables, pack: "equivalents" },
  { name: "Arlo", planted: { mistake: "dropped-carry", share }, level: "hard" },
  { name: "Bea", confuses, gain: 2, earlier: { slipsAfter: 0.2, daysPractised: [3, 4, 4] } },
];

export function inWeek(character: Character, week: number): SimulatedPupil {
  const { ability = -0.5, gain = 1.2, slips = 0.06, types = 0.1, curedIn = WEEKS, planted } = character;
  const through = week / (WEEKS - 1);
  return {
    ...character,
    ability: ability + gain * through,
    slips: slips * (1.3 - 0.6 * through),
    types,
    planted: week < curedIn ? planted : undefined,
  };
}

/** A member of the focus group on the 6 and 9 tables, before its practice has had time to work, or afterwards. */
export function inEarlierGroup(character: Character, when: "before" | "after"): SimulatedPupil {
  const slips = when === "after" ? character.earlier?.slipsAfter : null;
  const pupil = inWeek(character, 0);
  if (slips) return { ...pupil, slips };
  // With weak tables as well, a mistake at its full rate would leave almost nothing right.
  return { ...pupil, slips: 0.25, weakTables: [6, 9], planted: pupil.planted && { ...pupil.planted, share: 0.2 } };
}
