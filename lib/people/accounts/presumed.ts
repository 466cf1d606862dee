/**
 * A move need not read its sender's sign-in first. It presumes that they are who they last were, and the statement that
 * stores it checks that. So a sign-out, or a new setting, still counts at once.
 */
import { isDeepStrictEqual } from "node:util";
import { type SQL, sql } from "drizzle-orm";
import type { Database } from "@/db/database";
import { people, signIns } from "@/db/schema/people";
import type { Person } from "./person";
import { getSignedIn } from "./sign-ins";

/** A sign-in as it was last read. Nothing may be stored for its person, or shown to them, until it is found to hold. */
export interface Presumed {
  readonly signIn: string;
  readonly person: Person;
}

/** For `actPresuming` to catch: nothing has been stored, and the viewer must be read after all. */
export class CannotPresume extends Error {}

/** Whether the sign-in is still open, and its person unchanged. */
export async function stillHolds(db: Database, { signIn, person }: Presumed): Promise<boolean> {
  return isDeepStrictEqual(await getSignedIn(db, signIn), person);
}

/** What `allStillHold` checks. A move must read nothing else of its sender. */
export function toCheck({ signIn, person: { id, settings } }: Presumed): object {
  return { signIn, id, settings };
}

/** The condition that every one in a jsonb list, of what `toCheck` gives, holds. Each is looked up by its keys. */
export function allStillHold(list: SQL): SQL {
  return sql`not exists (
    select from jsonb_to_recordset(${list}) as presumed ("signIn" text, id uuid, settings jsonb)
    where presumed.settings is distinct from (
      select (select settings from ${people} where id = presumed.id) from ${signIns}
      where id = presumed."signIn" and person_id = presumed.id and expires_at > now()))`;
}
