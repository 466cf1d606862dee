/** Ranking a class. Postgres ranks every pupil, and hands over only the rows that the viewer may see. */
import { type SQL, sql } from "drizzle-orm";
import { type Database, rows } from "@/db/database";
import type { Family } from "@/lib/games/list";
import type { Class } from "@/lib/people/classes/access";
import { weeklyPoints, weekStarts } from "@/lib/play/records/points";

export type Period = "week" | "all";

export interface RankedRow {
  readonly board: Family | "improved";
  readonly name: string;
  readonly points: number;
  /** Shared by ties. Null where to give it would be to say who is last. */
  readonly place: number | null;
  /** Whether the whole class sees this row. */
  readonly top: boolean;
  readonly you: boolean;
}

const TOP_PLACES = 5;
/** A place is given only with this many pupils behind it. With one, having no place would mean being last. */
const FEWEST_BEHIND = 2;
/** A pupil's usual week is the mean of those that they scored in, of this many. So a week off sick is no advantage. */
const USUAL_WEEKS = 4;

/** Each pupil's points by game and week. The lateral join keeps to the index, whatever else the database holds. */
function classPoints(taught: Class, now: Date): SQL {
  const theirs = weeklyPoints(sql`enrolments.person_id`, weekStarts(now, taught, USUAL_WEEKS + 1));
  return sql`
    select enrolments.person_id, theirs.*
    from enrolments cross join lateral (${theirs}) theirs
    where enrolments.class_id = ${taught.id}`;
}

interface Asked {
  readonly viewerId: string;
  readonly period: Period;
  readonly now: Date;
}

/** The top never names more than half of a class, or the rest could be told by who is missing. */
export function rankClass(db: Database, taught: Class, { viewerId, period, now }: Asked): Promise<RankedRow[]> {
  return rows<RankedRow>(
    db,
    sql`
      with members as (
        select person_id, position, count(*) over () as size,
          case when count(*) over (partition by given_name) = 1 then given_name
            when count(*) over (partition by given_name, left(family_name, 1)) = 1
              then rtrim(given_name || ' ' || left(family_name, 1))
            else concat_ws(' ', given_name, name_number) end as name
        from enrolments join pupils using (person_id)
        where class_id = ${taught.id}
      ),
      weekly as (${classPoints(taught, now)}),
      scores as (
        select family as board, person_id, sum(points) as points
        from weekly where ${period === "week" ? sql`weeks_ago = 0` : sql`true`}
        group by family, person_id
        union all
        select 'improved', person_id,
          sum(points) filter (where weeks_ago = 0)
            - round(sum(points) filter (where weeks_ago > 0)::numeric / nullif(count(distinct weeks_ago) - 1, 0))
        from weekly where weeks_ago <= ${USUAL_WEEKS}
        group by person_id
      ),
      ranked as (
        select *, rank() over by_points as place, size - count(*) over by_points as behind
        from scores join members using (person_id)
        where points > 0
        window by_points as (partition by board order by points desc)
      ),
      marked as (
        select *, person_id = ${viewerId} as you,
          place <= ${TOP_PLACES} and behind >= ${FEWEST_BEHIND} and behind * 2 >= size as top
        from ranked
      )
      select board, name, points::int, top, you,
        case when place = 1 or behind >= ${FEWEST_BEHIND} then place::int end as place
      from marked where top or you
      order by marked.place, name, position`,
  );
}

/** How many pupils a class has, and all their points this week. */
export async function totalIn(db: Database, taught: Class, now: Date): Promise<{ pupils: number; points: number }> {
  const [total] = await rows<{ pupils: number; points: number }>(
    db,
    sql`
      select (select count(*)::int from enrolments where class_id = ${taught.id}) as pupils,
        coalesce(sum(points), 0)::int as points
      from (${classPoints(taught, now)}) weekly where weeks_ago = 0`,
  );
  return total ?? { pupils: 0, points: 0 };
}
