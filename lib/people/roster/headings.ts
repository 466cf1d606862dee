/** What a column's heading says that it holds. */
import { plain } from "./sheet";
import { among, anyOf, CLASS, exactly, FAMILY, PUPIL, STAFF } from "./words";

// Not translated: these are looked for in a school's list, in any language.
const GIVEN =
  anyOf(`(?:first|given|fore|christian|1st)(?:names?)?, fname, prenoms?, vornamen?, nombres, nombredepila, primeironome,
  nomeproprio, voornaam, fornamn, fornavn, etunimi, imie, imiona, jmeno, keresztnev, prenume, enwcyntaf, імя, имя, primernombre,
  adı?, όνομα, الاسمالأول, שםפרטי, ชื่อ, 名`);
// Not translated: these are looked for in a school's list, in any language.
const SURNAME =
  anyOf(`(?:last|family|sur|second|l)names?, last, lastsurname, nomdefamille, nachname, familienname, apellidos?,
  primerapellido, apellido1, apellidopaterno, cognome, cognoms, sobrenome, apelido, achternaam, efternamn, etternavn,
  efternavn, sukunimi, nazwisko, prijmeni, vezeteknev, cyfenw, фамилия, прізвище, longname, langname, 1e?r?apellido,
  primercognom, soyadı?, επώνυμο, (?:اسم)?العائلة, اللقب, שםמשפחה, นามสกุล, 姓, 성`);
// Not translated: these are looked for in a school's list, in any language.
const NAME = anyOf("names?, nom, nombre, nome, naam, namn, navn, nimi, nume, enw, (?:ال)?اسم, שם, नाम, 이름");
const AND = "(?:and|et|und|y|e|en|i)?";

/** Tried in order, on a heading with its spaces taken out. Within a meaning, the earlier is the better column. */
// Not translated: these are looked for in a school's list, in any language.
const MEANINGS = [
  [
    "preferred",
    `preferred${GIVEN}, ${GIVEN}preferred, (?:preferred|chosen|nick)name, knownas, goesby, rufname, roepnaam`,
  ],
  ["preferredFamily", `(?:preferred|chosen|knownas)${SURNAME}, ${SURNAME}preferred, nomdusage`],
  ["family", SURNAME],
  ["given", GIVEN],
  ["given", `legal${GIVEN}, ${GIVEN}legal, othernames?`],
  ["family", `legal${SURNAME}, ${SURNAME}legal`],
  ["particle", "tussenvoegsels?, voorvoegsels?"],
  ["secondFamily", "segundoapellido, apellido2, apellidomaterno, 2o?apellido, segoncognom"],
  [
    "whole",
    `(?:full|display|complete|legal|legalfull)names?, (?:${GIVEN}|${NAME})${AND}(?:${SURNAME}|nom), namefirstlast, nomcomplet,
    nombrecompleto, nomecompleto, volledigenaam, الاسمالكامل`,
  ],
  [
    "reversed",
    `(?:full)?(?:name)?(?:${SURNAME}|${NAME})${AND}(?:${GIVEN}|${NAME})(?:m|mi|middle)?, sortablename, фио, піб,
    ονοματεπώνυμο, hovaten, (?:学生|生徒|児童)?[姓氏]名, 名前, 성명`,
  ],
  ["name", NAME],
  ["id", "sisuserid, sisid, sourcedid, upn, uniquepupilnumber"],
  [
    "id",
    "(?:admission|adm|ad|admissions|local|state|perm|arbor|mis|external|unique)(?:id|no|number), idnumber, matricule, ine",
  ],
  ["id", "id, userid, identifier, personid, uln"],
  ["class", `${CLASS.replaceAll(" ", "")}s?(?:name|code|number|no|1)?, registrationforms?`],
  ["class", "course(?:name)?, period, enrolledin, division"],
  [
    "role",
    "roles?1?, (?:user|person|account|member|record|enroll?ment)?type, userrole, position, rolle, rol, ruolo, orgunitpath",
  ],
  ["status", "(?:enroll?(?:ment)?|account|user|current)?status, statut, estado, stato, статус"],
  ["present", "enabled(?:user)?, (?:is)?active, enrolled, onroll"],
  [
    "gone",
    `inactive, suspended, deleted, withdrawn, left, leaver, (?:leaving|leave|exit|withdrawal|withdrawn?)date, dateleft,
    dateof(?:leaving|exit), austritt(?:sdatum)?, (?:datede)?(?:sortie|radiation), fechadebaja, uitschrijfdatum`,
  ],
  [
    "mark",
    "dob, dateofbirth, birth(?:date|day), geburtsdatum, datedenaissance, e?mail(?:address)?, username, (?:sis)?login(?:id)?",
  ],
  [
    "other",
    `gender, sex, age, grades?(?:level)?, year(?:group)?, school(?:name|id|sisid)?, house, middle(?:names?|initial)?, no, nr,
    number, notes?, comments?, address, city, town, phone, subject, title, date, score, marks, level, password, language`,
  ],
] as const;

