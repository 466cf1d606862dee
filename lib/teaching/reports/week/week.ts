/** A class's week: what it played, and the table of pupils with each one's figures and trend. */

import { sql } from "drizzle-orm";
import { type Database, rows } from "@/db/database";
import { attempts, seats } from "@/db/schema/records";
import { FAMILIES, type Family } from "@/lib/games/list";
import { sum } from "@/lib/math/lists";
import type { Person } from "@/lib/people/accounts/person";
import { daysAfter, startOf } from "@/lib/platform/days";
import { batchesOf } from "@/lib/platform/turns";
import type { Completion } from "@/lib/teaching/assignments/completion";
import { latestCompletions, type SetWork } from "@/lib/teaching/assignments/report";
import type { Column, Rating } from "@/lib/teaching/descriptor";
import { TEACHING } from "@/lib/teaching/list";
import { type Query, type ReportedPupil, requireScope, type Scope } from "@/lib/teaching/scope";
import { readSkills, type SkillsReport } from "../skills/report";
import { type Summaries, summaryIn, totalsIn } from "../summary/summary";

export const TREND_WEEKS = 8;

/** What is known of a pupil from outside a report's days. */
interface History {
  /** Their place in the register, which names their sign-in card. */
  readonly position: number;
  readonly lastPlayed: Date | null;
  /** Points earned unaided, oldest first. Each week is seven whole days, and the last ends on the report's last day. */
  readonly weeks: readonly number[];
}

interface HistoryRow {
  readonly id: string;
  readonly position: number;
  readonly last: number | null;
  readonly points: Readonly<Record<number, number>> | null;
}

/** Finding when a pupil last played one game may mean looking through all that they have played. */
const HISTORIES_AT_ONCE = { ofAllGames: 15, ofOne: 3 };

/** By pupil. */
async function historiesIn(db: Database, scope: Scope): Promise<Map<string, History>> {
  const { taught, days } = scope;
  const starts = Array.from({ length: TREND_WEEKS }, (_, week) =>
    startOf(daysAfter(days.last, 1 - 7 * (TREND_WEEKS - week)), taught.timeZone).toISOString(),
  );
  const histories = new Map<string, History>();
  for await (const pupils of batchesOf(scope.pupils, HISTORIES_AT_ONCE[scope.family ? "ofOne" : "ofAllGames"])) {
    for (const { id, position, last, points } of await readHistories(db, { ...scope, pupils }, starts)) {
      const weeks = starts.map((_, week) => points?.[week] ?? 0);
      histories.set(id, { position, lastPlayed: last === null ? null : new Date(last), weeks });
    }
  }
  return histories;
}

function readHistories(
  db: Database,
  { pupils, until, family }: Scope,
  starts: readonly string[],
): Promise<HistoryRow[]> {
  const game = `${family ?? ""}%`;
  const listed = JSON.stringify(
    pupils.map(({ id, position, until }) => ({ id, position, until: until ?? "infinity" })),
  );
  return rows<HistoryRow>(
    db,
    sql`
      select
        pupil.id,
        pupil.position,
        (select extract(epoch from max(${attempts.at}))::float8 * 1000 from ${attempts}
          where ${attempts.personId} = pupil.id and ${attempts.at} <= pupil.until and ${attempts.game} like ${game}) as last,
        (select json_object_agg(week, points) from (
          select
            width_bucket(${seats.beganAt}, (select string_to_array(${starts.join()}, ',')::timestamptz[])) - 1 as week,
            sum(${seats.unaided}) as points
          from ${seats}
          where ${seats.personId} = pupil.id and ${seats.beganAt} <= pupil.until and ${seats.game} like ${game}
            and ${seats.beganAt} >= ${starts[0]}::timestamptz and ${seats.beganAt} < ${until.toISOString()}::timestamptz
          group by 1) as weekly) as points
      from json_to_recordset(${listed}::text::json) as pupil (id uuid, position int, until timestamptz)`,
  );
}

export interface Week extends SkillsReport {
  readonly sorting: Sorting;
  readonly rows: readonly PupilRow[];
}

/** What a class's first page, its findings and its exports all rest on. */
export async function readWeek(db: Database, viewer: Person | null, classId: string, query: Query): Promise<Week> {
  const scope = await requireScope(db, viewer, classId, query);
  const [skills, histories, work] = await Promise.all([
    readSkills(db, scope),
    historiesIn(db, scope),
    latestCompletions(db, scope),
  ]);
  const sorting = sortingOf(query);
  return { ...skills, sorting, rows: sortRows(pupilRows(scope, skills.summaries, histories, work), sorting) };
}

export interface PupilRow extends History {
  readonly pupil: ReportedPupil;
  /** The newest that they had during the days. */
  readonly assignment: (SetWork & Completion) | undefined;
  /** By column. */
  readonly figures: Readonly<Record<string, number | Rating>>;
}

export function columnsOf(families: readonly Family[]): Column[] {
  return families.flatMap((family) => TEACHING[family].columns);
}

function sortKeys(): string[] {
  return ["assignment", "trend", ...columnsOf(FAMILIES).map(({ key }) => key)];
}

interface Sorting {
  readonly key: string;
  readonly descending: boolean;
}

export function pupilRows(
  { pupils }: Scope,
  summaries: Summaries,
  histories: ReadonlyMap<string, History>,
  work: ReadonlyMap<string, SetWork & Completion>,
): PupilRow[] {
  return pupils.flatMap((pupil) => {
    const history = histories.get(pupil.id);
    if (!history) return [];
    const theirs = summaryIn(summaries, pupil.id);
    const figures = FAMILIES.flatMap((family) => Object.entries(TEACHING[family].figures(totalsIn(theirs, family))));
    return { ...history, pupil, assignment: work.get(pupil.id), figures: Object.fromEntries(figures) };
  });
}

export function totalOf(rows: readonly PupilRow[], key: string): number {
  return sum(rows.map((row) => rankOf(row, key) ?? 0));
}

/** From an address's `sort` and `order`. */
export function sortingOf({ sort, order }: Query): Sorting {
  return { key: sortKeys().find((key) => key === sort) ?? "name", descending: order === "down" };
}

/** `rows` are by name, and ties stay so. A pupil with too little play to judge, or no work set, comes last either way. */
export function sortRows(rows: readonly PupilRow[], { key, descending }: Sorting): PupilRow[] {
  if (key === "name") return descending ? rows.toReversed() : [...rows];
  return rows.toSorted((a, b) => {
    const [first, second] = [rankOf(a, key), rankOf(b, key)];
    if (first === null || second === null) return Number(first === null) - Number(second === null);
    return descending ? second - first : first - second;
  });
}

function rankOf(row: PupilRow, key: string): number | null {
  if (key === "assignment") return row.assignment ? row.assignment.done / row.assignment.amount : null;
  if (key === "trend") return sum(row.weeks.slice(TREND_WEEKS / 2)) - sum(row.weeks.slice(0, TREND_WEEKS / 2));
  const figure = row.figures[key] ?? 0;
  return typeof figure === "number" ? figure : figure.rank;
}
