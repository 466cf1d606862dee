// Simulated pupils, each playing forty cards or turns, and the mistakes that are then flagged for them.

import { dealCard } from "@/lib/games/adsumudi/solo/deal";
import { skillAfter } from "@/lib/games/adsumudi/solo/skill";
import type { Level } from "@/lib/games/level";
import { pick, type Random, seeded } from "@/lib/games/random";
import { habitsIn, type MistakeName } from "@/lib/learning/mistakes/habits";
import { logMistakes } from "@/lib/learning/mistakes/log";
import { readAttempt } from "@/lib/learning/notes";
import { derive } from "@/lib/play/records/derive";
import { playCard, withWays } from "@/lib/teaching/adsumudi/simulation/play-card";
import { playRound } from "@/lib/teaching/match-and-mix/simulation";
import type { SimulatedRecord } from "@/lib/teaching/simulation/game";
import type { SimulatedPupil } from "@/lib/teaching/simulation/pupil";
import { playBoard } from "@/lib/teaching/sumtate/simulation";

export const TURNS = 40;

function cards(pupil: SimulatedPupil, random: Random): SimulatedRecord[] {
  const level = pick<Level>(random, ["medium", "hard"]);
  const [recent, results] = [[], []];
  return Array.from({ length: TURNS }, () => {
    const skill = skillAfter(results, "standard", level);
    const dealt = dealCard({ deck: "standard", level, stars: [], skill, recent }, random);
    const { played, result } = playCard(pupil, withWays(dealt, level), random);
    recent.push(dealt);
    results.push(result);
    return played;
  });
}

function games(play: (turns: number) => { played: SimulatedRecord; turns: number }, left = TURNS): SimulatedRecord[] {
  if (left === 0) return [];
  const { played, turns } = play(left);
  return [played, ...games(play, left - turns)];
}

const WAYS = {
  tapping: (pupil, random) => cards({ ...pupil, types: 0 }, random),
  typing: (pupil, random) => cards({ ...pupil, types: 1 }, random),
  Sumtate: (pupil, random) => games((turns) => playBoard(pupil, "classic", random, { turns })),
  parts: (pupil, random) => games((turns) => playRound(pupil, "parts", random, { turns })),
  equivalents: (pupil, random) => games((turns) => playRound(pupil, "equivalents", random, { turns })),
} satisfies Record<string, (pupil: SimulatedPupil, random: Random) => SimulatedRecord[]>;

export type Way = keyof typeof WAYS;

/** Each mistake, with the ways of playing that can show it. */
export const PLANTINGS: readonly (readonly [MistakeName, Way])[] = [
  ["left-to-right", "typing"],
  ["reversed", "tapping"],
  ["reversed", "typing"],
  ["smaller-from-larger", "tapping"],
  ["dropped-carry", "tapping"],
  ["counting-on", "tapping"],
  ["counting-on", "Sumtate"],
  ["neighbouring-fact", "tapping"],
  ["by-shape", "parts"],
  ["missed-equivalent", "equivalents"],
];

/** What is flagged for a new pupil, who plays forty cards or turns in each of the ways. */
export function trial(seed: number, ways: readonly Way[], mistake?: MistakeName): MistakeName[] {
  const random = seeded(seed);
  const within = (least: number, most: number): number => least + (most - least) * random();
  const planted = mistake && { mistake, share: within(0.4, 0.9) };
  const pupil = { ability: within(-0.5, 1.5), slips: within(0.02, 0.2), types: 0, planted };
  const entries = ways
    .flatMap((way) => WAYS[way](pupil, random))
    .flatMap((played, index) =>
      derive({ ...played, id: `${index}`, startedAt: 0 }).attempts.map((attempt) => ({
        ...attempt,
        ...readAttempt(attempt),
        recordId: `${index}`,
        at: new Date(attempt.at),
      })),
    );
  return habitsIn(logMistakes(entries)).map(({ name }) => name);
}
