/** Reads pupils' attempts, a few hundred to a statement, so that nothing else waits long for the database. */
import { and, getTableColumns, type SQL, sql } from "drizzle-orm";
import { type Database, earlyLimit, inMilliseconds, rows } from "@/db/database";
import { attempts } from "@/db/schema/records";
import type { Family } from "@/lib/games/list";
import type { Evidence } from "@/lib/learning/evidence";
import { batchesOf, inLoads } from "@/lib/platform/turns";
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

/** Which of a span's attempts are wanted. */
interface Wanted {
  readonly only?: SQL;
  /** How many a statement looks at. It can be more than usual if `only` leaves few. */
  readonly atOnce?: number;
}

const ATTEMPTS_AT_ONCE = 250;
const SPANS_AT_ONCE = 100;

/** A scope's attempts: by pupil, and oldest first for each. */
export async function evidenceIn(db: Database, scope: Scope, { only, atOnce }: Wanted = {}): Promise<Evidence[]> {
  await rebuildFirst(db, pupilIdsIn([scope]), scope.from);
  const found: Evidence[] = [];
  for await (const page of pagesOf(db, spansIn(scope), { only: and(isOf(scope.family), only), atOnce })) {
    for (const { evidence } of page) for (const row of evidence) found.push(row);
  }
  return found;
}

/** Each span in turn, with all its attempts, oldest first. */
export async function* evidenceOfEach(
  db: Database,
  spans: readonly Span[],
  wanted: Wanted = {},
): AsyncGenerator<[Span, Evidence[]]> {
  let pieces: Evidence[][] = [];
  for await (const page of pagesOf(db, spans, wanted)) {
    for (const { span, evidence, rest } of page) {
      pieces.push(evidence);
      if (rest) continue;
      yield [span, pieces.flat()];
      pieces = [];
    }
  }
}

/** As much of a span as one statement can read. */
interface Piece {
  readonly span: Span;
  readonly part: Span;
  readonly attempts: number;
  /** What is left of the span, if this is not the end of it. */
  readonly rest: Span | null;
}

/** What each statement reads, in the order of the spans: several whole, or a piece of one. */
export async function* pagesOf(
  db: Database,
  spans: readonly Span[],
  { only, atOnce = ATTEMPTS_AT_ONCE }: Wanted = {},
): AsyncGenerator<(Piece & { readonly evidence: Evidence[] })[]> {
  for await (const some of batchesOf(spans, Math.ceil((SPANS_AT_ONCE * ATTEMPTS_AT_ONCE) / atOnce))) {
    // A piece with more to come outweighs a load, so it has one to itself.
    for (const load of inLoads(await firstPieces(db, some, atOnce), atOnce, ({ attempts }) => attempts)) {
      yield await readPieces(db, load, only);
      for (let [last] = load; last?.rest; ) {
        const { span, rest } = last;
        const next: Piece[] = (await firstPieces(db, [rest], atOnce)).map((piece) => ({ ...piece, span }));
        yield await readPieces(db, next, only);
        [last] = next;
      }
    }
  }
}

/** It reads only the index. */
async function firstPieces(db: Database, spans: readonly Span[], most: number): Promise<Piece[]> {
  const found = await rows<{ attempts: number; last: number }>(
    db,
    sql`select counted.* from ${spansTable(spans)} cross join lateral (
          select count(*)::int as attempts, ${inMilliseconds(sql`max(at)`)} as last
          from (select at from ${SPAN_ATTEMPTS} order by at ${earlyLimit(most + 1)}) first
        ) counted order by span.place`,
  );
  return spans.map((span, place) => {
    const { attempts = 0, last = 0 } = found[place] ?? {};
    if (attempts <= most) return { span, part: span, attempts, rest: null };
    // Those of one moment stay together.
    const cut = new Date(last + 1);
    return { span, part: { ...span, until: cut }, attempts, rest: { ...span, from: cut } };
  });
}

const SPAN_ATTEMPTS = sql`attempts where person_id = span.id and at >= span.since and at < span.until`;

const COLUMNS = sql.join(
  Object.entries(getTableColumns(attempts)).map(([name, column]) => sql`${column} as ${sql.identifier(name)}`),
  sql`, `,
);

/** Each one's come as one JSON value, which the embedded database hands over twice as fast as it does their rows. */
async function readPieces(
  db: Database,
  pieces: readonly Piece[],
  only = sql`true`,
): Promise<(Piece & { readonly evidence: Evidence[] })[]> {
  const found = await rows<{ tried: (Omit<Evidence, "at"> & { at: string })[] | null }>(
    db,
    sql`select (
          select json_agg(attempt order by at, position, "recordId")
          from (select ${COLUMNS} from ${SPAN_ATTEMPTS} and ${only}) attempt
        ) as tried
        from ${spansTable(pieces.map(({ part }) => part))} order by span.place`,
  );
  return pieces.map((piece, place) => ({
    ...piece,
    evidence: (found[place]?.tried ?? []).map((row) => ({ ...row, at: new Date(row.at) })),
  }));
}
