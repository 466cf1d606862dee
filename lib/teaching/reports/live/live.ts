import { and, asc, eq, gt, inArray, sql } from "drizzle-orm";
import { type Database, isAmong } from "@/db/database";
import { records, seats } from "@/db/schema/records";
import { members, roomEvents, rooms } from "@/db/schema/rooms";
import { DAY_MS } from "@/lib/math/time";
import type { Person } from "@/lib/people/accounts/person";
import type { Class } from "@/lib/people/classes/access";
import { wordsOf } from "@/lib/platform/language/words";
import { type Paging, pageOf, type Wanted } from "@/lib/platform/paging";
import { inTurns, PUPILS_A_TURN } from "@/lib/platform/turns";
import { AWAY_AFTER_MS } from "@/lib/play/rooms/room";
import { type ReportedPupil, requireScope } from "@/lib/teaching/scope";
import { type Activity, activitiesOf, LATELY_MS, type TakenSeat } from "./activity";

const WORDS = wordsOf("liveActivity");

export interface LivePupil {
  readonly id: string;
  readonly name: string;
  /** Null when they are not playing. */
  readonly activity: Activity | null;
}

/** How far back to look for a game that has been taken up again. It keeps the query to a few weeks' seats. */
const RESUMED_WITHIN_MS = 21 * DAY_MS;

export interface Live {
  /** A page of them. */
  readonly pupils: readonly LivePupil[];
  readonly paging: Paging;
  /** Of the whole class. Those who may be stuck are among those playing. */
  readonly counts: Readonly<Record<"pupils" | "playing" | "stuck" | "away", number>>;
}

/** The order of a long list, so that its first page has those who need the teacher. */
const STATES = ["stuck", "playing", "quiet", undefined] as const;

/** Without a page that is wanted, it gives everyone, as a tab of the first release expects. */
export async function readLive(
  db: Database,
  viewer: Person | null,
  classId: string,
  wanted?: Wanted,
): Promise<Live & { taught: Class }> {
  const { taught, roll, now } = await requireScope(db, viewer, classId, {});
  const present = roll.filter(({ until }) => !until);
  const all = await inTurns(present, PUPILS_A_TURN, (batch) => livePupils(db, batch, now));
  const byState = STATES.map((state) => all.filter(({ activity }) => activity?.state === state));
  const [stuck = 0, playing = 0, , away = 0] = byState.map(({ length }) => length);
  const names = new Map(present.map(({ id, name }) => [id, name]));
  const { rows, paging } = pageOf(byState.flat(), wanted, { nameOf: ({ id }) => names.get(id) ?? "" });
  return {
    taught,
    pupils: wanted ? rows : all,
    paging,
    counts: { pupils: all.length, playing: stuck + playing, stuck, away },
  };
}

async function livePupils(db: Database, pupils: readonly ReportedPupil[], now: Date): Promise<LivePupil[]> {
  const ids = pupils.map(({ id }) => id);
  const [stored, { seated, present }] = await Promise.all([storedSeats(db, ids, +now), inRooms(db, ids)]);
  // A daily try is stored while its room is open, and must not count twice.
  const elsewhere = stored.filter(({ record }) => !seated.some((taken) => taken.record.id === record.id));
  const activities = activitiesOf([...elsewhere, ...seated], +now);
  const inGames = new Set(seated.map(({ personId }) => personId));
  const waiting: Activity = { state: "playing", doing: WORDS.inRoom, note: WORDS.waiting };
  return pupils.map(({ id, shortName }) => ({
    id,
    name: shortName,
    activity: present.has(id) && !inGames.has(id) ? waiting : (activities.get(id) ?? null),
  }));
}

/** Games that devices have sent, finished or not, and those that rooms have finished. */
async function storedSeats(db: Database, ids: string[], now: number): Promise<TakenSeat[]> {
  const lately = new Date(now - LATELY_MS);
  // The limit keeps Postgres to looking each record up by its id, and from reading every class's.
  const record = db
    .select()
    .from(records)
    .where(and(eq(records.id, seats.recordId), gt(records.updatedAt, lately)))
    .limit(1)
    .as("record");
  const found = await db
    .select()
    .from(seats)
    .innerJoinLateral(record, sql`true`)
    .where(and(isAmong(seats.personId, ids), gt(seats.beganAt, new Date(now - RESUMED_WITHIN_MS))));
  return found.map(({ seats: { personId, seat }, record }) => ({
    personId,
    seat,
    record,
    beganAt: +record.beganAt,
    inRoom: false,
  }));
}

/** A room's game has no seats or events in its record until it ends, so those come from the room. */
async function inRooms(db: Database, ids: string[]): Promise<{ seated: TakenSeat[]; present: Set<string | null> }> {
  const here = await db
    .select({ personId: members.personId, seat: members.seat, record: records })
    .from(members)
    .innerJoin(rooms, eq(rooms.id, members.roomId))
    .leftJoin(records, and(eq(records.id, rooms.recordId), eq(records.over, false)))
    .where(
      and(
        isAmong(members.personId, ids),
        eq(members.removed, false),
        gt(members.seenAt, sql`now() - ${AWAY_AFTER_MS}::int * interval '1 millisecond'`),
      ),
    );
  const recordIds = here.flatMap(({ record }) => record?.id ?? []);
  const moves = await db
    .select()
    .from(roomEvents)
    .where(inArray(roomEvents.recordId, recordIds))
    .orderBy(asc(roomEvents.position));
  const seated = here.flatMap(({ personId, seat, record }) => {
    if (personId === null || seat === null || !record) return [];
    const events = moves.filter(({ recordId }) => recordId === record.id).map(({ event }) => event);
    return { personId, seat, record: { ...record, events }, beganAt: +record.beganAt, inRoom: true };
  });
  return { seated, present: new Set(here.map(({ personId }) => personId)) };
}
