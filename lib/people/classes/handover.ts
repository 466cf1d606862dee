/** Pupils reach another teacher's class only when both agree: one makes a link, and the other accepts it. */
import { count, eq } from "drizzle-orm";
import type { z } from "zod";
import type { Database } from "@/db/database";
import { classes, handovers } from "@/db/schema/classes";
import { type Person, requireAdult } from "@/lib/people/accounts/person";
import { digest, newSecret } from "@/lib/platform/secrets";
import type { handoverSchema, takeOverSchema } from "./inputs";
import { linkExpiry, openedBy, spentLink } from "./links";
import { lockClass, lockMembers, lockOpenClass } from "./locks";
import { transfer } from "./move";
import { shownName } from "./shown-name";

/** What a handover link shows. It names no child, since the link may reach the wrong person. */
export interface Handover {
  readonly className: string;
  readonly pupils: number;
  readonly stay: boolean;
}

/** Gives the link's secret. Nothing changes for the pupils until it is accepted. */
export async function offerPupils(
  db: Database,
  viewer: Person | null,
  { classId, pupilIds, stay }: z.infer<typeof handoverSchema>,
): Promise<string> {
  const secret = newSecret();
  await db.transaction(async (tx) => {
    await lockClass(tx, viewer, classId, "share");
    const members = await lockMembers(tx, classId, pupilIds);
    const link = { hash: digest(secret), classId, stay, expiresAt: linkExpiry() };
    await tx.insert(handovers).values(members.map(({ personId }) => ({ ...link, personId })));
  });
  return secret;
}

export async function getHandover(db: Database, viewer: Person | null, secret: string): Promise<Handover | null> {
  requireAdult(viewer);
  const [found] = await db
    .select({ name: classes.name, demoProgress: classes.demoProgress, pupils: count(), stay: handovers.stay })
    .from(handovers)
    .innerJoin(classes, eq(classes.id, handovers.classId))
    .where(openedBy(handovers, secret))
    .groupBy(classes.id, handovers.stay);
  return found ? { className: shownName(found), pupils: found.pupils, stay: found.stay } : null;
}

export async function takePupils(
  db: Database,
  viewer: Person | null,
  { secret, classId }: z.infer<typeof takeOverSchema>,
): Promise<void> {
  await db.transaction(async (tx) => {
    const to = await lockOpenClass(tx, viewer, classId);
    const offered = await tx.delete(handovers).where(openedBy(handovers, secret)).returning();
    const [first] = offered;
    if (!first) throw spentLink();
    const ids = offered.map(({ personId }) => personId);
    await transfer(tx, await lockMembers(tx, first.classId, ids), to.id, first.stay);
  });
}
