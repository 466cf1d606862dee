import { and, eq, type SQL } from "drizzle-orm";
import type { Database } from "@/db/database";
import { adults } from "@/db/schema/people";
import { closeSignInsOf } from "@/lib/people/accounts/sign-ins";
import { refundTry, spendTry, UNKNOWN_CODES } from "@/lib/people/accounts/throttle";
import { wordsOf } from "@/lib/platform/language/words";
import { Refused } from "@/lib/platform/refused";
import { digest, newCode, tidyCode } from "@/lib/platform/secrets";
import { hashPassword } from "./password";
import { byEmail, type Credentials, clearWrongPasswords } from "./sign-in";

const WORDS = wordsOf("adultRefusals");

/** An adult who has just been given a recovery code, which is never shown again. */
export interface WithRecoveryCode {
  readonly personId: string;
  readonly recoveryCode: string;
}

/** 20 letters in fours, which is nearly 85 bits. */
const lettersToCopy = (): string => Array.from({ length: 5 }, () => newCode(4)).join("-");

export function newRecovery(): { readonly recoveryCode: string; readonly recoveryHash: string } {
  const recoveryCode = lettersToCopy();
  return { recoveryCode, recoveryHash: digest(tidyCode(recoveryCode)) };
}

/**
 * Spends a recovery code on a new password, and gives the code that replaces it. Tries are counted by address, so
 * that a stranger who has paused an account's password cannot block recovery too.
 */
export async function recover(
  db: Database,
  { email, password, code }: Credentials & { readonly code: string },
  address: string,
): Promise<WithRecoveryCode> {
  await spendTry(db, UNKNOWN_CODES, address);
  const theirs = and(byEmail(email), eq(adults.recoveryHash, digest(tidyCode(code))));
  const { recoveryCode, recoveryHash } = newRecovery();
  const personId = await replacePassword(db, theirs, password, recoveryHash);
  if (!personId) throw new Refused("wrong-code", WORDS.wrongCode);
  await refundTry(db, UNKNOWN_CODES, address);
  return { personId, recoveryCode };
}

/** For whoever runs the server. Gives a new password, and ends the recovery code, which may be in the wrong hands. */
export async function resetPassword(db: Database, email: string): Promise<string> {
  const password = lettersToCopy().toLowerCase();
  if (await replacePassword(db, byEmail(email), password, null)) return password;
  const atSchool = (await db.$count(adults, eq(adults.email, email))) > 0;
  // Not translated: only the command resets a password.
  throw new Refused(
    "not-found",
    atSchool ? `${email} signs in through the school, and has no password here.` : `No account has the email ${email}.`,
  );
}

/** Signs the adult out everywhere, and gives their id if there is one. */
async function replacePassword(
  db: Database,
  which: SQL | undefined,
  password: string,
  recoveryHash: string | null,
): Promise<string | undefined> {
  const passwordHash = await hashPassword(password);
  return db.transaction(async (tx) => {
    const [adult] = await tx.update(adults).set({ passwordHash, recoveryHash }).where(which).returning();
    if (!adult) return undefined;
    await closeSignInsOf(tx, [adult.personId]);
    await clearWrongPasswords(tx, adult.email);
    return adult.personId;
  });
}
