import { and, eq, inArray, sql } from "drizzle-orm";
import { type Database, given } from "@/db/database";
import { members, type RoomProgress, rooms } from "@/db/schema/rooms";
import type { Member, Room } from "./room";
import type { Derivation } from "./room-record";

type RoomChange = Partial<Pick<Room, "game" | "rules" | "options" | "locked" | "recordId" | "progress">>;
type NewMember = Omit<typeof members.$inferInsert, "roomId">;

/** Gives as much of a room's record as was derived before its lock was taken (`store-ahead.ts`). */
export type Ahead = (room: Room) => Derivation | null;

/** A room under its row lock. `room` follows each change, and the row itself is written once, by `save`. */
export class OpenRoom {
  private unsaved: RoomChange | null = null;

  constructor(
    readonly tx: Database,
    public room: Room,
    readonly ahead: Ahead = () => null,
  ) {}

  change(change: RoomChange): void {
    this.room = { ...this.room, ...change };
    this.unsaved = { ...this.unsaved, ...change };
  }

  /** Saves a state that this build has replayed. `sequence` stays, or two builds would replay it in turn for ever. */
  async saveReplayed(progress: RoomProgress): Promise<void> {
    await this.tx.update(rooms).set({ progress }).where(eq(rooms.id, this.room.id));
    this.room = { ...this.room, progress };
    if (this.unsaved) this.change({ progress });
  }

  /** Notes that members were here just now. No screen shows it, so `sequence` stays. */
  async markSeen(seen: readonly Member[]): Promise<void> {
    if (seen.length === 0) return;
    const [ids, seenAt] = [seen.map(({ id }) => id), new Date(this.room.now)];
    await this.tx.update(members).set({ seenAt }).where(inArray(members.id, ids));
    const all = this.room.members.map((member) => (ids.includes(member.id) ? { ...member, seenAt } : member));
    this.room = { ...this.room, members: all };
  }

  async addMember(values: NewMember): Promise<Member> {
    const [member] = await this.tx
      .insert(members)
      .values({ ...values, roomId: this.room.id })
      .returning();
    if (!member) throw new Error("The database did not return the new member.");
    this.setMembers([...this.room.members, member]);
    return member;
  }

  async changeMember({ id }: Member, change: Partial<Omit<Member, "id" | "roomId">>): Promise<void> {
    await this.tx.update(members).set(change).where(eq(members.id, id));
    this.setMembers(this.room.members.map((member) => (member.id === id ? { ...member, ...change } : member)));
  }

  /** Seats these members in order, and nobody else. */
  async seat(seated: readonly Member[]): Promise<void> {
    const seats = new Map(seated.map(({ id }, seat) => [id, seat]));
    const all = this.room.members.map((member) => {
      const seat = seats.get(member.id) ?? null;
      return seat === member.seat ? member : { ...member, seat };
    });
    const moved = all.flatMap(({ id, seat }, place) => (seat === this.room.members[place]?.seat ? [] : { id, seat }));
    if (moved.length === 0) return;
    await this.tx
      .update(members)
      .set({ seat: sql`given.seat` })
      .from(given(moved, sql`id int, seat int`))
      .where(and(eq(members.roomId, this.room.id), eq(members.id, sql`given.id`)));
    this.setMembers(all);
  }

  async dropMember({ id }: Member): Promise<void> {
    await this.tx.delete(members).where(eq(members.id, id));
    this.setMembers(this.room.members.filter((member) => member.id !== id));
  }

  /** Whether there was anything to save. */
  async save(): Promise<boolean> {
    if (!this.unsaved) return false;
    this.room = { ...this.room, sequence: this.room.sequence + 1 };
    const saved = { ...this.unsaved, sequence: this.room.sequence, updatedAt: sql`now()` };
    await this.tx.update(rooms).set(saved).where(eq(rooms.id, this.room.id));
    return true;
  }

  private setMembers(changed: readonly Member[]): void {
    this.room = { ...this.room, members: changed };
    this.change({});
  }
}
