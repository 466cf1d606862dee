/** A class's roll: everyone who is in it or ever was. Callers have checked who is asking. */
import { and, eq, inArray, type SQL, sql } from "drizzle-orm";
import { type Database, given, isAmong, rows } from "@/db/database";
import { enrolments, pastEnrolments } from "@/db/schema/classes";
import { pupils } from "@/db/schema/people";
import { groupBy } from "@/lib/math/lists";
import { ITEMS_A_TURN, inTurns, PUPILS_A_TURN, sortInTurns } from "@/lib/platform/turns";
import { caseless, type Names, tellApart } from "./namesakes";

/** One unbroken time in a class. */
export interface Stay {
  /** Null counts as from the start. */
  readonly joinedAt: Date | null;
  /** Null while they are in it. */
  readonly leftAt: Date | null;
}

export interface RollEntry extends Names {
  readonly id: string;
  readonly givenName: string;
  readonly familyName: string;
  readonly nameNumber: number | null;
  readonly schoolId: string | null;
  /** Their place in the register, which names their sign-in card. */
  readonly position: number;
  /** Oldest first. A pupil who left and came back has several. */
  readonly stays: readonly Stay[];
  /** Null while they are in the class. */
  readonly leftAt: Date | null;
}

/** By class, each in the order in which they first joined. A class that never had a pupil is left out. */
export async function rollsOf(db: Database, classIds: readonly string[]): Promise<Map<string, RollEntry[]>> {
  const rolls = new Map<string, RollEntry[]>();
  for (const [classId, stored] of await storedRollsOf(db, classIds)) rolls.set(classId, await tellApart(stored));
  return rolls;
}

/** As `rollsOf`, before namesakes are told apart. */
export async function storedRollsOf(db: Database, classIds: readonly string[]): Promise<Map<string, StoredEntry[]>> {
  const byClass = groupBy(await staysIn(db, classIds), ({ classId }) => classId);
  const rolls = new Map<string, StoredEntry[]>();
  for (const [classId, stays] of byClass) {
    const byPupil = [...groupBy(stays, ({ id }) => id).values()];
    rolls.set(classId, await inTurns(byPupil, ITEMS_A_TURN, (batch) => batch.map(joinStays)));
  }
  return rolls;
}

type StayAsJson = Omit<StoredStay, keyof Stay> & Record<keyof Stay, string | null>;

const A_BATCH = sql.raw(`fetch first ${PUPILS_A_TURN} rows with ties`);

/** Before every id that is made at random. */
const FIRST_ID = "00000000-0000-0000-0000-000000000000";

/**
 * In order of enrolment. They are read a batch of pupils at a time, with all of a pupil's in one statement, so that one
 * who leaves meanwhile is in one table or the other.
 */
export async function staysIn(db: Database, classIds: readonly string[]): Promise<StoredStay[]> {
  const moment = (stored: string | null): Date | null => (stored === null ? null : new Date(stored));
  const found: StoredStay[] = [];
  for (let after: string | undefined = FIRST_ID; after !== undefined; ) {
    // Postgres can hash a list that is written out. With `isAmong` it may compare each row with every class.
    const next = (table: typeof enrolments | typeof pastEnrolments): SQL => sql`(
      select class_id as "classId", person_id as id, name_number as "nameNumber", school_id as "schoolId", position,
        joined_at as "joinedAt", ${"leftAt" in table ? table.leftAt : sql`null::timestamptz`} as "leftAt"
      from ${table} where ${inArray(table.classId, [...classIds])} and person_id > ${after}
      order by person_id ${A_BATCH})`;
    // One JSON value is handed over much faster than its rows are. The limit has each name looked up by itself: for a
    // plain join, Postgres may read every pupil in the school.
    const [read] = await rows<{ batch: StayAsJson[] | null }>(
      db,
      sql`select json_agg(stay order by id) as batch from (
            select stay.*, given_name as "givenName", family_name as "familyName"
            from (${next(pastEnrolments)} union all ${next(enrolments)} order by id ${A_BATCH}) as stay
            cross join lateral (select given_name, family_name from ${pupils} where person_id = id limit 1) as pupil
          ) as stay`,
    );
    const batch: StayAsJson[] = read?.batch ?? [];
    found.push(...batch.map((stay) => ({ ...stay, joinedAt: moment(stay.joinedAt), leftAt: moment(stay.leftAt) })));
    after = batch.length < PUPILS_A_TURN ? undefined : batch.at(-1)?.id;
  }
  return found.sort((a, b) => a.position - b.position);
}

