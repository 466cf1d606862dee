import { wordsOf } from "@/lib/platform/language/words";
import { Refused } from "@/lib/platform/refused";

const WORDS = wordsOf("rosterFiles");

const MOST_MEGABYTES = 5;
export const MOST_BYTES = MOST_MEGABYTES * 1024 * 1024;
export const MOST_PUPILS = 5000;
export const MOST_CLASSES = 200;
export const LONGEST_ID = 64;
/** Room for every pupil to be repeated for each of their contacts, several times over. */
export const MOST_ROWS = 100_000;
export const MOST_COLUMNS = 2000;
export const MOST_CELLS = 2_000_000;
export const MOST_UNPACKED_BYTES = 50 * 1024 * 1024;

export const unreadable = (message: string): Refused => new Refused("unreadable", message);

/** A list that is too big is refused with what is wrong, and then what to do. */
const refusedForSize = (cause: string): Refused => new Refused("too-big", `${cause} ${WORDS.exportFewer}`);

export const tooBig = (cause: keyof typeof WORDS.tooBig): Refused => refusedForSize(WORDS.tooBig[cause]);

export const tooManyPupils = (): Refused => refusedForSize(WORDS.tooManyPupils({ most: MOST_PUPILS }));

export const tooManyCells = (): Refused => refusedForSize(WORDS.tooManyCells({ most: MOST_PUPILS }));

/** Call it before reading a file, so that a huge one is never loaded. */
export function requireSize(bytes: number): void {
  if (bytes > MOST_BYTES) throw refusedForSize(WORDS.tooManyBytes({ megabytes: MOST_MEGABYTES }));
}
