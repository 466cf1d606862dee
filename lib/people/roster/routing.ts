/** Where the classes of a list go. */

import { groupBy } from "@/lib/math/lists";
import { LONGEST_NAME } from "@/lib/people/classes/name";
import { NO_CLASS_NAME, shownName } from "@/lib/people/classes/shown-name";
import type { Destination } from "./destinations";
import type { Import } from "./import";
import { findReturning, type PastPupil, plan, type Step, stillPast } from "./plan";
import type { Listed } from "./repeats";
import { plain } from "./sheet";

/** A class's id, or one of these. */
export const NEW_CLASS = "new";
export const LEAVE_OUT = "out";

export interface Group {
  /** As the list has it. */
  readonly className: string;
  readonly pupils: readonly Listed[];
  readonly goes: string;
}

export interface Delivery {
  /** As it is shown. */
  readonly name: string;
  readonly list: Import["lists"][number];
  readonly steps: readonly Step[];
}

export const namesake = (className: string, destinations: readonly Destination[]): Destination | undefined =>
  destinations.find(({ name }) => plain(name) === plain(className));

/** A list of one class comes here. Of several, each goes to the class of its name, or waits for the teacher's word. */
export function groupsOf(
  pupils: readonly Listed[],
  here: string,
  destinations: readonly Destination[],
  chosen: ReadonlyMap<string, string>,
): Group[] {
  const groups = [...groupBy(pupils, ({ className }) => className.toLowerCase()).values()];
  return groups.map((group) => {
    const className = group[0]?.className ?? "";
    const goes =
      groups.length === 1 ? here : (chosen.get(className) ?? namesake(className, destinations)?.id ?? LEAVE_OUT);
    return { className, pupils: group, goes };
  });
}

/** What is sent is built here, field by field, so that nothing else of the file can go with it. */
export function deliveriesOf(
  groups: readonly Group[],
  destinations: readonly Destination[],
  past: readonly PastPupil[],
): Delivery[] {
  let unfound = past;
  const going = groups.filter(({ goes }) => goes !== LEAVE_OUT);
  return [...groupBy(going, ({ goes, className }) => (goes === NEW_CLASS ? `${goes} ${className}` : goes))].map(
    ([key, together]) => {
      const existing = destinations.find(({ id }) => id === key);
      const name = together[0]?.className.slice(0, LONGEST_NAME) || NO_CLASS_NAME;
      const pupils = together
        .flatMap((group) => group.pupils)
        .map(({ givenName, familyName, schoolId }) => ({ givenName, familyName, schoolId }));
      const steps = findReturning(plan(pupils, existing?.enrolled ?? []), unfound, existing?.id ?? null);
      unfound = stillPast(unfound, steps);
      return {
        name: shownName(existing ?? { name, demoProgress: null }),
        list: { into: existing ? { id: existing.id } : { name }, pupils },
        steps,
      };
    },
  );
}
