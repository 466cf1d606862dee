/** Looking among all a teacher's pupils for one who is the same child as another. */
import type { Database } from "@/db/database";
import { groupBy } from "@/lib/math/lists";
import type { Person } from "@/lib/people/accounts/person";
import { type Page, pageOf } from "@/lib/platform/paging";
import { sortInTurns } from "@/lib/platform/turns";
import { requirePupil } from "./access";
import { byName, listClasses } from "./list";
import { fullName } from "./name";
import { caseless, numberedName } from "./namesakes";
import { countGames } from "./register";
import { staysIn } from "./roll";
import { shownName } from "./shown-name";

/** A pupil who might be the same child as another. */
export interface Namesake {
  readonly personId: string;
  readonly name: string;
  readonly className: string;
  readonly games: number;
}

/** What one drop-down list offers: several classes' worth. */
const MOST_OFFERED = 200;

/** The other pupils in the viewer's classes, with those of the same name first. Of very many, `find` picks some. */
export async function findDuplicates(
  db: Database,
  viewer: Person | null,
  pupilId: string,
  find: string | null,
): Promise<Page<Namesake>> {
  const pupil = await requirePupil(db, viewer, pupilId);
  const classNames = new Map((await listClasses(db, viewer)).map((taught) => [taught.id, shownName(taught)]));
  const enrolled = (await staysIn(db, [...classNames.keys()])).filter(({ leftAt }) => !leftAt);
  const once = [...new Map(enrolled.map((stay) => [stay.id, stay])).values()];
  const namesakes = groupBy(once, fullName);
  const ownName = caseless(fullName(pupil));
  const named = once
    .filter(({ id }) => id !== pupil.personId)
    .map((other) => ({
      personId: other.id,
      name: namesakes.get(fullName(other))?.length === 1 ? fullName(other) : numberedName(other),
      className: classNames.get(other.classId) ?? "",
    }));
  const others = await sortInTurns(named, byName());
  const isAlike = ({ name }: { readonly name: string }): boolean => caseless(name).startsWith(ownName);
  const inOrder = [...others.filter(isAlike), ...others.filter((other) => !isAlike(other))];
  const { rows, paging } = pageOf(inOrder, { find }, { size: MOST_OFFERED, nameOf: ({ name }) => name });
  const games = await countGames(
    db,
    rows.map(({ personId }) => personId),
  );
  return { paging, rows: rows.map((other) => ({ ...other, games: games.get(other.personId) ?? 0 })) };
}
