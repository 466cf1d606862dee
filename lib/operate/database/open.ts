import { guardTransactions, type OpenDatabase } from "@/db/database";
import { migrate } from "@/db/migrate";
import { openAsItIs } from "@/db/open";
import type { Place } from "@/db/place";
import { makeSecret } from "@/db/secret";
import { clearDraftsOf } from "@/lib/operate/backup/drafts";
import { backUpBeforeMigrating } from "@/lib/operate/backup/rolling";
import { CannotStart, reasonOf } from "@/lib/platform/cannot-start";

/** The way to open a database. It comes back migrated and with its secret, or else `CannotStart` says why not. */
export async function openDatabase(place: Place, { serving = false } = {}): Promise<OpenDatabase> {
  if ("folder" in place) clearDraftsOf(place.folder);
  const opened = await openAsItIs(place);
  try {
    if (serving) await opened.beginServing?.();
    if ("folder" in place) await backUpBeforeMigrating(opened.db, place.folder);
    await migrate(opened.db);
    await makeSecret(opened.db);
  } catch (error) {
    await opened.close();
    throw error instanceof CannotStart ? error : new CannotStart(`Cannot set up the database: ${reasonOf(error)}.`);
  }
  return { ...opened, db: guardTransactions(opened.db) };
}
