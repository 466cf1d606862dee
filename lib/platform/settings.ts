import { CannotStart } from "./cannot-start";
import { LOG_LEVELS } from "./log";
import { readTeacherList, type TeacherEntry } from "./teacher-list";
import { timeZoneSchema } from "./time-zone";

/** Who may make an adult's account. Each lets in fewer than the one before. */
const SIGN_UP_POLICIES = ["open", "school", "invited", "closed"] as const;

/** A school's OpenID Connect provider. */
export interface School {
  readonly issuer: string;
  readonly clientId: string;
  readonly clientSecret: string;
  /** Ends "Sign in with". */
  /** Null unless RECKON_OIDC_NAME gives one. */
  readonly name: string | null;
  /** Null admits everyone whom the provider knows. */
  readonly teachers: readonly TeacherEntry[] | null;
}

export interface Settings {
  /** Where other devices find this server, if that has been said. */
  readonly url: URL | null;
  /** How many proxies stand in front of it. */
  readonly proxies: number;
  readonly signUp: (typeof SIGN_UP_POLICIES)[number];
  readonly school: School | null;
  /** The daily challenge and the public boards turn at its midnight. */
  readonly timeZone: string;
}

type Env = Readonly<Record<string, string | undefined>>;

/** An empty setting counts as none. The server reads them as it starts, so that a wrong one stops it there. */
export function readSettings(env: Env = process.env): Settings {
  const school = readSchool(env);
  const signUp = SIGN_UP_POLICIES.find((name) => name === (env.RECKON_SIGN_UP || "open"));
  if (!signUp) throw new CannotStart(`RECKON_SIGN_UP must be one of: ${SIGN_UP_POLICIES.join(", ")}.`);
  if (signUp === "school" && !school) throw new CannotStart("RECKON_SIGN_UP=school needs RECKON_OIDC_ISSUER.");
  if (!/^\d?$/.test(env.RECKON_PROXIES ?? "")) {
    throw new CannotStart("RECKON_PROXIES must be the number of proxies in front of Reckon, from 0 to 9.");
  }
  if (env.RECKON_LOG && !LOG_LEVELS.some((level) => level === env.RECKON_LOG)) {
    throw new CannotStart(`RECKON_LOG must be one of: ${LOG_LEVELS.join(", ")}.`);
  }
  if (env.DATABASE_DIRECT_URL && !env.DATABASE_URL) throw new CannotStart("DATABASE_DIRECT_URL needs DATABASE_URL.");
  const timeZone = timeZoneSchema.safeParse(env.RECKON_TIME_ZONE || "UTC").data;
  if (!timeZone) throw new CannotStart("RECKON_TIME_ZONE must name a time zone, such as Europe/London.");
  return { url: readUrl(env.RECKON_URL), proxies: Number(env.RECKON_PROXIES ?? 0), signUp, school, timeZone };
}

/** Entra answers at other addresses too, such as `common`, but its tokens name only this one, so they are refused. */
const ENTRA_ISSUER = /^https:\/\/login\.microsoftonline\.com\/[\da-f-]{36}\/v2\.0$/;

/** Settings that a server can start with, but that are unlikely to be what was meant. */
// Not translated: they go to the log.
export function warningsAbout({ school, signUp }: Settings): string[] {
  if (!school) return [];
  const warnings = [];
  if (!school.teachers && (signUp === "open" || signUp === "school")) {
    warnings.push(
      "Anyone whom the school's sign-in knows can become a teacher, pupils included. List who may in RECKON_OIDC_TEACHERS.",
    );
  }
  if (school.teachers && signUp === "open") {
    warnings.push(
      "Anyone can still become a teacher with a password, whatever RECKON_OIDC_TEACHERS lists. Set RECKON_SIGN_UP=school.",
    );
  }
  if (new URL(school.issuer).hostname === "login.microsoftonline.com" && !ENTRA_ISSUER.test(school.issuer)) {
    warnings.push(
      "Signing in through Microsoft Entra will fail. Set RECKON_OIDC_ISSUER to https://login.microsoftonline.com/TENANT-ID/v2.0, with the directory's id and not its name.",
    );
  }
  return warnings;
}

/** A moment, and the zone at whose midnight the day turns. */
export interface When {
  readonly now: Date;
  readonly timeZone: string;
}

/** Now, in the server's own time zone. */
export function rightNow(): When {
  return { now: new Date(), timeZone: readSettings().timeZone };
}

function readUrl(text: string | undefined): URL | null {
  if (!text) return null;
  const url = webAddress(text);
  if (url && url.href === `${url.origin}/`) return url;
  throw new CannotStart("RECKON_URL must look like https://reckon.school.example, with no path.");
}

function readSchool(env: Env): School | null {
  const { RECKON_OIDC_ISSUER: issuer, RECKON_OIDC_CLIENT_ID: clientId, RECKON_OIDC_CLIENT_SECRET: clientSecret } = env;
  const teachers = readTeacherList(env.RECKON_OIDC_TEACHERS);
  if (teachers && !issuer) throw new CannotStart("RECKON_OIDC_TEACHERS needs RECKON_OIDC_ISSUER.");
  if (!issuer && !clientId && !clientSecret) return null;
  if (!issuer || !clientId || !clientSecret) {
    throw new CannotStart(
      "Set all of RECKON_OIDC_ISSUER, RECKON_OIDC_CLIENT_ID and RECKON_OIDC_CLIENT_SECRET, or none.",
    );
  }
  // An identity is believed because of the connection that it came over.
  const url = webAddress(issuer);
  if (url?.protocol !== "https:" && !["localhost", "127.0.0.1", "[::1]"].includes(url?.hostname ?? "")) {
    throw new CannotStart("RECKON_OIDC_ISSUER must start with https://, unless it is on this computer.");
  }
  return { issuer, clientId, clientSecret, name: env.RECKON_OIDC_NAME || null, teachers };
}

function webAddress(text: string): URL | null {
  return /^https?:\/\//i.test(text) && URL.canParse(text) ? new URL(text) : null;
}
