/** How each of a teacher's classes is doing. */

import { sql } from "drizzle-orm";
import { type Database, rows } from "@/db/database";
import type { Person } from "@/lib/people/accounts/person";
import { giveWay } from "@/lib/platform/turns";
import { rebuildFirst } from "@/lib/play/records/rebuild";
import type { Finding } from "@/lib/teaching/finding";
import { findingsIn } from "@/lib/teaching/reports/findings";
import { learnersInEach } from "@/lib/teaching/reports/skills/report";
import { summariesInEach } from "@/lib/teaching/reports/summary/read";
import { summaryIn } from "@/lib/teaching/reports/summary/summary";
import { slipsOnTables } from "@/lib/teaching/reports/table-findings";
import { presentIn, pupilIdsIn, requireOpenScopes, type Scope } from "@/lib/teaching/scope";
import { type DueWork, isMany, readDueWork } from "./due-work";

export interface ClassOverview {
  /** The seven days that its This week opens on. */
  readonly scope: Scope;
  /** How many pupils are still in the class, and how many of those played in these days. */
  readonly present: number;
  readonly played: number;
  /** The most pressing first. */
  readonly due: readonly DueWork[];
  /** How many pupils have not played, or are overdue with one piece of work: whichever is more. */
  readonly behind: number;
}

export function needsAttention({ scope, present, behind }: ClassOverview): boolean {
  return scope.taught.demoProgress === null && isMany(behind, present);
}

/** The open classes: first those that need attention, the furthest behind leading; then the rest by name; then a demo. */
export async function readOverview(db: Database, viewer: Person | null, now = new Date()): Promise<ClassOverview[]> {
  const scopes = await requireOpenScopes(db, viewer, { now });
  const [players, work] = await Promise.all([countPlayers(db, scopes), readDueWork(db, scopes)]);
  const byName = scopes.map((scope) => {
    const [played, due] = [players.get(scope.taught.id) ?? 0, work.get(scope.taught.id) ?? []];
    const present = presentIn(scope).length;
    return { scope, present, played, due, behind: Math.max(present - played, ...due.map(({ overdue }) => overdue)) };
  });
  return byName.sort((a, b) => urgencyOf(b) - urgencyOf(a));
}

function urgencyOf(overview: ClassOverview): number {
  const { scope, present, behind } = overview;
  if (needsAttention(overview)) return behind / present;
  return scope.taught.demoProgress === null ? 0 : -1;
}

/**
 * By class, how many of those present have any evidence in its scope. Unlike reading that evidence, it is one look at an index for
 * each, and does not wait for an upgrade's rebuilding, so the way into every class is never held up.
 */
async function countPlayers(db: Database, scopes: readonly Scope[]): Promise<Map<string, number>> {
  const listed = scopes.flatMap((scope) =>
    presentIn(scope).map(({ id }) => ({ class: scope.taught.id, id, since: scope.from, until: scope.until })),
  );
  const found = await rows<{ id: string; played: number }>(
    db,
    sql`
      select pupil.class as id, count(latest.at)::int as played
      from json_to_recordset(${JSON.stringify(listed)}::text::json)
        as pupil (class uuid, id uuid, since timestamptz, until timestamptz)
      cross join lateral (
        select max(at) as at from attempts
        where person_id = pupil.id and at >= pupil.since and at < pupil.until
      ) latest
      group by pupil.class`,
  );
  return new Map(found.map(({ id, played }) => [id, played]));
}

export interface LeadingFindings {
  /** The first finding of each class's This week. A class with none is left out. */
  readonly byClass: ReadonlyMap<string, Finding>;
  /** How many games an upgrade could not rebuild. */
  readonly unread: number;
}

/** This adds up a week of every class's play, and takes far longer than the rest. */
export async function readLeadingFindings(db: Database, scopes: readonly Scope[]): Promise<LeadingFindings> {
  const unread = await rebuildFirst(db, pupilIdsIn(scopes));
  const summaries = await summariesInEach(db, scopes);
  const classes = scopes.map((scope, place) => ({ scope, summaries: summaries[place] ?? new Map(), unread }));
  // Reading learners would be most of the work, and a finding asks what a pupil knows only if they slip on the tables.
  const learners = await learnersInEach(
    db,
    classes.map(({ scope, summaries }) => ({
      ...scope,
      pupils: scope.pupils.filter(({ id }) => slipsOnTables(summaryIn(summaries, id).tables)),
    })),
  );
  const byClass = new Map<string, Finding>();
  for (const [place, report] of classes.entries()) {
    // A whole school's findings would otherwise hold up every request.
    await giveWay();
    const [leading] = findingsIn({ ...report, learners: learners[place] ?? new Map() }).findings;
    if (leading) byClass.set(report.scope.taught.id, leading);
  }
  return { byClass, unread };
}
