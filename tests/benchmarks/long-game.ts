// The 200th move of a game beside its first, from the tap to all four screens, on Postgres. Build first.
// Argument: how many games of each age (40).
import { argument, timeAt } from "./live/pace";
import { reckonTables } from "./live/reckon";
import { withPostgres } from "./live/servers";
import { percentile } from "./parts/statistics";

const GAMES = argument(0, 40);
const LATE = 200;

await withPostgres(async (newDatabase) => {
  const { tables, stop } = await reckonTables(await newDatabase("reckon"), 2 * GAMES);
  const [fresh, old] = [tables.slice(0, GAMES), tables.slice(GAMES)];
  await Promise.all(
    old.map(async (table) => {
      for (let number = 0; number < LATE - 1; number++) await table.play(number);
    }),
  );

  // By turns, on a server that is already warm, so that age is all that differs.
  const [first, late] = [[], []];
  for (let game = 0; game < GAMES; game++) {
    first.push(await timeAt(performance.now() + 20, () => fresh[game].play(0)));
    late.push(await timeAt(performance.now() + 20, () => old[game].play(LATE - 1)));
  }
  await stop();
  const [early, later] = [percentile(first, 0.5), percentile(late, 0.5)];
  console.log(
    `Medians of ${GAMES} games: move 1 takes ${early.toFixed(1)} ms, and move ${LATE} ${later.toFixed(1)} ms`,
  );
  console.log(`${(later / early).toFixed(2)} times as long`);
});
