import { type AnyColumn, and, lte, or, type SQL, sql } from "drizzle-orm";
import { type Database, isAmong } from "@/db/database";
import { FAMILIES, type Family } from "@/lib/games/list";
import { groupBy } from "@/lib/math/lists";
import { type Person, requireAdult } from "@/lib/people/accounts/person";
import { type Class, requireClass } from "@/lib/people/classes/access";
import { byName, classesOf } from "@/lib/people/classes/list";
import { type RollEntry, rollOf, rollsOf } from "@/lib/people/classes/roll";
import { type Day, dayOf, daysAfter, isDay, startOf } from "@/lib/platform/days";
import { type Page, pageOf, type Wanted, wantedIn } from "@/lib/platform/paging";
import { notYours } from "@/lib/platform/refused";
import { ITEMS_A_TURN, inTurns, sortInTurns } from "@/lib/platform/turns";

export type Query = Readonly<Record<string, string | string[] | undefined>>;

/** What Next gives a page under `/teach/[id]`. `Named` is any further parameters of its route. */
export interface ReportPageProps<Named extends string = never> {
  readonly params: Promise<Record<"id" | Named, string>>;
  readonly searchParams: Promise<Query>;
}

export interface ReportedPupil extends RollEntry {
  /** When they left or the class was archived. What they play later is not the class's. Null until then. */
  readonly until: Date | null;
}

/** What a report is about. Holding one shows that the viewer teaches the class. */
export interface Scope {
  readonly taught: Class;
  /** Everyone who is or was in the class, by given name. */
  readonly roll: readonly ReportedPupil[];
  /** Those of them who had not left before the first day. */
  readonly pupils: readonly ReportedPupil[];
  /** Both days are included. */
  readonly days: { readonly first: Day; readonly last: Day };
  readonly from: Date;
  readonly until: Date;
  /** Null is every game. */
  readonly family: Family | null;
  /** For an archived class, time stopped when it was archived. */
  readonly now: Date;
  /** Which page of a long list of its pupils is shown. No figure depends on it. */
  readonly wanted: Wanted;
}

/**
 * From an address's `from`, `to` and `game`. With no dates it is the `usualDays` that end today: seven, rather than
 * since Monday, so that a Monday morning has something to show.
 */
export async function requireScope(
  db: Database,
  viewer: Person | null,
  classId: string,
  query: Query,
  timing: Timing = {},
): Promise<Scope> {
  const taught = await requireClass(db, viewer, classId);
  return classScope(taught, await rollOf(db, taught.id), query, timing);
}

/** The usual scope of each class that the viewer teaches and has not archived, by name. */
export async function requireOpenScopes(db: Database, viewer: Person | null, timing: Timing = {}): Promise<Scope[]> {
  const open = (await classesOf(db, requireAdult(viewer))).sort(byName());
  const rolls = await rollsOf(
    db,
    open.map(({ id }) => id),
  );
  return Promise.all(open.map((taught) => classScope(taught, rolls.get(taught.id) ?? [], {}, timing)));
}

interface Timing {
  readonly usualDays?: number;
  readonly now?: Date;
}

async function classScope(
  taught: Class,
  entries: readonly RollEntry[],
  query: Query,
  { usualDays = 7, now = new Date() }: Timing,
): Promise<Scope> {
  const { archivedAt } = taught;
  const reported = await inTurns(entries, ITEMS_A_TURN, (batch) =>
    batch.map((pupil) => ({ ...pupil, until: pupil.leftAt ?? archivedAt })),
  );
  const roll = await sortInTurns(reported, (a, b) => a.givenName.localeCompare(b.givenName));
  const scope = scopeOf(taught, roll, query, usualDays, archivedAt && archivedAt < now ? archivedAt : now);
  return { ...scope, pupils: roll.filter(({ leftAt }) => !leftAt || leftAt >= scope.from) };
}

function scopeOf(taught: Class, roll: readonly ReportedPupil[], query: Query, usualDays: number, now: Date): Scope {
  const to = isDay(query.to) ? query.to : dayOf(now, taught.timeZone);
  const from = isDay(query.from) ? query.from : daysAfter(to, 1 - usualDays);
  const [first, last] = from <= to ? [from, to] : [to, from];
  return {
    taught,
    roll,
    pupils: roll,
    days: { first, last },
    from: startOf(first, taught.timeZone),
    until: startOf(daysAfter(last, 1), taught.timeZone),
    family: FAMILIES.find((family) => family === query.game) ?? null,
    now,
    wanted: wantedIn(query),
  };
}

/** Its pupils, less those who had left an open class by the end of its days. An archived class keeps all that it had. */
export function presentIn({ pupils, taught, until }: Scope): ReportedPupil[] {
  return pupils.filter(({ leftAt }) => !leftAt || taught.archivedAt || leftAt >= until);
}

/** The first moment after a pupil's part in a scope. What was played at the very moment of leaving is still the class's. */
export function endFor(scope: Scope, { until }: ReportedPupil): Date {
  return until && until < scope.until ? new Date(+until + 1) : scope.until;
}

/** The rows to show of a list that has one for each pupil. */
export function pageOfPupils<Row extends { readonly pupil: ReportedPupil }>(
  { wanted }: Pick<Scope, "wanted">,
  rows: readonly Row[],
): Page<Row> {
  return pageOf(rows, wanted, { nameOf: ({ pupil }) => pupil.name });
}

/** Each once, though classes may share pupils. */
export function pupilIdsIn(scopes: readonly Pick<Scope, "pupils">[]): string[] {
  return [...new Set(scopes.flatMap(({ pupils }) => pupils.map(({ id }) => id)))];
}

/** The query that gives the same scope on another page. */
export function scopeQuery({ days, family }: Scope): URLSearchParams {
  return new URLSearchParams({ from: days.first, to: days.last, ...(family && { game: family }) });
}

/** The condition that a row is one of these pupils', from no later than their time in the class. */
export function playedBy(pupils: readonly ReportedPupil[], personId: AnyColumn, at: AnyColumn): SQL {
  const together = [...groupBy(pupils, ({ until }) => String(until?.getTime())).values()].map((group) => {
    const ids = group.map(({ id }) => id);
    const until = group[0]?.until;
    return and(isAmong(personId, ids), until ? lte(at, until) : undefined);
  });
  return or(...together) ?? sql`false`;
}

const EIGHT_WEEKS = 56;

/** A scope that holds one pupil of a class that the viewer teaches. For one who has left, it usually ends when they did. */
export async function requirePupilScope(
  db: Database,
  viewer: Person | null,
  classId: string,
  pupilId: string,
  query: Query,
): Promise<{ scope: Scope; pupil: ReportedPupil }> {
  const { taught, roll, now } = await requireScope(db, viewer, classId, {});
  const pupil = roll.find(({ id }) => id === pupilId);
  if (!pupil) throw notYours();
  return { scope: scopeOf(taught, [pupil], query, EIGHT_WEEKS, pupil.until ?? now), pupil };
}
