/** Putting new pupils in a class, and the limits on who can be in one. */
import { randomUUID } from "node:crypto";
import { and, count, gt, inArray, isNotNull, or, sql } from "drizzle-orm";
import { type Database, given, isAmong } from "@/db/database";
import { classes, enrolments } from "@/db/schema/classes";
import { people, pupils } from "@/db/schema/people";
import { shuffle } from "@/lib/games/random";
import { newNickname } from "@/lib/people/accounts/nickname";
import { PICTURES, PICTURES_IN_PASSWORD } from "@/lib/people/accounts/pictures";
import { wordsOf } from "@/lib/platform/language/words";
import { Refused } from "@/lib/platform/refused";
import { newSecret, unguessable } from "@/lib/platform/secrets";
import type { Class, Pupil } from "./access";
import { numberNamesakes } from "./namesakes";
import { type RollEntry, rollOf, storeNameNumbers } from "./roll";

const WORDS = wordsOf("classRefusals");

interface NewPupil {
  readonly givenName: string;
  readonly familyName: string;
  readonly schoolId?: string | null;
}

/** A fresh picture password and sign-in card. */
export function newCredentials(): Pick<Pupil, "pictures" | "cardSecret"> {
  return {
    pictures: shuffle(unguessable, [...PICTURES.keys()]).slice(0, PICTURES_IN_PASSWORD),
    cardSecret: newSecret(),
  };
}

/** A pupil who is ready to be stored. */
export interface Newcomer extends NewPupil, Pick<Pupil, "pictures" | "cardSecret"> {
  readonly id: string;
  readonly nickname: string;
  readonly nameNumber: number | null;
  readonly leftAt: null;
}

/** A pupil who has an account, or gets one in another class of the same import. */
export interface Joiner {
  readonly classId: string;
  readonly personId: string;
  /** As the account has it, which a list may spell otherwise. */
  readonly givenName: string;
  readonly schoolId: string | null;
  readonly nameNumber: number | null;
}

export function withAccount({ givenName, familyName, schoolId }: NewPupil): Newcomer {
  const account = { id: randomUUID(), nickname: newNickname(unguessable), ...newCredentials() };
  return { givenName, familyName, schoolId, nameNumber: null, leftAt: null, ...account };
}

/** Makes new pupils in a class that the caller has checked, and gives their ids in order. Call it in a transaction. */
export async function enrolNew(
  tx: Database,
  into: Pick<Class, "id">,
  newcomers: readonly NewPupil[],
): Promise<string[]> {
  if (newcomers.length === 0) return [];
  const made = newcomers.map(withAccount);
  const roll = await rollOf(tx, into.id);
  const numberOf = numberNamesakes<RollEntry | Newcomer>([...roll, ...made]);
  await insertPupils(
    tx,
    into,
    made.map((pupil) => ({ ...pupil, nameNumber: numberOf(pupil) })),
  );
  await storeNameNumbers(
    tx,
    roll.map((pupil) => ({ classId: into.id, id: pupil.id, nameNumber: numberOf(pupil) })),
  );
  return made.map(({ id }) => id);
}

/** In one statement. Their namesakes' numbers are as given. */
export async function insertPupils(
  db: Database,
  into: Pick<Class, "id">,
  newcomers: readonly Newcomer[],
): Promise<void> {
  const columns = sql`id uuid, nickname text, "givenName" text, "familyName" text, pictures int[], "cardSecret" text,
    "schoolId" text, "nameNumber" int`;
  await db.execute(sql`
    with newcomer as (select * from ${given(newcomers, columns)}),
    person as (
      insert into ${people} (id, kind, nickname, settings)
      select id, 'pupil', nickname, '{"ownArithmetic": true}' from newcomer),
    pupil as (
      insert into ${pupils} (person_id, given_name, family_name, pictures, card_secret)
      select id, "givenName", "familyName", pictures, "cardSecret" from newcomer)
    insert into ${enrolments} (class_id, person_id, school_id, name_number, joined_at)
    select ${into.id}::uuid, id, "schoolId", "nameNumber", ${new Date().toISOString()}::timestamptz from newcomer`);
}

/**
 * Refuses an enrolment that would mix simulated pupils with real ones. Simulated play must not reach a real class's
 * boards, and a real child must not go when the demo is removed.
 */
export async function keepDemoApart(tx: Database, classIds: string[], pupilIds: string[]): Promise<void> {
  const theirs = tx.select({ id: enrolments.classId }).from(enrolments).where(isAmong(enrolments.personId, pupilIds));
  const touched = or(inArray(classes.id, [...new Set(classIds)]), inArray(classes.id, theirs));
  const demos = await tx
    .select({ id: classes.id })
    .from(classes)
    .where(and(isNotNull(classes.demoProgress), touched));
  if (demos.length > 0) {
    throw new Refused("demo", WORDS.demoPupils);
  }
}

/** A whole school's list fits. */
export const LARGEST_CLASS = 5000;

/** Call it in the transaction that has just added pupils to these classes, which it undoes if one is now too large. */
export async function requireClassesFit(tx: Database, classIds: readonly string[]): Promise<void> {
  const overfull = await tx
    .select({ id: enrolments.classId })
    .from(enrolments)
    .where(inArray(enrolments.classId, [...new Set(classIds)]))
    .groupBy(enrolments.classId)
    .having(gt(count(), LARGEST_CLASS));
  if (overfull.length > 0) {
    throw new Refused("full", WORDS.full({ most: LARGEST_CLASS }));
  }
}
