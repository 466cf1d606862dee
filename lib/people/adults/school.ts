/**
 * The round trip to a school's OpenID Connect provider. next-auth makes it and checks what comes back, but is stopped
 * before it writes a cookie of its own: the sign-in is then made as any other is, with a row behind it.
 */
import { cookies } from "next/headers";
import type { NextRequest } from "next/server";
import NextAuth, { type NextAuthResult } from "next-auth";
import { database } from "@/db/for-request";
import { requireSecret } from "@/db/secret";
import { signInAs } from "@/lib/people/accounts/auth";
import { nextPath, withNext } from "@/lib/people/accounts/next-path";
import { urlInUse } from "@/lib/platform/address";
import { type Language, splitPath } from "@/lib/platform/language/languages";
import { localPath } from "@/lib/platform/language/local-path";
import { wordsOf } from "@/lib/platform/language/words";
import { log } from "@/lib/platform/log";
import { notYours, Refused } from "@/lib/platform/refused";
import { readSettings, type School } from "@/lib/platform/settings";
import { type Claims, judgeTeacher } from "@/lib/platform/teacher-list";
import { LONGEST_EMAIL } from "./inputs";
import { enterBySchool, type Identity, readSignUpRequest } from "./sign-up";

const WORDS = wordsOf("schoolProblems");

/** Holds where the adult was going, in their language. */
const NEXT_COOKIE = "reckon.next";
/** As long as next-auth keeps its own cookies for the trip. */
const TRIP_SECONDS = 15 * 60;

/** Sends the browser to the provider. A link leads here, since the content security policy lets no form leave the site. */
export async function leaveForSchool(request: NextRequest): Promise<Response> {
  const next = nextPath(request.nextUrl.searchParams.get("next"));
  const { signIn } = await tripTo(requireSchool());
  (await cookies()).set(NEXT_COOKIE, localPath(next), { httpOnly: true, sameSite: "lax", maxAge: TRIP_SECONDS });
  const address: string = await signIn("school", { redirect: false, redirectTo: "/" }).catch(() => "");
  // When it cannot reach the provider, next-auth names an error page of its own.
  return address.includes("client_id=") ? goTo(address) : turnBack("unreachable", next);
}

/** The provider sends everyone back to one address, so the language is the one in which they left. */
export async function languageOfTrip(): Promise<Language> {
  return splitPath((await cookies()).get(NEXT_COOKIE)?.value ?? "").language;
}

export async function returnFromSchool(request: NextRequest): Promise<Response> {
  const school = requireSchool();
  const jar = await cookies();
  const signUpRequest = await readSignUpRequest(jar.get(NEXT_COOKIE)?.value);
  const claims = await claimsIn(request, school);
  for (const { name } of jar.getAll()) {
    if (name === NEXT_COOKIE || /authjs\.(state|nonce|pkce)/.test(name)) {
      jar.delete({ name, secure: name.startsWith("__Secure-") });
    }
  }
  const identity = identityIn(claims, school);
  if (!identity) return turnBack("failed", signUpRequest.next);
  // At every sign-in, so that an account which was made before there was a list is shut out too.
  const verdict = school.teachers ? judgeTeacher(school.teachers, claims) : "listed";
  if (verdict !== "listed") {
    log.warn("RECKON_OIDC_TEACHERS turned someone away", { verdict, claims: Object.keys(claims).join(" ") });
    return turnBack(verdict, signUpRequest.next);
  }
  try {
    const { personId, next } = await enterBySchool(await database(), identity, signUpRequest);
    await signInAs(personId);
    return goTo(withNext("/sign-in/school/done", next));
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    return turnBack(error.code === "closed" || error.code === "paused" ? error.code : "failed", signUpRequest.next);
  }
}

/** There are none if the trip failed. */
async function claimsIn({ nextUrl, headers }: NextRequest, school: School): Promise<Claims> {
  let proved: Claims = {};
  const { handlers } = await tripTo(school, (claims) => {
    proved = claims;
  });
  // The provider must be told the address that the browser used, and a NextRequest would turn it into localhost.
  const asSent = new Request(new URL(nextUrl.pathname + nextUrl.search, await urlInUse()), { headers });
  await handlers.GET(asSent as NextRequest);
  return proved;
}

function identityIn(claims: Claims, { issuer }: School): Identity | null {
  const { sub: subject } = claims;
  if (typeof subject !== "string" || !/^\P{C}{1,255}$/u.test(subject)) return null;
  const label = String(claims.email || claims.preferred_username || subject).replace(/\p{C}/gu, "");
  const email = label.trim().toLowerCase().normalize("NFC").slice(0, LONGEST_EMAIL);
  return { issuer, subject, email };
}

async function tripTo(school: School, onProved?: (claims: Claims) => void): Promise<NextAuthResult> {
  return NextAuth({
    secret: await requireSecret(await database()),
    trustHost: true,
    // Many providers leave the email out of the ID token. With `idToken` off it is still checked, and they are asked.
    providers: [
      { ...school, id: "school", name: "school", type: "oidc", checks: ["pkce", "state", "nonce"], idToken: false },
    ],
    callbacks: {
      signIn({ account, profile }) {
        // Microsoft Entra gives roles and groups only in the ID token.
        if (account?.id_token) onProved?.({ ...profile, ...payloadOf(account.id_token) });
        return "/";
      },
    },
    logger: { error: (error) => log.error("Signing in through the school failed", causeOf(error)) },
  });
}

/** Of an ID token that next-auth has checked. */
function payloadOf(idToken: string): Claims {
  return JSON.parse(Buffer.from(idToken.split(".")[1] ?? "", "base64url").toString());
}

/** next-auth wraps the cause of an error in an object. */
function causeOf(error: Error): unknown {
  const { cause } = error;
  return cause instanceof Object && "err" in cause ? cause.err : error;
}

function requireSchool(): School {
  const { school } = readSettings();
  if (!school) throw notYours();
  return school;
}

function turnBack(problem: SchoolProblem, next: string): Response {
  return goTo(withNext(`/sign-in/adult?problem=${problem}`, next));
}

function goTo(address: string): Response {
  return new Response(null, { status: 303, headers: { Location: localPath(address), "Cache-Control": "no-store" } });
}

type SchoolProblem = keyof typeof WORDS;

/** An address carries only a problem's name, so that no link can put its own words on the page. */
export function schoolProblemWords(name: unknown): string | undefined {
  return Object.entries(WORDS).find(([known]) => known === name)?.[1];
}
