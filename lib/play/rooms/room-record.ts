/** The record of a room's game. Until it is stored, its row has only the deal, and its events are rows of their own. */
import { and, asc, eq, gte, lt } from "drizzle-orm";
import type { Database } from "@/db/database";
import { records } from "@/db/schema/records";
import { roomEvents } from "@/db/schema/rooms";
import type { Attempt, GameEvent, GameRecord } from "@/lib/games/game";
import type { Derived } from "@/lib/games/record";
import type { AnyTableGame, Follower, TableState } from "@/lib/games/table/at-table";
import type { TableSetup } from "@/lib/games/table/rules";
import type { Stored } from "@/lib/play/records/store";
import type { Member } from "./room";

export type Deal = Omit<GameRecord<TableSetup>, "events">;

export async function getDeal(db: Database, id: string): Promise<Deal | null> {
  const { game, rules, startedAt, setup } = records;
  const [held] = await db.select({ game, rules, startedAt, setup }).from(records).where(eq(records.id, id));
  return held ? { id, ...held, setup: held.setup as TableSetup } : null;
}

/** In order, leaving out the first `from`. */
export async function eventsOf(db: Database, id: string, from = 0, most?: number): Promise<GameEvent<unknown>[]> {
  const { recordId, position, event } = roomEvents;
  const found = await db
    .select({ event })
    .from(roomEvents)
    .where(and(eq(recordId, id), gte(position, from), most === undefined ? undefined : lt(position, from + most)))
    .orderBy(asc(position));
  return found.map((row) => row.event);
}

export type Sitter = Pick<Member, "seat" | "personId">;

/** A record as it is to be stored, with the members who have both a seat and an account. */
export function heldByRoom(derived: Derived, members: readonly Sitter[]): Stored {
  const links = members.flatMap(({ seat, personId }) => (seat !== null && personId ? [{ seat, personId }] : []));
  return { derived, heldBy: "room", beganAt: new Date(derived.record.startedAt), links };
}

/** As `derive`, an event at a time. A room's events are only ever added to, so it can stop anywhere and go on later. */
export class Derivation {
  private readonly events: GameEvent<unknown>[] = [];
  private readonly attempts: Attempt[] = [];
  private readonly follower: Follower<unknown, unknown>;
  private state: TableState<unknown>;

  constructor(
    private readonly game: AnyTableGame,
    readonly deal: Deal,
  ) {
    this.state = game.start(deal.setup);
    this.follower = game.follow();
  }

  /** How many events it has had. */
  get length(): number {
    return this.events.length;
  }

  /** Gives the attempts that the event adds. */
  add(event: GameEvent<unknown>): Attempt[] {
    const applied = this.game.apply(this.state, event);
    if (!applied.ok) throw new Error(`Event ${this.length + 1} of record ${this.deal.id} is refused: ${applied.code}.`);
    const added = this.follower.attemptsAt({ event, before: this.state, after: applied.state });
    this.state = applied.state;
    this.events.push(event);
    this.attempts.push(...added);
    return added;
  }

  soFar(): Derived {
    const record = { ...this.deal, events: [...this.events] };
    return { record, status: this.game.status(this.state), attempts: [...this.attempts] };
  }
}
