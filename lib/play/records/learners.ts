/**
 * What people know, folded from their stored attempts. A snapshot is kept every few hundred attempts, so a fold starts
 * from the last one before the moment asked about. A change to attempts drops only the snapshots from that time on.
 */
import { and, inArray, lt, type SQL, sql } from "drizzle-orm";
import { type Database, earlyLimit, inMilliseconds, rows } from "@/db/database";
import { learnerSnapshots } from "@/db/schema/learners";
import { type Answer, learnAll } from "@/lib/learning/model/answers";
import { LEARNER_VERSION, type Learner, NEW_LEARNER } from "@/lib/learning/model/model";
import { unlessDiskFull } from "@/lib/platform/cannot-start";
import { batchesOf, inLoads, inTurns } from "@/lib/platform/turns";
import { listed, lockIdle } from "./drop-snapshots";
import { rebuildFirst } from "./rebuild";

export const ATTEMPTS_PER_SNAPSHOT = 250;

/** How many people a statement takes, so that none holds up the database for long. */
const AT_ONCE = { surveyed: 50, snapshots: 3, attempts: 1500 };
/** Reading a snapshot, or a person with none, takes about as long as looking at this many attempts. */
const WORTH = { snapshot: 150, person: 20 };

/** A person's last snapshot, if they have one, and their answers since, in order. */
interface Unfolded {
  readonly id: string;
  readonly learner: Learner | null;
  readonly answers: readonly Answer[];
}

/** A person, whom the caller has checked, as they were before a moment. With none, it is as they are. */
interface PersonAt {
  readonly id: string;
  readonly until?: Date | undefined;
}

/** By person, from their attempts before `until`. */
export async function learnersOf(
  db: Database,
  personIds: readonly string[],
  until?: Date,
): Promise<Map<string, Learner>> {
  const found = await learnersAt(
    db,
    personIds.map((id) => ({ id, until })),
  );
  return new Map(found.map(({ id, learner }) => [id, learner]));
}

/** Gives each their learner. */
export async function learnersAt<Asked extends PersonAt>(
  db: Database,
  asked: readonly Asked[],
): Promise<(Asked & { readonly learner: Learner })[]> {
  const personIds = [...new Set(asked.map(({ id }) => id))];
  await rebuildFirst(db, personIds);
  const weights = new Map<string, number>();
  for await (const some of batchesOf(personIds, AT_ONCE.surveyed)) {
    for (const { id, attempts, hasSnapshot } of await catchUp(db, some)) {
      weights.set(id, attempts + (hasSnapshot ? WORTH.snapshot : WORTH.person));
    }
  }
  const learners = [];
  for (const load of inLoads(asked, AT_ONCE.attempts, ({ id }) => weights.get(id) ?? 0)) {
    const found = await readUnfolded(db, load);
    learners.push(...load.map((each, place) => ({ ...each, learner: folded(found[place]) })));
  }
  return learners;
}

function folded(unfolded: Unfolded | undefined): Learner {
  return learnAll(unfolded?.learner ?? NEW_LEARNER, unfolded?.answers ?? []);
}

/** Takes the snapshots that they lack, one each at a time. Gives how each stood at each step, the latest last. */
async function catchUp(db: Database, personIds: readonly string[]): Promise<Standing[]> {
  const standings = await standingsOf(db, personIds);
  const behind = standings.flatMap(({ id, due }) => (due === null ? [] : { id, until: new Date(due) }));
  const moved = await inTurns(
    behind,
    AT_ONCE.snapshots,
    async (some) => (await db.transaction((tx) => takeSnapshots(tx, some)).catch(unlessDiskFull)) ?? [],
  );
  return moved.length > 0 ? [...standings, ...(await catchUp(db, moved))] : standings;
}

/** Joins to each `person` their last `snapshot` up to a moment. */
function lastSnapshot(until: SQL): SQL {
  return sql`left join lateral (
    select until, learner from learner_snapshots
    where person_id = person.id and version = ${LEARNER_VERSION} and until <= ${until}
    order by until desc limit 1
  ) snapshot on true`;
}

const SINCE_SNAPSHOT = sql`attempts where person_id = person.id and at >= coalesce(snapshot.until, '-infinity')`;

interface Standing {
  readonly id: string;
  readonly hasSnapshot: boolean;
  /** Since their last snapshot, counted no further than the next. */
  readonly attempts: number;
  /** The moment of the next snapshot, if it can be taken. None falls between two attempts of one moment. */
  readonly due: number | null;
}

/** It reads only the index, and no more of that than one snapshot covers. */
function standingsOf(db: Database, personIds: readonly string[]): Promise<Standing[]> {
  return rows<Standing>(
    db,
    sql`select person.id, snapshot.until is not null as "hasSnapshot", since.attempts, (
          select ${inMilliseconds(sql`min(at)`)} from attempts
          where person_id = person.id and since.attempts = ${ATTEMPTS_PER_SNAPSHOT}
            and at >= date_trunc('milliseconds', since.last) + interval '1 millisecond'
        ) as due
        from ${listed(personIds)} ${lastSnapshot(sql`'infinity'`)} cross join lateral (
          select count(*)::int as attempts, max(at) as last
          from (select at from ${SINCE_SNAPSHOT} order by at ${earlyLimit(ATTEMPTS_PER_SNAPSHOT)}) counted
        ) since`,
  );
}

/** In the order asked. One statement, so that a snapshot and the answers after it are read at one instant. */
function readUnfolded(db: Database, asked: readonly PersonAt[]): Promise<Unfolded[]> {
  const ids = asked.map(({ id }) => id).join();
  const moments = asked.map(({ until }) => until?.toISOString() ?? "infinity").join();
  const answer = sql`json_build_object(
    'skill', skill, 'fact', fact, 'shows', shows, 'search', task->'search', 'at', ${inMilliseconds(sql`at`)})`;
  return rows<Unfolded>(
    db,
    sql`select person.id, snapshot.learner, (
          select coalesce(json_agg(${answer} order by at, record_id, position), '[]')
          from ${SINCE_SNAPSHOT} and at < person.moment and (shows in ('hit', 'miss') or task->'search' is not null)
        ) as answers
        from unnest(string_to_array(${ids}, ',')::uuid[], string_to_array(${moments}, ',')::timestamptz[])
          with ordinality as person(id, moment, place)
        ${lastSnapshot(sql`person.moment`)}
        order by person.place`,
  );
}

/** Anyone who is being played for, merged or erased is left for another time. Gives the others. */
async function takeSnapshots(tx: Database, wanted: readonly { id: string; until: Date }[]): Promise<string[]> {
  const ids = await lockIdle(
    tx,
    wanted.map(({ id }) => id),
  );
  if (ids.length === 0) return [];
  const locked = wanted.filter(({ id }) => ids.includes(id));
  const found = await readUnfolded(tx, locked);
  const { personId, version } = learnerSnapshots;
  await tx.delete(learnerSnapshots).where(and(inArray(personId, ids), lt(version, LEARNER_VERSION)));
  await tx
    .insert(learnerSnapshots)
    .values(
      locked.map(({ id, until }, place) => ({
        personId: id,
        version: LEARNER_VERSION,
        until,
        learner: folded(found[place]),
      })),
    )
    .onConflictDoNothing();
  return ids;
}
