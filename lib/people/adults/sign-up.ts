/** Making an adult's account, and who may make one under each value of RECKON_SIGN_UP. */
import { and, eq } from "drizzle-orm";
import type { Database } from "@/db/database";
import { invitations } from "@/db/schema/classes";
import { adults, people } from "@/db/schema/people";
import { nextPath } from "@/lib/people/accounts/next-path";
import { newNickname } from "@/lib/people/accounts/nickname";
import type { Person } from "@/lib/people/accounts/person";
import { type Limit, spendTry } from "@/lib/people/accounts/throttle";
import { openedBy } from "@/lib/people/classes/links";
import { joinedAddress } from "@/lib/people/classes/pages";
import { acceptInvitation } from "@/lib/people/classes/staff";
import { clientAddress } from "@/lib/platform/address";
import { wordsOf } from "@/lib/platform/language/words";
import { Refused } from "@/lib/platform/refused";
import { unguessable } from "@/lib/platform/secrets";
import { readSettings, type Settings } from "@/lib/platform/settings";
import { hashPassword } from "./password";
import { newRecovery, type WithRecoveryCode } from "./recovery";
import { type Credentials, clearWrongPasswords } from "./sign-in";

const WORDS = wordsOf("adultRefusals");

/** What decides whether a visitor may sign up: the server's setting, their network address and any invitation. */
export interface SignUpRequest {
  readonly signUp: Settings["signUp"];
  readonly address: string;
  /** Where they were going, which may be to an invitation. */
  readonly next: string;
}

export async function readSignUpRequest(next: unknown): Promise<SignUpRequest> {
  return { signUp: readSettings().signUp, address: await clientAddress(), next: nextPath(next) };
}

/** Why this visitor may make an account, or null if they may not. */
export async function signUpAllowedBy(
  db: Database,
  { signUp, next }: SignUpRequest,
  by: "password" | "school",
): Promise<"open" | "invitation" | null> {
  if (signUp === "open" || signUp === by) return "open";
  const invited = openedBy(invitations, secretIn(next));
  return signUp !== "closed" && (await db.$count(invitations, invited)) > 0 ? "invitation" : null;
}

/** Call it in the transaction that makes the account, so that one link admits one person. Gives where they land. */
async function spendInvitation(tx: Database, newcomer: Person, path: string): Promise<string> {
  return joinedAddress(await acceptInvitation(tx, newcomer, { secret: secretIn(path) }), "pupils");
}

function secretIn(path: string): string {
  return /^\/invite\/([\w-]+)$/.exec(path)?.[1] ?? "";
}

/** Counted by network address, with room for a whole staff meeting. */
export const SIGN_UPS: Limit = {
  name: "sign-up",
  free: 100,
  pause: 60,
  longestPause: 3600,
  window: 3600,
  cause: "signUps",
};

/** Who a school's provider says that someone is. The email is only a label. */
export interface Identity {
  readonly issuer: string;
  readonly subject: string;
  readonly email: string;
}

/** An adult who has been let in, and where they go now. */
interface Admitted {
  readonly personId: string;
  readonly next: string;
}

export async function signUp(
  db: Database,
  { email, password }: Credentials,
  signUpRequest: SignUpRequest,
): Promise<Admitted & WithRecoveryCode> {
  const way = await requireSignUpAllowed(db, signUpRequest, "password");
  const { recoveryCode, recoveryHash } = newRecovery();
  const admitted = await admit(
    db,
    { email, passwordHash: await hashPassword(password), recoveryHash },
    signUpRequest,
    way,
  );
  await clearWrongPasswords(db, email);
  return { ...admitted, recoveryCode };
}

/** Finds the account of an identity that the provider has proved, or makes one. It never joins another by its email. */
export async function enterBySchool(db: Database, identity: Identity, signUpRequest: SignUpRequest): Promise<Admitted> {
  const [known] = await db
    .update(adults)
    .set({ email: identity.email })
    .where(and(eq(adults.issuer, identity.issuer), eq(adults.subject, identity.subject)))
    .returning();
  if (known) return { personId: known.personId, next: signUpRequest.next };
  return admit(db, identity, signUpRequest, await requireSignUpAllowed(db, signUpRequest, "school"));
}

async function requireSignUpAllowed(
  db: Database,
  signUpRequest: SignUpRequest,
  by: "password" | "school",
): Promise<"open" | "invitation"> {
  const way = await signUpAllowedBy(db, signUpRequest, by);
  if (!way) throw new Refused("closed", WORDS.signUpClosed);
  await spendTry(db, SIGN_UPS, signUpRequest.address);
  return way;
}

function admit(
  db: Database,
  adult: Omit<typeof adults.$inferInsert, "personId">,
  { next }: SignUpRequest,
  way: "open" | "invitation",
): Promise<Admitted> {
  return db.transaction(async (tx) => {
    const personId = crypto.randomUUID();
    const person = { id: personId, kind: "adult", nickname: newNickname(unguessable), settings: {} } as const;
    await tx.insert(people).values(person);
    const [made] = await tx
      .insert(adults)
      .values({ ...adult, personId })
      .onConflictDoNothing()
      .returning();
    if (!made) throw new Refused("taken", WORDS.emailTaken, "email");
    return {
      personId,
      next: way === "invitation" ? await spendInvitation(tx, { ...person, name: person.nickname }, next) : next,
    };
  });
}
