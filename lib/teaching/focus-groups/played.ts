/** Reads what was set by some focus groups and what was played for it. */
import { and, asc, eq, inArray, min, type SQL, sql } from "drizzle-orm";
import { type Database, isAmong } from "@/db/database";
import { assignees, assignments, deliveries } from "@/db/schema/assignments";
import { focusMembers } from "@/db/schema/focus-groups";
import { attempts, seats } from "@/db/schema/records";
import { byPupil } from "@/lib/learning/evidence";
import { inTurns, PUPILS_A_TURN } from "@/lib/platform/turns";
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

/** One pupil's. */
export interface Played {
  readonly memberships: readonly Membership[];
  readonly named: readonly Link[];
  readonly delivered: readonly Link[];
  readonly sittings: readonly CheckSitting[];
  /** Of the practice. */
  readonly handIns: readonly HandIn[];
  /** The first try at the practice in each quarter of an hour, which is fine enough to tell days in any time zone. */
  readonly tries: readonly (Link & { readonly at: Date })[];
}

export const NOTHING_PLAYED: Played = {
  memberships: [],
  named: [],
  delivered: [],
  sittings: [],
  handIns: [],
  tries: [],
};

/**
 * What was set, oldest first, and by pupil what was played. A pupil with no part in it is left out, and nothing that
 * one played after leaving the class is read.
 */
export async function readPlayed(
  db: Database,
  roll: readonly ReportedPupil[],
  groupIds: readonly string[],
): Promise<{ set: Assignment[]; byPupil: Map<string, Played> }> {
  const set = await db
    .select()
    .from(assignments)
    .where(inArray(assignments.groupId, groupIds))
    .orderBy(asc(assignments.setAt));
  const each = await inTurns(roll, PUPILS_A_TURN, (batch) => readEachPupil(db, batch, groupIds, set));
  return { set, byPupil: new Map(each.filter(([, played]) => Object.values(played).some(({ length }) => length > 0))) };
}

async function readEachPupil(
  db: Database,
  pupils: readonly ReportedPupil[],
  groupIds: readonly string[],
  set: readonly Assignment[],
): Promise<[id: string, played: Played][]> {
  const ids = pupils.map(({ id }) => id);
  const practices = set.filter(({ part }) => part === "practice");
  const checkIds = set.filter(({ part }) => part !== "practice").map(({ id }) => id);
  const isOfChecks = (table: typeof assignees | typeof deliveries): SQL | undefined =>
    and(inArray(table.assignmentId, checkIds), isAmong(table.personId, ids));
  const isMember = and(inArray(focusMembers.groupId, groupIds), isAmong(focusMembers.personId, ids));

  const memberships = byPupil(await db.select().from(focusMembers).where(isMember));
  const named = byPupil(await db.select().from(assignees).where(isOfChecks(assignees)));
  const delivered = byPupil(await db.select().from(deliveries).where(isOfChecks(deliveries)));
  const sittings = byPupil(await readSittings(db, pupils, checkIds));
  const handIns = byPupil((await readHandIns(db, practices, ids)).counted);
  const tries = byPupil(await readTries(db, pupils, practices));
  return pupils.map(({ id, until }) => [
    id,
    {
      memberships: memberships.get(id) ?? [],
      named: named.get(id) ?? [],
      delivered: delivered.get(id) ?? [],
      sittings: sittings.get(id) ?? [],
      handIns: (handIns.get(id) ?? []).filter(({ at }) => at <= (until ?? at)),
      tries: tries.get(id) ?? [],
    },
  ]);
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
