/** Every room of a class game at a glance, for its teacher. */
import type { Database } from "@/db/database";
import type { Person } from "@/lib/people/accounts/person";
import { type Class, requireClass } from "@/lib/people/classes/access";
import { Refused } from "@/lib/platform/refused";
import { readRoom } from "@/lib/play/rooms/change-room";
import { type ListedPupil, listedPupils } from "@/lib/play/rooms/listed-pupils";
import { memberName } from "@/lib/play/rooms/member-names";
import { progressOf } from "@/lib/play/rooms/play";
import { type Member, type Room, requireTableMode } from "@/lib/play/rooms/room";
import { codesOf } from "./class-rooms";
import { invitationTo } from "./find-place";
import type { Overview, Stage, WatchedPlayer, WatchedRoom } from "./protocol";

const QUIET_AFTER_MS = 120_000;

interface ClassGame {
  readonly taught: Class;
  readonly pupils: readonly ListedPupil[];
  /** Null while no game is on. */
  readonly overview: Overview | null;
}

export async function readClassGame(db: Database, viewer: Person | null, classId: string): Promise<ClassGame> {
  const taught = await requireClass(db, viewer, classId);
  const pupils = await listedPupils(db, classId);
  const rooms: Room[] = [];
  for (const code of await codesOf(db, classId)) {
    try {
      rooms.push(await readRoom(db, code));
    } catch (error) {
      // It has been closed since its code was read.
      if (!(error instanceof Refused)) throw error;
    }
  }
  const [first] = rooms;
  const placed = new Set(rooms.flatMap(({ members }) => members.map(({ personId }) => personId)));
  const missing = pupils.filter(({ id }) => !placed.has(id)).map(({ name }) => name);
  return { taught, pupils, overview: first ? { ...invitationTo(first), rooms: rooms.map(watched), missing } : null };
}

function watched(room: Room): WatchedRoom {
  const { game, runningScore } = requireTableMode(room);
  const state = progressOf(room)?.state;
  const status = state && game.status(state);
  const stage = stageOf(room);
  // In a whole class, the one who is still to move is the slowest, and is not pointed out.
  const tableInPlay = room.kind === "table" && status?.over === false;
  const toMove = tableInPlay && status.toMove.length === 1 ? status.toMove : [];
  const scores = topScores(state?.players.map((_, seat) => runningScore(game.view(state, seat).game, seat)) ?? []);

  function player({ id, name, computer, present, seat }: Member): WatchedPlayer {
    const heldByComputer = seat !== null && Boolean(state?.players[seat]?.computer);
    const awaited = seat !== null && toMove.includes(seat);
    return {
      ...{ id, name: memberName(name), present },
      computer: computer !== null,
      score: seat === null ? null : (scores[seat] ?? null),
      toMove: awaited,
      won: seat !== null && status?.over === true && status.winners.includes(seat),
      handedOver: heldByComputer && computer === null,
      replaceable: tableInPlay && seat !== null && !heldByComputer && (!present || (awaited && stage === "quiet")),
    };
  }
  return {
    code: room.code,
    stage,
    step: status && !status.over ? status.step : null,
    players: room.members.filter(({ plays, removed }) => plays && !removed).map(player),
  };
}

/**
 * The scores that a shared screen may show, by seat: the best, if it is more than nothing. It is left out when most but
 * not all have it, since the few gaps would then show who came last.
 */
export function topScores(scores: readonly number[]): (number | null)[] {
  const best = Math.max(0, ...scores);
  const leaders = scores.filter((score) => score === best).length;
  const shown = best > 0 && (leaders === scores.length || leaders <= scores.length / 2);
  return scores.map((score) => (shown && score === best ? score : null));
}

function stageOf(room: Room): Stage {
  const progress = progressOf(room);
  if (!progress) return "waiting";
  const { state, startedAt, lastAt } = progress;
  const status = requireTableMode(room).game.status(state);
  if (status.over) return "finished";
  if (state.clock.pausedAt !== null) return "paused";
  const isGone = (seat: number): boolean => state.players[seat]?.away === true && !state.players[seat].computer;
  if (status.toMove.length > 0 && status.toMove.every(isGone)) return "stuck";
  return room.now - startedAt - lastAt > QUIET_AFTER_MS ? "quiet" : "playing";
}
