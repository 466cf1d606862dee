import type { GameEvent, Player } from "../game";
import { seeded } from "../random";
import { begin, type Played } from "../record";
import type { TableGame, TableState } from "./at-table";
import { nextDue } from "./due";
import type { TableSetup } from "./rules";

/** Far more than any game takes. Reaching it is a fault in the rules or the computer. */
const MOST_EVENTS = 20_000;

/** A whole game between computers, with no waiting. The same seed gives the same game. */
export function selfplay<Options, Setup extends TableSetup, Move, State, View>(
  game: TableGame<Options, Setup, Move, State, View>,
  options: Options,
  players: readonly Player[],
  seed: number,
): Played<Setup, Move, TableState<State>> {
  const begun = begin(game, { id: `selfplay-${seed}`, startedAt: 0, setup: game.deal(options, players, seeded(seed)) });
  const events: GameEvent<Move>[] = [];
  let { state } = begun;
  while (!game.status(state).over) {
    const due = nextDue(game, state, begun.record.id);
    if (!due || events.length >= MOST_EVENTS) throw new Error(`${game.id} does not end, from seed ${seed}.`);
    const event = { ...due.happening, id: `${events.length}`, at: Math.max(due.at, events.at(-1)?.at ?? 0) };
    const applied = game.apply(state, event);
    if (!applied.ok) throw new Error(`${game.id} refused its own computer (${applied.code}), from seed ${seed}.`);
    events.push(event);
    state = applied.state;
  }
  return { record: { ...begun.record, events }, state };
}
