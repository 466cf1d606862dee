/** The rooms on which this instance has streams open. Nothing here is lost with the process: the database holds it all. */
import { and, eq, gt, inArray, sql } from "drizzle-orm";
import { type Database, isAmong, type OpenDatabase } from "@/db/database";
import { signIns } from "@/db/schema/people";
import { members, rooms } from "@/db/schema/rooms";
import { Refused } from "@/lib/platform/refused";
import { CHANNEL, localChanges } from "./announce";
import { dueAt } from "./catch-up";
import { readRoom } from "./change-room";
import { Pace } from "./pace";
import { HEARTBEAT_MS } from "./protocol";
import { refusedInRoom } from "./refusals";
import { AWAY_AFTER_MS, presenceDiffers, type Room } from "./room";
import { StreamCount } from "./stream-count";
import type { Visitor } from "./visitor";

/** Whoever has asked for a stream. */
export interface Reader {
  readonly visitor: Visitor;
  /** Their network address. */
  readonly address: string;
  /** The row of `sign_ins` that they came with, unless they are a guest. */
  readonly signIn: string | undefined;
}

interface Watcher extends Reader {
  readonly memberId: number;
  show(room: Room): void;
  /** With no reason, the reader may open another. */
  close(why?: Refused): void;
}

interface Watched {
  readonly watchers: Set<Watcher>;
  readonly pace: Pace;
  latest?: Room;
  alarm?: ReturnType<typeof setTimeout>;
  /** "again" when a change was announced in the middle of a read. */
  reading: boolean | "again";
}

export class Watch {
  private readonly watched = new Map<string, Watched>();
  private readonly count = new StreamCount();
  private readonly db: Database;

  constructor(database: OpenDatabase) {
    this.db = database.db;
    localChanges.on("changed", (room) => this.show(room));
    localChanges.on("stopping", () => {
      for (const watcher of this.watchers()) watcher.close();
    });
    // While the database is away there is nothing to do but try again at the next beat.
    const beat = (): void => void this.heartbeat().catch(() => undefined);
    const hear = (change: string): void => {
      const [code = "", sequence] = change.split(" ");
      if (Number(sequence) > (this.watched.get(code)?.latest?.sequence ?? Number.POSITIVE_INFINITY))
        void this.reread(code);
    };
    database.listen(CHANNEL, (change) => (change === null ? beat() : hear(change)));
    localChanges.on("heard", hear);
    setInterval(beat, HEARTBEAT_MS).unref();
  }

  requireSpace(memberId: number, address: string): void {
    this.count.requireSpace({ memberId, address });
  }

  /** Shows the watcher the room now and after every change, until the function that it gives is called. */
  add(room: Room, watcher: Watcher): () => void {
    const watched: Watched = this.watched.get(room.code) ?? { watchers: new Set(), pace: new Pace(), reading: false };
    this.watched.set(room.code, watched);
    const isNew = !watched.latest;
    this.show(room);
    watched.watchers.add(watcher);
    this.count.add(watcher, 1);
    watcher.show(watched.latest && watched.latest.sequence > room.sequence ? watched.latest : room);
    // It may have changed between being read and being watched.
    if (isNew) void this.reread(room.code);
    return () => {
      if (watched.watchers.delete(watcher)) this.count.add(watcher, -1);
      if (watched.watchers.size > 0 || this.watched.get(room.code) !== watched) return;
      clearTimeout(watched.alarm);
      this.watched.delete(room.code);
    };
  }

  private watchers(): Watcher[] {
    return [...this.watched.values()].flatMap((watched) => [...watched.watchers]);
  }

  private show(room: Room): void {
    const watched = this.watched.get(room.code);
    if (!watched || room.sequence < (watched.latest?.sequence ?? 0)) return;
    clearTimeout(watched.alarm);
    const due = dueAt(room);
    if (due !== null) watched.alarm = setTimeout(() => void this.reread(room.code), due - room.now).unref();
    if (room.sequence === watched.latest?.sequence) return;
    watched.latest = room;
    watched.pace.show(room, watched.watchers);
  }

  private async reread(code: string): Promise<void> {
    const watched = this.watched.get(code);
    if (!watched) return;
    if (watched.reading) {
      watched.reading = "again";
      return;
    }
    watched.reading = true;
    try {
      const [first] = watched.watchers;
      this.show(await readRoom(this.db, code, first?.visitor));
    } catch (error) {
      if (error instanceof Refused) for (const watcher of watched.watchers) watcher.close(error);
      // With nobody left to show it to, as when the server stops, a failed read is no fault.
      else if (watched.watchers.size > 0) {
        console.error(error);
        clearTimeout(watched.alarm);
        watched.alarm = setTimeout(() => void this.reread(code), HEARTBEAT_MS).unref();
      }
    }
    const again = (watched.reading as Watched["reading"]) === "again";
    watched.reading = false;
    if (again) await this.reread(code);
  }

  /** Marks everyone with a stream here as seen, and finds changes whose announcement was lost. Three queries in all. */
  private async heartbeat(): Promise<void> {
    const watchers = this.watchers();
    if (watchers.length === 0) return;
    await closeSignedOut(this.db, watchers);
    await markSeen(
      this.db,
      watchers.map(({ memberId }) => memberId),
    );

    const codes = [...this.watched.keys()];
    const found = await this.db
      .select({
        code: rooms.code,
        sequence: rooms.sequence,
        presenceChanged: sql<boolean>`bool_or(${presenceDiffers(AWAY_AFTER_MS)})`,
      })
      .from(rooms)
      .innerJoin(members, and(eq(members.roomId, rooms.id), sql`${members.computer} is null`))
      .where(isAmong(rooms.code, codes))
      .groupBy(rooms.id);
    const unchanged = new Set(
      found
        .filter(
          (room) => !room.presenceChanged && room.sequence <= (this.watched.get(room.code)?.latest?.sequence ?? -1),
        )
        .map(({ code }) => code),
    );
    for (const code of codes) if (!unchanged.has(code)) await this.reread(code);
  }
}

async function closeSignedOut(db: Database, watchers: readonly Watcher[]): Promise<void> {
  const ids = watchers.flatMap(({ signIn }) => signIn ?? []);
  if (ids.length === 0) return;
  const found = await db
    .select({ id: signIns.id })
    .from(signIns)
    .where(and(isAmong(signIns.id, ids), gt(signIns.expiresAt, sql`now()`)));
  const live = new Set(found.map(({ id }) => id));
  for (const { signIn, close } of watchers) {
    if (signIn && !live.has(signIn)) close(refusedInRoom("signed-out"));
  }
}

/** A row that a move has locked is passed over, not waited for: two writers of many rows could deadlock. */
async function markSeen(db: Database, memberIds: readonly number[]): Promise<void> {
  const free = db
    .select({ id: members.id })
    .from(members)
    .where(isAmong(members.id, memberIds))
    .for("no key update", { skipLocked: true });
  await db.update(members).set({ seenAt: sql`now()` }).where(inArray(members.id, free));
}
