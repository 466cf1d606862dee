import { median } from "./statistics";

/** Times on one machine vary by half, so a figure is the median of this many runs. */
export const RUNS = 5;

/** What `run` gives each time, one run after another. */
export async function fiveRuns<Result>(
  run: (place: number) => Promise<Result> | Result,
  count = RUNS,
): Promise<Result[]> {
  const results: Result[] = [];
  for (let place = 0; place < count; place++) results.push(await run(place));
  return results;
}

/** "1.42 (1.31 to 1.60)": the median, and the range. */
export function spreadOf(values: readonly number[], digits = 2): string {
  const [middle, least, most] = [median(values), Math.min(...values), Math.max(...values)];
  return `${middle.toFixed(digits)} (${least.toFixed(digits)} to ${most.toFixed(digits)})`;
}

/** Prints the ratio within each run's pair, and then the two sides themselves. */
export function printRatio(name: string, pairs: readonly (readonly [number, number])[], unit = "ms"): void {
  const [ours, beside] = [0, 1].map((side) => median(pairs.map((pair) => pair[side])).toFixed(1));
  console.log(`${name}: ${spreadOf(pairs.map(([a, b]) => a / b))}; medians of ${ours} and ${beside} ${unit}`);
}
