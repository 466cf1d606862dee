import { z } from "zod";
import type { GameRecord } from "@/lib/games/game";
import { MODES } from "@/lib/games/list";
import { recordSchema } from "@/lib/games/schema";
import { requireInput } from "@/lib/platform/read-input";
import { requireMode } from "./derive";

const SCHEMAS = new Map(MODES.map((recorded) => [recorded, recordSchema(recorded.schemas)]));
const heading = z.object({ game: z.string().max(64), rules: z.int() });

/** A record from outside, in the shape that its game expects. Whether its moves were legal is for replay to say. */
export function readRecord(raw: unknown): GameRecord {
  // Not translated: only the JSON API says it.
  const read = <Value>(schema: z.ZodType<Value>): Value => requireInput(schema, raw, "The record", "bad-record");
  const mode = requireMode(read(heading));
  return storable(read(SCHEMAS.get(mode) ?? recordSchema(mode.schemas)));
}

/**
 * The record as Postgres will give it back. It refuses a NUL or half a surrogate pair, which a child can paste, so each
 * becomes a character that is just as unreadable in an answer.
 */
function storable(record: GameRecord): GameRecord {
  const mend = (_: string, value: unknown): unknown =>
    typeof value === "string" ? value.toWellFormed().replaceAll("\0", "\uFFFD") : value;
  return JSON.parse(JSON.stringify(record, mend));
}
