import { mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Database } from "@/db/database";
import { connect } from "@/db/embedded/connection";
import { draftDatabase, hasDatabase, installDraft, requireOwner, startPostgres } from "@/db/embedded/files";
import { connectToHolder, lockFolder } from "@/db/embedded/lock";
import { levelOf, whileSettingUp } from "@/db/migrate";
import { openAsItIs } from "@/db/open";
import type { Place } from "@/db/place";
import { requireAlone } from "@/db/presence";
import { AnotherRelease, CannotStart, causesOf, codeOf, reasonOf } from "@/lib/platform/cannot-start";
import { clearDrafts, clearDraftsOf } from "./drafts";
import { loadBackup } from "./load";
import { checkBackup, type Summary } from "./read";
import { backupsIn, stampOf } from "./retention";
import { snapshot } from "./snapshot";
import { holdsData } from "./tables";
import { writeBackup } from "./write";

export interface Restored extends Summary {
  /** Where what it replaced has been put, if there was anything. */
  readonly saved: string | undefined;
}

/** Makes a database hold just what a backup does, or leaves it as it was. */
export async function restore(place: Place, file: string, { replace = false } = {}): Promise<Restored> {
  const summary = await checkBackup(file);
  const saved = await ("url" in place
    ? restoreServer(place, file, replace)
    : restoreFolder(place.folder, file, replace));
  // Not before, since `file` may itself be a draft, and the newest copy that there is.
  clearDrafts(dirname(file));
  if ("folder" in place) clearDraftsOf(place.folder);
  return { ...summary, saved };
}

async function restoreServer(place: Place, file: string, replace: boolean): Promise<string | undefined> {
  const { db, close } = await openAsItIs(place);
  // An instance that starts meanwhile waits for this to end.
  return whileSettingUp(db, async (tx) => {
    await requireAlone(tx);
    const saved = await saveData(tx, replace, () => dirname(file));
    await loadBackup(tx, file);
    return saved;
  }).finally(close);
}

/** The new database is made beside the old, so that it needs nothing of one that may be damaged. */
async function restoreFolder(folder: string, file: string, replace: boolean): Promise<string | undefined> {
  const holder = await connectToHolder(folder);
  holder?.destroy();
  if (holder) throw new CannotStart(`Reckon is running on ${folder}. Stop it, and then restore. Nothing was changed.`);
  requireOwner(folder);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const unlock = await lockFolder(folder);
  try {
    let saved: string | undefined;
    let damaged: string | undefined;
    try {
      if (hasDatabase(folder)) saved = await saveFolder(folder, replace);
    } catch (error) {
      if (error instanceof NeedsReplaceFlag || error instanceof AnotherRelease || isFileFault(error)) throw error;
      if (!replace) throw new NeedsReplaceFlag(`The database in ${folder} cannot be read (${reasonOf(error)})`);
      damaged = join(folder, `database.damaged-${stampOf(new Date())}`);
    }
    await draftDatabase(folder, (db) => loadBackup(db, file));
    installDraft(folder, damaged);
    return saved ?? damaged;
  } finally {
    unlock();
  }
}

/** A full disk or a missing permission says nothing against the database. */
function isFileFault(error: unknown): boolean {
  const codes = ["EACCES", "EPERM", "EROFS", "ENOSPC", "EDQUOT", "EEXIST"];
  return causesOf(error).some((cause) => codes.includes(codeOf(cause) ?? ""));
}

async function saveFolder(folder: string, replace: boolean): Promise<string | undefined> {
  const { db, close } = connect(await startPostgres(folder));
  return db.transaction((tx) => saveData(tx, replace, () => backupsIn(folder))).finally(close);
}

/** Saves whatever a school has stored, and gives the file. */
async function saveData(tx: Database, replace: boolean, folder: () => string): Promise<string | undefined> {
  if (!(await holdsData(tx, await levelOf(tx)))) return undefined;
  if (!replace) throw new NeedsReplaceFlag("The database already holds data");
  const file = join(folder(), `replaced-${stampOf(new Date())}.reckon`);
  await writeBackup(file, snapshot(tx));
  return file;
}

class NeedsReplaceFlag extends CannotStart {
  constructor(finding: string) {
    super(`${finding}. Add --replace to save it and put the backup in its place. Nothing was changed.`);
  }
}