export type Meaning = (typeof MEANINGS)[number][0] | "contact" | "staff";

export interface Heading {
  readonly meaning: Meaning;
  /** Lower is better. */
  readonly rank: number;
  /** It says that it is the pupil's. */
  readonly own: boolean;
}

const PATTERNS = MEANINGS.map(([meaning, patterns]) => [meaning, exactly(anyOf(patterns))] as const);
const OWNER = new RegExp(
  `${among(`(?:(?:of|de|del|do|des|du|van) )?(?:the |l)?${PUPIL}s?`).source}|^(?:student|pupil|stu\\b)`,
  "g",
);
const OF_FAMILY = among(`${FAMILY}(?:s|\\d)?`);
const OF_STAFF = among(`${STAFF}s?`);
/** "Libellé classe" and "Current class", but not "Class rank". */
const OF_CLASS =
  /^(?!.*(?:rank|rang|position|average|moyenne|mark|date|size|work|previous)).*\b(?:[ck]lasse?|home ?room)\b/;

export function headingOf(cell: string): Heading | undefined {
  if (cell === "" || cell.length > 60) return undefined;
  const words = plain(cell.replace(/([a-z])([A-Z])/g, "$1 $2"));
  const rest = words.replace(OWNER, "");
  const own = rest !== words;
  const key = rest.replace(/\b(?:required|optional)\b| /g, "");
  if (own && key === "") return { meaning: "whole", rank: PATTERNS.length, own };
  if (own && /^(?:number|no|num|nr|nummer|code|ref)$/.test(key)) return { meaning: "id", rank: 0, own };
  const rank = PATTERNS.findIndex(([, pattern]) => pattern.test(key));
  const meaning = PATTERNS[rank]?.[0];
  if (meaning) return { meaning, rank, own };
  if (OF_FAMILY.test(words)) return { meaning: "contact", rank: 0, own: false };
  if (OF_STAFF.test(words)) return { meaning: "staff", rank: 0, own: false };
  if (OF_CLASS.test(words) && !/\d/.test(words)) return { meaning: "class", rank: PATTERNS.length, own };
  // A code in brackets, or the same heading in a second language.
  const parts = cell.split(/[()[\]（）/]/).map((part) => part.trim());
  const telling = parts.filter((part, at) => parts.length > 1 && (at === 0 ? !/^\w?$/.test(part) : /name/i.test(part)));
  return telling.map(headingOf).find(Boolean);
}

const NAMING: readonly (Meaning | undefined)[] = ["preferred", "given", "family", "whole", "reversed", "name"];

export const namesPupils = (heading: Heading | undefined): boolean => NAMING.includes(heading?.meaning);

/** How many of a row's cells are headings, or 0 unless one of them heads names. */
export function headingScore(cells: readonly string[]): number {
  const headings = cells.map(headingOf).filter(Boolean);
  return headings.some(namesPupils) ? headings.length : 0;
}
