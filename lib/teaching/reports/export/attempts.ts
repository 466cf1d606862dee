/** Reads a scope's attempts for an export, in statements that are each short however many there are. */

import { and, gte, lt } from "drizzle-orm";
import { type Database, isAmong } from "@/db/database";
import { pupils } from "@/db/schema/people";
import { attempts } from "@/db/schema/records";
import type { Evidence } from "@/lib/learning/evidence";
import { batchesOf } from "@/lib/platform/turns";
import { endFor, playedBy, type Scope } from "@/lib/teaching/scope";
import { isOf, pagesOf } from "../evidence";
import { ROWS_A_BATCH } from "./cells";

/** In the order of the scope's pupils, and oldest first for each. A batch may be empty. */
export async function* attemptsIn(db: Database, scope: Scope): AsyncGenerator<Evidence[]> {
  const spans = scope.pupils.map((pupil) => ({ id: pupil.id, from: scope.from, until: endFor(scope, pupil) }));
  for await (const page of pagesOf(db, spans, { only: isOf(scope.family), atOnce: ROWS_A_BATCH })) {
    yield page.flatMap(({ evidence }) => evidence);
  }
  const ids = spans.map(({ id }) => id);
  if ((await db.$count(pupils, isAmong(pupils.personId, ids))) < ids.length) {
    throw new Error("A pupil was merged or erased during an export, so it may lack rows or repeat them.");
  }
}

/** How many statements a class's attempts are counted in. */
const COUNTS = 30;

/** It stops counting as soon as it knows. */
export async function hasMoreAttempts(db: Database, scope: Scope, most: number): Promise<boolean> {
  const { personId, at } = attempts;
  const inScope = and(gte(at, scope.from), lt(at, scope.until), isOf(scope.family));
  let found = 0;
  for await (const some of batchesOf(scope.pupils, Math.ceil(scope.pupils.length / COUNTS))) {
    found += await db.$count(attempts, and(playedBy(some, personId, at), inScope));
    if (found > most) return true;
  }
  return false;
}
