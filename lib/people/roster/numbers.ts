/** Numbering an import's new pupils among their namesakes, with no lock held. */
import type { Database } from "@/db/database";
import { numberNamesakes } from "@/lib/people/classes/namesakes";
import { type NameNumber, newlyNamed, storedRollsOf } from "@/lib/people/classes/roll";
import { giveWay } from "@/lib/platform/turns";
import { type Change, renamingsIn } from "./changes";

export interface Numbered {
  /** Their strangers have their numbers. */
  readonly changes: readonly Change[];
  /** Those already on a roll who gain one. */
  readonly renumbered: readonly NameNumber[];
}

/** Those whom the import renames are left out, since they are numbered afresh when it does. */
export async function numberStrangers(db: Database, planned: readonly Change[]): Promise<Numbered> {
  const growing = planned.flatMap(({ into, isNew, strangers }) => (!isNew && strangers.length > 0 ? into.id : []));
  const rolls = await storedRollsOf(db, growing);
  const renamed = new Set(newlyNamed(renamingsIn(planned)));
  const changes: Change[] = [];
  const renumbered: NameNumber[] = [];
  for (const change of planned) {
    const classId = change.into.id;
    const roll = (rolls.get(classId) ?? []).filter(({ id }) => !renamed.has(id));
    const numberOf = numberNamesakes([...roll, ...change.strangers]);
    changes.push({
      ...change,
      strangers: change.strangers.map((pupil) => ({ ...pupil, nameNumber: numberOf(pupil) })),
    });
    for (const pupil of roll) {
      if (numberOf(pupil) !== pupil.nameNumber) renumbered.push({ classId, id: pupil.id, nameNumber: numberOf(pupil) });
    }
    await giveWay();
  }
  return { changes, renumbered };
}
