/**
 * next-auth keeps the cookie. All that the cookie holds is the id of a row in `sign_ins`, which is looked up on each
 * use, so that resetting or deleting someone signs them out at once.
 */
import { cookies, headers } from "next/headers";
import NextAuth from "next-auth";
import Credentials from "next-auth/providers/credentials";
import { cache } from "react";
import { database } from "@/db/for-request";
import { requireSecret } from "@/db/secret";
import { log } from "@/lib/platform/log";
import { digest } from "@/lib/platform/secrets";
import { type Opened, openOnce } from "./opened-cookies";
import type { Person } from "./person";
import { PLAYING_COOKIE, PLAYING_COOKIE_SECONDS } from "./playing-cookie";
import type { Presumed } from "./presumed";
import { closeSignIn, getSignedIn, openSignIn, SIGN_IN_DAYS } from "./sign-ins";

let secret: string | undefined;

const nextAuth = NextAuth(async () => {
  secret ??= await requireSecret(await database());
  return {
    secret,
    trustHost: true,
    session: { strategy: "jwt", maxAge: SIGN_IN_DAYS * 24 * 60 * 60 },
    // A password, pictures or a card is checked by its own action, which can then say just what was wrong.
    providers: [
      Credentials({
        id: "proven",
        authorize: async ({ signIn }) =>
          typeof signIn === "string" && (await getSignedIn(await database(), signIn)) ? { id: signIn } : null,
      }),
    ],
    callbacks: { session: ({ session, token }) => ({ ...session, user: { id: token.sub } }) },
    logger: { error: (error) => log.error("A sign-in could not be made or read", error) },
  };
});

async function openCookie(): Promise<Opened | undefined> {
  const sent = await headers();
  const cookie = sent.get("cookie");
  if (!cookie?.includes("authjs.session-token")) return undefined;
  // The scheme decides which cookie next-auth reads. The key takes in every cookie, that of who is playing too.
  const key = digest(JSON.stringify([sent.get("x-forwarded-proto"), cookie]));
  return openOnce(key, async () => (await nextAuth.auth())?.user?.id);
}

/** The id of this browser's row in `sign_ins`, which may have ended. */
export async function currentSignIn(): Promise<string | undefined> {
  return (await openCookie())?.signIn;
}

/** Who is asking, or null for a guest. */
export const currentViewer = cache(async (): Promise<Person | null> => {
  const cookie = await openCookie();
  if (!cookie) return null;
  const viewer = await readViewer(cookie.signIn);
  cookie.viewer = viewer;
  return viewer;
});

/** Who `currentViewer` last found, for a request with these very cookies. It asks the database nothing. */
export async function presumedViewer(): Promise<Presumed | null> {
  const cookie = await openCookie();
  return cookie?.viewer ? { signIn: cookie.signIn, person: cookie.viewer } : null;
}

async function readViewer(signIn: string): Promise<Person | null> {
  const db = await database();
  const person = await getSignedIn(db, signIn);
  const playing = (await cookies()).get(PLAYING_COOKIE)?.value;
  if (!person || playing === undefined || playing === person.id) return person;
  // The device has changed hands since, perhaps while it was offline.
  await closeSignIn(db, signIn);
  return null;
}

/**
 * Signs this browser in as someone who has just proved who they are, in place of anyone before, and gives the viewer
 * that they now are. In actions and route handlers only.
 */
export async function signInAs(personId: string): Promise<Person | null> {
  const [db, previous] = [await database(), await currentSignIn()];
  if (previous) await closeSignIn(db, previous);
  const signIn = await openSignIn(db, personId);
  await nextAuth.signIn("proven", { signIn, redirect: false, redirectTo: "/" });
  (await cookies()).set(PLAYING_COOKIE, personId, { maxAge: PLAYING_COOKIE_SECONDS, sameSite: "lax" });
  return getSignedIn(db, signIn);
}

/** In actions and route handlers only. */
export async function signOut(): Promise<void> {
  const signIn = await currentSignIn();
  if (signIn) await closeSignIn(await database(), signIn);
  await nextAuth.signOut({ redirect: false, redirectTo: "/" });
}
