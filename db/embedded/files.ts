// The database's own files in a data folder. Whoever makes, starts or moves them holds the folder's lock.
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync } from "node:fs";
import { AnotherRelease, CannotStart, codeOf, reasonOf } from "@/lib/platform/cannot-start";
import type { Database } from "../database";
import { pathIn } from "../place";
import { connect } from "./connection";
import { syncPath, syncTree } from "./sync";
import { startThread, type Thread } from "./thread";

/** A folder opens only under the major version that made it. To change this, first write a way across. */
const POSTGRES_VERSION = "19";

/** `database.ready` counts: it is a finished draft, left by a crash before it could be renamed into place. */
export function hasDatabase(folder: string): boolean {
  return ["database", "database.ready"].some((name) => existsSync(pathIn(folder, name)));
}

/** Stops a command that is run as root. Root could open another user's database, and would leave files they cannot use. */
export function requireOwner(folder: string): void {
  const owner = statSync(pathIn(folder, "database"), { throwIfNoEntry: false })?.uid;
  if (process.getuid?.() === 0 && owner) {
    throw new CannotStart(`The database in ${folder} belongs to another user. Run this command as that user.`);
  }
}

export async function startPostgres(folder: string): Promise<Thread> {
  const files = pathIn(folder, "database");
  if (!existsSync(files)) installDraft(folder);
  // A restore that was killed leaves one of these, with a whole school in it.
  for (const name of ["draft", "ready", "old"]) rmSync(`${files}.${name}`, { recursive: true, force: true });
  try {
    const version = readFileSync(pathIn(files, "PG_VERSION"), "utf8").trim();
    if (!/^\d+$/.test(version)) throw new Error("its PG_VERSION is unreadable");
    if (version === POSTGRES_VERSION) {
      clearTemporaryFiles(files);
      return await startThread({ files, syncing: true });
    }
    throw new AnotherRelease(
      `The data folder ${folder} is from another release of Reckon (Postgres ${version}, not ${POSTGRES_VERSION}). Nothing was changed.`,
    );
  } catch (error) {
    if (error instanceof CannotStart || codeOf(error) === "EACCES") throw error;
    throw new CannotStart(
      `The database in ${folder} will not open (${reasonOf(error)}). If the disk is not full, it is damaged: run reckon restore --replace with the newest file in ${pathIn(folder, "backups")}.`,
      { cause: error },
    );
  }
}

/** Those of temporary tables and large sorts. After a crash a Postgres server deletes them, but PGlite does not. */
function clearTemporaryFiles(files: string): void {
  const base = pathIn(files, "base");
  for (const path of readdirSync(base, { recursive: true, encoding: "utf8" })) {
    if (/[\\/](t\d+_\d+|pgsql_tmp)[^\\/]*$/.test(path)) rmSync(pathIn(base, path), { recursive: true, force: true });
  }
}

/** Makes a database aside, so that one which is cut short, or which `fill` gives up on, is never seen. */
export async function draftDatabase(folder: string, fill?: (db: Database) => Promise<void>): Promise<void> {
  const [draft, ready] = [pathIn(folder, "database.draft"), pathIn(folder, "database.ready")];
  for (const path of [draft, ready]) rmSync(path, { recursive: true, force: true });
  mkdirSync(draft, { mode: 0o700 });
  try {
    const { db, close } = connect(await startThread({ files: draft, syncing: false }));
    try {
      await fill?.(db);
    } finally {
      await close();
    }
    syncTree(draft);
    renameSync(draft, ready);
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}

/** Puts the draft in the database's place. A database that is there is moved to `keepAs`, or else deleted. */
export function installDraft(folder: string, keepAs?: string): void {
  const [files, old] = [pathIn(folder, "database"), pathIn(folder, "database.old")];
  rmSync(old, { recursive: true, force: true });
  if (existsSync(files)) renameSync(files, keepAs ?? old);
  renameSync(pathIn(folder, "database.ready"), files);
  syncPath(folder);
  rmSync(old, { recursive: true, force: true });
}
