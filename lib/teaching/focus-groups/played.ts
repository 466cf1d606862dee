/** Reads what was set by some focus groups and what was played for it, in as many queries as one group takes. */
import { and, asc, eq, inArray, min, sql } from "drizzle-orm";
import type { Database } from "@/db/database";
import { assignees, assignments, deliveries } from "@/db/schema/assignments";
import { focusMembers } from "@/db/schema/focus-groups";
import { attempts, seats } from "@/db/schema/records";
import { type HandIn, readHandIns } from "@/lib/teaching/assignments/handed-in";
import { type Assignment, printAssignedId, readAssignedId } from "@/lib/teaching/assignments/weeks";
import { type CheckSitting, readSittings } from "@/lib/teaching/checks/sittings";
import { playedBy, type ReportedPupil } from "@/lib/teaching/scope";
import { MOST_WEEKS } from "./timetable";

export type Membership = typeof focusMembers.$inferSelect;

interface Link {
  readonly assignmentId: string;
  readonly personId: string;
}

export interface Played {
  readonly memberships: readonly Membership[];
  /** Oldest first. */
  readonly set: readonly Assignment[];
  readonly named: readonly Link[];
  readonly delivered: readonly Link[];
  readonly sittings: readonly CheckSitting[];
  /** Of the practice. */
  readonly handIns: readonly HandIn[];
  /** The first try at the practice in each quarter of an hour, which is fine enough to tell days in any time zone. */
  readonly tries: readonly (Link & { readonly at: Date })[];
}

/** Nothing that a pupil played after leaving the class is read. */
export async function readPlayed(
  db: Database,
  roll: readonly ReportedPupil[],
  groupIds: readonly string[],
): Promise<Played> {
  const memberships = await db.select().from(focusMembers).where(inArray(focusMembers.groupId, groupIds));
  const set = await db
    .select()
    .from(assignments)
    .where(inArray(assignments.groupId, groupIds))
    .orderBy(asc(assignments.setAt));
  const practices = set.filter(({ part }) => part === "practice");
  const checkIds = set.filter(({ part }) => part !== "practice").map(({ id }) => id);
  const until = new Map(roll.map(({ id, until }) => [id, until]));
  const { counted } = await readHandIns(db, practices, [...until.keys()]);
  return {
    memberships,
    set,
    named: await db.select().from(assignees).where(inArray(assignees.assignmentId, checkIds)),
    delivered: await db.select().from(deliveries).where(inArray(deliveries.assignmentId, checkIds)),
    sittings: await readSittings(db, roll, checkIds),
    handIns: counted.filter(({ personId, at }) => at <= (until.get(personId) ?? at)),
    tries: await readTries(db, roll, practices),
  };
}

async function readTries(
  db: Database,
  roll: readonly ReportedPupil[],
  practices: readonly Assignment[],
): Promise<Played["tries"]> {
  const weeks = practices.flatMap(({ id }) =>
    Array.from({ length: MOST_WEEKS }, (_, week) => printAssignedId(id, week)),
  );
  const found = await db
    .select({ playedFor: seats.playedFor, personId: seats.personId, at: min(attempts.at) })
    .from(seats)
    .innerJoin(attempts, and(eq(attempts.recordId, seats.recordId), eq(attempts.seat, seats.seat)))
    .where(and(inArray(seats.playedFor, weeks), playedBy(roll, seats.personId, attempts.at)))
    .groupBy(seats.playedFor, seats.personId, sql`floor(extract(epoch from ${attempts.at}) / 900)`);
  return found.flatMap(({ playedFor, personId, at }) => {
    const week = readAssignedId(playedFor ?? "");
    return week && at ? [{ assignmentId: week.assignmentId, personId, at }] : [];
  });
}
