import type { Attempt } from "@/lib/games/game";
import type { Played } from "@/lib/games/record";
import type { AnyTableGame, TableState } from "@/lib/games/table/at-table";
import type { TableSetup } from "@/lib/games/table/rules";

type Table = Played<TableSetup, unknown, TableState<unknown>>;

function countRight(attempts: readonly Attempt[]): number {
  return attempts.filter(({ right }) => right).length;
}

/** Counts the people's right attempts in a game. One that is a move on from the last that it saw is not replayed. */
export function countingGoes(game: AnyTableGame): (table: Table) => number {
  let last: Table | undefined;
  let goes = 0;
  return (table) => {
    const { id, events } = table.record;
    const event = events.at(-1);
    if (event && last?.record.id === id && last.record.events.at(-1)?.id === events.at(-2)?.id) {
      goes += countRight(game.attemptsAt({ event, before: last.state, after: table.state }));
    } else goes = countRight(game.attempts(table.record));
    last = table;
    return goes;
  };
}
