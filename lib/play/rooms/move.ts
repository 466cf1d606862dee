/**
 * A move, from its arrival to its commit. A room's moves take turns, and all that are waiting go together. Nearly always
 * they only add events, so they are worked out from the copy in memory and appended. Anything else, a refusal included,
 * is decided under the room's lock.
 */
import { z } from "zod";
import { type Database, prepared } from "@/db/database";
import type { GameEvent, Happening } from "@/lib/games/game";
import { idSchema, stepSchema } from "@/lib/games/schema";
import { CannotPresume, type Presumed, stillHolds } from "@/lib/people/accounts/presumed";
import { batched } from "@/lib/platform/batched";
import { wordsOf } from "@/lib/platform/language/words";
import { readInput } from "@/lib/platform/read-input";
import { Refused } from "@/lib/platform/refused";
import { announce } from "./announce";
import { append } from "./append";
import { catchUp, gameIsBehind } from "./catch-up";
import { changeRoom, refresh } from "./change-room";
import { recall, remember } from "./memory";
import type { OpenRoom } from "./open-room";
import { addEvent, advance, isPlaying, progressOf, requireSpace } from "./play";
import type { SentMove } from "./protocol";
import { refusedInRoom } from "./refusals";
import { type Room, requireTableMode } from "./room";
import { getMember, requireMember, type Visitor } from "./visitor";

const WORDS = wordsOf("roomRefusals");

/** A move as a browser sends it. The seat comes from who sent it, and `play` is the id of the game's record. */
export const sentMoveSchema = z.object({ play: idSchema, id: idSchema, step: stepSchema, move: z.unknown() });

interface Waiting {
  readonly visitor: Visitor;
  readonly sent: SentMove;
  readonly presumed: Presumed | undefined;
}

/** The room with a move committed, or what to throw at its sender. */
type Answer = { readonly room: Room } | { readonly error: unknown };

/**
 * Applies a member's move. A refusal by the rules has only a code, for which the board has the words. A visitor who is
 * only `presumed` is checked here.
 */
export async function sendMove(
  db: Database,
  visitor: Visitor,
  code: string,
  sent: SentMove,
  presumed?: Presumed,
): Promise<Room> {
  const copy = recall(db, code);
  // A stranger, or someone who was removed, is turned away here, so as not to hold up the members' moves.
  if (!copy || getMember(copy, visitor)?.removed !== false) {
    if (presumed) throw new CannotPresume();
    requireMember(await refresh(db, code), visitor);
  }
  const answer = await inTurn(db)({ visitor, sent, presumed }, code);
  if ("error" in answer) throw answer.error;
  return answer.room;
}

const inTurn = prepared((db) =>
  batched(1, async (moves: readonly Waiting[], code): Promise<Answer[]> => {
    const copy = recall(db, code);
    const plain = copy && asPlainMoves(copy, moves);
    const room = plain && (await append(db, { ...plain, senders: moves.flatMap(({ presumed }) => presumed ?? []) }));
    if (!room) return checkAndMove(db, code, moves);
    announce(db, remember(db, room));
    return moves.map(() => ({ room }));
  }),
);

/** Reads the senders who were presumed, and makes the moves of all who are as they seemed. */
async function checkAndMove(db: Database, code: string, moves: readonly Waiting[]): Promise<Answer[]> {
  const held = await Promise.all(moves.map(({ presumed }) => !presumed || stillHolds(db, presumed)));
  const checked = moves.filter((_, place) => held[place]);
  const answers = checked.length > 0 ? await moveUnderLock(db, code, checked) : [];
  return held.map((holds) => (holds && answers.shift()) || { error: new CannotPresume() });
}

/** The events that the moves make, and where they take the room. Null if there is anything more to do than add them. */
function asPlainMoves(copy: Room, moves: readonly Waiting[]): { room: Room; events: GameEvent<unknown>[] } | null {
  // A daily try is scored at every move.
  if (copy.kind === "daily") return null;
  let room = copy;
  const events: GameEvent<unknown>[] = [];
  for (const move of moves) {
    if (gameIsBehind(room) || !getMember(room, move.visitor)?.present) return null;
    try {
      const { happening, id } = readMove(room, move);
      const next = advance(room, happening, { id });
      if (!next.ok || events.some((event) => event.id === id)) return null;
      room = { ...room, progress: next.progress };
      events.push(next.event);
    } catch {
      // If the copy is right, the same is thrown again under the lock.
      return null;
    }
  }
  // The last move of a game stores its record.
  return isPlaying(room) ? { room, events } : null;
}

/** One transaction for them all. If it fails, each is tried alone, so that a bad move fails no other. */
async function moveUnderLock(db: Database, code: string, moves: readonly Waiting[]): Promise<Answer[]> {
  let refusals: (Refused | null)[] = [];
  async function addAll(open: OpenRoom): Promise<void> {
    refusals = [];
    for (const move of moves) refusals.push(await addMove(open, move));
    // A refusal changes nothing, so what was caught up on the way to it is rolled back.
    if (refusals.every(Boolean)) throw refusals[0];
  }
  try {
    const room = await changeRoom(db, code, addAll, ...moves.map(({ visitor }) => visitor));
    return refusals.map((error) => (error ? { error } : { room }));
  } catch (error) {
    if (error === refusals[0] && refusals.every(Boolean)) return refusals.map((error) => ({ error }));
    if (moves.length === 1) return [{ error }];
    return (await Promise.all(moves.map((move) => moveUnderLock(db, code, [move])))).flat();
  }
}

/** A refusal is given back, so that the transaction can go on with the other moves. */
async function addMove(open: OpenRoom, move: Waiting): Promise<Refused | null> {
  if (gameIsBehind(open.room)) await catchUp(open);
  let read: ReturnType<typeof readMove>;
  try {
    read = readMove(open.room, move);
  } catch (error) {
    if (error instanceof Refused) return error;
    throw error;
  }
  const refusal = await addEvent(open, read.happening, { id: read.id });
  return refusal && refusedByRules(refusal.code);
}

function readMove(room: Room, { visitor, sent }: Waiting): { happening: Happening<unknown>; id: string } {
  const { seat } = requireMember(room, visitor);
  if (sent.play !== room.recordId) throw refusedByRules("game-over");
  if (seat === null) throw refusedByRules("not-your-turn");
  if (progressOf(room)?.state.players[seat]?.computer) throw refusedInRoom("computer-has-seat");
  const { schemas, timedAs } = requireTableMode(room);
  const parsed = readInput(schemas.move, sent.move);
  if (!parsed.ok) throw new Refused("bad-input", `${WORDS["bad-input"]} ${parsed.message}`, "move");
  const move = timedAs?.(parsed.value, visitor.person?.settings.noTimers ?? false) ?? parsed.value;
  requireSpace(room);
  // The seat is part of the id, so that nobody can use up another's.
  return { happening: { kind: "move", seat, step: sent.step, move }, id: `${seat}-${sent.id}`.slice(0, 64) };
}

/** The `rules` field tells the screen to show the board's own words for the code, in place of this message. */
export function refusedByRules(code: string): Refused {
  // Not translated: no screen shows it.
  return new Refused(code, "The game did not allow that.", "rules");
}
