// From an answer to all of a class's screens, with ten classes playing at once and with one. Build first.
// Arguments: the seconds in one class's turn (20), of which ten classes have half; and the runs (5).
import { startSchool } from "./live/lesson";
import { argument } from "./live/pace";
import { fiveRuns, printRatio, RUNS } from "./parts/runs";
import { percentile } from "./parts/statistics";

const SECONDS = argument(0, 20);
const COUNT = argument(1, RUNS);
const CLASSES = 10;

const school = await startSchool(CLASSES);
try {
  const runs = await fiveRuns(
    async () => [await school.play(CLASSES, SECONDS / 2), await school.play(1, SECONDS)],
    COUNT,
  );
  console.log(`Answers in each run: ${runs.map(([ten, one]) => `${ten.length} and ${one.length}`).join(", ")}`);
  for (const rank of [50, 95]) {
    const pairs = runs.map(([ten, one]) => [percentile(ten, rank / 100), percentile(one, rank / 100)] as const);
    printRatio(`p${rank} with ${CLASSES} classes, beside one`, pairs);
  }
} finally {
  await school.stop();
}
