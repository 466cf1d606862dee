import { type Game, type GameRecord, type Happening, type Refusal, refuse } from "@/lib/games/game";
import { begin, extend, type Played, replay } from "@/lib/games/record";
import { newId } from "./chance";
import { playingId } from "./playing";
import { openRecord, saveRecord } from "./records";
import type { RecordRow } from "./storage";

export interface Held<Setup, Move, State> {
  readonly played: Played<Setup, Move, State> | null;
  /** False while the device refuses to store the game. Play goes on, and each move tries again. */
  readonly saved: boolean;
}

/** Why a game is played, if not freely. Each has its own place to come back to, bar a trial, which is never stored. */
export type Purpose =
  | {
      /** The id that its records are sent with. Without one, they are sent as ordinary play. */
      readonly assignment?: string;
      readonly bookmark: string;
      /** For a bookmark that is used again and again: the only record to come back to, if there is one. */
      readonly resumes?: string | null;
    }
  | "trial";

type Timed<Move> = Happening<Move> & { readonly at: number };

/** A game whose record this device holds. A move is stored before it is shown, so a reload loses none. */
export class HeldGame<Setup, Move, State> {
  /** For what must be stored along with a move. It must not fail. */
  beforeShowing?: (played: Played<Setup, Move, State>) => Promise<void>;
  private held: Held<Setup, Move, State> = { played: null, saved: true };
  private readonly listeners = new Set<() => void>();
  private owners: RecordRow["owners"] = [];
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly game: Game<Setup, Move, State, unknown>,
    readonly purpose?: Purpose,
    /** Earlier versions of the rules. A game that began under one of them goes on under it. */
    private readonly earlier: readonly Game<Setup, Move, State, unknown>[] = [],
  ) {}

  // These two are shaped for React's `useSyncExternalStore`.
  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };
  readonly snapshot = (): Held<Setup, Move, State> => this.held;

  /** The game that was last open here, if there is one that can be read. It is not shown until it is opened. */
  async lastOpen(): Promise<Played<Setup, Move, State> | null> {
    if (this.purpose === "trial") return null;
    const record = await openRecord(this.bookmark()).catch(() => undefined);
    const wanted = this.purpose?.resumes;
    return record && (wanted === undefined || wanted === record.id) ? playBack(this.rulesOf(record), record) : null;
  }

  open(played: Played<Setup, Move, State>): Promise<void> {
    return this.inTurn(() => this.keep(played));
  }

  /** `owners` is whose play each seat is. A game for one is the player's own. */
  begin(setup: Setup, owners: RecordRow["owners"] = [playingId() || null]): Promise<void> {
    this.owners = owners;
    return this.open(begin(this.game, { id: newId(), startedAt: Date.now(), setup }));
  }

  /** Milliseconds since the open record began. */
  elapsed(): number {
    return Date.now() - (this.held.played?.record.startedAt ?? 0);
  }

  /**
   * Adds an event, now unless `at` is given. It may be given as a function, to be worked out from the state once
   * earlier events have landed. Later ones wait for it.
   */
  add(
    happening: Happening<Move> | ((state: State) => Happening<Move> | null | Promise<Happening<Move> | null>),
    at = this.elapsed(),
  ): Promise<Refusal | null> {
    return this.extendBy(async (state) => {
      const chosen = typeof happening === "function" ? await happening(state) : happening;
      return chosen ? [{ ...chosen, at }] : [];
    });
  }

  /** Adds all of them or none. No state between them is stored or shown. */
  addTogether(events: readonly Timed<Move>[]): Promise<Refusal | null> {
    return this.extendBy(async () => events);
  }

  private extendBy(eventsFor: (state: State) => Promise<readonly Timed<Move>[]>): Promise<Refusal | null> {
    const recordId = this.held.played?.record.id;
    return this.inTurn(async () => {
      const before = this.held.played;
      if (!before || before.record.id !== recordId) return refuse("game-over");
      let played = before;
      for (const event of await eventsFor(before.state)) {
        // A clock can be put back, but a record's times never are.
        const at = Math.max(event.at, played.record.events.at(-1)?.at ?? 0);
        const next = extend(this.rulesOf(played.record), played, { ...event, id: newId(4), at });
        if (!next.ok) return next;
        played = next;
      }
      if (played !== before) await this.keep(played);
      return null;
    });
  }

  private async keep({ record, state }: Played<Setup, Move, State>): Promise<void> {
    const { owners, purpose } = this;
    const assignment = purpose === "trial" ? undefined : purpose?.assignment;
    const origin = assignment === undefined ? { owners } : { owners, assignment };
    const stored = purpose === "trial" ? record : await saveRecord(this.bookmark(), record, origin).catch(() => null);
    const fromAnotherTab = stored && stored !== record && playBack(this.rulesOf(stored), stored);
    const played = fromAnotherTab || { record, state };
    await this.beforeShowing?.(played);
    this.held = { played, saved: stored !== null };
    for (const listener of this.listeners) listener();
  }

  private rulesOf({ rules }: GameRecord): Game<Setup, Move, State, unknown> {
    return this.earlier.find((game) => game.rules === rules) ?? this.game;
  }

  /** The key under which the device remembers which record is open. */
  private bookmark(): string {
    return typeof this.purpose === "object" ? this.purpose.bookmark : this.game.id;
  }

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(work);
    this.queue = Promise.allSettled([result]);
    return result;
  }
}

/** Null for a record that this version cannot replay, such as a newer version's. It stays stored, untouched. */
export function playBack<Setup, Move, State>(
  game: Game<Setup, Move, State, unknown>,
  stored: GameRecord,
): Played<Setup, Move, State> | null {
  const record = stored as GameRecord<Setup, Move>;
  try {
    return { record, state: replay(game, record) };
  } catch {
    return null;
  }
}
