// From an answer to all of a class's screens, with ten classes playing at once and with one. Build first.
// Argument: the seconds to measure each for (60).
import { startSchool } from "./live/lesson";
import { argument } from "./live/pace";
import { percentile } from "./parts/statistics";

const SECONDS = argument(0, 60);
const CLASSES = 10;

const school = await startSchool(CLASSES);

async function measure(playing: number): Promise<number> {
  const times = await school.play(playing, SECONDS);
  const shown = [50, 95, 99].map((rank) => `p${rank} ${percentile(times, rank / 100).toFixed(1)} ms`);
  console.log(`${playing} playing: ${shown.join(", ")}; ${times.length} answers`);
  return percentile(times, 0.95);
}

try {
  // Not counted, while Node compiles the server's code.
  await school.play(CLASSES, SECONDS / 4);
  const [ten, one] = [await measure(CLASSES), await measure(1)];
  console.log(`p95 is ${(ten / one).toFixed(2)} times as long with ${CLASSES} classes`);
} finally {
  await school.stop();
}