type StoredEntry = Omit<RollEntry, keyof Names>;
type StoredStay = Omit<StoredEntry, "stays"> & Stay & { readonly classId: string };

/** One pupil's entry, with the number as it is stored. */
function joinStays(stays: StoredStay[]): StoredEntry {
  const ended = ({ leftAt }: Stay): number => leftAt?.getTime() ?? Number.MAX_SAFE_INTEGER;
  stays.sort((a, b) => ended(a) - ended(b));
  const {
    joinedAt: _,
    classId: __,
    ...latest
  } = stays.reduce((earlier, later) => ({
    ...later,
    nameNumber: later.nameNumber ?? earlier.nameNumber,
    schoolId: later.schoolId ?? earlier.schoolId,
  }));
  return { ...latest, stays: stays.map(({ joinedAt, leftAt }) => ({ joinedAt, leftAt })) };
}

/** In the order in which they first joined. */
export async function rollOf(db: Database, classId: string): Promise<RollEntry[]> {
  const [roll = []] = (await rollsOf(db, [classId])).values();
  return roll;
}

/** How many are on the roll of a row of `classes`. */
export const ROLL_SIZE = sql<number>`(select count(*)::int from (
  select person_id from enrolments where class_id = classes.id
  union select person_id from past_enrolments where class_id = classes.id) roll)`;

const inSignInOrder = new Intl.Collator("en-GB", { numeric: true, sensitivity: "accent" }).compare;

/** Those who are in the class, by the name that each taps to sign in. */
export async function signInNames(db: Database, classId: string): Promise<{ id: string; name: string }[]> {
  const present = (await rollOf(db, classId)).flatMap(({ id, signInName, leftAt }) =>
    leftAt ? [] : { id, name: signInName },
  );
  return sortInTurns(present, (a, b) => inSignInOrder(a.name, b.name));
}

/** Stores namesakes' numbers, so that nobody's going changes another's. Call it once pupils have joined these classes. */
export async function keepNameNumbers(tx: Database, classIds: readonly string[]): Promise<void> {
  const rolls = [...(await rollsOf(tx, [...new Set(classIds)]))];
  await storeNameNumbers(
    tx,
    rolls.flatMap(([classId, roll]) => roll.map(({ id, nameNumber }) => ({ classId, id, nameNumber }))),
  );
}

/** A pupil's number in one class. */
export interface NameNumber extends Pick<RollEntry, "id" | "nameNumber"> {
  readonly classId: string;
}

export async function storeNameNumbers(tx: Database, all: readonly NameNumber[]): Promise<void> {
  const numbered = all.filter(({ nameNumber }) => nameNumber !== null);
  if (numbered.length === 0) return;
  for (const table of [enrolments, pastEnrolments]) {
    await tx
      .update(table)
      .set({ nameNumber: sql`given."nameNumber"` })
      .from(given(numbered, sql`"classId" uuid, id uuid, "nameNumber" int`))
      .where(
        and(
          eq(table.classId, sql`given."classId"`),
          eq(table.personId, sql`given.id`),
          sql`${table.nameNumber} is distinct from given."nameNumber"`,
        ),
      );
  }
}

export interface Renaming {
  readonly personId: string;
  readonly from: string;
  readonly to: string;
}

/** The ids of those who lose their numbers. A number goes with a given name, whatever its capitals. */
export function newlyNamed(renamed: readonly Renaming[]): string[] {
  return renamed.filter(({ from, to }) => caseless(from) !== caseless(to)).map(({ personId }) => personId);
}

/** Call it once pupils have been renamed. One with a new given name is numbered afresh. */
export async function renumberRenamed(tx: Database, renamed: readonly Renaming[]): Promise<void> {
  const ids = newlyNamed(renamed);
  if (ids.length === 0) return;
  const classIds: string[] = [];
  for (const table of [enrolments, pastEnrolments]) {
    const theirs = await tx
      .update(table)
      .set({ nameNumber: null })
      .where(isAmong(table.personId, ids))
      .returning({ classId: table.classId });
    classIds.push(...theirs.map(({ classId }) => classId));
  }
  await keepNameNumbers(tx, classIds);
}
