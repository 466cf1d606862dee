import { CannotStart, reasonOf } from "./cannot-start";
import { guardTransactions, type OpenDatabase } from "./database";
import { migrate } from "./migrate";
import type { Place } from "./place";
import { makeSecret } from "./secret";

/** The one way to open a database. It comes back migrated and with its secret, or else `CannotStart` says why not. */
export async function openDatabase(place: Place): Promise<OpenDatabase> {
  const opened =
    "url" in place
      ? await (await import("./postgres")).openPostgres(place.url)
      : await (await import("./embedded/open")).openEmbedded(place.folder);
  try {
    await migrate(opened.db);
    await makeSecret(opened.db);
  } catch (error) {
    await opened.close();
    throw error instanceof CannotStart ? error : new CannotStart(`Cannot set up the database: ${reasonOf(error)}.`);
  }
  return { ...opened, db: guardTransactions(opened.db) };
}
