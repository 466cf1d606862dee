/** The two ways in which a pupil shows who they are. */
import { and, desc, eq, isNull, type SQL } from "drizzle-orm";
import type { Database } from "@/db/database";
import { classes, enrolments } from "@/db/schema/classes";
import { people, pupils } from "@/db/schema/people";
import { type Curriculum, curriculumOf } from "@/lib/learning/curriculum";
import type { Person } from "@/lib/people/accounts/person";
import { clearTries, spendTry, WRONG_PASSWORDS } from "@/lib/people/accounts/throttle";
import { issueProfile } from "@/lib/people/accounts/upload-tokens";
import { wordsOf } from "@/lib/platform/language/words";
import { Refused } from "@/lib/platform/refused";
import type { SignedInPupil } from "./protocol";

const WORDS = wordsOf("signInProblems");

interface ActivePupil {
  readonly person: Person;
  readonly pictures: readonly number[];
  readonly cardSecret: string;
  /** Of the class that they joined last. */
  readonly curriculum: Curriculum;
}

/** Those of the pupils asked for who may sign in: each is in a class that is not archived. */
export async function activePupils(db: Database, which: SQL): Promise<ActivePupil[]> {
  const { id, kind, nickname, settings } = people;
  const found = await db
    .selectDistinctOn([id], {
      person: { id, kind, nickname, name: pupils.givenName, settings },
      pictures: pupils.pictures,
      cardSecret: pupils.cardSecret,
      taught: { curriculum: classes.curriculum, timeZone: classes.timeZone },
    })
    .from(pupils)
    .innerJoin(people, eq(id, pupils.personId))
    .innerJoin(enrolments, eq(enrolments.personId, id))
    .innerJoin(classes, eq(classes.id, enrolments.classId))
    .where(and(which, isNull(classes.archivedAt)))
    .orderBy(id, desc(enrolments.position));
  return found.map(({ taught, ...pupil }) => ({ ...pupil, curriculum: curriculumOf(taught) }));
}

export async function proveByPictures(
  db: Database,
  pupilId: string,
  pictures: readonly number[],
): Promise<SignedInPupil> {
  const [pupil] = await activePupils(db, eq(pupils.personId, pupilId));
  if (!pupil) throw new Refused("no-class", WORDS["no-class"]);
  // The id as stored: Postgres takes it in capitals too, and each spelling would have tries of its own.
  const { id } = pupil.person;
  await spendTry(db, WRONG_PASSWORDS, id);
  if (pictures.join() !== pupil.pictures.join()) throw new Refused("wrong-pictures", WORDS["wrong-pictures"]);
  await clearTries(db, WRONG_PASSWORDS, id);
  return admit(db, pupil);
}

/** Never paused: a card cannot be guessed, and is the way in for a pupil whose pictures someone else has tried. */
export async function proveByCard(db: Database, secret: string): Promise<SignedInPupil> {
  const [pupil] = await activePupils(db, eq(pupils.cardSecret, secret));
  if (!pupil) throw new Refused("unknown-card", WORDS["unknown-card"]);
  return admit(db, pupil);
}

async function admit(db: Database, { person, pictures, curriculum }: ActivePupil): Promise<SignedInPupil> {
  return { profile: { ...(await issueProfile(db, person)), curriculum }, pictures };
}
