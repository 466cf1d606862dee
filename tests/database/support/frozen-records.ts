import { randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import type { GameRecord } from "@/lib/games/game";

const FOLDER = "tests/fixtures/records";

export const FROZEN_RECORDS: GameRecord[] = readdirSync(FOLDER).flatMap((file) =>
  JSON.parse(readFileSync(`${FOLDER}/${file}`, "utf8")),
);

/** A frozen record under a new id, begun a minute ago. */
export function anew(record: GameRecord): GameRecord {
  return { ...record, id: randomUUID(), startedAt: Date.now() - 60_000 };
}

/** A solo card, solved unaided in two moves. */
export function frozenCard(): GameRecord {
  return anew(FROZEN_RECORDS.find(({ id }) => id === "8b98895776e61392586edd494464ed13"));
}
