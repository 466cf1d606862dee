// Moves a second, flat out, on Postgres, beside a bare server action that does one insert. Build first.
// Arguments: the seconds in each turn (2), and the runs (5). The two servers take turns, so both meet the same machine.
import { randomUUID } from "node:crypto";
import { startBare } from "./live/bare";
import { argument } from "./live/pace";
import { reckonTables } from "./live/reckon";
import { withPostgres } from "./live/servers";
import { fiveRuns, printRatio, RUNS } from "./parts/runs";

const SECONDS = argument(0, 2);
const COUNT = argument(1, RUNS);
const AT_ONCE = 32;
/** Most games are a little longer. */
const GAME_MOVES = 250;
/** Games that wait for a sender whose own has ended: enough for a turn at 1,500 moves a second. */
const SPARE = (1500 / GAME_MOVES) * SECONDS;

type Send = () => Promise<unknown>;

/** Each sender sends again as soon as it is answered. */
async function perSecond(senders: Send[]): Promise<number> {
  const start = performance.now();
  let count = 0;
  await Promise.all(
    senders.map(async (send) => {
      for (; performance.now() - start < SECONDS * 1000; count++) await send();
    }),
  );
  return (count * 1000) / (performance.now() - start);
}

/** Node compiles the server's code, and each game gets to a different age, so that every run has its share of endings. */
async function warm(senders: Send[]): Promise<void> {
  await Promise.all(
    senders.map(async (send, place) => {
      for (let count = 0; count < (place / AT_ONCE) * GAME_MOVES; count++) await send();
    }),
  );
}

await withPostgres(async (newDatabase) => {
  const bare = await startBare(await newDatabase("bare"));
  const reckon = await reckonTables(await newDatabase("reckon"), AT_ONCE + SPARE);
  const inserters = Array(AT_ONCE).fill(() => bare.insert({ id: randomUUID(), step: "1", move: { type: "under" } }));
  const movers = Array.from({ length: AT_ONCE }, () => {
    let [table, number] = [reckon.tables.pop(), 0];
    return () => {
      if (number === table.moves.length) [table, number] = [reckon.tables.pop(), 0];
      if (!table) throw new Error("Every game has been played to its end. This machine needs more rooms.");
      return table.play(number++);
    };
  });

  await Promise.all([warm(movers), warm(inserters)]);
  const pairs = await fiveRuns(async () => {
    await reckon.refill(SPARE);
    return [await perSecond(movers), await perSecond(inserters)] as const;
  }, COUNT);
  printRatio("Moves that reach four screens, beside a bare action", pairs, "a second");
  await Promise.all([bare.stop(), reckon.stop()]);
});
