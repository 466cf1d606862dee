import type { Failure, Outcome } from "@/lib/platform/refused";
import { newId } from "@/lib/play/device/chance";
import { playingId } from "@/lib/play/device/playing";
import { loadGrown } from "@/lib/play/own-monster/grown";
import { call } from "@/lib/ui/use-action";
import type { Order } from "../host-orders";
import type { Closing, Receipt, RoomActions, RoomView, SentMove } from "../protocol";
import { inReadersWords } from "../refusals";
import { follow } from "./feed";
import { reloadIfStuck, reloadUnlessJustLoaded } from "./reload";

export interface Connected {
  readonly view: RoomView | null;
  readonly reachable: boolean;
  readonly closed: Closing | null;
}

type Answer = Outcome<RoomView | Receipt>;

const RETRY_MS = 1000;
/** A stream brings a move's view about as soon as the move is answered, so one that takes this much longer has stalled. */
const STREAM_PATIENCE_MS = 500;
/** Someone who is shut out may be let in again, and should not have to do anything about it. */
const REJOIN_MS = 4000;
const MAY_REOPEN = ["removed", "locked", "full", "not-a-member", "paused", "too-fast", "disk-full"];
/** Failures that say nothing about the request itself. */
const TRANSIENT = ["unreachable", "unavailable", "outdated"];

