/** Reads a scope's attempts for an export, in statements that are each short however many there are. */

import { and, gte, like, lt, sql } from "drizzle-orm";
import { type Database, rows } from "@/db/database";
import { attempts } from "@/db/schema/records";
import { batchesOf } from "@/lib/platform/turns";
import { endFor, playedBy, type Scope } from "@/lib/teaching/scope";
import { ROWS_A_BATCH } from "./cells";

const FIELDS = ["personId", "game", "task", "entered", "answer", "right", "helped", "arithmetic"] as const;
/** The order of one pupil's. No two attempts agree in all of these. */
const KEY = ["at", "position", "recordId", "seat"] as const;

export type ExportedAttempt = Pick<typeof attempts.$inferSelect, (typeof FIELDS | typeof KEY)[number]>;

/** `at` is as the database wrote it, which may be finer than a `Date`. */
type Stored = Omit<ExportedAttempt, "at"> & { readonly at: string };

const COLUMNS = sql.join(
  [...FIELDS, ...KEY].map((name) => sql`${attempts[name]} as ${sql.identifier(name)}`),
  sql`, `,
);
const ORDER = sql.join(
  KEY.map((name) => sql.identifier(name)),
  sql`, `,
);

/** In the order of the scope's pupils, and oldest first for each. A batch may be empty. */
export async function* attemptsIn(db: Database, scope: Scope): AsyncGenerator<ExportedAttempt[]> {
  for await (const some of batchesOf(scope.pupils, ROWS_A_BATCH)) {
    let [pupils, last]: [typeof some, Stored | undefined] = [some, undefined];
    do {
      const batch = await batchAfter(db, { ...scope, pupils }, last);
      // The game is not left to the database, which might read through a whole year to fill one batch.
      const wanted = batch.filter(({ game }) => game.startsWith(scope.family ?? ""));
      yield wanted.map((attempt) => ({ ...attempt, at: new Date(attempt.at) }));
      last = batch[ROWS_A_BATCH - 1];
      pupils = pupils.slice(pupils.findIndex(({ id }) => id === last?.personId));
    } while (last);
  }
}

/** `last` is of the scope's first pupil. */
async function batchAfter(db: Database, scope: Scope, last: Stored | undefined): Promise<Stored[]> {
  const { at = scope.from.toISOString(), position = -1, recordId = "", seat = 0 } = last ?? {};
  const pupils = scope.pupils.map((pupil, place) => ({
    id: pupil.id,
    since: place === 0 ? at : scope.from,
    until: endFor(scope, pupil),
  }));
  const [read] = await rows<{ batch: Stored[] | null }>(
    db,
    sql`select json_agg(attempt order by place, ${ORDER}) as batch from (
          select attempt.*, place
          from rows from (
            json_to_recordset(${JSON.stringify(pupils)}::text::json) as (id uuid, since timestamptz, until timestamptz)
          ) with ordinality as pupil (id, since, until, place),
          lateral (
            select ${COLUMNS} from ${attempts}
            where person_id = pupil.id and at >= since and at < until and (place > 1 or
              (at, position, record_id, seat) > (${at}::text::timestamptz, ${position}::int, ${recordId}::text, ${seat}::int))
            order by ${ORDER} limit ${ROWS_A_BATCH}) as attempt
          order by place, ${ORDER} limit ${ROWS_A_BATCH}) as attempt`,
  );
  return read?.batch ?? [];
}

/** How many statements a class's attempts are counted in. */
const COUNTS = 30;

/** It stops counting as soon as it knows. */
export async function hasMoreAttempts(db: Database, scope: Scope, most: number): Promise<boolean> {
  const { personId, at, game } = attempts;
  const inScope = and(
    gte(at, scope.from),
    lt(at, scope.until),
    scope.family ? like(game, `${scope.family}%`) : undefined,
  );
  let found = 0;
  for await (const pupils of batchesOf(scope.pupils, Math.ceil(scope.pupils.length / COUNTS))) {
    found += await db.$count(attempts, and(playedBy(pupils, personId, at), inScope));
    if (found > most) return true;
  }
  return false;
}
