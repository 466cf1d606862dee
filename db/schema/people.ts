import { isNull } from "drizzle-orm";
import { boolean, index, integer, jsonb, pgTable, text, unique, uniqueIndex, uuid } from "drizzle-orm/pg-core";
import type { Stars } from "@/lib/games/adsumudi/card";
import type { DeckName } from "@/lib/games/adsumudi/difficulty/model";
import type { Level } from "@/lib/games/level";
import { moment } from "./columns";

/** What a grown-up can turn on for a child. No other child is ever told of it. */
export interface Support {
  readonly readAloud: boolean;
  /** Larger, plainer screens. */
  readonly plain: boolean;
  readonly noTimers: boolean;
  readonly picturesAlways: boolean;
  /** Sums within 20. */
  readonly smallNumbers: boolean;
}

/** How a person plays, on every device. What is left out takes its default. Only a teacher sets their `Support`. */
export interface PlaySettings extends Partial<Support> {
  readonly ownArithmetic?: boolean;
  /** These three choose the cards of solo play. */
  readonly level?: Level;
  readonly deck?: DeckName;
  readonly stars?: readonly Stars[];
  /** The id of the language that they have chosen. */
  readonly language?: string;
  /** Only a teacher sets this. It holds solo play to the junior deck, whatever `deck` says. */
  readonly juniorDeck?: boolean;
  /** When a teacher last saved these, in milliseconds since 1970. What a device chose before it heard gives way. */
  readonly setAt?: number;
}

/** Anyone with an account. Deleting the row erases all that is theirs alone, except their solo records. */
export const people = pgTable("people", {
  id: uuid().primaryKey().defaultRandom(),
  kind: text().$type<"adult" | "pupil">().notNull(),
  /** Generated, never typed: the only name that strangers see. */
  nickname: text().notNull(),
  settings: jsonb().$type<PlaySettings>().notNull().default({}),
  /** The feats that their devices have told of. They score nothing, so they are taken on trust. */
  monsters: jsonb().$type<readonly string[]>().notNull().default([]),
  /** The body, name and things to wear that they have chosen, by id. */
  ownMonster: jsonb("own_monster").$type<Readonly<Record<string, string>>>().notNull().default({}),
  /** When the server first heard of each feat, in milliseconds since 1970. Those from before this was kept are left out. */
  featsHeardAt: jsonb("feats_heard_at").$type<Readonly<Record<string, number>>>().notNull().default({}),
  /** Each time that a teacher began or stopped keeping them to small stops, so that a past class's reports stay as they were. */
  smallStopsSwitchedAt: jsonb("small_stops_switched_at").$type<readonly number[]>().notNull().default([]),
  createdAt: moment("created_at").notNull().defaultNow(),
});

/** The column by which a row belongs to a person, and goes when they do. */
export const personId = () =>
  uuid("person_id")
    .notNull()
    .references(() => people.id, { onDelete: "cascade" });

export const adults = pgTable(
  "adults",
  {
    personId: personId().primaryKey(),
    /** In lower case. Nothing is ever sent to it, so it is unproven. */
    email: text().notNull(),
    /** Null for someone who signs in only through their school. */
    passwordHash: text("password_hash"),
    recoveryHash: text("recovery_hash"),
    issuer: text(),
    subject: text(),
    publicBoards: boolean("public_boards").notNull().default(true),
  },
  (adult) => [
    unique().on(adult.issuer, adult.subject),
    // A school's account is not known by its email, so nobody can keep its owner out by signing up with that first.
    uniqueIndex().on(adult.email).where(isNull(adult.issuer)),
  ],
);

/** A pupil is a person, not a row of a class, so they can move class and keep their history. */
export const pupils = pgTable("pupils", {
  personId: personId().primaryKey(),
  givenName: text("given_name").notNull(),
  familyName: text("family_name").notNull(),
  /** Positions in the list of pictures. Kept readable, as is the card's secret, since a teacher prints them again. */
  pictures: integer().array().notNull(),
  cardSecret: text("card_secret").notNull().unique(),
  /** The id of the language that a teacher has set for their letters home. */
  letterLanguage: text("letter_language"),
});

/** A sign-in lasts only as long as its row, whatever the cookie says. */
export const signIns = pgTable(
  "sign_ins",
  {
    id: text().primaryKey(),
    personId: personId(),
    expiresAt: moment("expires_at").notNull(),
  },
  (signIn) => [index().on(signIn.personId)],
);

/** Lets a device upload a person's records, and nothing else. It outlives signing out and a new password. */
export const uploadTokens = pgTable(
  "upload_tokens",
  {
    hash: text().primaryKey(),
    personId: personId(),
    createdAt: moment("created_at").notNull().defaultNow(),
  },
  (token) => [index().on(token.personId)],
);

/**
 * Tokens whose devices must forget their owner. One that is in neither table proves nothing: the database may have been
 * restored from before it was issued, or be the wrong one.
 */
export const revokedTokens = pgTable("revoked_tokens", { hash: text().primaryKey() });

/** Wrong guesses, counted for every instance at once. */
export const throttles = pgTable("throttles", {
  key: text().primaryKey(),
  count: integer().notNull(),
  pausedUntil: moment("paused_until"),
  forgetAt: moment("forget_at").notNull(),
});
