/** Who may be on the public boards. */
import { and, eq, sql } from "drizzle-orm";
import type { Database } from "@/db/database";
import { people } from "@/db/schema/people";
import type { Person } from "@/lib/accounts/person";

export type Listing = { readonly kind: "guest" | "private" } | { readonly kind: "listed"; readonly nickname: string };

/**
 * Of a row of `people`. A pupil needs a class that allows it and none that does not, so one teacher cannot overrule
 * another. An archived class has no say. It is judged on reading, so turning it off hides the past too.
 */
export const IS_LISTED = sql`(people.kind = 'adult' or coalesce((
  select bool_and(classes.public_boards)
  from enrolments join classes on classes.id = enrolments.class_id
  where enrolments.person_id = people.id and classes.archived_at is null), false))`;

export async function listingOf(db: Database, viewer: Person | null): Promise<Listing> {
  if (!viewer) return { kind: "guest" };
  const listed = (await db.$count(people, and(eq(people.id, viewer.id), IS_LISTED))) > 0;
  return listed ? { kind: "listed", nickname: viewer.nickname } : { kind: "private" };
}