const wait = (milliseconds: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** One tab's connection to a room. It gets back to its seat by itself after a reload, a sleep, a restart or a new build. */
export class RoomConnection {
  private state: Connected = { view: null, reachable: true, closed: null };
  private readonly listeners = new Set<() => void>();
  /** The server's clock less this page's own, which no change of the device's time can move. */
  private skew = 0;
  /** The last `sequence` that an answer has named. A stream that has got as far is counted on to bring the next view. */
  private answeredTo = 0;
  private streamedTo = -1;
  private unanswered: readonly SentMove[] = [];
  /** Settles when every move so far has been answered. */
  private delivered: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly code: string,
    private readonly screen: boolean,
    private readonly actions: RoomActions,
  ) {}

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };
  readonly snapshot = (): Connected => this.state;

  serverNow(): number {
    return performance.now() + this.skew;
  }

  /** Joins, and follows the room while the tab is in sight: a browser allows a site only six connections. */
  start(): () => void {
    let stopped = false;
    let joined = false;
    let unfollow = (): void => undefined;

    const look = (): void => {
      unfollow();
      this.streamedTo = -1;
      if (stopped || !joined || document.hidden) return;
      unfollow = follow(this.code, this.screen, {
        view: (view, by) => {
          this.streamedTo = by === "stream" ? view.sequence : -1;
          this.take(view);
        },
        reachable: (reachable) => this.set({ reachable }),
        closed: (why) => void shutOut(inReadersWords(why)),
      });
    };
    const shutOut = async (why: Closing): Promise<void> => {
      joined = false;
      this.set({ closed: why });
      if (MAY_REOPEN.includes(why.code)) await wait(REJOIN_MS).then(tryJoining);
    };
    const tryJoining = async (): Promise<void> => {
      const monster = this.screen ? undefined : (await loadGrown(playingId())).look;
      if (stopped) return;
      const failure = await this.sendUntilAnswered(() =>
        call(this.actions.join, { code: this.code, screen: this.screen, monster }),
      );
      if (failure) return shutOut(failure);
      joined = true;
      look();
      if (!this.screen && this.unanswered.length === 0) {
        for (const sent of readNote<SentMove[]>(this.code) ?? []) void this.deliver(sent);
      }
    };

    void tryJoining();
    document.addEventListener("visibilitychange", look);
    addEventListener("online", look);
    return () => {
      stopped = true;
      unfollow();
      document.removeEventListener("visibilitychange", look);
      removeEventListener("online", look);
    };
  }

  move(sent: Omit<SentMove, "id">): Promise<Failure | null> {
    return this.deliver({ ...sent, id: newId(8) });
  }

  /** Tried once: unlike a move, an order that arrived twice could count twice. */
  order(order: Order): Promise<Failure | null> {
    return this.receive(call(this.actions.order, { code: this.code, screen: this.screen, order }));
  }

  /** A move has an id, so it can be sent until it is answered, over a reload if need be. None overtakes another. */
  private async deliver(sent: SentMove): Promise<Failure | null> {
    this.noteUnanswered([...this.unanswered, sent]);
    const answer = this.delivered.then(() =>
      this.sendUntilAnswered(() => this.sendMove(sent, this.streamedTo >= this.answeredTo)),
    );
    this.delivered = answer;
    const failure = await answer;
    this.noteUnanswered(this.unanswered.filter((other) => other !== sent));
    if (failure) return { ...failure, ...inReadersWords(failure) };
    // The move has counted, whatever comes of sending it again for its view.
    if (!(await this.reaches(this.answeredTo))) await this.receive(this.sendMove(sent, false));
    return null;
  }

  private sendMove(sent: SentMove, brief: boolean): Promise<Answer> {
    return call(this.actions.move, { code: this.code, brief, ...sent });
  }

  /** Whether a view that is at least so new is here, or comes soon. */
  private reaches(sequence: number): Promise<boolean> {
    return new Promise((resolve) => {
      const settle = (reached: boolean): void => {
        clearTimeout(timer);
        unsubscribe();
        resolve(reached);
      };
      const check = (): void => {
        if ((this.state.view?.sequence ?? -1) >= sequence) settle(true);
      };
      const timer = setTimeout(settle, STREAM_PATIENCE_MS, false);
      const unsubscribe = this.subscribe(check);
      check();
    });
  }

  private noteUnanswered(moves: readonly SentMove[]): void {
    this.unanswered = moves;
    writeNote(this.code, moves);
  }

  private async sendUntilAnswered(send: () => Promise<Answer>): Promise<Failure | null> {
    for (;;) {
      const failure = await this.receive(send());
      if (!failure || !TRANSIENT.includes(failure.code)) return failure;
      await wait(RETRY_MS);
    }
  }

  private async receive(action: Promise<Answer>): Promise<Failure | null> {
    const outcome = await reloadIfStuck(action, () => this.set({ reachable: false }));
    this.set({ reachable: outcome.ok || !TRANSIENT.includes(outcome.code) });
    if (!outcome.ok) {
      if (outcome.code === "outdated") reloadUnlessJustLoaded();
      return outcome;
    }
    this.answeredTo = Math.max(this.answeredTo, outcome.value.sequence);
    if ("code" in outcome.value) this.take(outcome.value);
    return null;
  }

  private take(view: RoomView): void {
    if (view.build !== (process.env.RECKON_BUILD ?? "source") && reloadUnlessJustLoaded()) return;
    // Delay in transit only makes a reading smaller, so the largest is the most exact.
    const skew = view.now - performance.now();
    this.skew = this.state.view ? Math.max(this.skew, skew) : skew;
    const later = view.sequence > (this.state.view?.sequence ?? -1);
    this.set({ closed: null, ...(later && { view }) });
  }

  private set(change: Partial<Connected>): void {
    const next = { ...this.state, ...change };
    if (next.view === this.state.view && next.reachable === this.state.reachable && next.closed === this.state.closed)
      return;
    this.state = next;
    for (const listener of this.listeners) listener();
  }
}

/** What a tab remembers of a room over a reload. Where storage is blocked it remembers nothing, and no harm is done. */

function readNote<Note>(name: string): Note | null {
  try {
    return JSON.parse(sessionStorage.getItem(`reckon:room:${name}`) ?? "null");
  } catch {
    return null;
  }
}

function writeNote(name: string, note: unknown): void {
  try {
    sessionStorage.setItem(`reckon:room:${name}`, JSON.stringify(note));
  } catch {
    // A move that is on its way then lasts as long as the page.
  }
}
