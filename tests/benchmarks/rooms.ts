// From a move to all four screens, at a move a second in each room, beside boardgame.io. Build first.
// Arguments: the seconds to measure each server for (30), and the number of rooms (200).
import { seeded } from "@/lib/games/random";
import { BOARDGAME, boardgameTables } from "./live/boardgame";
import { argument, timeAt } from "./live/pace";
import { reckonTables } from "./live/reckon";
import { withPostgres } from "./live/servers";
import { percentile } from "./parts/statistics";

const SECONDS = argument(0, 30);
const ROOMS = argument(1, 200);
/** Played first and not counted, while Node compiles the server's code. */
const WARMING_SECONDS = Math.ceil(SECONDS / 2);

async function measure(name: string, { tables, stop }): Promise<number> {
  const [times, random, start] = [[], seeded(1), performance.now() + 100];
  await Promise.all(
    tables.map(async (table) => {
      const first = start + random() * 1000;
      for (let number = 0; number < WARMING_SECONDS + SECONDS; number++) {
        const time = await timeAt(first + number * 1000, () => table.play(number));
        if (number >= WARMING_SECONDS) times.push(time);
      }
    }),
  );
  const pace = (ROOMS * (WARMING_SECONDS + SECONDS) * 1000) / (performance.now() - start);
  await stop();
  const shown = [50, 95, 99].map((rank) => `p${rank} ${percentile(times, rank / 100).toFixed(1)} ms`);
  console.log(`${name}: ${shown.join(", ")}; ${times.length} moves, at ${pace.toFixed(0)} a second`);
  return percentile(times, 0.99);
}

await withPostgres(async (newDatabase) => {
  const ours = await measure("Reckon on Postgres", await reckonTables(await newDatabase("reckon"), ROOMS));
  const memory = await measure(`${BOARDGAME} in memory`, await boardgameTables(null, ROOMS));
  const stored = await measure(`${BOARDGAME} on Postgres`, await boardgameTables(await newDatabase("peer"), ROOMS));
  console.log(`Reckon's p99 is ${(ours / stored).toFixed(1)} times the peer's on Postgres`);
  console.log(`Reckon's p99 is ${(ours / memory).toFixed(1)} times the peer's in memory`);
});
