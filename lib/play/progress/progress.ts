/** What a player is shown of their own play: points by week, bests and latest games. */

import { tz } from "@date-fns/tz";
import { differenceInWeeks, isSameDay } from "date-fns";
import { and, desc, eq, gt, gte, isNotNull, min, or, type SQL, sql } from "drizzle-orm";
import { currentLanguage } from "#reader";
import { type Database, rows } from "@/db/database";
import { records, seats } from "@/db/schema/records";
import type { PersonalBest } from "@/lib/games/descriptor";
import { FAMILIES, type Family, forEachFamily, MODES, rulesOf } from "@/lib/games/list";
import { sum } from "@/lib/math/lists";
import { type Person, requirePerson } from "@/lib/people/accounts/person";
import { classesOf } from "@/lib/people/classes/list";
import { gameOf } from "@/lib/play/list";
import { isDailyTry } from "@/lib/play/records/derive";
import { weeklyPoints, weekStarts } from "@/lib/play/records/points";
import type { PlayedGame } from "./words";

export interface WeekPoints {
  readonly start: Date;
  readonly points: number;
}

export interface GameProgress {
  /** Oldest first, ending with this week. */
  readonly weeks: readonly WeekPoints[];
  readonly thisWeek: number;
  readonly allTime: number;
  readonly bestWeek: number;
  readonly bests: readonly Best[];
}

export interface Progress {
  readonly person: Pick<Person, "kind" | "name" | "nickname" | "settings">;
  /** That of their first class or, if they have none, the server's. */
  readonly timeZone: string;
  readonly games: Readonly<Record<Family, GameProgress>>;
  readonly latest: readonly LatestGame[];
}

const WEEKS_SHOWN = 6;

/** The viewer's own progress, in four queries. */
export async function getProgress(db: Database, viewer: Person | null, now = new Date()): Promise<Progress> {
  const person = requirePerson(viewer);
  const [[first], { since, bests }] = await Promise.all([classesOf(db, person), bestsOf(db, person.id)]);
  const timeZone = first?.timeZone ?? Intl.DateTimeFormat().resolvedOptions().timeZone;
  const { weekStartsOn } = first ?? currentLanguage();
  // The best week may be any since they began.
  const starts = weekStarts(
    now,
    { timeZone, weekStartsOn },
    WEEKS_SHOWN + Math.max(0, differenceInWeeks(now, since ?? now)),
  );
  const [weekly, latest] = await Promise.all([
    rows<{ family: Family; weeks_ago: number; points: number }>(db, weeklyPoints(sql`${person.id}`, starts)),
    latestOf(db, person.id, timeZone),
  ]);

  const games = forEachFamily((family): GameProgress => {
    const points = new Map(weekly.filter((row) => row.family === family).map((row) => [row.weeks_ago, row.points]));
    return {
      weeks: starts.slice(-WEEKS_SHOWN).map((start, at) => ({ start, points: points.get(WEEKS_SHOWN - 1 - at) ?? 0 })),
      thisWeek: points.get(0) ?? 0,
      allTime: sum([...points.values()]),
      bestWeek: Math.max(0, ...points.values()),
      bests: bests[family],
    };
  });
  const { kind, name, nickname, settings } = person;
  return { person: { kind, name, nickname, settings }, timeZone, games, latest };
}

interface Best {
  readonly label: string;
  readonly value: number;
}

const BESTS = FAMILIES.flatMap((family) => rulesOf(family).bests ?? []);
const FIGURES = { count: sql`count(*)`, score: sql`max(${seats.score})`, points: sql`max(${seats.unaided})` };

/** A person's bests, leaving out those still at nought, and when they first played. */
async function bestsOf(db: Database, personId: string): Promise<{ since: Date | null; bests: Record<Family, Best[]> }> {
  const [found] = await db
    .select({
      since: min(seats.beganAt),
      values: sql<(number | null)[]>`json_build_array(${sql.join(BESTS.map(figureOf), sql`, `)})`,
    })
    .from(seats)
    .innerJoin(records, eq(records.id, seats.recordId))
    .where(eq(seats.personId, personId));
  const bests = forEachFamily((family) =>
    (rulesOf(family).bests ?? []).flatMap((best) => {
      const value = found?.values[BESTS.indexOf(best)];
      return value ? [{ label: gameOf(family).bests?.[best.name] ?? best.name, value }] : [];
    }),
  );
  return { since: found?.since ?? null, bests };
}

function figureOf({ figure, game, setup, won, score, leastPoints = 0 }: PersonalBest): SQL {
  const counted = and(
    eq(seats.game, game),
    gte(seats.unaided, leastPoints),
    won && eq(seats.won, won),
    setup && sql`${records.setup} @> ${JSON.stringify(setup)}::text::jsonb`,
    score === undefined ? undefined : eq(seats.score, score),
  );
  return sql`${FIGURES[figure]} filter (where ${counted})`;
}

/** The score of a run of solo cards is how many were solved. */
export interface LatestGame extends PlayedGame {
  readonly recordId: string;
  readonly beganAt: Date;
  readonly points: number;
}

const IN_RUNS = MODES.filter(({ inRuns }) => inRuns).map(({ game }) => game.id);
const GAMES_SHOWN = 6;
/** Every solo card is a record, so it takes many records to make a few lines. */
const RECORDS_READ = 1000;

/** Newest first. Solo cards that follow each other on one day are one game. */
async function latestOf(db: Database, personId: string, timeZone: string): Promise<LatestGame[]> {
  const { recordId, game, beganAt, score, won, unaided } = seats;
  const played = await db
    .select({ recordId, game, beganAt, score, won, points: unaided, setup: records.setup })
    .from(seats)
    .innerJoin(records, eq(records.id, recordId))
    .where(and(eq(seats.personId, personId), or(isNotNull(won), gt(unaided, 0))))
    .orderBy(desc(beganAt))
    .limit(RECORDS_READ);

  const latest: LatestGame[] = [];
  for (const { setup, ...each } of played) {
    const run = latest.at(-1);
    if (
      run?.game === each.game &&
      IN_RUNS.includes(each.game) &&
      isSameDay(run.beganAt, each.beganAt, { in: tz(timeZone) })
    ) {
      latest.splice(-1, 1, { ...run, score: (run.score ?? 0) + (each.score ?? 0), points: run.points + each.points });
    } else if (latest.length < GAMES_SHOWN) latest.push({ ...each, daily: isDailyTry({ game: each.game, setup }) });
    else break;
  }
  return latest;
}
