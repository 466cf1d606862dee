/** What an import would do to each class, worked out with no lock held. */
import type { Database } from "@/db/database";
import type { Person } from "@/lib/people/accounts/person";
import { type Joiner, type Newcomer, withAccount } from "@/lib/people/classes/enrol";
import type { Renaming } from "@/lib/people/classes/roll";
import { notYours } from "@/lib/platform/refused";
import { type Destination, listDestinations, listPastPupils } from "./destinations";
import { findReturning, type Incoming, personKey, plan, type Step, stillPast } from "./plan";

interface List {
  readonly into: { readonly id: string } | { readonly name: string };
  readonly pupils: readonly Incoming[];
}

export interface Change {
  readonly into: Destination;
  readonly isNew: boolean;
  /** The draft that its strangers are first stored in. A new class is its own, and takes its joiners too. */
  readonly draftId: string;
  readonly steps: readonly Step[];
  /** Those who have no account yet. */
  readonly strangers: readonly Newcomer[];
  readonly joining: readonly Joiner[];
}

export async function planChanges(db: Database, teacher: Person, lists: readonly List[]): Promise<Change[]> {
  const existing = await listDestinations(db, teacher);
  const withIds = existing.flatMap(({ enrolled }) => enrolled).filter(({ schoolId }) => schoolId);
  // By school id and name, so that a child in two classes is one person.
  const known = new Map(withIds.map((pupil) => [personKey(pupil), pupil]));
  let past = await listPastPupils(db, teacher);

  return [...byDestination(lists, existing)].map(([into, list]) => {
    const steps = findReturning(plan(list, into.enrolled), past, into.id);
    past = stillPast(past, steps);
    const joining = new Map<string, Joiner>();
    const strangers: Newcomer[] = [];
    for (const step of steps) {
      if (step.kind !== "new") continue;
      const { pupil, back } = step;
      const account = known.get(personKey(pupil)) ?? back;
      if (account) {
        const { personId, givenName } = account;
        const schoolId = pupil.schoolId || back?.schoolId || null;
        joining.set(personId, { classId: into.id, personId, givenName, schoolId, nameNumber: null });
        continue;
      }
      const stranger = withAccount({ ...pupil, schoolId: pupil.schoolId || null });
      strangers.push(stranger);
      if (pupil.schoolId) known.set(personKey(pupil), { ...pupil, personId: stranger.id });
    }
    const isNew = !existing.includes(into);
    const draftId = isNew ? into.id : crypto.randomUUID();
    return { into, isNew, draftId, steps, strangers, joining: [...joining.values()] };
  });
}

/** A name that no class has stands for a new one. */
function byDestination(lists: readonly List[], existing: readonly Destination[]): Map<Destination, Incoming[]> {
  const destinations = [...existing];
  const bound = new Map<Destination, Incoming[]>();
  for (const { into, pupils: list } of lists) {
    let found = destinations.find(({ id, name }) => ("id" in into ? id === into.id : name === into.name));
    if (!found) {
      if ("id" in into) throw notYours();
      found = { id: crypto.randomUUID(), name: into.name, demoProgress: null, enrolled: [] };
      destinations.push(found);
    }
    bound.set(found, [...(bound.get(found) ?? []), ...list]);
  }
  return bound;
}

export function renamingsIn(changes: readonly Change[]): Renaming[] {
  return changes
    .flatMap(({ steps }) => steps)
    .flatMap((step) =>
      step.kind === "updated"
        ? { personId: step.was.personId, from: step.was.givenName, to: step.pupil.givenName }
        : [],
    );
}
