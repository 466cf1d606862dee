/**
 * A demo class is made a pupil to a request, and a few games to a transaction. So it holds nobody up, any instance can
 * take the next step, and one that was left half made can be carried on or removed.
 */
import { createHash } from "node:crypto";
import { and, eq, inArray } from "drizzle-orm";
import type { Database } from "@/db/database";
import { classes, enrolments } from "@/db/schema/classes";
import { people, pupils } from "@/db/schema/people";
import { records } from "@/db/schema/records";
import type { Derived } from "@/lib/games/record";
import { type Person, requireAdult } from "@/lib/people/accounts/person";
import { type Class, requireClass } from "@/lib/people/classes/access";
import { insertClass } from "@/lib/people/classes/class";
import { enrolNew } from "@/lib/people/classes/enrol";
import { lockClass, lockPupils } from "@/lib/people/classes/locks";
import { rollOf } from "@/lib/people/classes/roll";
import { DEMO_NAME } from "@/lib/people/classes/shown-name";
import { batchesOf, giveWay } from "@/lib/platform/turns";
import { storeNewRecords } from "@/lib/play/records/store";
import { eraseClass, finishErasing } from "@/lib/teaching/personal-data/erase";
import { CAST, type Character, FAMILY_NAME } from "./cast";
import { type DoneWork, fromTerm, handInAll, playedInGroup, weeksReceived } from "./done-work";
import { type DemoProgress, demosOf, requireDemo } from "./progress";
import { WORK_STEPS } from "./set-work";
import { termOf } from "./term";

interface OneClass {
  readonly classId: string;
}

const GAMES_A_TRANSACTION = 4;

/** A fixed school id finds a character's pupil even after the teacher renames them. */
const schoolIdOf = (place: number): string => `demo-${place + 1}`;

/** Makes the class, its pupils and the work that they are set, with no play yet. A teacher who has one already is given that. */
export async function startDemo(
  db: Database,
  viewer: Person | null,
  { timeZone }: Pick<Class, "timeZone">,
): Promise<DemoProgress> {
  const teacher = requireAdult(viewer);
  const demo = await db.transaction(async (tx) => {
    // Two tabs at once must not each find none.
    await tx.select({ id: people.id }).from(people).where(eq(people.id, teacher.id)).for("no key update");
    const [existing] = await demosOf(tx, teacher);
    if (existing) return existing;

    const made = await insertClass(tx, teacher, { name: DEMO_NAME, timeZone });
    const newcomers = CAST.map(({ name }, place) => ({
      givenName: name,
      familyName: FAMILY_NAME,
      schoolId: schoolIdOf(place),
    }));
    await enrolNew(tx, made, newcomers);
    // They have been in the class since before any of its work was set.
    await tx.update(enrolments).set({ joinedAt: null }).where(eq(enrolments.classId, made.id));
    const demoProgress = -WORK_STEPS.length;
    await tx.update(classes).set({ demoProgress, leaderboards: false }).where(eq(classes.id, made.id));
    return requireDemo({ id: made.id, demoProgress });
  });
  await setWork(db, teacher, demo.classId);
  return demo;
}

/** Takes those of `WORK_STEPS` that are left, each in a transaction. A progress below 0 counts them. */
async function setWork(db: Database, teacher: Person, classId: string): Promise<void> {
  const roll = await rollOf(db, classId);
  const those = (picked: (character: Character) => unknown): string[] => {
    const schoolIds = CAST.flatMap((character, place) => (picked(character) ? schoolIdOf(place) : []));
    return roll.flatMap(({ id, schoolId }) => (schoolId && schoolIds.includes(schoolId) ? id : []));
  };
  async function takeStep(tx: Database): Promise<boolean> {
    const taught = await lockClass(tx, teacher, classId, "update");
    const progress = taught.demoProgress ?? 0;
    if (progress >= 0) return false;
    await WORK_STEPS.at(progress)?.(tx, teacher, taught, those);
    await tx
      .update(classes)
      .set({ demoProgress: progress + 1 })
      .where(eq(classes.id, classId));
    return true;
  }
  while (await db.transaction(takeStep)) await giveWay();
}

