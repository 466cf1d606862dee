import type { Happening, Seat, Strength } from "../game";
import { seeded } from "../random";
import type { TableGame, TableState } from "./at-table";
import type { Intention, TableSetup } from "./rules";

/** Something that will happen unless a person moves first. `at` is in milliseconds since the record began. */
export interface Due<Move> {
  readonly at: number;
  readonly happening: Happening<Move>;
}

/** A computer that has to decide: all that it may know, and the seed of its chance. */
export interface Decision<View> {
  readonly seat: Seat;
  readonly view: View;
  readonly strength: Strength;
  readonly seed: number;
}

/** The next timeout or computer's move. `salt` makes one game's computers differ from the next one's. */
export function nextDue<Setup extends TableSetup, Move, State, View>(
  game: TableGame<unknown, Setup, Move, State, View>,
  table: TableState<State>,
  salt: string,
): Due<Move> | null {
  const intentions = decisionsAt(game, table, salt).map(({ seat, view, strength, seed }) => ({
    seat,
    intention: game.computer(view, strength, seeded(seed)),
  }));
  return earliest(game, table, intentions);
}

/** The first half of `nextDue`, for a holder whose computers think off the main thread. */
export function decisionsAt<Setup extends TableSetup, Move, State, View>(
  game: TableGame<unknown, Setup, Move, State, View>,
  table: TableState<State>,
  salt: string,
): Decision<View>[] {
  const status = game.status(table);
  if (status.over || table.clock.pausedAt !== null) return [];
  return status.toMove.flatMap((seat) => {
    const strength = table.players[seat]?.computer;
    if (!strength) return [];
    return [{ seat, strength, view: game.view(table, seat).game, seed: hash(`${salt} ${status.step} ${seat}`) }];
  });
}

/** The second half of `nextDue`. A deadline wins a tie. */
export function earliest<Setup extends TableSetup, Move, State, View>(
  game: TableGame<unknown, Setup, Move, State, View>,
  table: TableState<State>,
  intentions: readonly { readonly seat: Seat; readonly intention: Intention<Move> | null }[],
): Due<Move> | null {
  const status = game.status(table);
  if (status.over || table.clock.pausedAt !== null) return null;
  const { step, deadline } = status;
  const timeouts: Due<Move>[] = deadline === null ? [] : [{ at: deadline, happening: { kind: "timeout" } }];
  const moves = intentions.flatMap(({ seat, intention }): Due<Move>[] =>
    intention ? [{ at: intention.at, happening: { kind: "move", seat, step, move: intention.move } }] : [],
  );
  const [first] = [...timeouts, ...moves].sort((a, b) => a.at - b.at);
  return first ? { ...first, at: Math.ceil(first.at) + table.clock.pausedFor } : null;
}

/** FNV-1a. */
function hash(text: string): number {
  return [...text].reduce((sum, letter) => Math.imul(sum ^ letter.charCodeAt(0), 0x01000193), 0x811c9dc5);
}
