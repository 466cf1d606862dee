/** What can be done in a room, apart from moving. Orders are for the host, but for one's own place and a stalled room. */
import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import type { Database } from "@/db/database";
import type { Strength, TableChange } from "@/lib/games/game";
import { stepSchema } from "@/lib/games/schema";
import { levelSchema, strengthSchema } from "@/lib/games/table/schema";
import { wordsOf } from "@/lib/platform/language/words";
import { Refused } from "@/lib/platform/refused";
import { updatePresence } from "./catch-up";
import { changeRoom } from "./change-room";
import { MOST_MEMBERS, readChoice, unusedNickname } from "./join";
import { STORED_NAMES } from "./member-names";
import { refusedByRules } from "./move";
import type { OpenRoom } from "./open-room";
import { addEvent, closePlay, isPlaying, progressOf, requireSpace, startPlay } from "./play";
import { type Member, type Room, requireTableMode } from "./room";
import { viewOf } from "./view";
import { requireHost, requireMember, type Visitor } from "./visitor";
import { hasSeatForComputer, ordersWhenStalled, STALLED_AFTER_MS } from "./waiting";

const WORDS = wordsOf("orderRefusals");

const member = z.int();

export const orderSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("place"), member, level: levelSchema.optional(), plays: z.boolean().optional() }),
  z.object({ type: z.literal("choose"), game: z.string().max(64), options: z.unknown() }),
  z.object({ type: z.literal("add-computer"), strength: strengthSchema }),
  z.object({ type: z.literal(["remove", "readmit", "hand-over"]), member }),
  z.object({ type: z.literal("lock"), locked: z.boolean() }),
  z.object({ type: z.literal(["start", "to-lobby", "pause", "resume"]) }),
  z.object({ type: z.literal("take-back") }),
  z.object({ type: z.literal("move-on"), step: stepSchema }),
]);

export type Order = z.infer<typeof orderSchema>;

type HostOrder = Exclude<Order, { type: "take-back" }>;

export function giveOrder(db: Database, visitor: Visitor, code: string, order: Order): Promise<Room> {
  return changeRoom(
    db,
    code,
    async (open) => {
      const me = requireMember(open.room, visitor);
      if (open.room.kind === "daily") throw new Refused("daily", WORDS.daily);
      if (order.type === "take-back") return takeBack(open, me);
      const own = order.type === "place" && order.member === me.id;
      // A pupil who is standing in for the teacher does not set a classmate's level.
      if (order.type === "place" && !own && open.room.classId !== null && !me.owner)
        throw refusedByRules("not-the-host");
      if (!own && !unsticks(open.room, visitor, order)) {
        requireHost(open.room, visitor);
        if (order.type === "hand-over" && requireMemberById(open, order.member).present) {
          throw new Refused("still-here", WORDS.stillHere);
        }
      }
      if (open.room.classId !== null && !me.owner && isForTeachers(open, order)) {
        throw new Refused("not-the-teacher", WORDS.notTheTeacher);
      }
      if (order.type !== "to-lobby") requireSpace(open.room);
      await applyOrder(open, order);
      await updatePresence(open);
    },
    visitor,
  );
}

/** Whether the room has stalled, and this is one of the orders that any of its players may then give. */
function unsticks(room: Room, visitor: Visitor, order: Order): boolean {
  if (room.now - room.updatedAt.getTime() < STALLED_AFTER_MS) return false;
  return ordersWhenStalled(viewOf(room, visitor)).some((allowed) => isDeepStrictEqual(allowed, order));
}

/** Someone who was here all along takes their seat from the computer. Anyone who was away is given it as they return. */
async function takeBack(open: OpenRoom, { seat }: Member): Promise<void> {
  if (seat === null || !progressOf(open.room)?.state.players[seat]?.computer) return;
  requireSpace(open.room);
  await changeTable(open, { type: "hand-over", seat, computer: null });
}

/** The caller has checked that whoever gives the order may. */
export async function applyOrder(open: OpenRoom, order: HostOrder): Promise<void> {
  switch (order.type) {
    case "place": {
      const placed = requireMemberById(open, order.member);
      return open.changeMember(placed, { level: order.level ?? placed.level, plays: order.plays ?? placed.plays });
    }
    case "choose":
      await betweenGames(open);
      return open.change(readChoice(open.room, order));
    case "add-computer":
      return addComputer(open, order.strength);
    case "remove":
      return remove(open, requireMemberById(open, order.member));
    case "readmit":
      return open.changeMember(requireMemberById(open, order.member), { removed: false });
    case "hand-over": {
      const { seat } = requireMemberById(open, order.member);
      if (seat === null) throw new Refused("no-such-seat", WORDS.noSuchSeat);
      return changeTable(open, { type: "hand-over", seat, computer: 2 });
    }
    case "lock":
      return open.change({ locked: order.locked });
    case "start":
      await betweenGames(open);
      await addComputerIfAlone(open);
      return startPlay(open, lineUp(open.room));
    case "to-lobby":
      return closePlay(open);
    case "move-on":
      return changeTable(open, order);
    default:
      return changeTable(open, { type: order.type });
  }
}

/** A pupil who runs a table keeps its game going, but does not choose the game or shut a classmate out. */
function isForTeachers(open: OpenRoom, order: Order): boolean {
  if (order.type === "remove") return requireMemberById(open, order.member).computer === null;
  return ["choose", "lock", "readmit"].includes(order.type);
}

function requireMemberById({ room }: OpenRoom, id: number): Member {
  const found = room.members.find((other) => other.id === id);
  if (!found) throw new Refused("no-such-member", WORDS.noSuchMember);
  return found;
}

async function addComputer(open: OpenRoom, computer: Strength): Promise<void> {
  const { room } = open;
  const { most } = requireTableMode(room).game.seats(room.options);
  if (room.members.length >= MOST_MEMBERS || !hasSeatForComputer(room, most)) {
    throw new Refused("full", WORDS.noSeatForComputer);
  }
  await open.addMember({ name: unusedNickname(room), computer });
}

async function betweenGames(open: OpenRoom): Promise<void> {
  if (isPlaying(open.room)) throw new Refused("under-way", WORDS.underWay);
  await closePlay(open);
}

async function remove(open: OpenRoom, removed: Member): Promise<void> {
  if (removed.owner) throw new Refused("owner", WORDS.owner);
  return removed.computer && removed.seat === null
    ? open.dropMember(removed)
    : open.changeMember(removed, { removed: true });
}

async function changeTable(open: OpenRoom, change: TableChange): Promise<void> {
  const refusal = await addEvent(open, { kind: "table", change });
  if (refusal) throw refusedByRules(refusal.code);
}

/** Those who are here to play, people before computers, as far as there are seats. */
function lineUp(room: Room): Member[] {
  const { least, most } = requireTableMode(room).game.seats(room.options);
  const ready = room.members.filter(({ plays, present }) => plays && present);
  if (ready.length < least) {
    throw new Refused("too-few", room.classId === null ? WORDS.tooFew({ least }) : WORDS.noPupils);
  }
  return ready.toSorted((a, b) => Number(a.computer !== null) - Number(b.computer !== null)).slice(0, most);
}

/** At a class's table, gives a pupil who would be alone a computer to play with. */
async function addComputerIfAlone(open: OpenRoom): Promise<void> {
  const { kind, options, members } = open.room;
  const ready = members.filter(({ plays, present }) => plays && present);
  const [alone] = ready;
  if (kind !== "table" || !alone || ready.length > 1 || requireTableMode(open.room).game.seats(options).most < 2)
    return;
  await open.addMember({ name: STORED_NAMES.computer, computer: 1, level: alone.level });
}
