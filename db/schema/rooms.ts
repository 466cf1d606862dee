import { boolean, index, integer, json, pgTable, primaryKey, text, unique, uuid } from "drizzle-orm/pg-core";
import type { GameEvent, Strength } from "@/lib/games/game";
import type { Level } from "@/lib/games/level";
import type { TableState } from "@/lib/games/table/at-table";
import type { Due } from "@/lib/games/table/due";
import type { Subject } from "@/lib/learning/pictures/subject";
import { classes } from "./classes";
import { moment } from "./columns";
import { people } from "./people";
import { records } from "./records";

/** Where a room's game has got to, so that a move costs the same however many came before it. */
export interface RoomProgress {
  /** The build that worked this out. Any other replays the record, since only records keep their shape for ever. */
  readonly build: string;
  readonly startedAt: number;
  readonly state: TableState<unknown>;
  readonly events: number;
  readonly lastAt: number;
  readonly due: Due<unknown> | null;
  /** A computer is to move, and what is due cannot be said until its mode's `preparation` is done. */
  readonly undecided?: boolean;
  /** By seat, once the game is over: what each player may see pictures of. */
  readonly misses?: readonly (readonly Subject[])[];
}

export const rooms = pgTable(
  "rooms",
  {
    id: uuid().primaryKey().defaultRandom(),
    code: text().notNull().unique(),
    game: text().notNull(),
    /** The version of the game's rules. An upgrade leaves it alone; choosing a game in the lobby takes the newest. */
    rules: integer().notNull().default(1),
    options: json().notNull(),
    /** A class's room is for its pupils and teachers only. */
    classId: uuid("class_id").references(() => classes.id, { onDelete: "cascade" }),
    /** `whole-class` is everyone on one card, and `table` is one of several that a class was dealt into. */
    kind: text().$type<"open" | "whole-class" | "table" | "daily">().notNull().default("open"),
    locked: boolean().notNull().default(false),
    /** Null in the lobby. */
    recordId: text("record_id").references(() => records.id, { onDelete: "set null" }),
    /** A snapshot. The last few of `room_events` may have come after it. */
    progress: json().$type<RoomProgress>(),
    /** Goes up with every change that anyone could see. */
    sequence: integer().notNull().default(0),
    updatedAt: moment("updated_at").notNull().defaultNow(),
  },
  (room) => [index().on(room.classId), index().on(room.recordId)],
);

export const members = pgTable(
  "members",
  {
    /** Goes up in order of arrival. It is no secret. */
    id: integer().primaryKey().generatedAlwaysAsIdentity(),
    roomId: uuid("room_id")
      .notNull()
      .references(() => rooms.id, { onDelete: "cascade" }),
    /** A person's id, or the hash of a guest's cookie. Null for the computer. */
    identity: text(),
    personId: uuid("person_id").references(() => people.id, { onDelete: "cascade" }),
    name: text().notNull(),
    /** How their own monster looks: only ids from our lists. Null until their device says. */
    monster: json().$type<Readonly<Record<string, string>>>(),
    computer: integer().$type<Strength>(),
    level: text().$type<Level>().notNull().default("easy"),
    /** Has first claim to run the room: its maker, or a teacher of its class. */
    owner: boolean().notNull().default(false),
    /** False for someone who only watches, such as a teacher. */
    plays: boolean().notNull().default(true),
    /** In the game that is on. */
    seat: integer(),
    removed: boolean().notNull().default(false),
    /** What the room last concluded from `seenAt`. */
    present: boolean().notNull().default(true),
    seenAt: moment("seen_at").notNull().defaultNow(),
  },
  (member) => [unique().on(member.roomId, member.identity), index().on(member.personId)],
);

/** The events of a room's game as they come. They are gathered into its record when it ends. */
export const roomEvents = pgTable(
  "room_events",
  {
    recordId: text("record_id")
      .notNull()
      .references(() => records.id, { onDelete: "cascade" }),
    position: integer().notNull(),
    id: text().notNull(),
    event: json().$type<GameEvent<unknown>>().notNull(),
  },
  (event) => [primaryKey({ columns: [event.recordId, event.position] }), unique().on(event.recordId, event.id)],
);
