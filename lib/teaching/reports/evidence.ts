/** Reads pupils' attempts, a few hundred to a statement, so that nothing else waits long for the database. */
import { getTableColumns, type SQL, sql } from "drizzle-orm";
import { type Database, rows } from "@/db/database";
import { attempts } from "@/db/schema/records";
import type { Family } from "@/lib/games/list";
import type { Evidence } from "@/lib/learning/evidence";
import { rebuildFirst } from "@/lib/play/records/rebuild";
import { endFor, pupilIdsIn, type Scope } from "@/lib/teaching/scope";

/** A stretch of the play of one person, whom the caller has checked. It ends just before `until`. */
export interface Span {
  readonly id: string;
  readonly from: Date;
  readonly until: Date;
}

/** Each pupil's part in a scope, in order of id. */
export function spansIn(scope: Scope): Span[] {
  return scope.pupils
    .map((pupil) => ({ id: pupil.id, from: scope.from, until: endFor(scope, pupil) }))
    .sort((a, b) => (a.id < b.id ? -1 : 1));
}

/** A table named `span`, with an `id`, a `since`, an `until` and a `place` that counts from 1. */
export function spansTable(spans: readonly Span[]): SQL {
  const list = (of: (span: Span) => string): SQL => sql`string_to_array(${spans.map(of).join()}, ',')`;
  return sql`unnest(
    ${list(({ id }) => id)}::uuid[],
    ${list(({ from }) => from.toISOString())}::timestamptz[],
    ${list(({ until }) => until.toISOString())}::timestamptz[]
  ) with ordinality as span(id, since, until, place)`;
}

/** The condition that an attempt is of one game. Null is every game. */
export function isOf(family: Family | null): SQL {
  return family ? sql`game like ${`${family}%`}` : sql`true`;
}

/** Those of a scope's attempts that meet a condition: by pupil, and oldest first for each. */
export async function evidenceIn(db: Database, scope: Scope, only = sql`true`): Promise<Evidence[]> {
  await rebuildFirst(db, pupilIdsIn([scope]), scope.from);
  const found: Evidence[][] = [];
  const wanted = sql`${isOf(scope.family)} and ${only}`;
  for await (const [, evidence] of evidenceOfEach(db, spansIn(scope), wanted)) found.push(evidence);
  return found.flat();
}

const AT_ONCE = { attempts: 300, spans: 120 };

/** Each span in turn, with its attempts, oldest first. */
export async function* evidenceOfEach(
  db: Database,
  spans: readonly Span[],
  only = sql`true`,
): AsyncGenerator<[Span, Evidence[]]> {
  let [done, evidence]: [number, Evidence[]] = [0, []];
  let last: Row | undefined;
  while (done < spans.length) {
    const some = spans.slice(done, done + AT_ONCE.spans);
    const page = await readPage(db, some, only, last);
    last = page[AT_ONCE.attempts - 1];
    for (const [index, span] of some.entries()) {
      for (const { place, ...row } of page) if (place === index + 1) evidence.push({ ...row, at: new Date(row.at) });
      // The page is full, so this span may have more.
      if (last?.place === index + 1) break;
      yield [span, evidence];
      [done, evidence] = [done + 1, []];
    }
  }
}

type Row = Omit<Evidence, "at"> & { readonly at: string; readonly position: number; readonly place: number };

const COLUMNS = sql.join(
  Object.entries(getTableColumns(attempts)).map(([name, column]) => sql`${column} as ${sql.identifier(name)}`),
  sql`, `,
);

/**
 * The first span goes on from `last`. A lateral join takes the spans in turn, so it stops as soon as the page is full.
 * The page comes as one JSON value, which the embedded database hands over twice as fast as it does rows.
 */
async function readPage(db: Database, spans: readonly Span[], only: SQL, last?: Row): Promise<Row[]> {
  const left = spans.map((span, index) => (last && index === 0 ? { ...span, from: new Date(last.at) } : span));
  const isNew = last
    ? sql`(span.place > 1 or (at, position, record_id) > (${last.at}::text::timestamptz, ${last.position}, ${last.recordId}))`
    : sql`true`;
  const [found] = await rows<{ page: Row[] | null }>(
    db,
    sql`select json_agg(found) as page from (
          select span.place, attempt.* from ${spansTable(left)} cross join lateral (
            select ${COLUMNS} from ${attempts}
            where person_id = span.id and at >= span.since and at < span.until and ${isNew} and ${only}
            order by at, position, record_id limit ${AT_ONCE.attempts}
          ) attempt limit ${AT_ONCE.attempts}
        ) found`,
  );
  return found?.page ?? [];
}
