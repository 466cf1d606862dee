import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { fullName } from "@/lib/people/classes/name";
import { open } from "./open";
import { findPupils, placeInWords, readRoster } from "./roster";

const SAMPLES = "tests/fixtures/rosters";
const expected = JSON.parse(readFileSync(`${SAMPLES}/expected.json`, "utf8"));
const parts = (source) => readRoster(source).pupils.map(({ givenName, familyName }) => `${givenName}|${familyName}`);

test.each(readdirSync(SAMPLES).filter((file) => file !== "expected.json"))("the sample %s gives its answer", (file) => {
  const bytes = readFileSync(`${SAMPLES}/${file}`);
  const { refused, pupils = expected[file], classes, encoding } = expected[file];
  if (refused) return expect(() => readRoster(bytes)).toThrow(refused);
  if (encoding) expect(readRoster(bytes).guessed).toMatch(/^windows-/);
  const found = readRoster(bytes, encoding).pupils;
  expect(found.map(fullName)).toEqual(pupils);
  if (classes) expect(found.map(({ className }) => className)).toEqual(classes);
});

test.each([
  [
    "preferred and legal names",
    "Legal Surname,Legal Forename,Preferred Forename,Reg,UPN\nOkafor,Amarachi,Amara,5B,A1\nTan,Ben,,5B,A2",
  ],
  ["a whole preferred name", "First Name,Last Name,Preferred Name\nAmarachi,Okafor,Amara Okafor\nBen,Tan,N/A"],
  ["Surname Forename", "Surname Forename,Reg\nOkafor Amara,5B\nTan Ben,5B"],
  [
    "a guardian and a tutor",
    "Student,Primary Guardian,Form Tutor\nAmara Okafor,Ngozi Okafor,Mrs Moss\nBen Tan,Li Tan,Mrs Moss",
  ],
  [
    "adults before the pupil",
    "Teacher Last Name,Parent First Name,Student's First Name,Student's Last Name\nMoss,Ngozi,Amara,Okafor\nMoss,Li,Ben,Tan",
  ],
  [
    "a contact's bare name columns",
    "Student,Relationship,First name,Last name\nAmara Okafor,Mother,Ngozi,Eze\nBen Tan,Father,Li,Wu",
  ],
  [
    "a row per contact",
    "School_id,Student_id,Last_name,First_name,Contact_name\n1,71,Okafor,Amara,N\n1,71,Okafor,Amara,E\n1,72,Tan,Ben,L",
  ],
  [
    "a row per contact and no id",
    "Name,Contact,Relationship\nAmara Okafor,Ngozi,Mother\nAmara Okafor,Eze,Father\nBen Tan,Li,Mother",
  ],
  ["contacts under an empty name", "Name,Contact\nAmara Okafor,Ngozi\n,Eze\nBen Tan,Li"],
  ["dotted headings", "student.studentNumber,student.lastName,student.firstName\n71,Okafor,Amara\n72,Tan,Ben"],
  ["status codes", "LastFirst\tEnroll_Status\nOkafor, Amara\t0\nLind, Rafa\t2\nTan, Ben\t0"],
  [
    "Moodle's roles",
    "firstname,lastname,role1,suspended\nAmara,Okafor,student,0\nTess,Moss,editingteacher,0\nRafa,Lind,student,1\nBen,Tan,student,0",
  ],
  ["owners and members", "Full Name\tRole\nTess Moss\tOwner\nAmara Okafor\tMember\nBen Tan\tMember"],
  ["teachers above students", "Teachers\nTess Moss\nStudents\n2 students\nAmara Okafor\nBen Tan"],
  ["a lone relationship", "Name,Relationship\nAmara Okafor,Mother\n,Father\nBen Tan,Mother"],
  ["a blank label for the teacher", "Teacher:\nForename,Surname\nAmara,Okafor\nBen,Tan"],
  ["a title and no headings", "Maple\n\nOkafor, Amara\nTan, Ben"],
  ["a code fence", "```txt\nAmara Okafor\nBen Tan\n```"],
  ["a sep= line", "sep=;\nName;Class\nOkafor, Amara;5B\nTan, Ben;5B"],
  [
    "titles, pages and footers",
    "Oak Primary\nTess Moss\nForename,Surname\nAmara,Okafor\nPage 1 of 2\nForename,Surname\nBen,Tan\nTotal,2\nPrinted 3 May",
  ],
  ["headings that change order", "Forename,Surname\nAmara,Okafor\n\nSurname,Forename\nTan,Ben"],
  ["German", "Name;Vorname;Klasse\nOkafor;Amara;5b\nTan;Ben;5b"],
  ["French", "Nom de l'élève;Prénom\nOkafor;Amara\nTan;Ben"],
  ["Spanish", "Apellidos y nombre;Grupo\nOkafor, Amara;A\nTan, Ben;A"],
  ["Italian", "Cognome;Nome\nOkafor;Amara\nTan;Ben"],
  ["Polish", "Nazwisko;Imię\nOkafor;Amara\nTan;Ben"],
  ["Name beside Surname", "Name,Surname\nAmara,Okafor\nBen,Tan"],
  ["unknown headings", "Sıra,Öğrenci\n1,Amara Okafor\n2,Ben Tan"],
  ["roles and no headings", "Tess,Moss,Teacher\nAmara,Okafor,Student\nBen,Tan,Student"],
  ["family names first and no headings", "1001\tOkafor\tAmara\n1002\tTan\tBen"],
  ["Last, First under one heading", "Name\nOkafor, Amara\nTan,Ben"],
  ["Last, First unquoted in a table", "Name,Class\nOkafor, Amara,5B\nTan, Ben,5B"],
  ["both orders", "Amara Okafor\nTan, Ben"],
  ["bullets under a title", "Year 5 Maple\nMrs Moss\n• Amara Okafor\n- Ben Tan"],
  ["commas at the ends of lines", "Amara Okafor,\nBen Tan,"],
  ["one line", "Amara Okafor, Ben Tan"],
  ["an email's To line", '"Okafor, Amara" <a@school.example>; Ben Tan <b@school.example>'],
  ["addresses", "Amara Okafor <a@school.example>\nBen Tan (b@school.example)"],
  ["columns lined up with spaces", "Surname    Forename\nOkafor     Amara\nTan        Ben"],
  ["Markdown", "| Name | Class |\n|---|---|\n| Amara Okafor | 5B |\n| Ben Tan | 5B |"],
  ["invisible characters", "\ufeffAmara\u00a0Okafor\u200b\r\u202aBen\0 Tan"],
])("a list with %s is read", (_, text) => {
  expect(parts(text)).toEqual(["Amara|Okafor", "Ben|Tan"]);
});

