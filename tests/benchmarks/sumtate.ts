/** The mean score of three ways to play Classic, on the same boards and targets. Takes the number of games. */
import { pick, type Random, seeded } from "@/lib/games/random";
import { bestTake } from "@/lib/games/sumtate/coach/hint";
import { expectedScores } from "@/lib/games/sumtate/coach/table";
import { deal } from "@/lib/games/sumtate/deal";
import type { Deal } from "@/lib/games/sumtate/pieces";
import { type Counts, countsOf, SQUARES, shortestTakes, takesOf, without } from "@/lib/games/sumtate/tiles";
import { sum } from "@/lib/math/lists";
import { mean, processorTime } from "./parts/statistics";

type Way = (counts: Counts, target: number, random: Random) => number[];

const WAYS: Record<string, Way> = {
  best: (counts, target) => bestTake(counts, target) ?? [],
  "fewest tiles": (counts, target, random) => pick(random, shortestTakes(counts, target)),
  random: (counts, target, random) => pick(random, takesOf(counts, target)),
};

function score({ tiles, draws }: Deal, way: Way, random: Random): number {
  let counts = countsOf(tiles);
  for (const target of draws) {
    if (takesOf(counts, target).length === 0) break;
    counts = without(counts, way(counts, target, random));
  }
  return SQUARES - sum(counts);
}

const random = seeded(1);
const games = Array.from({ length: Number(process.argv[2] ?? 1000) }, () => {
  const [dealt] = deal({ mode: "classic" }, [{ computer: 3 }], random).deals;
  const counts = countsOf(dealt.tiles);
  const began = processorTime();
  const expected = expectedScores(counts)(counts);
  const time = processorTime() - began;
  return { expected, time, scores: Object.values(WAYS).map((way) => score(dealt, way, random)) };
});

for (const [place, name] of Object.keys(WAYS).entries()) {
  const scores = games.map((game) => game.scores[place]);
  const average = mean(scores);
  const error = Math.sqrt(mean(scores.map((each) => (each - average) ** 2)) / scores.length);
  const cleared = 100 * mean(scores.map((each) => Number(each === SQUARES)));
  console.log(`${name}: ${average.toFixed(2)} ± ${error.toFixed(2)}, clearing ${cleared.toFixed(1)}% of boards`);
}
console.log(`The coach expected ${mean(games.map(({ expected }) => expected)).toFixed(2)} of best play.`);
console.log(`A board's table took ${mean(games.map(({ time }) => time)).toFixed(0)} ms of processor time.`);
