/** The backups that an embedded database keeps of itself, in its data folder. */

import fs, { readdirSync, rmSync } from "node:fs";
import { sql } from "drizzle-orm";
import { type Database, rows } from "@/db/database";
import { knownMigrations, levelOf } from "@/db/migrate";
import { pathIn } from "@/db/place";
import { DAY_MS } from "@/lib/math/time";
import { CannotStart, reasonOf } from "@/lib/platform/cannot-start";
import { log } from "@/lib/platform/log";
import { clearDraftsOf, draftName } from "./drafts";
import { liveSnapshot } from "./live-snapshot";
import { getHeading } from "./read";
import { backupsIn, isDue, momentIn, outlived, stampOf } from "./retention";
import { snapshot } from "./snapshot";
import { holdsData } from "./tables";
import { writeBackup } from "./write";

/** The first backup waits, since a class is often signing in just as the server starts. */
const FIRST_LOOK_MS = 2 * 60_000;
/** Timers stand still while a laptop sleeps, so it looks at the clock often. */
const LOOK_MS = 10 * 60_000;

/** Backs up whenever one is due. Gives the way to stop, which abandons a backup that is under way. */
export function startBackups(db: Database, folder: string): () => Promise<void> {
  const stopping = new AbortController();
  let running = Promise.resolve();
  const look = (): void => {
    running = rollBackups(db, folder, new Date(), stopping.signal)
      .catch((error: unknown) => {
        if (!stopping.signal.aborted) log.error("The backup failed, and will be tried again", error);
      })
      .then(() => {
        if (!stopping.signal.aborted) timer = setTimeout(look, LOOK_MS).unref();
      });
  };
  let timer = setTimeout(look, FIRST_LOOK_MS).unref();
  return () => {
    stopping.abort();
    clearTimeout(timer);
    return running;
  };
}

/** Nothing is pruned until a new copy is safe. An empty database is not copied. */
export async function rollBackups(db: Database, folder: string, now: Date, signal?: AbortSignal): Promise<void> {
  const backups = backupsIn(folder);
  clearDraftsOf(folder);
  if (!isDue(readdirSync(backups), now.getTime()) || !(await holdsData(db, await levelOf(db)))) return;
  await requireSpace(db, backups);
  const file = `auto-${stampOf(now)}.reckon`;
  const { school } = await writeBackup(pathIn(backups, file), liveSnapshot(db), signal);
  for (const name of outlived(await backupsOf(school, backups), now.getTime())) rmSync(pathIn(backups, name));
  log.info("Backed up", { file });
}

/** Leaves out another database's, which may be all that is left of a school whose own was lost and started afresh. */
async function backupsOf(school: string, backups: string): Promise<string[]> {
  const own: string[] = [];
  for (const name of readdirSync(backups).filter((each) => each.endsWith(".reckon"))) {
    const heading = await getHeading(pathIn(backups, name));
    if (!heading || heading.school === school) own.push(name);
  }
  return own;
}

/**
 * Writes a backup for `reckon backup` to move, since a server may be confined to its data folder. Gives its name. The
 * command chooses that, so that it counts as the command's draft, and is cleared if the command is killed.
 */
export async function backUpForCommand(db: Database, folder: string, name = draftName()): Promise<string> {
  const backups = backupsIn(folder);
  await requireSpace(db, backups);
  await writeBackup(pathIn(backups, name), liveSnapshot(db));
  return name;
}

/** Does nothing unless migrations are waiting and the database holds data. Throws if the backup cannot be written. */
export async function backUpBeforeMigrating(db: Database, folder: string): Promise<void> {
  const level = await levelOf(db);
  if (level === knownMigrations().length || !(await holdsData(db, level))) return;
  try {
    const backups = backupsIn(folder);
    const file = `before-upgrade-${level}-${stampOf(new Date())}.reckon`;
    await db.transaction((tx) => writeBackup(pathIn(backups, file), snapshot(tx)));
    // A service whose migration fails is started again and again, and would fill the disk with copies.
    for (const name of readdirSync(backups)) {
      const lately = Date.now() - momentIn(name) < DAY_MS;
      if (name !== file && name.startsWith(`before-upgrade-${level}-`) && lately) rmSync(pathIn(backups, name));
    }
  } catch (error) {
    throw new CannotStart(`The database was not upgraded, because it could not be backed up first. ${reasonOf(error)}`);
  }
}

/** A backup must never be what fills the disk under a lesson. The notes of what changes and the file fit in twice the database. */
async function requireSpace(db: Database, backups: string): Promise<void> {
  const [size] = await rows<{ bytes: number }>(db, sql`select pg_database_size(current_database()) as bytes`);
  const needed = 2 * (size?.bytes ?? 0);
  const { bavail, bsize } = fs.statfsSync(backups);
  if (bavail * bsize < needed) {
    throw new CannotStart(`The disk is nearly full: a backup needs ${Math.ceil(needed / 1e6)} MB free in ${backups}.`);
  }
}
