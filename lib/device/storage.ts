import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { GameRecord } from "@/lib/games/game";

interface Stored extends DBSchema {
  /** Keyed by a counter, so that their order survives a wrong clock. */
  records: { key: number; value: { record: GameRecord }; indexes: { id: string; game: string } };
  settings: { key: string; value: unknown };
}

let opening: Promise<IDBPDatabase<Stored>> | undefined;

/** This browser's own database. Each use fails where storage is blocked or full, and the next one tries again. */
export function storage(): Promise<IDBPDatabase<Stored>> {
  const forget = (): void => {
    opening = undefined;
  };
  opening ??= openDB<Stored>("reckon", 1, {
    upgrade(database) {
      const records = database.createObjectStore("records", { autoIncrement: true });
      records.createIndex("id", "record.id", { unique: true });
      records.createIndex("game", "record.game");
      database.createObjectStore("settings");
    },
    // A newer version in another tab is waiting to upgrade the database.
    blocking(_from, _to, event) {
      (event.target as IDBDatabase).close();
      forget();
    },
    terminated: forget,
  }).catch((error: unknown) => {
    forget();
    throw error;
  });
  return opening;
}

/** What was stored under a name, over the defaults: a setting that came in later takes its default. */
export async function loadSettings<Settings extends object>(name: string, defaults: Settings): Promise<Settings> {
  const stored = await (await storage()).get("settings", name);
  return typeof stored === "object" ? { ...defaults, ...stored } : defaults;
}

export async function saveSettings(name: string, settings: object): Promise<void> {
  await (await storage()).put("settings", settings, name);
}
