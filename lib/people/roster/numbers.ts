/** Numbering those whom an import adds to a class among their namesakes, with no lock held. */
import type { Database } from "@/db/database";
import { type Namesake, numberNamesakes } from "@/lib/people/classes/namesakes";
import { type NameNumber, newlyNamed, storedRollsOf } from "@/lib/people/classes/roll";
import { giveWay } from "@/lib/platform/turns";
import { type Change, renamingsIn } from "./changes";

export interface Numbered {
  /** Their strangers and joiners have their numbers. */
  readonly changes: readonly Change[];
  /** Those already on a roll who gain one. */
  readonly renumbered: readonly NameNumber[];
}

/** Those whom the import renames are left out, since they are numbered afresh when it does. */
export async function numberArrivals(db: Database, planned: readonly Change[]): Promise<Numbered> {
  const growing = planned.filter(({ isNew, strangers, joining }) => !isNew && strangers.length + joining.length > 0);
  const rolls = await storedRollsOf(
    db,
    growing.map(({ into }) => into.id),
  );
  const renamed = new Set(newlyNamed(renamingsIn(planned)));
  const changes: Change[] = [];
  const renumbered: NameNumber[] = [];
  for (const change of planned) {
    const { into, strangers, joining } = change;
    const roll = rolls.get(into.id) ?? [];
    // The roll as it will be. One who comes back keeps their place on it, and their number.
    const after = new Map<string, Namesake>([...roll, ...strangers].map((pupil) => [pupil.id, pupil]));
    for (const joiner of joining) {
      const { givenName, nameNumber } = after.get(joiner.personId) ?? joiner;
      after.set(joiner.personId, { givenName, nameNumber, leftAt: null });
    }
    for (const id of after.keys()) if (renamed.has(id)) after.delete(id);

    const numberOf = numberNamesakes([...after.values()]);
    const numberFor = (id: string): number | null => {
      const pupil = after.get(id);
      return pupil ? numberOf(pupil) : null;
    };
    changes.push({
      ...change,
      strangers: strangers.map((pupil) => ({ ...pupil, nameNumber: numberFor(pupil.id) })),
      joining: joining.map((pupil) => ({ ...pupil, nameNumber: numberFor(pupil.personId) })),
    });
    for (const { id, nameNumber } of roll) {
      if (numberFor(id) !== nameNumber) renumbered.push({ classId: into.id, id, nameNumber: numberFor(id) });
    }
    await giveWay();
  }
  return { changes, renumbered };
}
