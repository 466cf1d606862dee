/** Who may make an account, under each value of RECKON_SIGN_UP. */
import { and, eq, gt, type SQL, sql } from "drizzle-orm";
import type { Database } from "@/db/database";
import { invitations, teachers } from "@/db/schema/classes";
import { clientAddress } from "@/lib/server/address";
import { Refused } from "@/lib/server/refused";
import { digest } from "@/lib/server/secrets";
import { readSettings, type Settings } from "@/lib/server/settings";
import { nextPath } from "./next-path";

/** How someone has come to sign up. */
export interface Door {
  readonly signUp: Settings["signUp"];
  readonly address: string;
  /** Where they were going, which may be to an invitation. */
  readonly next: string;
}

/** The door of this request. */
export async function doorTo(next: unknown): Promise<Door> {
  return { signUp: readSettings().signUp, address: await clientAddress(), next: nextPath(next) };
}

/** What lets them in, if anything does. */
export async function wayIn(
  db: Database,
  { signUp, next }: Door,
  by: "password" | "school",
): Promise<"open" | "invitation" | null> {
  if (signUp === "open" || signUp === by) return "open";
  return signUp !== "closed" && (await db.$count(invitations, invitationAt(next))) > 0 ? "invitation" : null;
}

/** Used up along with the making of the account, so that one link lets in one person. Gives the class's address. */
export async function spendInvitation(tx: Database, personId: string, path: string): Promise<string> {
  const [spent] = await tx.delete(invitations).where(invitationAt(path)).returning();
  if (!spent) throw new Refused("closed", "That invitation has just been used. Ask for another.");
  await tx.insert(teachers).values({ classId: spent.classId, personId });
  return `/teach/${spent.classId}/pupils`;
}

function invitationAt(path: string): SQL | undefined {
  const secret = /^\/invite\/([\w-]+)$/.exec(path)?.[1] ?? "";
  return and(eq(invitations.hash, digest(secret)), gt(invitations.expiresAt, sql`now()`));
}
