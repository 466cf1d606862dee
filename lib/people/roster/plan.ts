/** Which pupil of a class each pupil of a list is. The preview and the import both ask it, so they agree. */

import { groupBy } from "@/lib/math/lists";
import { type Name, nameKey } from "./names";
import { idKey } from "./repeats";
import { plain } from "./sheet";

export interface Incoming extends Name {
  /** "" when there is none. */
  readonly schoolId: string;
}

export interface Enrolled extends Incoming {
  readonly personId: string;
}

/** A pupil of the teacher's, as a class that they have left, or that is archived, had them. */
export interface PastPupil extends Enrolled {
  readonly classId: string;
  readonly className: string;
  /** Whether they are in some open class. */
  readonly placed: boolean;
}

export type Step =
  /** New to the class. With `back`, they are someone whom the teacher has had before. */
  | { readonly kind: "new"; readonly pupil: Incoming; readonly back?: PastPupil }
  | { readonly kind: "same" | "updated"; readonly pupil: Incoming; readonly was: Enrolled };

/** The same for the rows of one pupil who has an id, and "" for a pupil who has none. */
export const personKey = (pupil: Incoming): string => pupil.schoolId && `${idKey(pupil.schoolId)}\n${nameKey(pupil)}`;

/** Every class of an import looks through the same past pupils, so each one's is worked out once. */
const plainNames = new WeakMap<Name, string>();

function plainName(pupil: Name): string {
  const name = plainNames.get(pupil) ?? plain(nameKey(pupil));
  plainNames.set(pupil, name);
  return name;
}

/** A list that has less to say, or only says it in other capitals, changes nothing. */
function stepOf(listed: Incoming, was: Enrolled): Step {
  const bareName = listed.familyName === "" && plain(listed.givenName) === plain(was.givenName);
  const { givenName, familyName } = bareName || nameKey(listed) === nameKey(was) ? was : listed;
  const schoolId =
    listed.schoolId === "" || idKey(listed.schoolId) === idKey(was.schoolId) ? was.schoolId : listed.schoolId;
  const same = givenName === was.givenName && familyName === was.familyName && schoolId === was.schoolId;
  return { kind: same ? "same" : "updated", pupil: { givenName, familyName, schoolId }, was };
}

/** Taking a pupil out of those who wait saves passing over them again for each namesake. */
function takeFirst<Who>(waiting: Who[] | undefined, fits: (one: Who) => boolean): Who | undefined {
  const place = waiting?.findIndex(fits) ?? -1;
  return place < 0 ? undefined : waiting?.splice(place, 1)[0];
}

/** A step for each listed pupil, in order. `enrolled` is in order of enrolment, which pairs off children of one name. */
export function plan(list: readonly Incoming[], enrolled: readonly Enrolled[]): Step[] {
  const listed = [...new Map(list.map((pupil, at) => [personKey(pupil) || at, { ...pupil }])).values()];
  if (enrolled.length === 0) return listed.map((pupil) => ({ kind: "new", pupil }));
  const matches = new Map<Incoming, Enrolled>();
  const free = new Set(enrolled);
  const pair = (keyOf: (pupil: Incoming) => string, fits: (pupil: Incoming, was: Enrolled) => boolean): void => {
    if (free.size === 0) return;
    const waiting = groupBy([...free], keyOf);
    waiting.delete("");
    for (const pupil of listed) {
      const was = matches.has(pupil) ? undefined : takeFirst(waiting.get(keyOf(pupil)), (one) => fits(pupil, one));
      if (!was) continue;
      matches.set(pupil, was);
      free.delete(was);
    }
  };
  const id = (pupil: Incoming): string => idKey(pupil.schoolId);
  const given = (pupil: Incoming): string => plain(pupil.givenName);

  pair(personKey, () => true);
  // Several known names under other ids mean a list from another system, whose ids say nothing about ours.
  const known = new Set([...free].filter(id).map(nameKey));
  const renumbered =
    matches.size === 0 &&
    listed.filter((pupil) => id(pupil) && known.has(nameKey(pupil))).length > Math.max(1, known.size / 2);
  const idsAllow = (pupil: Incoming, was: Enrolled): boolean => renumbered || !id(pupil) || !id(was);
  if (!renumbered) pair(id, () => true);
  pair(nameKey, idsAllow);
  pair(plainName, idsAllow);
  // "Amara" is "Amara Okafor" only when neither side has another Amara left.
  const sides = [
    groupBy([...free], given),
    groupBy(
      listed.filter((pupil) => !matches.has(pupil)),
      given,
    ),
  ];
  pair(
    given,
    (pupil, was) =>
      idsAllow(pupil, was) &&
      (!pupil.familyName || !was.familyName) &&
      sides.every((side) => side.get(given(pupil))?.length === 1),
  );

  return listed.map((pupil) => {
    const was = matches.get(pupil);
    return was ? stepOf(pupil, was) : { kind: "new", pupil };
  });
}

