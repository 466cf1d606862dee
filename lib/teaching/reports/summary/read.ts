/** Reads what spans of play add up to: from the cached blocks inside each, and the attempts at its edges. */
import { gt, sql } from "drizzle-orm";
import { type Database, earlyLimit, rows } from "@/db/database";
import { enrolments } from "@/db/schema/classes";
import type { Family } from "@/lib/games/list";
import { DAY_MS } from "@/lib/math/time";
import { unlessDiskFull } from "@/lib/platform/cannot-start";
import { batchesOf, inLoads } from "@/lib/platform/turns";
import type { Scope } from "@/lib/teaching/scope";
import { evidenceOfEach, isOf, type Span, spansIn, spansTable } from "../evidence";
import { ATTEMPTS_A_BLOCK, BLOCKS_END, type ByGame, blocksIn, extendBlocks } from "./blocks";
import { joinSummaries, NO_PLAY, type Summaries, type Summary, summarise } from "./summary";

/** A report reads up to this many of a pupil's attempts that are in no block yet. With more, it first makes the blocks. */
export const MOST_LOOSE = 5 * ATTEMPTS_A_BLOCK;

const SPANS_AT_ONCE = 50;
/** A longer span has more and larger blocks, up to a point, so fewer such are read at once. */
const LOAD = { days: 550, leastEach: 11, mostEach: 135 };

/** For each of some scopes that are about the same game. Call `rebuildFirst` before it. */
export async function summariesInEach(db: Database, scopes: readonly Scope[]): Promise<Summaries[]> {
  const spans = scopes.map(spansIn);
  const found = await summariesOf(db, spans.flat(), scopes[0]?.family ?? null);
  return spans.map((theirs) => new Map(theirs.map((span) => [span.id, found.get(span) ?? NO_PLAY])));
}

/** By span, of one game or of all. Call `rebuildFirst` before it. */
export async function summariesOf(
  db: Database,
  spans: readonly Span[],
  family: Family | null,
): Promise<Map<Span, Summary>> {
  const summaries = new Map<Span, Summary>();
  for await (const some of batchesOf(spans, SPANS_AT_ONCE)) {
    const { withBlocks, behind } = await survey(db, some, MOST_LOOSE);
    if (behind.length > 0) await extendBlocks(db, behind).catch(unlessDiskFull);
    const isCached = (span: Span): boolean => withBlocks.has(span) || behind.includes(span.id);
    const weigh = (span: Span): number =>
      Math.min(LOAD.mostEach, LOAD.leastEach + (isCached(span) ? Math.max(0, +span.until - +span.from) / DAY_MS : 0));
    for (const load of inLoads(some, LOAD.days, weigh)) {
      const middles = await middlesOf(db, load.filter(isCached), family);
      const edges = load.map((span) => {
        const { from = span.until, until = span.until, summary = NO_PLAY } = middles.get(span) ?? {};
        return { span, head: { ...span, until: from }, summary, tail: { ...span, from: until } };
      });
      const ends = new Map<Span, Summary>();
      const asked = edges.flatMap(({ head, tail }) => [head, tail]).filter(({ from, until }) => from < until);
      for await (const [edge, evidence] of evidenceOfEach(db, asked, { only: isOf(family) }))
        ends.set(edge, summarise(evidence));
      for (const { span, head, summary, tail } of edges) {
        summaries.set(span, [ends.get(head) ?? NO_PLAY, summary, ends.get(tail) ?? NO_PLAY].reduce(joinSummaries));
      }
    }
  }
  return summaries;
}

/** The spans that blocks reach into, and the people who have more than `loose` attempts in one beyond their blocks. */
async function survey(
  db: Database,
  spans: readonly Span[],
  loose: number,
): Promise<{ withBlocks: Set<Span>; behind: string[] }> {
  const found = await rows<{ id: string; hasBlocks: boolean; isBehind: boolean }>(
    db,
    sql`select span.id, blocks.until > span.since as "hasBlocks", ${loose} < (select count(*) from (
          select from attempts where person_id = span.id and at >= greatest(span.since, blocks.until) and at < span.until
          order by at ${earlyLimit(loose + 1)}
        ) loose) as "isBehind"
        from ${spansTable(spans)} left join lateral ${BLOCKS_END} blocks on true order by span.place`,
  );
  return {
    withBlocks: new Set(spans.filter((_, place) => found[place]?.hasBlocks)),
    behind: [...new Set(found.flatMap(({ id, isBehind }) => (isBehind ? id : [])))],
  };
}

interface Middle extends Pick<Span, "from" | "until"> {
  readonly summary: Summary;
}

/** The part of each span that its blocks fill. One with no whole block is left out. */
async function middlesOf(db: Database, spans: readonly Span[], family: Family | null): Promise<Map<Span, Middle>> {
  const middles = new Map<Span, Middle>();
  const found = spans.length > 0 ? await blocksIn(db, spans, [family ? "byGame" : "summary"]) : [];
  for (const [place, span] of spans.entries()) {
    const blocks = found[place] ?? [];
    const [first, last] = [blocks[0], blocks.at(-1)];
    if (!first || !last) continue;
    const summaries = blocks.map(
      ({ summary, byGame }): Summary =>
        family ? ((JSON.parse(byGame) as ByGame)[family] ?? NO_PLAY) : JSON.parse(summary),
    );
    middles.set(span, { from: first.since, until: last.until, summary: summaries.reduce(joinSummaries) });
  }
  return middles;
}

/** Makes the blocks of every pupil who has played enough for a new one, so that a report seldom has to. */
export async function summariseAhead(db: Database, stop?: AbortSignal): Promise<void> {
  const { personId } = enrolments;
  const always = { from: new Date(0), until: new Date() };
  for (let after: string | undefined; ; ) {
    const pupils: { id: string }[] = await db
      .selectDistinct({ id: personId })
      .from(enrolments)
      .where(after ? gt(personId, after) : undefined)
      .orderBy(personId)
      .limit(SPANS_AT_ONCE);
    after = pupils.at(-1)?.id;
    if (!after) return;
    const spans = pupils.map(({ id }) => ({ ...always, id }));
    for (const id of (await survey(db, spans, ATTEMPTS_A_BLOCK)).behind) {
      if (stop?.aborted) return;
      await extendBlocks(db, [id]);
    }
  }
}
