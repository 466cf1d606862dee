import { markingRepeats } from "../first-tries";
import {
  type Applied,
  type Attempt,
  accept,
  type Game,
  type GameEvent,
  refuse,
  type Seat,
  type Status,
  type TableChange,
  withHint,
} from "../game";
import { gather, type Moment } from "../record";
import { remembering } from "../remembering";
import type { Around, Seated, TableRules, TableSetup } from "./rules";

/** Play time stands still while a game is paused, so no rule book has to know about pausing. */
export interface Clock {
  /** When the present pause began, in milliseconds since the record did. */
  readonly pausedAt: number | null;
  /** The length of all earlier pauses. */
  readonly pausedFor: number;
}

export interface TableState<State> {
  readonly game: State;
  readonly players: readonly Seated[];
  readonly clock: Clock;
}

export interface TableView<View> {
  readonly game: View;
  readonly status: Status;
  /** Without their levels, which are each game's own to show or keep. */
  readonly players: readonly (Pick<Seated, "computer" | "away"> & {
    /** It is a person's seat, and the computer has moved in it. */
    readonly shared?: true;
  })[];
  readonly clock: Clock;
}

export interface TableGame<Options, Setup extends TableSetup, Move, State, View>
  extends Game<Setup, Move, TableState<State>, TableView<View>>,
    Pick<TableRules<Options, Setup, Move, State, View>, "seats" | "deal" | "computer"> {
  /** What one event adds to `attempts`, without a replay, and so without marking those that repeat a sum. */
  attemptsAt(moment: Moment<Move, TableState<State>>): Attempt[];
  /** As `attemptsAt`, for one record's moments in order, and so with repeats marked. */
  follow(): Follower<Move, State>;
}

export interface Follower<Move, State> {
  attemptsAt(moment: Moment<Move, TableState<State>>): Attempt[];
}

/** For code that holds any game without looking inside it. */
export type AnyTableGame = TableGame<unknown, TableSetup, unknown, unknown, unknown>;

/** `at` is in milliseconds since the record began. */
export function playTime({ pausedAt, pausedFor }: Clock, at: number): number {
  return (pausedAt ?? at) - pausedFor;
}

export function atTable<Options, Setup extends TableSetup, Move, State, View>(
  book: TableRules<Options, Setup, Move, State, View>,
): TableGame<Options, Setup, Move, State, View> {
  type Table = TableState<State>;

  const withGame = (table: Table, applied: Applied<State>): Applied<Table> =>
    applied.ok ? accept({ ...table, game: applied.state }) : applied;

  function apply(table: Table, event: GameEvent<Move>): Applied<Table> {
    const status = book.status(table.game);
    if (status.over) return refuse("game-over");
    const around = { now: playTime(table.clock, event.at), players: table.players };
    if (event.kind === "table") return change(table, event.change, event.at, around, status.step);
    if (table.clock.pausedAt !== null) return refuse("paused");

    const timeIsUp = status.deadline !== null && around.now >= status.deadline;
    if (event.kind === "timeout") {
      return timeIsUp && book.timeout ? withGame(table, accept(book.timeout(table.game, around))) : refuse("not-due");
    }
    if (timeIsUp || event.step !== status.step) return refuse("too-late");
    if (!status.toMove.includes(event.seat)) return refuse("not-your-turn");
    const players = withComputersMove(table.players, event.seat, status.step);
    return withGame({ ...table, players }, book.move(table.game, event.seat, event.move, around));
  }

  function change(table: Table, change: TableChange, at: number, around: Around, step: string): Applied<Table> {
    const { pausedAt, pausedFor } = table.clock;
    switch (change.type) {
      case "pause":
        return pausedAt === null ? accept({ ...table, clock: { pausedAt: at, pausedFor } }) : refuse("paused");
      case "resume":
        if (pausedAt === null) return refuse("not-paused");
        return accept({ ...table, clock: { pausedAt: null, pausedFor: pausedFor + at - pausedAt } });
      case "move-on":
        return change.step === step ? withGame(table, book.moveOn(table.game, around)) : refuse("too-late");
      case "join": {
        const players = [...table.players, { ...change.player, away: false }];
        if (!book.join) return refuse("no-latecomers");
        return withGame({ ...table, players }, book.join(table.game, { ...around, players }));
      }
      default: {
        const player = table.players[change.seat];
        if (!player) return refuse("no-such-seat");
        const now =
          change.type === "hand-over"
            ? { computer: change.computer, handedOver: true as const }
            : { away: change.type === "leave" };
        const players = table.players.map((other, seat) => (seat === change.seat ? { ...player, ...now } : other));
        return accept({ ...table, players, game: book.reseat?.(table.game, { ...around, players }) ?? table.game });
      }
    }
  }

  /** Nobody wins with a score of nothing, or by the computer's moves. */
  const statusOf = remembering(({ game, players }: Table): Status => {
    const status = book.status(game);
    if (!status.over) return status;
    const shared = players.flatMap((player, seat) => (isShared(player) ? [seat] : []));
    const winners = status.winners.filter((seat) => status.scores[seat] !== 0 && !shared.includes(seat));
    return { ...status, winners, ...(shared.length > 0 && { shared }) };
  });

  /** What the computer did in a seat is no evidence about the person who sat there. To finish it is to have had help. */
  function attemptsAt({ event, before, after }: Moment<Move, Table>): Attempt[] {
    const isPerson = (seat: Seat): boolean => before.players[seat]?.computer === null;
    const around = { at: event.at, before: before.game, after: after.game };
    if (event.kind !== "move") {
      const by = event.kind === "table" ? event.change.type : event.kind;
      return book.attemptsCutShort?.({ ...around, by }).filter(({ seat }) => isPerson(seat)) ?? [];
    }
    const { seat, move, step } = event;
    const attempts = isPerson(seat) ? book.attempts({ ...around, seat, move }) : [];
    const takenOver = before.players[seat]?.computerMovedAt === step;
    return takenOver ? attempts.map(withHint) : attempts;
  }

  function follow(): Follower<Move, State> {
    const mark = markingRepeats();
    return {
      attemptsAt: (moment) =>
        attemptsAt(moment).map((attempt) =>
          book.workingOn ? mark(attempt, book.workingOn(moment.before.game, attempt.seat)) : attempt,
        ),
    };
  }

  const game: TableGame<Options, Setup, Move, State, View> = {
    id: book.id,
    rules: book.rules,
    seats: book.seats,
    deal: book.deal,
    computer: book.computer,
    apply,
    start: (setup) => ({
      game: book.start(setup),
      players: setup.players.map((player) => ({ ...player, away: false })),
      clock: { pausedAt: null, pausedFor: 0 },
    }),
    status: statusOf,
    view: (table, viewer) => ({
      game: book.view(table.game, viewer),
      status: statusOf(table),
      players: playersSeen(table.players),
      clock: table.clock,
    }),
    attemptsAt,
    follow,
    attempts: (record) => gather(game, record, follow().attemptsAt),
  };
  return game;
}

const playersSeen = remembering((players: readonly Seated[]): TableView<unknown>["players"] =>
  players.map((player) => ({
    computer: player.computer,
    away: player.away,
    ...(isShared(player) && { shared: true }),
  })),
);

function isShared({ handedOver, computerMovedAt }: Seated): boolean {
  return handedOver === true && computerMovedAt !== undefined;
}

function withComputersMove(players: readonly Seated[], seat: Seat, step: string): readonly Seated[] {
  const player = players[seat];
  return player?.computer ? players.with(seat, { ...player, computerMovedAt: step }) : players;
}