/**
 * Finds a plan's new pupils among the teacher's past ones. Taking one child for another
 * cannot be undone, so the names must agree and the ids must not differ, and that is enough only in the class that they
 * left, or when most of the list is one past class. Otherwise it takes an id, or a whole name that fits nobody else.
 */
export function findReturning(steps: readonly Step[], had: readonly PastPupil[], classId: string | null): Step[] {
  if (had.length === 0) return [...steps];
  const newcomers = steps.flatMap(({ kind, pupil }) => (kind === "new" ? [pupil] : []));
  const listed = groupBy(newcomers, plainName);
  const past = had.filter((pupil) => listed.has(plainName(pupil)));
  const taken = new Set(steps.flatMap((step) => (step.kind === "new" ? [] : [step.was.personId])));
  const found = new Map<Incoming, PastPupil>();
  const pairs = (among: readonly PastPupil[], keyOf: (pupil: Incoming) => string): Map<Incoming, PastPupil> => {
    const waiting = groupBy(among, keyOf);
    waiting.delete("");
    const paired = new Map<Incoming, PastPupil>();
    const used = new Set(taken);
    for (const pupil of newcomers.filter((one) => !found.has(one))) {
      const was = takeFirst(waiting.get(keyOf(pupil)), (one) => !used.has(one.personId) && idsAgree(pupil, one));
      if (!was) continue;
      paired.set(pupil, was);
      used.add(was.personId);
    }
    return paired;
  };
  const accept = (paired: Map<Incoming, PastPupil>): void => {
    for (const [pupil, was] of paired) {
      found.set(pupil, was);
      taken.add(was.personId);
    }
  };

  accept(pairs(past, personKey));
  const byClass = groupBy(past, (pupil) => pupil.classId);
  accept(pairs(byClass.get(classId ?? "") ?? [], plainName));
  for (const classmates of byClass.values()) {
    const most = Math.max(1, steps.length / 2);
    const paired = classmates.length > most && pairs(classmates, plainName);
    if (paired && paired.size > most) accept(paired);
  }
  const known = groupBy(past, plainName);
  const unmistakable = (pupil: PastPupil): boolean =>
    !pupil.placed &&
    pupil.familyName !== "" &&
    listed.get(plainName(pupil))?.length === 1 &&
    (known.get(plainName(pupil)) ?? []).every(({ personId }) => personId === pupil.personId);
  accept(pairs(past.filter(unmistakable), plainName));

  return steps.map((step) => {
    const back = found.get(step.pupil);
    return back ? { kind: "new", pupil: step.pupil, back } : step;
  });
}

function idsAgree(one: Incoming, other: Incoming): boolean {
  return !one.schoolId || !other.schoolId || idKey(one.schoolId) === idKey(other.schoolId);
}

/** Who is left for the next class of the same import. Without an id, one name in two classes is two children. */
export function stillPast(past: readonly PastPupil[], steps: readonly Step[]): PastPupil[] {
  const found = new Set(
    steps.flatMap((step) => (step.kind === "new" && !step.pupil.schoolId && step.back?.personId) || []),
  );
  return past.filter(({ personId }) => !found.has(personId));
}