/** Plays and stores the next pupil's weeks. */
export async function growDemo(db: Database, viewer: Person | null, { classId }: OneClass): Promise<DemoProgress> {
  const taught = await requireClass(db, viewer, classId);
  const progress = requireDemo(taught);
  const place = progress.done;
  const character = CAST[place];
  if (!character) return progress;
  if (place === 0) await setWork(db, requireAdult(viewer), classId);

  const term = await playThrough(termOf(character, place + 1, taught), `${classId} ${place}`);
  const [expected] = await pupilAt(db, classId, place);
  const work: DoneWork[] = [];
  for (const set of expected ? await weeksReceived(db, taught, expected.personId, character) : []) {
    const games = set.assignment.groupId
      ? await playThrough(
          playedInGroup(character, place + 1, set, taught),
          `${set.assignment.id} ${set.week.number} ${place}`,
        )
      : fromTerm(term, set, taught.timeZone);
    work.push({ ...set, records: games });
  }
  const played = [...new Set([...term, ...work.flatMap((done) => done.records)])];
  for await (const games of batchesOf(played, GAMES_A_TRANSACTION)) {
    if (expected) await db.transaction((tx) => storeGames(tx, expected.personId, games));
  }

  return db.transaction(async (tx) => {
    const now = requireDemo(await lockClass(tx, viewer, classId, "update"));
    // Another tab got there first.
    if (now.done !== place) return now;
    const [pupil] = await pupilAt(tx, classId, place);
    if (pupil) {
      await tx
        .update(people)
        .set({ settings: { ownArithmetic: true, level: character.level ?? "medium" } })
        .where(eq(people.id, pupil.personId));
      await handInAll(tx, pupil.personId, work);
    }
    await tx
      .update(classes)
      .set({ demoProgress: place + 1 })
      .where(eq(classes.id, classId));
    return { ...now, done: place + 1 };
  });
}

/** Nobody, if the teacher has removed them. In a transaction, they stay until it ends. */
function pupilAt(db: Database, classId: string, place: number): Promise<{ personId: string }[]> {
  return db
    .select({ personId: enrolments.personId })
    .from(enrolments)
    .where(and(eq(enrolments.classId, classId), eq(enrolments.schoolId, schoolIdOf(place))))
    .for("share");
}

/** Lets other requests in between the games. Their ids come from `name`, and so are the same if they are played again. */
async function playThrough(games: Iterable<Derived>, name: string): Promise<Derived[]> {
  const played: Derived[] = [];
  for (const { record, ...derived } of games) {
    const id = createHash("sha256").update(`${name} ${played.length}`).digest("hex");
    played.push({ ...derived, record: { ...record, id: id.slice(0, 32) } });
    await giveWay();
  }
  return played;
}

/** Leaves out those that another tab has stored, or a step that was cut short; and all, if the pupil has been erased. */
async function storeGames(tx: Database, personId: string, games: readonly Derived[]): Promise<void> {
  await lockPupils(tx, [personId]);
  if ((await tx.$count(pupils, eq(pupils.personId, personId))) === 0) return;
  const ids = games.map(({ record }) => record.id);
  const stored = await tx.select({ id: records.id }).from(records).where(inArray(records.id, ids));
  const links = [{ seat: 0, personId }];
  await storeNewRecords(
    tx,
    games
      .filter(({ record }) => !stored.some(({ id }) => id === record.id))
      .map((derived) => ({ derived, heldBy: "device", beganAt: new Date(derived.record.startedAt), links })),
  );
}

/** Erases a demo class. The screen asks for no confirmation, so a real class is refused. */
export async function removeDemo(db: Database, viewer: Person | null, { classId }: OneClass): Promise<void> {
  await db.transaction(async (tx) => {
    requireDemo(await lockClass(tx, viewer, classId, "update"));
    await eraseClass(tx, classId);
  });
  await finishErasing(db);
}
