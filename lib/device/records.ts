import type { GameRecord } from "@/lib/games/game";
import { storage } from "./storage";

/**
 * Stores a record if it goes on from what is stored, and gives back whichever is stored now. They differ when
 * another tab has played on in the same game. `table` is the screen that it is open on, to come back to.
 */
export async function saveRecord(table: string, record: GameRecord): Promise<GameRecord> {
  const transaction = (await storage()).transaction(["records", "settings"], "readwrite");
  const records = transaction.objectStore("records");

  async function write(): Promise<GameRecord> {
    const cursor = await records.index("id").openCursor(record.id);
    const held = cursor?.value.record;
    if (held?.events.some((event, index) => event.id !== record.events[index]?.id)) return held;
    await Promise.all([
      cursor ? cursor.update({ ...cursor.value, record }) : records.add({ record }),
      transaction.objectStore("settings").put(record.id, `open:${table}`),
    ]);
    return record;
  }

  const [stored] = await Promise.all([write(), transaction.done]);
  return stored;
}

/** The record that was last open on a screen. */
export async function openRecord(table: string): Promise<GameRecord | undefined> {
  const database = await storage();
  const id = await database.get("settings", `open:${table}`);
  return typeof id === "string" ? (await database.getFromIndex("records", "id", id))?.record : undefined;
}

/** A game's latest records, oldest first. */
export async function latestRecords(game: string, most = Number.POSITIVE_INFINITY): Promise<GameRecord[]> {
  const records = (await storage()).transaction("records").store;
  const first = (await records.index("game").getAllKeys(game)).slice(-most)[0];
  if (first === undefined) return [];
  const rows = await records.getAll(IDBKeyRange.lowerBound(first));
  return rows.map(({ record }) => record).filter((record) => record.game === game);
}
