import { boolean, foreignKey, index, integer, pgTable, primaryKey, text, uuid } from "drizzle-orm/pg-core";
import type { Curriculum } from "@/lib/learning/curriculum";
import { moment } from "./columns";
import { personId } from "./people";

export const classes = pgTable("classes", {
  id: uuid().primaryKey().defaultRandom(),
  name: text().notNull(),
  /** What pupils type to find their name. */
  code: text().notNull().unique(),
  /** An IANA name. Days and weeks follow it. */
  timeZone: text("time_zone").notNull(),
  /** Sunday is 0. Its school days are the five from that one. */
  weekStartsOn: integer("week_starts_on").notNull().default(1),
  /** Null leaves it to the time zone. */
  curriculum: text().$type<Curriculum>(),
  leaderboards: boolean().notNull().default(true),
  /** Whether its pupils may be on the public boards, under their nicknames. */
  publicBoards: boolean("public_boards").notNull().default(false),
  /** The points that the class aims for together each week. Null leaves it to the size of the class. */
  weeklyGoal: integer("weekly_goal"),
  /** Null for a real class. In a demo, how many pupils have been given their play, or below 0 while its work is set. */
  demoProgress: integer("demo_progress"),
  createdAt: moment("created_at").notNull().defaultNow(),
  archivedAt: moment("archived_at"),
});

export const classId = () =>
  uuid("class_id")
    .notNull()
    .references(() => classes.id, { onDelete: "cascade" });

export const teachers = pgTable("teachers", { classId: classId(), personId: personId() }, (teacher) => [
  primaryKey({ columns: [teacher.classId, teacher.personId] }),
  index().on(teacher.personId),
]);

export const enrolments = pgTable(
  "enrolments",
  {
    classId: classId(),
    personId: personId(),
    /** The pupil's id in the school's own system, from a class list. */
    schoolId: text("school_id"),
    /** The 2 of "Sam 2", which is printed on their card. Null for a pupil who has needed none. */
    nameNumber: integer("name_number"),
    /** Keeps the order of enrolment. */
    position: integer().generatedAlwaysAsIdentity(),
    /** Null where it is not known, which counts as from the start. */
    joinedAt: moment("joined_at").$defaultFn(() => new Date()),
  },
  (enrolment) => [primaryKey({ columns: [enrolment.classId, enrolment.personId] }), index().on(enrolment.personId)],
);

/** An enrolment that has ended. It lets nobody in: it keeps the pupil in the class's reports, up to when they left. */
export const pastEnrolments = pgTable(
  "past_enrolments",
  {
    classId: classId(),
    personId: personId(),
    schoolId: text("school_id"),
    nameNumber: integer("name_number"),
    position: integer().primaryKey(),
    joinedAt: moment("joined_at"),
    leftAt: moment("left_at").notNull(),
  },
  (enrolment) => [index().on(enrolment.classId), index().on(enrolment.personId)],
);

/** A link that makes one adult a co-teacher: a row for each class that it is to. */
export const invitations = pgTable(
  "invitations",
  { hash: text().notNull(), classId: classId(), expiresAt: moment("expires_at").notNull() },
  (invitation) => [primaryKey({ columns: [invitation.hash, invitation.classId] })],
);

/** A link that lets another teacher take pupils into a class of theirs: a row a pupil, which goes if they leave. */
export const handovers = pgTable(
  "handovers",
  {
    hash: text().notNull(),
    classId: uuid("class_id").notNull(),
    personId: uuid("person_id").notNull(),
    /** Whether they are to be in both classes. */
    stay: boolean().notNull(),
    expiresAt: moment("expires_at").notNull(),
  },
  (handover) => [
    primaryKey({ columns: [handover.hash, handover.personId] }),
    foreignKey({
      name: "handovers_enrolment_fk",
      columns: [handover.classId, handover.personId],
      foreignColumns: [enrolments.classId, enrolments.personId],
    }).onDelete("cascade"),
  ],
);
