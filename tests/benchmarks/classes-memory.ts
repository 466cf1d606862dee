// The server's resident memory while ten classes play on the embedded database. Build first. It needs `ps`.
// Argument: the minutes to play for (10).
import { execFileSync } from "node:child_process";
import { startSchool } from "./live/lesson";
import { argument } from "./live/pace";
import { mean } from "./parts/statistics";

const MINUTES = argument(0, 10);
const EACH_MINUTE = 12;

const school = await startSchool(10);
const samples = [];
const timer = setInterval(() => {
  samples.push(Number(execFileSync("ps", ["-o", "rss=", "-p", String(school.pid)], { encoding: "utf8" })) / 1024);
}, 60_000 / EACH_MINUTE);

try {
  const { length } = await school.play(10, MINUTES * 60);
  // The first samples are of the classes coming in.
  const played = samples.slice(-MINUTES * EACH_MINUTE);
  const means = Array.from({ length: MINUTES }, (_, at) =>
    mean(played.slice(at * EACH_MINUTE, (at + 1) * EACH_MINUTE)),
  );
  console.log(`${length} answers. Mean MiB in each minute: ${means.map(Math.round).join(", ")}`);
  console.log(`The last minute's is ${(means.at(-1) / means[0]).toFixed(2)} times the first's`);
} finally {
  clearInterval(timer);
  await school.stop();
}
