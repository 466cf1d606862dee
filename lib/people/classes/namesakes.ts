/** Telling apart the children of a class who share a name. */
import { groupBy } from "@/lib/math/lists";
import { ITEMS_A_TURN, inTurns } from "@/lib/platform/turns";
import { fullName } from "./name";

export interface Namesake {
  readonly givenName: string;
  /** The 2 of "Sam 2". */
  readonly nameNumber: number | null;
  readonly leftAt: Date | null;
}

interface Numbered extends Namesake {
  readonly familyName: string;
}

export interface Names {
  /** What they tap to sign in, which is on their card: "Sam 2". */
  readonly signInName: string;
  /** "Sam O.", unless that would fit another child too. */
  readonly shortName: string;
  /** "Sam Okafor", or "Sam Okafor (2)" where there is another. */
  readonly name: string;
}

/** Equal for names that differ only in their capitals. */
export const caseless = (name: string): string => name.toLowerCase();

/**
 * Numbers those who share a given name, in the order given. A number is on a printed card, so whoever has one keeps it,
 * even as the last of that name, and one whose namesakes have all left gains none.
 */
export function numberNamesakes<Who extends Namesake>(pupils: readonly Who[]): (pupil: Who) => number | null {
  const numbers = new Map<Who, number>();
  for (const namesakes of groupBy(pupils, ({ givenName }) => caseless(givenName)).values()) {
    if (namesakes.length === 1) continue;
    let highest = Math.max(...namesakes.map(({ nameNumber }) => nameNumber ?? 0));
    const taken = new Set<number>();
    const present = namesakes.filter(({ leftAt }) => !leftAt);
    for (const pupil of namesakes) {
      if (pupil.nameNumber === null && present.length === 1 && pupil === present[0]) continue;
      const number = pupil.nameNumber === null || taken.has(pupil.nameNumber) ? ++highest : pupil.nameNumber;
      taken.add(number);
      numbers.set(pupil, number);
    }
  }
  return (pupil) => numbers.get(pupil) ?? pupil.nameNumber;
}

/** "Sam Okafor (2)", or "Sam 2" for a pupil with one name. */
export function numberedName(pupil: Omit<Numbered, "leftAt">): string {
  if (pupil.nameNumber === null) return fullName(pupil);
  return pupil.familyName ? `${fullName(pupil)} (${pupil.nameNumber})` : `${pupil.givenName} ${pupil.nameNumber}`;
}

/** Gives each pupil of a class, in order of enrolment, names that fit nobody else in it. */
export async function tellApart<Who extends Numbered>(pupils: readonly Who[]): Promise<(Who & Names)[]> {
  const initialled = ({ givenName, familyName }: Numbered): string =>
    familyName ? `${givenName} ${[...familyName][0]}.` : givenName;
  async function sharing(nameOf: (pupil: Numbered) => string): Promise<(pupil: Numbered) => boolean> {
    const names = await inTurns(pupils, ITEMS_A_TURN, (batch) => batch.map((pupil) => caseless(nameOf(pupil))));
    const groups = groupBy(names, (name) => name);
    return (pupil) => groups.get(caseless(nameOf(pupil)))?.length !== 1;
  }
  const [sharesInitial, sharesName] = [await sharing(initialled), await sharing(fullName)];
  const numberOf = numberNamesakes(pupils);
  return inTurns(pupils, ITEMS_A_TURN, (batch) =>
    batch.map((pupil) => {
      const { givenName, familyName } = pupil;
      const nameNumber = numberOf(pupil);
      const signInName = nameNumber === null ? givenName : `${givenName} ${nameNumber}`;
      const name = sharesName(pupil) ? numberedName({ givenName, familyName, nameNumber }) : fullName(pupil);
      return { ...pupil, nameNumber, signInName, name, shortName: sharesInitial(pupil) ? name : initialled(pupil) };
    }),
  );
}
