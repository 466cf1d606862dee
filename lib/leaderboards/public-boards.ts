/** The boards that anyone may see. Postgres ranks, and hands over nicknames and figures alone. */
import { tz } from "@date-fns/tz";
import { startOfDay, startOfISOWeek } from "date-fns";
import { type SQL, sql } from "drizzle-orm";
import { type Database, rows } from "@/db/database";
import type { Person } from "@/lib/accounts/person";
import { dayOf, rightNow, type When } from "@/lib/daily/day";
import { type Family, forEachFamily } from "@/lib/records/families";
import { IS_LISTED, type Listing, listingOf } from "./listing";
import type { Standing } from "./standings";

export const SPANS = ["today", "week", "all"] as const;
export type Span = (typeof SPANS)[number];

const TOP_ROWS = 10;

export interface PublicBoard {
  /** The top, and then the viewer if they are not in it. A viewer who is not listed has no place. */
  readonly rows: readonly Omit<Standing, "board">[];
  /** How many share the top's last place, and did not fit. */
  readonly moreTied: number;
}

export interface PublicBoards {
  readonly span: Span;
  readonly timeZone: string;
  readonly listing: Listing;
  readonly games: Readonly<Record<Family, PublicBoard>>;
}

interface Ranked extends Standing {
  /** How many with the same points come after this row. */
  readonly tiedAfter: number;
}

export async function getPublicBoards(
  db: Database,
  viewer: Person | null,
  span: Span,
  when: When = rightNow(),
): Promise<PublicBoards> {
  const [ranked, listing] = await Promise.all([rows<Ranked>(db, ranking(viewer, span, when)), listingOf(db, viewer)]);
  const games = forEachFamily((family): PublicBoard => {
    const shown = ranked.filter(({ board }) => board === family);
    const last = shown.findLast(({ top }) => top);
    const tiedBelow = shown.filter(({ top, place }) => !top && place === last?.place).length;
    return {
      rows: shown.map(({ name, points, place, top, you }) => ({ name, points, place, top, you })),
      moreTied: (last?.tiedAfter ?? 0) - tiedBelow,
    };
  });
  return { span, timeZone: when.timeZone, listing, games };
}

/** Those who tie are shuffled afresh each day, so that neither being early nor the alphabet decides who is shown. */
export function ranking(viewer: Person | null, span: Span, when: When): SQL {
  const from = startOf(span, when);
  return sql`
    with scores as (
      select part as board, person_id, sum(unaided) as points from daily_tries
      where part in ('adsumudi', 'sumtate') and day >= ${dayOf({ ...when, now: from })}::date and unaided > 0
      group by part, person_id
      union all
      select 'match-and-mix', person_id, count(*) from seats
      where ranked_win and began_at >= ${from.toISOString()}::timestamptz
      group by person_id
    ),
    named as (
      select board, points, nickname, ${IS_LISTED} as listed, md5(people.id::text || ${dayOf(when)}::text) as lot,
        people.id is not distinct from ${viewer?.id ?? null}::uuid as you
      from scores join people on people.id = scores.person_id
    ),
    ranked as (
      select *, rank() over by_points as place, count(*) over by_points as through,
        row_number() over (partition by board, listed order by points desc, lot) as line
      from named
      window by_points as (partition by board, listed order by points desc)
    )
    select board, nickname as name, points::int, you, listed and line <= ${TOP_ROWS} as top,
      case when listed then place::int end as place, (through - line)::int as "tiedAfter"
    from ranked where you or (listed and line <= ${TOP_ROWS})
    order by listed desc, line`;
}

function startOf(span: Span, { now, timeZone }: When): Date {
  if (span === "all") return new Date(0);
  return new Date(+(span === "today" ? startOfDay : startOfISOWeek)(now, { in: tz(timeZone) }));
}
