/** Reading who is in a class, for its teacher. */
import { and, count, eq, inArray, ne } from "drizzle-orm";
import { type Database, isAmong } from "@/db/database";
import { classes, enrolments } from "@/db/schema/classes";
import { pupils } from "@/db/schema/people";
import { seats } from "@/db/schema/records";
import { type Person, requireAdult } from "@/lib/people/accounts/person";
import { pausedAmong, WRONG_PASSWORDS } from "@/lib/people/accounts/throttle";
import { type Page, type Paging, pageOf, type Wanted } from "@/lib/platform/paging";
import { inTurns, sortInTurns } from "@/lib/platform/turns";
import { type Class, inCareOf, type Pupil, requireClass } from "./access";
import { byName, type ListedClass, listClasses } from "./list";
import { readPositions } from "./positions";
import { type RollEntry, rollOf } from "./roll";
import { shownName } from "./shown-name";

export interface CardHolder extends Pupil, Pick<RollEntry, "position" | "schoolId" | "name" | "signInName"> {}

export interface RegisteredPupil extends Omit<CardHolder, "cardSecret"> {
  readonly paused: boolean;
  readonly games: number;
  /** The names of their other open classes. Null stands for one that the viewer does not teach. */
  readonly alsoIn: readonly (string | null)[];
}

interface Leaver extends Pick<RollEntry, "id" | "name"> {
  readonly leftAt: Date;
  /** False once they have gone on to another teacher. */
  readonly inCare: boolean;
}

export interface Register {
  readonly taught: Class;
  /** A page of them. */
  readonly pupils: readonly RegisteredPupil[];
  readonly paging: Paging;
  readonly past: Page<Leaver>;
  /** How many are in the class, and how many have left it, on any page. */
  readonly counts: { readonly pupils: number; readonly past: number };
  /** The viewer's other open classes. */
  readonly otherClasses: readonly ListedClass[];
}

/** In order of name. */
async function readRoll(
  db: Database,
  viewer: Person | null,
  classId: string,
): Promise<{ taught: Class; present: RollEntry[]; gone: Omit<Leaver, "inCare">[] }> {
  const taught = await requireClass(db, viewer, classId);
  const roll = await sortInTurns(await rollOf(db, taught.id), byName());
  return {
    taught,
    present: roll.filter(({ leftAt }) => !leftAt),
    gone: roll.flatMap(({ id, name, leftAt }) => (leftAt ? { id, name, leftAt } : [])),
  };
}

/** Those of these pupils who are in a class that the caller has checked, with all that is on their cards. */
export async function cardHoldersAmong(
  db: Database,
  classId: string,
  some: readonly RollEntry[],
): Promise<CardHolder[]> {
  const ids = some.map(({ id }) => id);
  const found = await db
    .select({ pupil: pupils })
    .from(enrolments)
    .innerJoin(pupils, eq(pupils.personId, enrolments.personId))
    .where(and(eq(enrolments.classId, classId), isAmong(enrolments.personId, ids), isAmong(pupils.personId, ids)));
  const byId = new Map(found.map(({ pupil }) => [pupil.personId, pupil]));
  return some.flatMap(({ id, position, schoolId, name, signInName }) => {
    const pupil = byId.get(id);
    return pupil ? [{ ...pupil, position, schoolId, name, signInName }] : [];
  });
}

const BY_NAME = { nameOf: ({ name }: Pick<RollEntry, "name">): string => name };

/** Fifteen whole sheets, so that none is left part empty between two batches. */
export const CARDS_A_BATCH = 120;

export interface Cards {
  readonly taught: Class;
  /** One batch, in order of name. */
  readonly members: readonly CardHolder[];
  readonly paging: Paging;
  /** How many were chosen, and whether that is the whole class. */
  readonly chosen: number;
  readonly everyone: boolean;
}

