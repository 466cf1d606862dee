import type { OpenDatabase } from "@/db/database";
import type { Place } from "@/db/place";
import { startBackups } from "@/lib/operate/backup/rolling";
import { CannotStart, reasonOf } from "@/lib/platform/cannot-start";
import { fillBank } from "@/lib/play/adsumudi/bank/fill";
import { openDatabase } from "./open";
import { runTask } from "./tasks";

/** Opens a database to serve from: with its card bank filled, taking tasks from commands, and backing itself up. */
export async function startDatabase(place: Place): Promise<OpenDatabase> {
  const database = await openDatabase(place, { serving: true });
  try {
    await fillBank(database.db);
  } catch (error) {
    await database.close();
    throw new CannotStart(`Cannot fill the card bank: ${reasonOf(error)}.`);
  }
  database.answerTasks?.((task) => runTask(database.db, place, task));
  const stop = "folder" in place ? startBackups(database.db, place.folder) : undefined;
  const close = async (): Promise<void> => {
    await stop?.();
    await database.close();
  };
  return { ...database, close };
}
