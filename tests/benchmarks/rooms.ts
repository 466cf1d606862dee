// From a move to all four screens, at a move a second in each room, beside boardgame.io. Both are on Postgres.
// Build first. Arguments: the seconds in each turn (15), the number of rooms (200), and the runs (5).
import { seeded } from "@/lib/games/random";
import { BOARDGAME, boardgameTables } from "./live/boardgame";
import type { Table } from "./live/game";
import { argument, timeAt } from "./live/pace";
import { reckonTables } from "./live/reckon";
import { withPostgres } from "./live/servers";
import { fiveRuns, printRatio, RUNS } from "./parts/runs";
import { percentile } from "./parts/statistics";

const SECONDS = argument(0, 15);
const ROOMS = argument(1, 200);
const COUNT = argument(2, RUNS);

/** The milliseconds that each move took. Turns are counted from 0, and each goes on where the last left off. */
async function playTurn(tables: readonly Table[], turn: number): Promise<number[]> {
  const [times, random, start] = [[], seeded(turn + 1), performance.now() + 100];
  await Promise.all(
    tables.map(async (table) => {
      const first = start + random() * 1000;
      for (let second = 0; second < SECONDS; second++) {
        times.push(await timeAt(first + second * 1000, () => table.play(turn * SECONDS + second)));
      }
    }),
  );
  return times;
}

await withPostgres(async (newDatabase) => {
  const reckon = await reckonTables(await newDatabase("reckon"), ROOMS);
  const peer = await boardgameTables(await newDatabase("peer"), ROOMS);
  const takeTurns = async (turn: number) => [await playTurn(reckon.tables, turn), await playTurn(peer.tables, turn)];

  // Not counted, while Node compiles the servers' code.
  await takeTurns(0);
  const runs = await fiveRuns((place) => takeTurns(place + 1), COUNT);
  await Promise.all([reckon.stop(), peer.stop()]);
  console.log(`${ROOMS * SECONDS} moves a run on each server`);
  for (const rank of [50, 95, 99]) {
    const pairs = runs.map(([ours, theirs]) => [percentile(ours, rank / 100), percentile(theirs, rank / 100)] as const);
    printRatio(`p${rank}, beside ${BOARDGAME}`, pairs);
  }
});
