/** A class's teachers. They are equals, and there is always at least one. */
import { and, countDistinct, eq, gt, inArray, sql } from "drizzle-orm";
import type { z } from "zod";
import type { Database } from "@/db/database";
import { classes, handovers, invitations, teachers } from "@/db/schema/classes";
import { adults } from "@/db/schema/people";
import { type Person, requireAdult } from "@/lib/people/accounts/person";
import { wordsOf } from "@/lib/platform/language/words";
import { notYours, Refused } from "@/lib/platform/refused";
import { digest, newSecret } from "@/lib/platform/secrets";
import { type Class, requireClass } from "./access";
import type { invitationSchema, oneClassSchema, oneTeacherSchema, someClassesSchema } from "./inputs";
import { dropLinks, linkExpiry, openedBy, spentLink } from "./links";
import { byName } from "./list";
import { lockClass } from "./locks";
import { shownName } from "./shown-name";

const WORDS = wordsOf("classRefusals");

type OneClass = z.infer<typeof oneClassSchema>;

export interface Staff {
  readonly taught: Class;
  readonly teachers: readonly { readonly id: string; readonly email: string; readonly you: boolean }[];
  /** Invitations and handovers that could still be accepted. */
  readonly openLinks: number;
}

export async function readStaff(db: Database, viewer: Person | null, classId: string): Promise<Staff> {
  const taught = await requireClass(db, viewer, classId);
  const found = await db
    .select({ id: adults.personId, email: adults.email })
    .from(teachers)
    .innerJoin(adults, eq(adults.personId, teachers.personId))
    .where(eq(teachers.classId, classId))
    .orderBy(adults.email);
  let openLinks = 0;
  for (const links of [invitations, handovers]) {
    const [open] = await db
      .select({ count: countDistinct(links.hash) })
      .from(links)
      .where(and(eq(links.classId, classId), gt(links.expiresAt, sql`now()`)));
    openLinks += open?.count ?? 0;
  }
  return { taught, openLinks, teachers: found.map((teacher) => ({ ...teacher, you: teacher.id === viewer?.id })) };
}

/** Gives the link's secret. */
export function invite(db: Database, viewer: Person | null, { classId }: OneClass): Promise<string> {
  return inviteToEach(db, viewer, { classIds: [classId] });
}

/** Gives the secret of one link to all these classes. If any is not the viewer's, no link is made. */
export async function inviteToEach(
  db: Database,
  viewer: Person | null,
  { classIds }: z.infer<typeof someClassesSchema>,
): Promise<string> {
  const secret = newSecret();
  await db.transaction(async (tx) => {
    for (const classId of new Set(classIds.map((id) => id.toLowerCase()).sort())) {
      await lockClass(tx, viewer, classId, "share");
      await tx.insert(invitations).values({ hash: digest(secret), classId, expiresAt: linkExpiry() });
    }
  });
  return secret;
}

/** An invitation to other classes as well is cancelled whole, since it may have reached the wrong person. */
export async function cancelLinks(db: Database, viewer: Person | null, { classId }: OneClass): Promise<void> {
  await requireClass(db, viewer, classId);
  const toClass = db.select({ hash: invitations.hash }).from(invitations).where(eq(invitations.classId, classId));
  await db.delete(invitations).where(inArray(invitations.hash, toClass));
  await dropLinks(db, classId);
}

export type InvitedClass = Pick<Class, "id" | "name">;

/** By name, and none if the link is spent. Looking does not use it up, since mail programs open links too. */
export async function classesInvitedTo(db: Database, viewer: Person | null, secret: string): Promise<InvitedClass[]> {
  requireAdult(viewer);
  const found = await db
    .select({ id: classes.id, name: classes.name, demoProgress: classes.demoProgress })
    .from(invitations)
    .innerJoin(classes, eq(classes.id, invitations.classId))
    .where(openedBy(invitations, secret));
  return found.map((taught) => ({ id: taught.id, name: shownName(taught) })).sort(byName());
}

/** Gives the classes' ids. A teacher who has them all already, as its maker does, leaves the link for another. */
export async function acceptInvitation(
  db: Database,
  viewer: Person | null,
  { secret }: z.infer<typeof invitationSchema>,
): Promise<string[]> {
  const teacher = requireAdult(viewer);
  return db.transaction(async (tx) => {
    const named = tx.select({ id: invitations.classId }).from(invitations).where(openedBy(invitations, secret));
    await tx
      .select({ id: classes.id })
      .from(classes)
      .where(inArray(classes.id, named))
      .orderBy(classes.id)
      .for("update");
    // Read under the locks, since whoever had them may have used the link, or taken a class off it.
    const classIds = (await classesInvitedTo(tx, teacher, secret)).map(({ id }) => id);
    if (classIds.length === 0) throw spentLink();
    const joined = await tx
      .insert(teachers)
      .values(classIds.map((classId) => ({ classId, personId: teacher.id })))
      .onConflictDoNothing()
      .returning();
    if (joined.length > 0) await tx.delete(invitations).where(openedBy(invitations, secret));
    return classIds;
  });
}

/** Leaving is removing oneself. Open links go too, or whoever was removed could come back by one that they had kept. */
export async function removeTeacher(
  db: Database,
  viewer: Person | null,
  { classId, teacherId }: z.infer<typeof oneTeacherSchema>,
): Promise<void> {
  await db.transaction(async (tx) => {
    await lockClass(tx, viewer, classId, "update");
    const ofClass = eq(teachers.classId, classId);
    const gone = await tx
      .delete(teachers)
      .where(and(ofClass, eq(teachers.personId, teacherId)))
      .returning();
    if (gone.length === 0) throw notYours();
    if ((await tx.$count(teachers, ofClass)) === 0) {
      throw new Refused("last-teacher", WORDS.lastTeacher);
    }
    await dropLinks(tx, classId);
  });
}
