/** What happens in a room by itself. Any request may be the one to apply it, so no game depends on one process. */
import type { OpenRoom } from "./open-room";
import { addEvent, BUILD, decideComputersMove, isPlaying, playerOf, progressOf, replayIfStale } from "./play";
import { HEARTBEAT_MS } from "./protocol";
import { isHere, type Member, type Room, requireTableMode } from "./room";
import { getMember, type Visitor } from "./visitor";

/** Computers left alone could have a whole game of moves due. The rest is left to the next request. */
const MOST_AT_ONCE = 200;

/** When the next timeout or computer's move is due, by the database's clock. A computer's decision is due at once. */
export function dueAt(room: Room): number | null {
  const progress = progressOf(room);
  if (progress?.undecided) return progress.startedAt + progress.lastAt;
  return progress?.due ? progress.startedAt + progress.due.at : null;
}

export function needsCatchUp(room: Room): boolean {
  return gameIsBehind(room) || room.members.some((member) => member.present !== isHere(member, room.now));
}

/** All that calls for catching up, but for who has been heard from, which a copy in memory cannot tell. */
export function gameIsBehind(room: Room): boolean {
  const stale = (progressOf(room)?.build ?? BUILD) !== BUILD;
  const due = (dueAt(room) ?? Number.POSITIVE_INFINITY) <= room.now;
  if (stale || due) return true;
  // Someone who is erased leaves a seat with no member.
  const empty = (seat: number): boolean => !room.members.some((member) => member.seat === seat);
  return isPlaying(room) && (progressOf(room)?.state.players ?? []).some(({ away }, seat) => !away && empty(seat));
}

/**
 * The members whose `seenAt` a request renews: whoever sent it, unless they were seen just now. If the whole room has
 * been silent, the server or the network was down, so everyone who was here is renewed and has time to come back.
 */
export function membersToMarkSeen(room: Room, asker: Visitor): Member[] {
  const me = getMember(room, asker);
  const silence = (member: Member): number => room.now - member.seenAt.getTime();
  if (!me || me.removed || silence(me) < HEARTBEAT_MS) return [];
  const others = room.members.filter((member) => member !== me && member.present && member.computer === null);
  const outage = me.present && [me, ...others].every((member) => silence(member) >= 2 * HEARTBEAT_MS);
  return outage ? [me, ...others] : [me];
}

/** Applies whatever is overdue: a replay after an upgrade, timeouts, computers' moves, arrivals and departures. */
export async function catchUp(open: OpenRoom): Promise<void> {
  await replayIfStale(open);
  decideComputersMove(open);
  for (let count = 0; count < MOST_AT_ONCE; count++) {
    const due = progressOf(open.room)?.due;
    if (!due || (dueAt(open.room) ?? 0) > open.room.now) break;
    const refusal = await addEvent(open, due.happening, { at: due.at });
    if (refusal) throw new Error(`${open.room.game} refused what was due: ${refusal.code}.`);
  }
  await updatePresence(open);
}

/** Brings who is present, and the game's seats, into line with who has been heard from. */
export async function updatePresence(open: OpenRoom): Promise<void> {
  for (const member of open.room.members) {
    const present = isHere(member, open.room.now);
    if (present !== member.present) await open.changeMember(member, { present });
  }
  if (!isPlaying(open.room)) return;

  for (const [seat, player] of (progressOf(open.room)?.state.players ?? []).entries()) {
    const member = open.room.members.find((other) => other.seat === seat);
    const away = !member?.present;
    if (away === player.away) continue;
    await addEvent(open, { kind: "table", change: { type: away ? "leave" : "return", seat } });
    // Whoever comes back has their seat again, if it was handed to the computer.
    if (!away && player.computer && !member.computer) {
      await addEvent(open, { kind: "table", change: { type: "hand-over", seat, computer: null } });
    }
  }

  // A game that takes no latecomers refuses them, and they watch until the next one.
  const { most } = requireTableMode(open.room).game.seats(open.room.options);
  for (const member of open.room.members.filter(({ seat, plays, present }) => seat === null && plays && present)) {
    const seat = progressOf(open.room)?.state.players.length ?? most;
    const change = { type: "join", player: playerOf(member) } as const;
    if (seat >= most || (await addEvent(open, { kind: "table", change }))) await takeComputersSeat(open, member);
    else await open.changeMember(member, { seat });
  }
}

/** At a class's table with no seat to spare, a latecomer takes a computer's. If there is none, they watch. */
async function takeComputersSeat(open: OpenRoom, pupil: Member): Promise<void> {
  const standIn = open.room.members.find(({ computer, seat, present }) => computer && seat !== null && present);
  if (open.room.kind !== "table" || pupil.computer || !standIn || standIn.seat === null) return;
  await open.dropMember(standIn);
  await open.changeMember(pupil, { seat: standIn.seat });
  await addEvent(open, { kind: "table", change: { type: "hand-over", seat: standIn.seat, computer: null } });
}
