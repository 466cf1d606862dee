import { type Database, isAmong } from "@/db/database";
import { people } from "@/db/schema/people";
import type { Level } from "@/lib/games/level";
import { signInNames } from "@/lib/people/classes/roll";
import { inTurns, PUPILS_A_TURN } from "@/lib/platform/turns";

export interface ListedPupil {
  readonly id: string;
  /** The one that they tap to sign in: "Sam 2", where there is another Sam. */
  readonly name: string;
  readonly level: Level;
}

/** A class's pupils as they come to its rooms, in order of name. The caller has checked who is asking. */
export async function listedPupils(db: Database, classId: string): Promise<ListedPupil[]> {
  const named = await signInNames(db, classId);
  const ids = named.map(({ id }) => id);
  const found = await inTurns(ids, PUPILS_A_TURN, (batch) =>
    db.select({ id: people.id, settings: people.settings }).from(people).where(isAmong(people.id, batch)),
  );
  const levels = new Map(found.map(({ id, settings }) => [id, settings.level]));
  return named.map((pupil) => ({ ...pupil, level: levels.get(pupil.id) ?? "easy" }));
}
