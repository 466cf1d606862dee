// Moves a second, flat out, on Postgres, beside a bare server action that does one insert. Build first.
// Argument: the seconds in each turn (3). The two servers take turns, so that both meet the same machine.
import { randomUUID } from "node:crypto";
import { startBare } from "./live/bare";
import { argument } from "./live/pace";
import { reckonTables } from "./live/reckon";
import { withPostgres } from "./live/servers";
import { mean } from "./parts/statistics";

const SECONDS = argument(0, 3);
const AT_ONCE = 32;
const TURNS = { warming: 2, counted: 3 };
/** Enough games for a thousand moves a second. */
const ROOMS = AT_ONCE + 8 * 4 * SECONDS;

/** Each sender sends again as soon as it is answered. */
async function perSecond(senders: (() => Promise<unknown>)[]): Promise<number> {
  const start = performance.now();
  let count = 0;
  await Promise.all(
    senders.map(async (send) => {
      for (; performance.now() - start < SECONDS * 1000; count++) await send();
    }),
  );
  return (count * 1000) / (performance.now() - start);
}

await withPostgres(async (newDatabase) => {
  const bare = await startBare(await newDatabase("bare"));
  const reckon = await reckonTables(await newDatabase("reckon"), ROOMS);
  const inserters = Array(AT_ONCE).fill(() => bare.insert({ id: randomUUID(), step: "1", move: { type: "under" } }));
  const movers = Array.from({ length: AT_ONCE }, () => {
    let [table, number] = [reckon.tables.pop(), 0];
    return () => {
      if (number === table.moves.length) [table, number] = [reckon.tables.pop(), 0];
      if (!table) throw new Error("Every game has been played to its end. This machine needs more rooms.");
      return table.play(number++);
    };
  });

  async function compare(name: string | null, turns: number): Promise<void> {
    const [inserts, moves] = [[], []];
    for (let turn = 0; turn < turns; turn++) {
      inserts.push(await perSecond(inserters));
      moves.push(await perSecond(movers));
    }
    const [ours, theirs] = [mean(moves), mean(inserts)];
    const ratio = (ours / theirs).toFixed(2);
    if (name)
      console.log(`${name}: ${ours.toFixed(0)} a second, ${ratio} times the bare action's ${theirs.toFixed(0)}`);
  }

  await compare(null, TURNS.warming);
  await compare("Moves that reach four screens", TURNS.counted);
  reckon.closeStreams();
  await compare("Moves with no stream open", TURNS.counted);
  await Promise.all([bare.stop(), reckon.stop()]);
});
