import type { Viewer } from "@/lib/games/game";
import { remembering } from "@/lib/games/remembering";
import type { TableState, TableView } from "@/lib/games/table/at-table";
import { classAddress } from "@/lib/people/classes/pages";
import { lookIn } from "@/lib/ui/monster-looks/look";
import { BUILD, progressOf } from "./play";
import type { MemberView, RoomView } from "./protocol";
import { isHost, type Member, type Room, requireTableMode } from "./room";
import { requireMember, type Visitor } from "./visitor";

/** All that leaves the server about a room. `shared` is for a screen that everyone can see, whoever opened it. */
export function viewOf(room: Room, visitor: Visitor, shared = false): RoomView {
  const me = requireMember(room, visitor);
  const progress = progressOf(room);
  const viewer = shared || me.seat === null ? "screen" : me.seat;
  const inClass = room.classId !== null;
  // A whole class's game draws no seats.
  const { withLevels, withoutLevels } = listsOf(room.members, room.kind, !(room.kind === "whole-class" && progress));

  /** In a class, a pupil's level is between them and their teacher. */
  function membersSeen(): readonly MemberView[] {
    if (!inClass || (me.owner && !shared)) return withLevels;
    if (shared) return withoutLevels;
    return withoutLevels.map((member) => (member.id === me.id ? { ...member, level: me.level } : member));
  }

  return {
    code: room.code,
    sequence: room.sequence,
    build: BUILD,
    now: room.now,
    game: room.game,
    rules: room.rules,
    options: room.options,
    kind: room.kind,
    inClass,
    classPage: inClass && me.owner ? classAddress(room.classId, "play") : null,
    locked: room.locked,
    me: me.id,
    members: membersSeen(),
    play:
      progress && room.recordId
        ? {
            id: room.recordId,
            startedAt: progress.startedAt,
            viewer,
            view: gameViewOf(room, progress.state, viewer),
            misses: viewer === "screen" ? undefined : progress.misses?.[viewer],
          }
        : null,
  };
}

const listsOf = remembering((members: readonly Member[], kind: Room["kind"], showsMonsters: boolean) => {
  const withLevels = members.map((member): MemberView => {
    const { id, name, monster, computer, level, plays, seat, present, removed } = member;
    return {
      id,
      name,
      ...(showsMonsters && monster && { monster: lookIn(monster) }),
      computer,
      level,
      host: isHost({ members, kind }, member),
      plays,
      seat,
      present,
      removed,
    };
  });
  return { withLevels, withoutLevels: withLevels.map((member): MemberView => ({ ...member, level: null })) };
});

function gameViewOf(room: Room, state: TableState<unknown>, viewer: Viewer): TableView<unknown> {
  const { game, withOwnClockOnly } = requireTableMode(room);
  const view = game.view(state, viewer);
  return withOwnClockOnly?.(view) ?? view;
}
