/**
 * A Postgres address, as a school or its host gives it. The driver reads most of it as libpq does, certificates
 * included, and hands Postgres any parameter that it does not know, to be taken or refused by name.
 */
import postgres from "postgres";
import { CannotStart, codeOf, reasonOf } from "@/lib/platform/cannot-start";

export interface Address {
  /** The setting that it came from, for messages. */
  readonly setting: string;
  /** For the driver. It holds a password, so neither it nor the parser's complaint about it is ever shown. */
  readonly url: string;
  /** Prisma's `pgbouncer=true`, which hosts add to a pooler's address. */
  readonly pooled: boolean;
  /** Prisma's `schema=`. */
  readonly schema: string | undefined;
  /** A `search_path` that it asks for, by that name or within `options`. */
  readonly searchPath: string | undefined;
}

export type Options = postgres.Options<Record<string, never>>;

const CONNECT_SECONDS = 10;
/** Left alone, the driver waits longer each time, and goes on failing for up to 20 seconds after Postgres is back. */
const RETRY_SECONDS = 0.5;
const SSL_MODES = ["disable", "allow", "prefer", "require", "verify-ca", "verify-full"];
/** Node's and OpenSSL's codes for a certificate or a key that will not do. */
const BAD_CERTIFICATE = /CERT|^UNABLE_TO_|^ERR_(O?SSL|TLS)_/;

export function readAddress(setting: string, text: string): Address {
  // An @ after the host is the end of a password that has a bare /, ? or # in it. Its start would pass for the port.
  const [, base, query] = /^(postgres(?:ql)?:\/\/[^/?#]*(?:\/[^@?#]*)?)(\?[^@#]*)?$/.exec(text) ?? [];
  if (!base) throw unreadable(setting);
  const parameters = new URLSearchParams(query);
  const mode = parameters.get("sslmode");
  // The driver takes a misspelt mode for a weak one.
  if (mode && !SSL_MODES.includes(mode)) {
    throw new CannotStart(`The sslmode in ${setting} must be one of: ${SSL_MODES.join(", ")}.`);
  }
  // Anyone can get a certificate from a public authority, so without one of its own, only the name proves anything.
  if (mode === "verify-ca" && !parameters.get("sslrootcert")) parameters.set("sslmode", "verify-full");

  const pooled = parameters.get("pgbouncer") === "true";
  const schema = parameters.get("schema") || undefined;
  const searchPath =
    parameters.get("search_path") ?? /search_path=([^\s\\]+)/.exec(parameters.get("options") ?? "")?.[1];
  for (const name of ["pgbouncer", "schema"]) parameters.delete(name);
  return { setting, url: `${base}?${parameters}`, pooled, schema, searchPath };
}

/** It connects at its first query. */
export function clientFor({ setting, url }: Address, { connection, ...options }: Options = {}): postgres.Sql {
  try {
    return postgres(url, {
      connect_timeout: CONNECT_SECONDS,
      backoff: RETRY_SECONDS,
      onnotice: () => {},
      connection: { application_name: process.env.PGAPPNAME || "reckon", ...connection },
      ...options,
    });
  } catch (error) {
    if (error instanceof Error && "syscall" in error) {
      throw new CannotStart(`Cannot read the sslrootcert, sslcert or sslkey in ${setting}: ${reasonOf(error)}.`);
    }
    const [, parameter] = /^(\w+) .* is not supported$/.exec(reasonOf(error)) ?? [];
    throw parameter
      ? new CannotStart(`The ${parameter} in ${setting} is not one that Reckon knows.`)
      : unreadable(setting);
  }
}

/** Says why a client's first query failed. */
export function unreachable({ setting }: Address, { options }: postgres.Sql, error: unknown): CannotStart {
  const where = `the database at ${options.host[0]}:${options.port[0]} (${setting})`;
  const reason = reasonOf(error).replace(/[.: ]+$/, "");
  const advice = BAD_CERTIFICATE.test(codeOf(error) ?? "") ? " Check its host, sslrootcert, sslcert and sslkey." : "";
  return new CannotStart(`Cannot reach ${where}: ${reason}.${advice}`);
}

function unreadable(setting: string): CannotStart {
  return new CannotStart(
    `${setting} must look like postgres://user:password@host:5432/name, with any odd characters percent-encoded.`,
  );
}