/** From an address's `only`, `page` and `find`. */
export async function readMembers(
  db: Database,
  viewer: Person | null,
  classId: string,
  query: Wanted & { readonly only?: unknown } = {},
): Promise<Cards> {
  const { taught, present } = await readRoll(db, viewer, classId);
  const wanted = query.only ? readPositions(String(query.only)) : null;
  const chosen = present.filter(({ position }) => wanted?.has(position) ?? true);
  const { rows, paging } = pageOf(chosen, query, { ...BY_NAME, size: CARDS_A_BATCH });
  const members = await cardHoldersAmong(db, taught.id, rows);
  return { taught, members, paging, chosen: chosen.length, everyone: chosen.length === present.length };
}

/** `wanted` is the page of the pupils, and `wantedPast` that of those who have left. */
export async function readRegister(
  db: Database,
  viewer: Person | null,
  classId: string,
  wanted?: Wanted,
  wantedPast?: Wanted,
): Promise<Register> {
  const { taught, present, gone } = await readRoll(db, viewer, classId);
  const { rows, paging } = pageOf(present, wanted, BY_NAME);
  const past = pageOf(gone, wantedPast, BY_NAME);
  const members = await cardHoldersAmong(db, taught.id, rows);
  const ids = members.map(({ personId }) => personId);
  const own = (await listClasses(db, viewer)).filter(({ demoProgress }) => demoProgress === null);
  const ownNames = new Map(own.map((other) => [other.id, shownName(other)]));
  const games = await countGames(db, ids);
  const paused = await pausedAmong(db, WRONG_PASSWORDS, ids);
  const elsewhere = await db
    .select({ personId: enrolments.personId, classId: classes.id, archivedAt: classes.archivedAt })
    .from(enrolments)
    .innerJoin(classes, eq(classes.id, enrolments.classId))
    .where(and(inArray(enrolments.personId, ids), ne(classes.id, classId)));
  const leaverIds = past.rows.map(({ id }) => id);
  const cared = await db
    .select({ id: pupils.personId })
    .from(pupils)
    .where(and(inArray(pupils.personId, leaverIds), inCareOf(db, requireAdult(viewer))));
  const inCare = new Set(cared.map(({ id }) => id));

  return {
    taught,
    paging,
    counts: { pupils: present.length, past: gone.length },
    past: { ...past, rows: past.rows.map((leaver) => ({ ...leaver, inCare: inCare.has(leaver.id) })) },
    otherClasses: othersOpen(own, taught),
    pupils: members.map(({ cardSecret: _, ...member }) => ({
      ...member,
      paused: paused.has(member.personId),
      games: games.get(member.personId) ?? 0,
      alsoIn: elsewhere
        .filter(({ personId, archivedAt }) => personId === member.personId && !archivedAt)
        .map((other) => ownNames.get(other.classId) ?? null),
    })),
  };
}

/** A keen pupil has a thousand games a year, so only a few pupils' are counted in one statement. */
const PUPILS_A_COUNT = 10;

/** By pupil. One who has played none is left out. */
export async function countGames(db: Database, pupilIds: readonly string[]): Promise<Map<string, number>> {
  const counted = await inTurns(pupilIds, PUPILS_A_COUNT, (ids) =>
    db
      .select({ id: seats.personId, games: count() })
      .from(seats)
      .where(inArray(seats.personId, ids))
      .groupBy(seats.personId),
  );
  return new Map(counted.map(({ id, games }) => [id, games]));
}

function othersOpen(own: readonly ListedClass[], taught: Class): ListedClass[] {
  return own.filter(({ id, archivedAt, demoProgress }) => id !== taught.id && !archivedAt && demoProgress === null);
}

/** Who could go on at the end of the year, and to which of the viewer's classes. */
export interface YearEndChoices {
  readonly pupils: readonly Pick<RollEntry, "id" | "name">[];
  readonly otherClasses: readonly ListedClass[];
}

export async function readYearEndChoices(
  db: Database,
  viewer: Person | null,
  classId: string,
): Promise<YearEndChoices> {
  const { taught, present } = await readRoll(db, viewer, classId);
  return {
    pupils: taught.demoProgress === null ? present.map(({ id, name }) => ({ id, name })) : [],
    otherClasses: othersOpen(await listClasses(db, viewer), taught),
  };
}
