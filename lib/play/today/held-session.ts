/** A session as this device holds it. It is stored after each go, so a reload comes back to the same piece. */
import type { GameRecord } from "@/lib/games/game";
import type { Stop } from "@/lib/learning/path/stops";
import { practiceOfWork, stopOfWork } from "@/lib/learning/path/work";
import { type Grown, whatGrew } from "@/lib/learning/session/grown";
import { afterGoes, afterTeaching, checkLength, type Piece, type Standing } from "@/lib/learning/session/piece";
import {
  planSession,
  planVisit,
  type Session,
  type SetWork,
  withNextPiece,
  withPiece,
} from "@/lib/learning/session/plan";
import type { SessionPlayer } from "@/lib/learning/session/reach";
import { isDone, loadAssignments } from "@/lib/play/device/assignments";
import { freshSeed } from "@/lib/play/device/chance";
import { finishLearnt, loadJourney, noteTaught } from "@/lib/play/device/journey";
import { loadLearner } from "@/lib/play/device/learner";
import { noteSessionEnded } from "@/lib/play/device/session-end";
import { loadSettings, saveSettings } from "@/lib/play/device/storage";
import { keepsToSmallStops } from "@/lib/play/device/support";
import { dayOf, TODAY, VISIT } from "@/lib/play/device/today";
import { type Gain, growMonster } from "@/lib/play/own-monster/growth";

export interface StoredSession {
  /** The day on which it began, as `dayOf` has it. */
  readonly day: string;
  readonly done: boolean;
  readonly session: Session;
  /** The player as it began. */
  readonly before: SessionPlayer;
  /** Present once it is done. */
  readonly grown?: Grown;
}

export class HeldSession {
  /** What the monster gained, if the session ended on this page. */
  gains: readonly Gain[] | null = null;
  private readonly listeners = new Set<() => void>();

  private constructor(
    private readonly name: string,
    private stored: StoredSession,
    /** As the present piece was opened. */
    public player: SessionPlayer,
  ) {}

  /** Today's session, wherever it has got to. One from an earlier day is only counted, if it was finished. */
  static async today(): Promise<HeldSession> {
    const [left, player] = await Promise.all([loadStored(TODAY), loadPlayer()]);
    if (left?.day === dayOf(player.now)) return new HeldSession(TODAY, left, player);
    const session = planSession(player, { seed: freshSeed(), turn: turnAfter(left), work: await workToDo() });
    return HeldSession.begin(TODAY, session, player);
  }

  /** Goes on with today's visit to this stop if there is one, unless its lesson is asked for. */
  static async visit(stop: Stop, lesson: boolean): Promise<HeldSession> {
    const [left, player] = await Promise.all([loadStored(VISIT), loadPlayer()]);
    const isOpen = left?.day === dayOf(player.now) && !left.done && left.session.visit?.stop === stop.id;
    if (isOpen && !lesson) return new HeldSession(VISIT, left, player);
    return HeldSession.begin(VISIT, planVisit(stop, lesson, { seed: freshSeed(), turn: turnAfter(left) }), player);
  }

  private static begin(name: string, planned: Session, player: SessionPlayer): HeldSession {
    const session = withNextPiece(planned, player) ?? planned;
    const held = new HeldSession(name, { day: dayOf(player.now), done: false, session, before: player }, player);
    held.keep({});
    return held;
  }

  // These two are shaped for React's `useSyncExternalStore`.
  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };
  readonly snapshot = (): StoredSession => this.stored;

  /** The one in play, or else the last. */
  piece(): Piece {
    const piece = this.stored.session.pieces.at(-1);
    if (!piece) throw new RangeError("A session has no piece.");
    return piece;
  }

  /** Where the device remembers the record that is open in it. */
  bookmark(): string {
    return `session:${this.name}`;
  }

  /** `isEnough` ends the piece, whatever time it has left. */
  note(record: GameRecord, standing: Standing, isEnough: boolean): void {
    const piece = afterGoes(this.piece(), record, standing);
    this.change(isEnough && !piece.done ? { ...piece, done: true } : piece);
  }

  /** After the piece's lesson, or a game's first turn. */
  taught(seconds: number, { lesson }: { readonly lesson: boolean }): void {
    const piece = this.piece();
    if (lesson && piece.stop) void noteTaught(piece.stop);
    this.change(afterTeaching(lesson ? { ...piece, lesson: undefined } : piece, seconds));
  }

  /** Goes on from the piece at this place, to the next or to the end. A second call for it does nothing. */
  async advance(from: number): Promise<void> {
    const player = await loadPlayer();
    if (this.stored.done || this.stored.session.pieces.length !== from) return;
    this.player = player;
    // What grew is counted from the end of a check, or the ending would tell how the check went.
    if (checkLength(this.piece())) this.keep({ before: { ...player, now: this.stored.before.now } });
    const session = withNextPiece(this.stored.session, player);
    if (session) return this.keep({ session });
    if (this.name === TODAY) await noteSessionEnded(this.stored.before.now).catch(() => undefined);
    const gains = await growMonster(player.learner);
    this.gains = [...(this.gains ?? []), ...gains];
    this.keep({ done: true, grown: whatGrew(this.stored.session, this.stored.before, player) });
  }

  private change(piece: Piece): void {
    if (piece !== this.piece()) this.keep({ session: withPiece(this.stored.session, piece) });
  }

  /** Where storage is blocked, the session goes on, and its games say that they are not being saved. */
  private keep(changed: Partial<StoredSession>): void {
    this.stored = { ...this.stored, ...changed };
    void saveSettings(this.name, this.stored).catch(() => undefined);
    for (const listener of this.listeners) listener();
  }
}

async function loadStored(name: string): Promise<StoredSession | null> {
  const stored = await loadSettings<Partial<StoredSession>>(name, {}).catch(() => null);
  return stored?.session ? (stored as StoredSession) : null;
}

function turnAfter(left: StoredSession | null): number {
  return left ? left.session.turn + Number(left.done) : 0;
}

/** Any stop that they have learnt by now is finished first. */
async function loadPlayer(): Promise<SessionPlayer> {
  const [learner, smallNumbers] = await Promise.all([loadLearner(), keepsToSmallStops()]);
  await finishLearnt(learner);
  return { learner, journey: await loadJourney(), smallNumbers, now: Date.now() };
}

/** A check, or else the assignment that is due soonest. One that asks for today's session is no piece of it. */
async function workToDo(): Promise<SetWork | undefined> {
  const toDo = (await loadAssignments().catch(() => [])).filter((stored) => !isDone(stored));
  return toDo.flatMap(({ assigned }) => {
    const [practice, stop] = [practiceOfWork(assigned.practice), stopOfWork(assigned.practice)];
    return practice ? { assignment: assigned.id, practice, ...(stop && { stop: stop.id }) } : [];
  })[0];
}
