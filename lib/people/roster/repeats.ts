/** Tells a pupil who is listed twice from two children of one name. */

import { groupBy } from "@/lib/math/lists";
import { fullName } from "@/lib/people/classes/name";
import { wordsOf } from "@/lib/platform/language/words";
import type { Guess } from "./columns";
import { headingOf } from "./headings";
import { type Name, nameKey } from "./names";
import { cellAt, plain, type Row } from "./sheet";

const WORDS = wordsOf("rosterDoubts");

/** All that ever leaves the teacher's device. Class and id are "" where the list has none. */
export interface Listed extends Name {
  readonly className: string;
  readonly schoolId: string;
}

export interface Entry {
  pupil: Listed;
  readonly row: Row;
}

/** A spreadsheet drops the zeros that an id starts with. */
export const idKey = (id: string): string => id.toLowerCase().replace(/^0+(?=.)/, "");

/** The entries under one set of headings that repeat an earlier one. An id that two names share is taken from both. */
export function repeatsAmong(
  entries: readonly Entry[],
  headings: readonly string[],
  all: Guess["all"],
  doubts: string[],
): Set<Entry> {
  for (const [id, sharing] of groupBy(entries, ({ pupil }) => idKey(pupil.schoolId))) {
    if (id === "" || new Set(sharing.map(({ pupil }) => nameKey(pupil))).size === 1) continue;
    doubts.push(WORDS.sharedIds);
    for (const entry of sharing) entry.pupil = { ...entry.pupil, schoolId: "" };
  }
  const contacts = all("contact");
  const contactWords = contacts.map((column) => plain(headings[column] ?? "")).join(" ");
  const isBirthday = (heading: string): boolean => !/mail|user|login/i.test(heading);
  // Beside contacts, a bare "Email" may be the contact's.
  const marks = all("mark").filter(
    (column) => contacts.length === 0 || isBirthday(headings[column] ?? "") || headingOf(headings[column] ?? "")?.own,
  );
  const namesakes = [...groupBy(entries, ({ pupil }) => `${pupil.className}\n${nameKey(pupil)}`).values()];
  const repeated = namesakes.filter((group) => group.length > 1);
  const rowPerContact =
    contacts.length > 0 &&
    !/2|mother|father/.test(contactWords) &&
    (/relation|priority/.test(contactWords) || repeated.length * 5 >= namesakes.length);

  const repeats = new Set<Entry>();
  for (const group of repeated) {
    const identity = ({ pupil, row }: Entry): string =>
      idKey(pupil.schoolId) || marks.map((column) => cellAt(row, column).toLowerCase()).join("");
    for (const [known, [first, ...later]] of groupBy(group, identity)) {
      if (!first || later.length === 0) continue;
      if (known === "" && contacts.length > 0) {
        const blanks = { name: fullName(first.pupil), rows: later.length + 1 };
        doubts.push(rowPerContact ? WORDS.takenAsOne(blanks) : WORDS.takenAsSeveral(blanks));
      }
      if (known !== "" || rowPerContact) for (const entry of later) repeats.add(entry);
    }
  }
  return repeats;
}
