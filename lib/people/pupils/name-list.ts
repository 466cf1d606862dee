import { createHmac } from "node:crypto";
import { and, eq, isNull } from "drizzle-orm";
import type { Database } from "@/db/database";
import { classes } from "@/db/schema/classes";
import { requireSecret } from "@/db/secret";
import { refundTry, spendTry, UNKNOWN_CODES } from "@/lib/people/accounts/throttle";
import { signInNames } from "@/lib/people/classes/roll";
import { wordsOf } from "@/lib/platform/language/words";
import { Refused } from "@/lib/platform/refused";
import { digest, tidyCode } from "@/lib/platform/secrets";
import type { ClassKey, NameList } from "./protocol";

const WORDS = wordsOf("signInProblems");

/**
 * The given names in a class. A paused address is refused even a right code, or guessing could go on. A device with
 * the code's pass is not guessing, so nobody else at its school can lock it out.
 */
export async function readNameList(db: Database, address: string, key: ClassKey): Promise<NameList> {
  const code = tidyCode(key.code);
  const pass = createHmac("sha256", await requireSecret(db))
    .update(`class-code:${code}`)
    .digest("base64url");
  // Digests are compared, so that the time taken says nothing about the pass.
  const guessing = digest(key.pass ?? "") !== digest(pass);
  if (guessing) await spendTry(db, UNKNOWN_CODES, address);

  const [found] = await db
    .select({ id: classes.id })
    .from(classes)
    .where(and(eq(classes.code, code), isNull(classes.archivedAt)));
  if (!found) throw new Refused("unknown-code", WORDS["unknown-code"]);
  if (guessing) await refundTry(db, UNKNOWN_CODES, address);

  return { key: { code, pass }, pupils: await signInNames(db, found.id) };
}
