import { and, eq, gt, inArray, sql } from "drizzle-orm";
import { type Database, isAmong, prepared } from "@/db/database";
import { people, pupils, signIns } from "@/db/schema/people";
import { batched } from "@/lib/platform/batched";
import { newSecret } from "@/lib/platform/secrets";
import type { Person } from "./person";

export const SIGN_IN_DAYS = 30;

/** Only for someone who has just proved who they are. Gives the id that their cookie will hold. */
export async function openSignIn(db: Database, personId: string): Promise<string> {
  const id = newSecret();
  await db.insert(signIns).values({ id, personId, expiresAt: sql`now() + make_interval(days => ${SIGN_IN_DAYS})` });
  return id;
}

const signedIn = prepared((db) =>
  db
    .select({
      signIn: signIns.id,
      id: people.id,
      kind: people.kind,
      nickname: people.nickname,
      name: sql<string>`coalesce(${pupils.givenName}, ${people.nickname})`,
      settings: people.settings,
    })
    .from(signIns)
    .innerJoin(people, eq(people.id, signIns.personId))
    .leftJoin(pupils, eq(pupils.personId, people.id))
    .where(and(isAmong(signIns.id, sql.placeholder("ids")), gt(signIns.expiresAt, sql`now()`)))
    .prepare("signed_in"),
);

/** Two reads may be under way at once, so that one connection that hangs does not stop every request. */
const readTogether = prepared((db) =>
  batched(2, async (ids: readonly string[]): Promise<(Person | null)[]> => {
    const found = await signedIn(db).execute({ ids: JSON.stringify(ids) });
    const bySignIn = new Map(found.map(({ signIn, ...person }) => [signIn, person]));
    return ids.map((id) => bySignIn.get(id) ?? null);
  }),
);

/** Requests that come together share a read. It begins after each has asked, so a sign-out still counts at once. */
export function getSignedIn(db: Database, signInId: string): Promise<Person | null> {
  return readTogether(db)(signInId);
}

export async function closeSignIn(db: Database, signInId: string): Promise<void> {
  await db.delete(signIns).where(eq(signIns.id, signInId));
}

/** Signs people out everywhere, at once. */
export async function closeSignInsOf(db: Database, personIds: readonly string[]): Promise<void> {
  await db.delete(signIns).where(inArray(signIns.personId, personIds));
}
