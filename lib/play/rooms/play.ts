/** The game in a room: starting it, adding its events, and gathering them into its record. */

import { randomUUID } from "node:crypto";
import { and, eq } from "drizzle-orm";
import type { Database } from "@/db/database";
import { dailyTries } from "@/db/schema/daily";
import { type RoomProgress, roomEvents } from "@/db/schema/rooms";
import type { Attempt, GameEvent, Happening, Player, Refusal } from "@/lib/games/game";
import { begin, type Derived, replay } from "@/lib/games/record";
import { MOST_EVENTS } from "@/lib/games/schema";
import type { TableState } from "@/lib/games/table/at-table";
import { nextDue } from "@/lib/games/table/due";
import type { TableSetup } from "@/lib/games/table/rules";
import { missesOf, type Subject } from "@/lib/learning/pictures/subject";
import { newSecret, unguessable } from "@/lib/platform/secrets";
import { derive } from "@/lib/play/records/derive";
import { growRecord } from "@/lib/play/records/grow";
import { recountTotal } from "@/lib/play/records/points";
import { storeRecord } from "@/lib/play/records/store";
import type { OpenRoom } from "./open-room";
import { refusedInRoom } from "./refusals";
import { type Member, type Room, requireTableMode } from "./room";
import { type Deal, Derivation, eventsOf, getDeal, heldByRoom } from "./room-record";

/** Set by next.config.ts when the app is built. */
export const BUILD = process.env.RECKON_BUILD ?? "source";

export function playerOf({ computer, level }: Member): Player {
  return { computer, level };
}

/** The game that is on, or has just ended. Null in the lobby. */
export function progressOf(room: Room): RoomProgress | null {
  return room.recordId === null ? null : room.progress;
}

export function isPlaying(room: Room): boolean {
  const progress = progressOf(room);
  return progress !== null && !requireTableMode(room).game.status(progress.state).over;
}

/** A game that has as many events as a record may hold can only be ended. */
export function requireSpace(room: Room): void {
  if (isPlaying(room) && (progressOf(room)?.events ?? 0) >= MOST_EVENTS) {
    throw refusedInRoom("too-long");
  }
}

/** Seats the members in order. The deal is a fresh one, unless given. */
export async function startPlay(open: OpenRoom, seated: readonly Member[], dealt?: TableSetup): Promise<void> {
  await closePlay(open);
  const { game } = requireTableMode(open.room);
  const { now, options } = open.room;
  const setup = dealt ?? game.deal(options, seated.map(playerOf), unguessable);
  const { record, state } = begin(game, { id: randomUUID(), startedAt: now, setup });
  await storeRecord(open.tx, derive(record), { heldBy: "room", beganAt: new Date(now), links: [] });
  await open.seat(seated);
  open.change({
    recordId: record.id,
    progress: progressFrom(open.room, record.id, { startedAt: now, state, events: 0, lastAt: 0 }),
  });
}

/** Back to the lobby. A game that was not finished still counts for what was tried in it. */
export async function closePlay(open: OpenRoom): Promise<void> {
  const { recordId, progress } = open.room;
  // Erasing its only linked player takes a record away, but leaves its seats and progress to be cleared here.
  if (recordId === null && progress === null) return;
  if (isPlaying(open.room)) await storeRoomRecord(open);
  if (recordId !== null) await open.tx.delete(roomEvents).where(eq(roomEvents.recordId, recordId));
  await open.seat([]);
  open.change({ recordId: null, progress: null });
}

/** An event that the rules allow, and where it takes the game. */
interface Advance {
  readonly ok: true;
  readonly event: GameEvent<unknown>;
  readonly progress: RoomProgress;
}

interface Stamp {
  readonly id?: string;
  readonly at?: number;
}

/** What would come of something happening, now unless `at` is given. It stores nothing. */
export function advance(room: Room, happening: Happening<unknown>, { id, at }: Stamp): Advance | Refusal {
  const progress = progressOf(room);
  if (!room.recordId || !progress) return { ok: false, code: "game-over" };
  const { startedAt, lastAt } = progress;
  const event = { ...happening, id: id ?? newSecret(), at: Math.max(at ?? room.now - startedAt, lastAt) };
  const applied = requireTableMode(room).game.apply(progress.state, event);
  if (!applied.ok) return applied;
  const next = { startedAt, state: applied.state, events: progress.events + 1, lastAt: event.at };
  return { ok: true, event, progress: progressFrom(room, room.recordId, next) };
}

