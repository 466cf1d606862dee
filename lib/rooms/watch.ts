/** The rooms on which this instance has streams open. It holds nothing that matters: all of that is in the database. */
import { and, eq, inArray, sql } from "drizzle-orm";
import type { Database, OpenDatabase } from "@/db/database";
import { members, rooms } from "@/db/schema/rooms";
import { Refused } from "@/lib/server/refused";
import { readRoom } from "./change-room";
import { CHANNEL, localNews } from "./news";
import { HEARTBEAT_MS } from "./protocol";
import { AWAY_AFTER_MS, type Room } from "./room";
import { dueAt } from "./settle";

export interface Watcher {
  readonly memberId: number;
  show(room: Room): void;
  /** Nothing has changed, and the stream is alive. */
  beat(): void;
  close(why: Refused): void;
}

interface Watched {
  readonly watchers: Set<Watcher>;
  latest?: Room;
  alarm?: ReturnType<typeof setTimeout>;
  /** "again" when news came in the middle of a read. */
  reading: boolean | "again";
}

export class Watch {
  private readonly watched = new Map<string, Watched>();
  private readonly db: Database;

  constructor(database: OpenDatabase) {
    this.db = database.db;
    localNews.on("changed", (room) => this.show(room));
    database.listen(CHANNEL, (news) => {
      const [code = "", sequence] = news.split(" ");
      if (Number(sequence) > (this.watched.get(code)?.latest?.sequence ?? Number.POSITIVE_INFINITY))
        void this.reread(code);
    });
    // While the database is away there is nothing to do but try again at the next beat.
    setInterval(() => void this.heartbeat().catch(() => undefined), HEARTBEAT_MS).unref();
  }

  /** Shows the watcher the room now and after every change, until the function that it gives is called. */
  add(room: Room, watcher: Watcher): () => void {
    const watched: Watched = this.watched.get(room.code) ?? { watchers: new Set(), reading: false };
    this.watched.set(room.code, watched);
    const isNew = !watched.latest;
    this.show(room);
    watched.watchers.add(watcher);
    watcher.show(watched.latest && watched.latest.sequence > room.sequence ? watched.latest : room);
    // It may have changed between being read and being watched.
    if (isNew) void this.reread(room.code);
    return () => {
      watched.watchers.delete(watcher);
      if (watched.watchers.size > 0 || this.watched.get(room.code) !== watched) return;
      clearTimeout(watched.alarm);
      this.watched.delete(room.code);
    };
  }

  private show(room: Room): void {
    const watched = this.watched.get(room.code);
    if (!watched || room.sequence < (watched.latest?.sequence ?? 0)) return;
    clearTimeout(watched.alarm);
    const due = dueAt(room);
    if (due !== null) watched.alarm = setTimeout(() => void this.reread(room.code), due - room.now).unref();
    if (room.sequence === watched.latest?.sequence) return;
    watched.latest = room;
    for (const watcher of watched.watchers) watcher.show(room);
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
      this.show(await readRoom(this.db, code));
    } catch (error) {
      if (error instanceof Refused) for (const watcher of watched.watchers) watcher.close(error);
      else {
        console.error(error);
        watched.alarm = setTimeout(() => void this.reread(code), HEARTBEAT_MS).unref();
      }
    }
    const again = (watched.reading as Watched["reading"]) === "again";
    watched.reading = false;
    if (again) await this.reread(code);
  }

  /** Vouches for everyone with a stream open here, and finds what no news was heard of. Two queries, however many rooms. */
  private async heartbeat(): Promise<void> {
    const watchers = [...this.watched.values()].flatMap((watched) => [...watched.watchers]);
    if (watchers.length === 0) return;
    for (const watcher of watchers) watcher.beat();
    await heardFrom(
      this.db,
      watchers.map(({ memberId }) => memberId),
    );

    const here = sql`not ${members.removed} and ${members.seenAt} > now() - make_interval(secs => ${AWAY_AFTER_MS / 1000})`;
    const codes = [...this.watched.keys()];
    const found = await this.db
      .select({
        code: rooms.code,
        sequence: rooms.sequence,
        comings: sql<boolean>`bool_or(${members.present} <> (${here}))`,
      })
      .from(rooms)
      .innerJoin(members, and(eq(members.roomId, rooms.id), sql`${members.computer} is null`))
      .where(inArray(rooms.code, codes))
      .groupBy(rooms.id);
    const settled = new Set(
      found
        .filter((room) => !room.comings && room.sequence === this.watched.get(room.code)?.latest?.sequence)
        .map(({ code }) => code),
    );
    for (const code of codes) if (!settled.has(code)) await this.reread(code);
  }
}

/** A row that a move has locked is passed over, not waited for: two writers of many rows could deadlock. */
export async function heardFrom(db: Database, memberIds: readonly number[]): Promise<void> {
  const free = db
    .select({ id: members.id })
    .from(members)
    .where(inArray(members.id, memberIds))
    .for("no key update", { skipLocked: true });
  await db.update(members).set({ seenAt: sql`now()` }).where(inArray(members.id, free));
}
