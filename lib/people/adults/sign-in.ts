import { and, eq, isNull, type SQL } from "drizzle-orm";
import type { Database } from "@/db/database";
import { adults } from "@/db/schema/people";
import { clearTries, spendTry, WRONG_PASSWORDS } from "@/lib/people/accounts/throttle";
import { wordsOf } from "@/lib/platform/language/words";
import { Refused } from "@/lib/platform/refused";
import { digest } from "@/lib/platform/secrets";
import { matchesPassword } from "./password";

const WORDS = wordsOf("adultRefusals");

export interface Credentials {
  readonly email: string;
  readonly password: string;
}

/** Picks the one account that an email opens. A school's account is never found by its email. */
export function byEmail(email: string): SQL | undefined {
  return and(eq(adults.email, email), isNull(adults.issuer));
}

/** The id of the adult whose password this is. An unknown email is refused, and paused, just as a known one is. */
export async function provePassword(
  db: Database,
  { email, password }: Credentials,
  wrong = new Refused("wrong-password", WORDS.wrongPassword),
): Promise<string> {
  await spendTry(db, WRONG_PASSWORDS, digest(email));
  const [adult] = await db.select().from(adults).where(byEmail(email));
  if (!(await matchesPassword(password, adult?.passwordHash)) || !adult) throw wrong;
  await clearWrongPasswords(db, email);
  return adult.personId;
}

export async function clearWrongPasswords(db: Database, email: string): Promise<void> {
  await clearTries(db, WRONG_PASSWORDS, digest(email));
}