/** Where some stored events take a game that had got as far as `from`. */
export function progressAfter(room: Room, from: RoomProgress, events: readonly GameEvent<unknown>[]): RoomProgress {
  const { game } = requireTableMode(room);
  let { state, lastAt } = from;
  for (const event of events) {
    const applied = game.apply(state, event);
    if (!applied.ok) throw new Error(`Room ${room.id} holds an event that is refused: ${applied.code}.`);
    [state, lastAt] = [applied.state, event.at];
  }
  return progressFrom(room, room.recordId ?? "", { ...from, state, lastAt, events: from.events + events.length });
}

/** An event whose id has been seen counts once, and is not refused. */
export async function addEvent(
  open: OpenRoom,
  happening: Happening<unknown>,
  stamp: Stamp = {},
): Promise<Refusal | null> {
  const recordId = open.room.recordId ?? "";
  const next = advance(open.room, happening, stamp);
  if (!next.ok) {
    if (stamp.id === undefined) return next;
    const same = and(eq(roomEvents.recordId, recordId), eq(roomEvents.id, stamp.id));
    return (await open.tx.$count(roomEvents, same)) > 0 ? null : next;
  }
  const { event, progress } = next;
  const added = await open.tx
    .insert(roomEvents)
    .values({ recordId, position: progress.events - 1, id: event.id, event })
    .onConflictDoNothing({ target: [roomEvents.recordId, roomEvents.id] })
    .returning({ id: roomEvents.id });
  if (added.length === 0) return null;

  open.change({ progress });
  const isDaily = open.room.kind === "daily";
  if (isDaily) await scoreTry(open.tx, open.room);
  // A daily try has no host to close it, so a player's is stored as it goes.
  const storeNow = isDaily && event.kind === "move" && open.room.members.some(({ personId }) => personId);
  if (!isPlaying(open.room)) {
    const { attempts } = await storeRoomRecord(open);
    open.change({ progress: { ...progress, misses: missesBySeat(attempts, progress.state) } });
  } else if (storeNow) await storeRoomRecord(open);
  return null;
}

/** Has an undecided computer choose its move, if it now can. */
export function decideComputersMove(open: OpenRoom): void {
  const { recordId, progress } = open.room;
  if (!recordId || !progress?.undecided) return;
  const decided = progressFrom(open.room, recordId, progress);
  if (!decided.undecided) open.change({ progress: decided });
}

/** After an upgrade, works the state out afresh from the record. */
export async function replayIfStale(open: OpenRoom): Promise<void> {
  const progress = progressOf(open.room);
  if (!progress || progress.build === BUILD) return;
  const { game } = requireTableMode(open.room);
  const deal = await requireDeal(open);
  const record = { ...deal, events: await eventsOf(open.tx, deal.id) };
  const state: TableState<unknown> = replay(game, record);
  const misses = game.status(state).over ? missesBySeat(game.attempts(record), state) : undefined;
  const reached = { state, misses, events: record.events.length, lastAt: record.events.at(-1)?.at ?? 0 };
  await open.saveReplayed(progressFrom(open.room, record.id, { ...progress, ...reached }));
}

function missesBySeat(attempts: readonly Attempt[], { players }: TableState<unknown>): Subject[][] {
  return players.map((_, seat) => missesOf(attempts, seat));
}

function progressFrom(room: Room, recordId: string, reached: Omit<RoomProgress, "build" | "due">): RoomProgress {
  const undecided = Boolean(requireTableMode(room).preparation?.needed(reached.state));
  // No player is told the room's id, so none can work out what a computer is about to do.
  const due = undecided ? null : nextDue(requireTableMode(room).game, reached.state, `${room.id} ${recordId}`);
  return { ...reached, build: BUILD, due, undecided };
}

async function requireDeal({ tx, room }: OpenRoom): Promise<Deal> {
  const deal = await getDeal(tx, room.recordId ?? "");
  if (!deal) throw new Error(`Room ${room.id} has no record.`);
  return deal;
}

async function storeRoomRecord(open: OpenRoom): Promise<Derived> {
  const { tx, room, ahead } = open;
  const derivation = ahead(room) ?? new Derivation(requireTableMode(room).game, await requireDeal(open));
  for (const event of await eventsOf(tx, derivation.deal.id, derivation.length)) derivation.add(event);
  const derived = derivation.soFar();
  await growRecord(tx, heldByRoom(derived, room.members));
  return derived;
}

/** Copies a daily room's score to its try, at every move, so that one that is abandoned counts for what it reached. */
export async function scoreTry(tx: Database, room: Room): Promise<void> {
  const score = room.progress && requireTableMode(room).dailyScore?.(room.progress.state.game);
  if (!score) return;
  const [tried] = await tx.update(dailyTries).set(score).where(eq(dailyTries.roomId, room.id)).returning();
  if (tried?.personId) await recountTotal(tx, tried.personId, tried.part);
}
