import { randomBytes } from "node:crypto";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import postgres from "postgres";
import { beforeAll, inject, onTestFinished } from "vitest";
import type { Database, OpenDatabase } from "@/db/database";
import type { Place } from "@/db/place";
import { openDatabase } from "@/lib/operate/database/open";

type Kind = OpenDatabase["kind"];

/** The databases that this run can test, for `describe.each`. `npm test` says so when Postgres is not among them. */
export const KINDS: Kind[] = inject("postgresUrl") ? ["embedded", "postgres"] : ["embedded"];

/** `describe.each(SERVERS)` is for what only a Postgres server can do, such as serve several instances. */
export const SERVERS = KINDS.filter((kind) => kind === "postgres");

// All that is made here is cleared away when the test ends, unless `atEnd` is given.
type AtEnd = (clear: () => unknown) => void;

export function freshFolder(atEnd: AtEnd = onTestFinished): string {
  const folder = mkdtempSync(join(tmpdir(), "reckon-"));
  atEnd(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A database with nothing in it, not even tables. */
export async function freshPlace(kind: Kind, atEnd: AtEnd = onTestFinished): Promise<Place> {
  if (kind === "embedded") return copyOf(inject("emptyDatabase"), atEnd);
  const name = `reckon_test_${randomBytes(8).toString("hex")}`;
  await onServer(`create database ${name}`);
  atEnd(() => onServer(`drop database if exists ${name} with (force)`));
  const url = new URL(inject("postgresUrl") ?? "");
  url.pathname = name;
  return { url: url.href };
}

function copyOf(database: string, atEnd: AtEnd): Place {
  const folder = freshFolder(atEnd);
  cpSync(database, join(folder, "database"), { recursive: true });
  return { folder };
}

/** For a test that is not about migrating, which is slow on PGlite. Postgres is migrated as it is opened. */
export async function readyPlace(kind: Kind, atEnd: AtEnd = onTestFinished): Promise<Place> {
  return kind === "embedded" ? copyOf(inject("migratedDatabase"), atEnd) : freshPlace(kind, atEnd);
}

/** A migrated database. */
export async function freshDatabase(kind: Kind): Promise<Database> {
  return open(await readyPlace(kind));
}

export async function open(place: Place, atEnd: AtEnd = onTestFinished): Promise<Database> {
  const { db, close } = await openDatabase(place);
  atEnd(close);
  return db;
}

/** One migrated database for all the tests of a `describe`, filled in before the first of them. */
export function suiteDatabase(kind: Kind): { db: Database; place: Place } {
  const suite = { db: undefined, place: undefined };
  beforeAll(async () => {
    const clearing = [];
    suite.place = await readyPlace(kind, (clear) => clearing.unshift(clear));
    suite.db = await open(suite.place, (clear) => clearing.unshift(clear));
    return async () => {
      for (const clear of clearing) await clear();
    };
  });
  return suite;
}

/** The settings that lead the command to a place. */
export function envFor(place: Place): Record<string, string> {
  if ("folder" in place) return { RECKON_DATA: place.folder };
  return { DATABASE_URL: place.url, ...(place.directUrl && { DATABASE_DIRECT_URL: place.directUrl }) };
}

export async function onServer(statement: string): Promise<void> {
  const server = postgres(inject("postgresUrl") ?? "", { onnotice: () => {} });
  try {
    await server.unsafe(statement);
  } finally {
    await server.end();
  }
}
