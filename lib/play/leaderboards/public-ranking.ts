/** Ranking everyone. It reads a row a player, so a large ranking is kept for a few seconds, and shared by its readers. */
import { tz } from "@date-fns/tz";
import { startOfDay, startOfISOWeek } from "date-fns";
import { type SQL, sql } from "drizzle-orm";
import { type Database, rows } from "@/db/database";
import { DAILY_PARTS, type Family } from "@/lib/games/list";
import { sum } from "@/lib/math/lists";
import { dayOf } from "@/lib/platform/days";
import type { When } from "@/lib/platform/settings";
import { rankedPoints } from "@/lib/play/records/points";
import { LISTED } from "./listing";

export const SPANS = ["today", "week", "all"] as const;
export type Span = (typeof SPANS)[number];

export const TOP_ROWS = 10;
export const KEPT_MS = 10_000;
/** A ranking of fewer scores costs no more to make than to check, so it is always fresh. */
export const FEWEST_KEPT = 100;

/** Those who are listed on a board with the same points. */
export interface Tie {
  readonly board: Family;
  readonly points: number;
  readonly place: number;
  readonly sharing: number;
  /** In the order in which they are shown, if the place is in the top. Otherwise null. */
  readonly people: readonly string[] | null;
}

interface Kept {
  readonly at: number;
  readonly day: string;
  readonly ties: readonly Tie[];
}

const kept = new WeakMap<Database, Map<Span, Kept>>();

/** The last ranking, if it is recent enough to show. Whoever shows it must check that its people are still listed. */
export function keptRanking(db: Database, span: Span, { now, timeZone }: When): readonly Tie[] | undefined {
  const last = kept.get(db)?.get(span);
  return last && Math.abs(+now - last.at) < KEPT_MS && last.day === dayOf(now, timeZone) ? last.ties : undefined;
}

/** Best first. */
export async function rankEveryone(db: Database, span: Span, when: When): Promise<readonly Tie[]> {
  const ties = await rows<Tie>(db, ranking(span, when));
  const spans = kept.get(db) ?? new Map<Span, Kept>();
  kept.set(db, spans);
  if (sum(ties.map(({ sharing }) => sharing)) < FEWEST_KEPT) spans.delete(span);
  else spans.set(span, { at: +when.now, day: dayOf(when.now, when.timeZone), ties });
  return ties;
}

/**
 * Places come from a count of how many have each score, so only those near the top are sorted. Those who tie are
 * shuffled afresh each day, so that neither being early nor the alphabet decides who is shown.
 */
export function ranking(span: Span, when: When): SQL {
  return sql`
    with scores as (
      select board, person_id, points from (${pointsIn(span, when)}) earned join (${LISTED}) listed using (person_id)
      where points > 0
    ),
    places as (
      select board, points, count(*) as sharing,
        sum(count(*)) over (partition by board order by points desc) - count(*) + 1 as place
      from scores group by board, points
    ),
    near as (
      select board, points,
        json_agg(person_id order by md5(person_id::text || ${dayOf(when.now, when.timeZone)}::text)) as people
      from scores join places using (board, points) where place <= ${TOP_ROWS}
      group by board, points
    )
    select board, points::int, place::int, sharing::int, people
    from places left join near using (board, points) order by place`;
}

/** Rows of `board`, `person_id` and `points`. */
export function pointsIn(span: Span, { now, timeZone }: When): SQL {
  if (span === "all") return sql`select board, person_id, points from public_totals`;
  const from = new Date(+(span === "today" ? startOfDay : startOfISOWeek)(now, { in: tz(timeZone) }));
  return rankedPoints(
    // The index starts with the part.
    sql`part in ${DAILY_PARTS} and day >= ${dayOf(from, timeZone)}::date`,
    sql`began_at >= ${from.toISOString()}::timestamptz`,
  );
}
