import { createHmac } from "node:crypto";
import { eq } from "drizzle-orm";
import type { Database } from "@/db/database";
import { dailyDeals } from "@/db/schema/daily";
import { requireSecret } from "@/db/secret";
import type { DailyPart } from "@/lib/games/descriptor";
import type { GameRecord } from "@/lib/games/game";
import { DAILY_PARTS, type Family, rulesOf } from "@/lib/games/list";
import type { Random } from "@/lib/games/random";
import { unguessable } from "@/lib/platform/secrets";

type DailyDeal = typeof dailyDeals.$inferSelect;
type DailyGame = Pick<GameRecord, "game" | "rules"> & ReturnType<DailyPart["start"]>;

export function requirePart(part: Family): DailyPart {
  const { daily } = rulesOf(part);
  if (!daily) throw new RangeError(`${part} has no part in the daily challenge.`);
  return daily;
}

/** One player's game of a part. */
export async function dealPart(db: Database, day: string, part: Family): Promise<DailyGame> {
  const { game, start } = requirePart(part);
  return { game: game.id, rules: game.rules, ...start(await requireDeal(db, day), unguessable) };
}

/** A day's deal follows from the server's secret and the date. Without the secret, one day's reveals no other's. */
export function dealDay(secret: string, day: string): DailyDeal {
  let draws = 0;
  // Not translated: the text seeds the deal.
  const random: Random = () =>
    createHmac("sha256", secret).update(`daily ${day} ${draws++}`).digest().readUInt32BE() / 2 ** 32;
  // Last part first: another order would give every day another deal.
  return Object.assign({ day }, ...DAILY_PARTS.toReversed().map((part) => requirePart(part).deal(random)));
}

async function requireDeal(db: Database, day: string): Promise<DailyDeal> {
  const [held] = await db.select().from(dailyDeals).where(eq(dailyDeals.day, day));
  if (held) return held;
  await db
    .insert(dailyDeals)
    .values(dealDay(await requireSecret(db), day))
    .onConflictDoNothing();
  return requireDeal(db, day);
}
