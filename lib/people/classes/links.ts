/** What invitations and handovers share: a secret that is shown once, works once, and runs out. */
import { and, eq, gt, type SQL, sql } from "drizzle-orm";
import type { Database } from "@/db/database";
import { handovers, invitations } from "@/db/schema/classes";
import { wordsOf } from "@/lib/platform/language/words";
import { Refused } from "@/lib/platform/refused";
import { digest } from "@/lib/platform/secrets";
import { LINK_DAYS } from "./lifetimes";

const WORDS = wordsOf("classRefusals");

export function linkExpiry(): SQL {
  return sql`now() + make_interval(days => ${LINK_DAYS})`;
}

/** Picks the rows of the link with this secret, unless it has run out. */
export function openedBy(links: typeof invitations | typeof handovers, secret: string): SQL | undefined {
  return and(eq(links.hash, digest(secret)), gt(links.expiresAt, sql`now()`));
}

export function spentLink(): Refused {
  return new Refused("not-found", WORDS.spentLink);
}

/** Cancels a class's handovers, and takes it off every invitation. The caller has checked that the viewer teaches it. */
export async function dropLinks(tx: Database, classId: string): Promise<void> {
  await tx.delete(invitations).where(eq(invitations.classId, classId));
  await tx.delete(handovers).where(eq(handovers.classId, classId));
}
