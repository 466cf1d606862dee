/**
 * The cache that makes a year as quick to add up as a week. A person's attempts, from their first, are cut into blocks
 * of a few dozen, and every four blocks of one size are also joined into a larger. So any span is a few blocks, and the
 * attempts at its two edges. A cut never falls inside a record, which is why summaries can simply be added.
 *
 * Nothing is locked while blocks are worked out. Their maker first leaves a claim, which is a row that any change to the
 * person's attempts drops, and stores them only while that stands.
 */
import { randomUUID } from "node:crypto";
import { and, eq, inArray, lt, type SQL, sql } from "drizzle-orm";
import { type Database, inMilliseconds, rows } from "@/db/database";
import { summaryBlocks } from "@/db/schema/summaries";
import type { Family } from "@/lib/games/list";
import type { Evidence } from "@/lib/learning/evidence";
import { groupBy } from "@/lib/math/lists";
import { type ByKey, entriesOf } from "@/lib/math/totals";
import { lockIdle } from "@/lib/play/records/drop-snapshots";
import { evidenceOfEach, type Span, spansTable } from "../evidence";
import { byFamily, joinSummaries, NO_PLAY, SUMMARY_VERSION, type Summary, summarise } from "./summary";

export const ATTEMPTS_A_BLOCK = 40;
const JOINED = 4;
/** Characters of JSON that one statement stores. */
const STORED_AT_ONCE = 60_000;

const ALL_TIME = { from: new Date(0), until: new Date("9999-01-01") };

export type ByGame = ByKey<Family, Summary>;

interface Block {
  readonly since: Date;
  readonly until: Date;
  readonly size: number;
  readonly summary: Summary;
  readonly byGame: ByGame;
}

type StoredBlock = Omit<typeof summaryBlocks.$inferSelect, "personId" | "version">;

const OWN_BLOCKS = sql`summary_blocks where person_id = span.id and version = ${SUMMARY_VERSION} and size > 0`;

/** Where the blocks of the person in `span` end. Null if they have none. */
export const BLOCKS_END = sql`(select until from ${OWN_BLOCKS} order by since desc limit 1)`;

/** For each span, the fewest blocks that fill as much of it as they can, oldest first. What is not `wanted` is empty. */
export async function blocksIn(
  db: Database,
  spans: readonly Span[],
  wanted: readonly ("summary" | "byGame")[],
): Promise<StoredBlock[][]> {
  const column = (name: "summary" | "byGame"): SQL => (wanted.includes(name) ? sql`${summaryBlocks[name]}` : sql`''`);
  const found = await rows<Omit<StoredBlock, "since" | "until"> & Record<"place" | "since" | "until", number>>(
    db,
    sql`select span.place::int, ${inMilliseconds(sql`cover.since`)} as since, ${inMilliseconds(sql`cover.until`)} as until,
          cover.size, cover.summary, cover."byGame"
        from ${spansTable(spans)} cross join lateral (
          with recursive cover(since, until, size, summary, "byGame") as (
            select span.since, span.since, 0, '', ''
            union all
            select next.* from cover cross join lateral (
              select since, until, size, ${column("summary")}, ${column("byGame")} from ${OWN_BLOCKS}
                and since = (select min(since) from ${OWN_BLOCKS} and since >= cover.until) and until <= span.until
              order by size desc limit 1
            ) next
          ) select * from cover where size > 0
        ) cover`,
  );
  const bySpan = groupBy(
    found.sort((a, b) => a.since - b.since),
    ({ place }) => `${place - 1}`,
  );
  return spans.map((_, index) =>
    (bySpan.get(`${index}`) ?? []).map((row) => ({ ...row, since: new Date(row.since), until: new Date(row.until) })),
  );
}

/** For a person's export. Their smaller blocks are parts of these. */
export async function exportBlocks(db: Database, personId: string): Promise<object[]> {
  const [cover = []] = await blocksIn(db, [{ ...ALL_TIME, id: personId }], ["summary"]);
  return cover.map(({ since, until, summary }) => ({ since, until, summary: JSON.parse(summary) }));
}

/** Makes the blocks that these people lack. Anyone who is being played for, merged or erased is left for another time. */
export async function extendBlocks(db: Database, personIds: readonly string[]): Promise<void> {
  for (const claim of await db.transaction((tx) => makeClaims(tx, personIds))) await extend(db, claim);
}

interface Claim {
  readonly id: string;
  readonly token: string;
}

