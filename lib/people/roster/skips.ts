/** Rows that are not pupils. */

import { wordsOf } from "@/lib/platform/language/words";
import { plain } from "./sheet";
import { among, anyOf, CLASS, exactly, FAMILY, PUPIL, STAFF } from "./words";

/** Why a row is skipped, or is for the teacher to check. */
export const REASONS = wordsOf("rosterReasons");

export type Reason = keyof typeof REASONS;

/** A doubt about a row that is taken all the same, or no doubt at all. */
export const isKept = (reason?: Reason): boolean => ["odd", "word", "note", undefined].includes(reason);
export const isUnsure = (reason?: Reason): boolean => ["prose", "role", "odd", "word", "note"].includes(reason ?? "");

const ADULT = exactly(`(?:${STAFF}|${FAMILY})`);
const HAS_ADULT = among(`(?:${STAFF}|${FAMILY})`);
const HAS_PUPIL = among(PUPIL);
const PUPILS = exactly(PUPIL);

export const isPupilRole = (cell: string): boolean => HAS_PUPIL.test(plain(cell));

/** A student teacher is staff, but a path such as /Students/Tutor groups holds pupils. */
export const isAdultRole = (cell: string): boolean =>
  HAS_ADULT.test(plain(cell)) && !(cell.startsWith("/") && isPupilRole(cell));

export const isRole = (cell: string): boolean => PUPILS.test(plain(cell)) || ADULT.test(plain(cell));

const LEFT = new RegExp(
  `^${anyOf(`to ?be ?deleted, deleted, inactive, withdrawn?, left(?! hand), leavers?, dropped, suspended, graduated, archived,
  (?:transferred|moved)(?! in| from| up), transfer out, disabled, removed, exited, former, off roll, unenroll?ed, i$, baja,
  not (?:enrolled|active|current), ina[ck]ti(?:f|ef|v[oa]?), radiee?, partie?, sortie?, abgemeldet, ausgetreten, выбыла?`)}(?![^ ])`,
);

export const hasLeft = (status: string): boolean => LEFT.test(plain(status));

export const isActive = (status: string): boolean => /^(?:a[ck]ti[vfe]\w*|on roll|enroll?ed|current)$/i.test(status);

/** A tick, or a date that is past whichever way round its day and month are. 1900 and 9999 stand for no date. */
export function hasGone(cell: string): boolean {
  if (!/\d\d/.test(cell)) return !isNo(cell) && !/^(?:n\/a|null|none|-*)$/i.test(cell);
  const [a = 0, b = 1, c] = (cell.replace(/^(\d{4})(\d\d)(\d\d)$/, "$1-$2-$3").match(/\d+/g) ?? []).map(Number);
  const day = (year: number, month: number, date: number): number =>
    month > 12 ? 0 : Date.UTC(year < 100 ? year + 2000 : year, month - 1, date);
  // A workbook counts days from the end of 1899.
  const yearFirst = a > 9999 ? day(1899, 12, 30 + a) : day(a, b, c ?? 1);
  const latest = a > 31 ? yearFirst : c ? Math.max(day(c, a, b), day(c, b, a)) : Date.parse(cell) || day(b, 12, 31);
  return a > 0 && latest > Date.UTC(1990) && latest < Date.now();
}

export const isNo = (cell: string): boolean => /^(?:false|no?|0|f|falsch|faux|nein|non)$/i.test(cell);

/** Titles are matched as written, since Mr and Dr in capitals may be initials. */
const HONORIFIC = /^(?:Mrs?|MRS|Ms|Miss|Mx|Dr|Prof|Mme|Herr|Frau|Sra)[. ]/;
const STAFF_LABEL = new RegExp(
  `^(?:${STAFF}|${FAMILY})(?: name)? ?:|[(\\-–] ?(?:${STAFF}|${FAMILY})\\)$| [-–] ${STAFF}$`,
  "i",
);

export const namesAdult = (name: string): boolean => HONORIFIC.test(name) || STAFF_LABEL.test(name);

const SUMMARY = exactly(
  anyOf(`(?:grand |sub ?)?totals?(?: .*)?, (?:class |overall )?(?:average|mean|median)s?(?: .*)?, count(?: \\d+)?, number of .*,
  points(?: possible)?, max(?:imum)? (?:points|score|marks?), (?:due )?date, manual posting, muted, page \\d+.*,
  (?:printed|generated|exported|created|updated|report|source|confidential|end of)(?: .*)?, \\d+ (?:${PUPIL}|records?|rows?).*,
  (?:boys|girls|males?|females?)(?: \\d+)*, summe, gesamt, anzahl.*, totaal, totale, moyenne, n a, tbc,
  highest, lowest, durchschnitt, promedio, итого, всего, [合总總][计計].*`),
);
const LIST_TITLE =
  /\b(?:(?:class|pupil|student|name) ?lists?|list of|roster|report|export|register|klassenliste|liste|lista|primary|elementary|academy|school|term|semester|20\d\d)\b/;
const CLASS_TITLE = new RegExp(
  `^(?:${CLASS}(?: group)?|year|grade|period|room|y|p)(?: |(?=\\d))\\S|^\\d{1,2} ?\\p{L}{1,2}$|\\S class$|^\\d(?:st|nd|rd|th) grade`,
  "u",
);

export const isSummary = (text: string): boolean => SUMMARY.test(plain(text));

export type Title =
  { readonly opens: "adults" | "pupils" | "nothing" } | { readonly opens: "class"; readonly name: string };

/** What a row is if it is a title, given the cells that it fills. A title may say who the rows under it are. */
export function titleOf(cells: readonly string[]): Title | undefined {
  const [first = "", second] = cells;
  if (cells.length > 2 || (second !== undefined && !first.endsWith(":"))) return undefined;
  const text = cells.join(" ");
  const words = plain(text);
  if (ADULT.test(words)) return { opens: "adults" };
  if (PUPILS.test(words) || words === "classmates") return { opens: "pupils" };
  if (namesAdult(text) || text.includes("@")) return undefined;
  if (LIST_TITLE.test(words) || isSummary(text)) return { opens: "nothing" };
  if (CLASS_TITLE.test(words) && !/^[yp] \D/.test(words))
    return { opens: "class", name: text.replace(/^[^:]*: (?=\S)|:$/g, "") };
  return /:(?: |$)|^# /.test(text.replace(/^\d+:/, "")) ? { opens: "nothing" } : undefined;
}
