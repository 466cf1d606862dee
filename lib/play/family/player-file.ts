/** The file that carries a family's player to another device. Import it on demand, since it holds schemas. */
import { z } from "zod";
import type { GameRecord, Seat } from "@/lib/games/game";
import { recordSchema, seatSchema } from "@/lib/games/schema";
import { isNickname } from "@/lib/people/accounts/nickname";
import { FAMILY_PREFIX } from "@/lib/people/accounts/playing-cookie";
import { wordsOf } from "@/lib/platform/language/words";
import { readInput } from "@/lib/platform/read-input";
import { Refused } from "@/lib/platform/refused";
import type { OwnSettings } from "@/lib/play/device/belongings";
import { checksum } from "@/lib/play/device/checksum";
import type { FamilyPlayer } from "@/lib/play/device/family";
import { FEATS_KEY } from "@/lib/play/device/feats";

const WORDS = wordsOf("playerFile");

const FORMAT = "reckon-player";
const VERSION = 1;

export const MOST_MEGABYTES = 50;

export interface SavedGame {
  readonly record: GameRecord;
  /** Null where guests played on the player's device, and nobody said who sat where. */
  readonly seat: Seat | null;
}

export interface SavedPlayer {
  readonly player: FamilyPlayer;
  /** Oldest first. */
  readonly games: readonly SavedGame[];
  readonly settings: OwnSettings;
}

const headingSchema = z.looseObject({ format: z.literal(FORMAT), version: z.int().min(1) });

/** Only what all games share is checked. As on any device, a game that this version cannot replay is kept untouched. */
const anyRecord = recordSchema({
  setup: z.looseObject({ players: z.array(z.looseObject({})).optional() }),
  move: z.unknown(),
});

const savedSchema: z.ZodType<SavedPlayer> = z.object({
  player: z.object({
    id: z.string().regex(new RegExp(`^${FAMILY_PREFIX}[\\da-f]{32}$`)),
    name: z.string().refine(isNickname),
  }),
  games: z.array(z.object({ record: anyRecord, seat: seatSchema.nullable() })),
  settings: z.looseObject({ [FEATS_KEY]: z.looseObject({ found: z.array(z.string()) }).optional() }),
});

/** Over the values and not the bytes, so that laying the file out afresh does no harm. */
function checkOf({ player, games, settings }: Partial<Record<keyof SavedPlayer, unknown>>): string {
  return checksum(JSON.stringify([player, games, settings], withKeysInOrder));
}

function withKeysInOrder(_: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)));
}

function requireWithinLimit({ size }: Blob): void {
  if (size > MOST_MEGABYTES * 1_000_000) throw new Refused("too-large", WORDS.tooLarge({ megabytes: MOST_MEGABYTES }));
}

/** `day` is as `2026-09-03`, and goes in the file's name. */
export function writePlayerFile(saved: SavedPlayer, day: string): File {
  const text = JSON.stringify({ format: FORMAT, version: VERSION, check: checkOf(saved), ...saved });
  const name = `${FORMAT}-${saved.player.name.toLowerCase().replace(" ", "-")}-${day}.json`;
  const file = new File([text], name, { type: "application/json" });
  requireWithinLimit(file);
  return file;
}

/** Throws a `Refused` that names the cause. */
export async function readPlayerFile(file: Blob): Promise<SavedPlayer> {
  requireWithinLimit(file);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Refused("unreadable", WORDS.unreadable);
  });
  const heading = headingSchema.safeParse(parse(new TextDecoder().decode(bytes))).data;
  if (!heading) throw new Refused("not-a-player", WORDS.notAPlayer);
  if (heading.version > VERSION) throw new Refused("newer", WORDS.newer);
  const saved = readInput(savedSchema, heading);
  if (!saved.ok) throw new Refused("damaged", WORDS.damaged({ why: saved.message }));
  // Each page trusts its own settings, so they must be just as a device stored them.
  const { check, player, games, settings } = heading;
  if (check !== checkOf({ player, games, settings })) throw new Refused("changed", WORDS.changed);
  return saved.value;
}

function parse(text: string): unknown {
  if (text.trim() === "") throw new Refused("empty", WORDS.empty);
  try {
    return JSON.parse(text);
  } catch {
    if (text.includes(FORMAT)) throw new Refused("incomplete", WORDS.incomplete);
    return null;
  }
}