/** A claim has no size, and is dated after any attempt. One that still stands is shared. */
async function makeClaims(tx: Database, personIds: readonly string[]): Promise<Claim[]> {
  const ids = await lockIdle(tx, personIds);
  if (ids.length === 0) return [];
  const { personId, version, size, summary } = summaryBlocks;
  await tx.delete(summaryBlocks).where(and(inArray(personId, ids), lt(version, SUMMARY_VERSION)));
  const { until } = ALL_TIME;
  const claim = { version: SUMMARY_VERSION, since: until, until, size: 0, summary: randomUUID(), byGame: "" };
  return tx
    .insert(summaryBlocks)
    .values(ids.map((id) => ({ ...claim, personId: id })))
    .onConflictDoUpdate({ target: [personId, version, summaryBlocks.since, size], set: { until } })
    .returning({ id: personId, token: summary });
}

async function extend(db: Database, claim: Claim): Promise<void> {
  const span = { ...ALL_TIME, id: claim.id };
  const [stored = []] = await blocksIn(db, [span], ["summary", "byGame"]);
  const cover = stored.map(
    (row): Block => ({ ...row, summary: JSON.parse(row.summary), byGame: JSON.parse(row.byGame) }),
  );
  for await (const [, evidence] of evidenceOfEach(db, [{ ...span, from: cover.at(-1)?.until ?? span.from }])) {
    let [waiting, length]: [StoredBlock[], number] = [[], 0];
    for (const block of blocksAfter(cover, evidence)) {
      const row = { ...block, summary: JSON.stringify(block.summary), byGame: JSON.stringify(block.byGame) };
      waiting.push(row);
      length += row.summary.length + row.byGame.length;
      if (length < STORED_AT_ONCE) continue;
      if (!(await store(db, claim, waiting))) return;
      [waiting, length] = [[], 0];
    }
    if (waiting.length > 0) await store(db, claim, waiting);
  }
}

/** False if the claim no longer stands. */
function store(db: Database, { id, token }: Claim, blocks: readonly StoredBlock[]): Promise<boolean> {
  const { personId, version, size, summary } = summaryBlocks;
  const isClaim = and(eq(personId, id), eq(version, SUMMARY_VERSION), eq(size, 0), eq(summary, token));
  return db.transaction(async (tx) => {
    if ((await lockIdle(tx, [id])).length === 0 || (await tx.$count(summaryBlocks, isClaim)) === 0) return false;
    const values = blocks.map((block) => ({ ...block, personId: id, version: SUMMARY_VERSION }));
    await tx.insert(summaryBlocks).values(values).onConflictDoNothing();
    return true;
  });
}

/** The blocks that all the attempts after a `cover` add, each after those that it is joined from. */
function* blocksAfter(cover: readonly Block[], evidence: readonly Evidence[]): Generator<Block> {
  const largest = [...cover];
  for (const { since, until, within } of cut(evidence)) {
    let block: Block = { since, until, size: 1, summary: summarise(within), byGame: byFamily(within, summarise) };
    yield block;
    while (largest.at(1 - JOINED)?.size === block.size) {
      block = [...largest.splice(1 - JOINED), block].reduce(joinBlocks);
      yield block;
    }
    largest.push(block);
  }
}

/** A cut falls between two moments, where every record that has begun has ended. Too few at the end are left over. */
function* cut(evidence: readonly Evidence[]): Generator<{ since: Date; until: Date; within: Evidence[] }> {
  const ends = new Map(evidence.map(({ recordId }, place) => [recordId, place]));
  let [first, reach] = [0, 0];
  for (const [place, { recordId, at }] of evidence.entries()) {
    reach = Math.max(reach, ends.get(recordId) ?? place);
    if (place - first + 1 < ATTEMPTS_A_BLOCK || reach > place || evidence[place + 1]?.at.getTime() === +at) continue;
    const within = evidence.slice(first, place + 1);
    yield { since: within[0]?.at ?? at, until: new Date(+at + 1), within };
    first = place + 1;
  }
}

function joinBlocks(earlier: Block, later: Block): Block {
  const joined = entriesOf(later.byGame).map(([family, summary]) => [
    family,
    joinSummaries(earlier.byGame[family] ?? NO_PLAY, summary),
  ]);
  return {
    since: earlier.since,
    until: later.until,
    size: earlier.size + later.size,
    summary: joinSummaries(earlier.summary, later.summary),
    byGame: { ...earlier.byGame, ...Object.fromEntries(joined) },
  };
}
