/** What an adult can see of, and do to, their own account. */
import { and, eq, ne, notExists } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import type { Database } from "@/db/database";
import { classes, teachers } from "@/db/schema/classes";
import { adults, people, signIns } from "@/db/schema/people";
import { newNickname } from "@/lib/people/accounts/nickname";
import { type Person, requireAdult } from "@/lib/people/accounts/person";
import { ROLL_SIZE } from "@/lib/people/classes/roll";
import { shownName } from "@/lib/people/classes/shown-name";
import { wordsOf } from "@/lib/platform/language/words";
import { Refused, signInFirst } from "@/lib/platform/refused";
import { unguessable } from "@/lib/platform/secrets";
import { hashPassword } from "./password";
import { newRecovery } from "./recovery";
import { provePassword } from "./sign-in";

const WORDS = wordsOf("adultRefusals");

export interface Account {
  readonly id: string;
  readonly email: string;
  readonly nickname: string;
  readonly bySchool: boolean;
  readonly hasRecoveryCode: boolean;
  readonly publicBoards: boolean;
  /** The classes that have no other teacher, and so would be erased with the account. */
  readonly taughtAlone: readonly { readonly id: string; readonly name: string; readonly pupils: number }[];
}

export async function readAccount(db: Database, viewer: Person | null): Promise<Account> {
  const { id, nickname } = requireAdult(viewer);
  const { email, issuer, recoveryHash, publicBoards } = await ownRow(db, viewer);
  const taughtAlone = await classesTaughtAlone(db, id);
  return {
    id,
    email,
    nickname,
    bySchool: issuer !== null,
    hasRecoveryCode: recoveryHash !== null,
    publicBoards,
    taughtAlone,
  };
}

export async function drawNickname(db: Database, viewer: Person | null): Promise<string> {
  const adult = requireAdult(viewer);
  const nickname = newNickname(unguessable);
  if (nickname === adult.nickname) return drawNickname(db, viewer);
  await db.update(people).set({ nickname }).where(eq(people.id, adult.id));
  return nickname;
}

/** Leaving the public boards hides the past too. The points are kept, for anyone who comes back. */
export async function setPublicBoards(
  db: Database,
  viewer: Person | null,
  { publicBoards }: Pick<Account, "publicBoards">,
): Promise<void> {
  await db
    .update(adults)
    .set({ publicBoards })
    .where(eq(adults.personId, requireAdult(viewer).id));
}

/** Ends every sign-in but the one that is asking. */
export async function changePassword(
  db: Database,
  viewer: Person | null,
  { password, newPassword }: { readonly password: string; readonly newPassword: string },
  askingSignIn: string,
): Promise<void> {
  const personId = await confirmPassword(db, viewer, password);
  const passwordHash = await hashPassword(newPassword);
  await db.transaction(async (tx) => {
    await tx.update(adults).set({ passwordHash }).where(eq(adults.personId, personId));
    await tx.delete(signIns).where(and(eq(signIns.personId, personId), ne(signIns.id, askingSignIn)));
  });
}

export async function replaceRecoveryCode(db: Database, viewer: Person | null, password: string): Promise<string> {
  const personId = await confirmPassword(db, viewer, password);
  const { recoveryCode, recoveryHash } = newRecovery();
  await db.update(adults).set({ recoveryHash }).where(eq(adults.personId, personId));
  return recoveryCode;
}

/** Gives the viewer's id if they typed their password, or their email if their school signs them in. */
export async function confirmErasure(db: Database, viewer: Person | null, typed: string): Promise<string> {
  const { personId, email, issuer } = await ownRow(db, viewer);
  if (issuer === null) return confirmPassword(db, viewer, typed);
  if (typed.trim().toLowerCase() !== email) throw new Refused("bad-input", WORDS.typeEmail({ email }), "password");
  return personId;
}

async function ownRow(db: Database, viewer: Person | null): Promise<typeof adults.$inferSelect> {
  const [adult] = await db
    .select()
    .from(adults)
    .where(eq(adults.personId, requireAdult(viewer).id));
  if (!adult) throw signInFirst();
  return adult;
}

/** A classroom's computer is often left signed in, so what cannot be undone asks for the password again. */
async function confirmPassword(db: Database, viewer: Person | null, password: string): Promise<string> {
  const { email, issuer } = await ownRow(db, viewer);
  if (issuer !== null) throw new Refused("by-school", WORDS.bySchool);
  return provePassword(db, { email, password }, new Refused("wrong-password", WORDS.notYourPassword, "password"));
}

export async function classesTaughtAlone(db: Database, personId: string): Promise<Account["taughtAlone"]> {
  const other = alias(teachers, "other");
  const others = db
    .select()
    .from(other)
    .where(and(eq(other.classId, classes.id), ne(other.personId, personId)));
  const found = await db
    .select({ id: classes.id, name: classes.name, demoProgress: classes.demoProgress, pupils: ROLL_SIZE })
    .from(classes)
    .innerJoin(teachers, eq(teachers.classId, classes.id))
    .where(and(eq(teachers.personId, personId), notExists(others)))
    .orderBy(classes.name);
  return found.map((taught) => ({ id: taught.id, name: shownName(taught), pupils: taught.pupils }));
}