test.each([
  [
    "King, Jr., Martin\nKing Jr., Martin\nKing, Martin, Jr.\nMartin King, Jr.\nKing, Martin Jr.",
    Array(5).fill("Martin|King Jr."),
  ],
  ["Amara, Ben, Chloé and Dev", ["Amara|", "Ben|", "Chloé|", "Dev|"]],
  ["van der Berg, Mary Jane", ["Mary Jane|van der Berg"]],
  ["OKAFOR Amara\nDE LA CRUZ Ana Sofía", ["Amara|OKAFOR", "Ana Sofía|DE LA CRUZ"]],
  ["Voornaam;Tussenvoegsel;Achternaam\nJun;van der;Berg", ["Jun|van der Berg"]],
  ["Nombre;Primer apellido;Segundo apellido\nAna;García;López", ["Ana|García López"]],
  ["Mark\nGrace\nPage\nAl", ["Mark|", "Grace|", "Page|", "Al|"]],
  ["Name,ID,Parent\nAl Li,7,Bo\nAl Li,8,Cy", ["Al|Li", "Al|Li"]],
  ["Name,DOB,Contact\nAl Li,1/2/17,Bo\nAl Li,1/2/17,Cy\nAl Li,3/4/17,Di", ["Al|Li", "Al|Li"]],
  ["Name,Parent 1,Parent 2\nAl Li,Bo,Cy\nAl Li,Di,Ed", ["Al|Li", "Al|Li"]],
])("%j gives %j", (text, names) => {
  expect(parts(text)).toEqual(names);
});

test("classes come from a column, or from titles between the rows", () => {
  const classes = (text) => readRoster(text).pupils.map(({ className }) => className);
  expect(classes("Name,Homeroom\nAl,5A\nBo,5B")).toEqual(["5A", "5B"]);
  expect(classes("Class: 5A\nAl\nBo\n\nClass: 5B\nCy")).toEqual(["5A", "5A", "5B"]);
});

test.each([
  ["Name,ID\nAl,1\nBo,2", ["", ""]],
  ["Name,ID\nAl,70\nBo,70\nCy,71", ["", "", "71"]],
  ['Name,ID\nAl,1.23E+11\nBo,="007"', ["", "007"]],
])("only ids that tell pupils apart are kept from %j", (text, ids) => {
  expect(readRoster(text).pupils.map(({ schoolId }) => schoolId)).toEqual(ids);
});

test("each skipped row has its place and its reason", () => {
  const { rows } = readRoster(
    `Oak School\nName,Role,Status\nAl\n\nTess,Teacher\nBo,,Left\n,Student\n${"x".repeat(99)}`,
  );
  expect(rows.filter(({ reason }) => reason).map(({ place, reason }) => `${placeInWords(place)} ${reason}`)).toEqual([
    "Row 1 title",
    "Row 5 adult",
    "Row 6 left",
    "Row 7 nameless",
    "Row 8 long",
  ]);
});

test("names that another program has garbled are pointed out", () => {
  expect(readRoster("Name\nChloÃ© Dâ€™Arcy").doubts).toEqual([expect.stringContaining("lost letters")]);
});

test("a guess is owned up to, and the teacher's choice of columns replaces it", () => {
  const opened = open("Okafor\tAmara\nAdeyemi\tTunde");
  const { doubts, layouts } = findPupils(opened);
  expect(doubts).toEqual([expect.stringContaining("column 1 was taken for given names")]);
  const chosen = findPupils(opened, { [layouts[0].key]: { given: 1, family: 0 } });
  expect(chosen).toMatchObject({ doubts: [], pupils: [{ givenName: "Amara" }, { givenName: "Tunde" }] });
});

test.each([
  ["", "empty"],
  ["First name,Last name\n", "only headings"],
  ["Username,Gender\naokafor,Female\nbtan,Male", "no column holds names"],
  ["Student ID,Parent name\n71,Ngozi Eze", "no column holds names"],
  ["a@school.example\nb@school.example", "no column holds names"],
  ["Name,Role\nTess Moss,Teacher", "every row is staff"],
  ['Name,Class\n"Amara,5B\nBen,5B', "Row 2 has a quotation mark"],
])("%j is refused", (text, cause) => {
  expect(() => readRoster(text)).toThrow(cause);
});
