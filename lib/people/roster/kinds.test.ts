// Each kind of list in the samples once more, in other words, so that no rule fits only its sample.
import { expect, test } from "vitest";
import { fullName } from "@/lib/people/classes/name";
import { open } from "./open";
import { findPupils, placeInWords, readRoster } from "./roster";

const names = (text) => readRoster(text).pupils.map(fullName).join("; ");

test.each([
  "Nimi\nTomos\nAyla",
  "Tomos\nZak\nMere\nPere\nAyla",
  "Aluna\nReg\nKlas\nChild\nTomos",
  "Klas Ekdahl\nAyla Demir\nReg Pickering\nJo Register",
  "Ayla Demir\nKin\nTomos Rees",
  "Christian\nAyla\nTomos",
])("every line of %j is a child", (text) => {
  expect(names(text)).toBe(text.replaceAll("\n", "; "));
});

test.each([
  ["Zak, Ayla, Tomos", "Zak; Ayla; Tomos"],
  ["Rees, Zak\nDemir, Ayla", "Zak Rees; Ayla Demir"],
  ["Zak,Rees,5B\nAyla,Demir,5B", "Zak Rees; Ayla Demir"],
  ["Forename,Surname\nZak,Child\nNimi,Parent\nAyla,Demir", "Zak Child; Nimi Parent; Ayla Demir"],
  ["Name\nZak\nKin", "Zak; Kin"],
  ["Nachname;Vorname;Rolle\nKind;Klas;Schüler\nRees;Zak;Schüler", "Klas Kind; Zak Rees"],
  ["Nom;Nom d'usage;Prénom\nROUX;ROUX-BLANC;Léa\nPETIT;;Noé\nGUY;;Zoé", "Léa ROUX-BLANC; Noé PETIT; Zoé GUY"],
  ["First name,Chosen Last Name,Last name\nAyla,,Demir\nTomos,Rees,Pugh", "Ayla Demir; Tomos Rees"],
  ["OTHER NAME(S),SURNAME\nKwame Yaw,Boateng\nEfua,Asante", "Kwame Yaw Boateng; Efua Asante"],
  ["Surname,First name,Other names\nBoateng,Kwame,Yaw", "Kwame Boateng"],
  ["Nom;Primer cognom;Segon cognom\nLaia;Puig;Serra", "Laia Puig Serra"],
  ["1er Apellido;2º Apellido;Nombre\nSoto;Vidal;Inés", "Inés Soto Vidal"],
  ["Επώνυμο μαθητή;Όνομα μαθητή;Όνομα κηδεμόνα\nΡήγας;Νίκος;Άννα", "Νίκος Ρήγας"],
  ["שם משפחה,שם פרטי\nלוי,נועה", "נועה לוי"],
  ["번호,보호자,성명\n1,김영희,김민수\n2,박철수,박지우", "김민수; 박지우"],
  ["Прізвище;Ім'я\nКоваль;Олесь", "Олесь Коваль"],
  ["氏名,組\n山本 空,1\n川口 海,2", "空 山本; 海 川口"],
  ["mary jane smith\nAyla Demir\nTomos Rees", "mary jane smith; Ayla Demir; Tomos Rees"],
  ["Ana de los Santos y Vega\nAyla Demir\nSam (Samuel)", "Ana de los Santos y Vega; Ayla Demir; Sam (Samuel)"],
])("%j gives %j", (text, pupils) => {
  expect(names(text)).toBe(pupils);
});

const H = "First name,Last name";
test.each([
  ["a heading that is also a name", "Nimi\nAyla Demir\nTomos Rees"],
  ["codes in brackets", "Surname [SN_01],Forename [FN_02]\nDemir,Ayla\nRees,Tomos"],
  ["two languages", "Teulu / Surname,Bedydd / First name\nDemir,Ayla\nRees,Tomos"],
  ["a parent in brackets", "Name (Parent),Name (Pupil)\nEce Demir,Ayla Demir\nSian Rees,Tomos Rees"],
  [
    "Untis in German",
    "Name;Langname;Vorname;Austrittsdatum\nDemA;Demir;Ayla;\nOttU;Ott;Uwe;31.07.2021\nReeT;Rees;Tomos;",
  ],
  ["Google's units", `${H},Org Unit Path\nAyla,Demir,/Pupils/Tutor A\nUwe,Ott,/Office\nTomos,Rees,/Pupils`],
  ["a PDF's table", "Oak School\nName Sex Born Class\nDemir, Ayla F 03.04.2016 4a\nRees, Tomos M 05.06.2016 4a"],
  ["a PDF's ids", "Class 4A\n1. Ayla Demir 20417 Blue\n2. Tomos Rees 20988 Red"],
  ["lists side by side", "Nr;Nom;Prénom;Nr;Nom;Prénom\n1;Demir;Ayla;1;Rees;Tomos"],
  ["parents beside pupils", `Pupil,,Parent,\n${H},${H}\nAyla,Demir,Ece,Demir\nTomos,Rees,Sian,Rees`],
  ["a second name column", "Name,Class,Name\nAyla Demir,4a,Ece Demir\nTomos Rees,4a,Sian Rees"],
  ["roles that are not known", "Nom;Profil\nAyla Demir;Élève\nUwe Ott;Documentaliste\nTomos Rees;Élève"],
  ["statuses under any heading", "Naam;Situatie\nAyla Demir;Actief\nUwe Ott;Inactief\nTomos Rees;Actief"],
  ["dates to come", `${H},Date left\nAyla,Demir,7/20/2098\nUwe,Ott,44400\nTomos,Rees,1900-01-01`],
  ["a year that has ended", `${H},Exit date\nAyla,Demir,2021-07-20\nTomos,Rees,2021-07-20`],
  ["arrivals", `${H},Status\nAyla,Demir,Transferred from Oak\nUwe,Ott,Transferred out\nTomos,Rees,Moved in`],
  ["instructions", "Prénom;Nom;Classe\nSaisir le prénom;Saisir le nom;ex. CM1\nAyla;Demir;CM1\nTomos;Rees;CM1"],
  ["one-word instructions", "Vorname;Nachname;Klasse\nPflichtfeld;Pflichtfeld;Text\nAyla;Demir;4a\nTomos;Rees;4a"],
  ["totals and footnotes", "Nombre;Grupo;Nota\nAyla Demir;4A;7\nTomos Rees;4A;9\n\nMáxima;;9\nNotas sobre diez"],
  ["a total in a full row", "Naam;Groep\nAyla Demir;4a\nTomos Rees;4a\nAantal: 2;4a"],
  ["notes", "Ayla Demir [EAL]\nUwe Ott - withdrawn in May\nTomos Rees (left-handed)"],
  ["notes in a column", `${H}\nAyla (neu),Demir\nUwe,Ott (abgemeldet)\nTomos,Rees**`],
])("a list with %s gives its two pupils", (_, text) => {
  expect(names(text)).toBe("Ayla Demir; Tomos Rees");
});

test.each([
  "Name,Current class,Class rank\nJo Li,4a,1\nBo Wu,4a,2\nCy Ng,4b,1",
  "Name,Ethnic group,Lerngruppe\nJo Li,Other,4a\nBo Wu,Other,4a\nCy Ng,Other,4b",
  "Klasse;Schüler;\n;Vorname;Nachname\n4a;Jo;Li\n;Bo;Wu\n4b;Cy;Ng",
  "4a\t4b\nJo Li\tCy Ng\nBo Wu\t",
])("%j has its classes", (text) => {
  const found = readRoster(text).pupils.map((pupil) => `${fullName(pupil)} ${pupil.className}`);
  expect(found).toEqual(["Jo Li 4a", "Bo Wu 4a", "Cy Ng 4b"]);
});

/** With the teacher's word on some rows, named as they are shown. */
function decided(opened, ticks) {
  const { rows } = findPupils(opened);
  return findPupils(opened, {}, Object.fromEntries(rows.map(({ key, place }) => [key, ticks[placeInWords(place)]])));
}

test("every doubt is said, and the teacher's word on a row is the last", () => {
  const opened = open("Reg Pugh\nAyla Demir (new)\nUwe Ott (left)\nTomos Rees\nBring a packed lunch");
  expect(findPupils(opened).rows.map(({ reason }) => reason)).toEqual(["word", "note", "left", undefined, "prose"]);
  const { pupils } = decided(opened, { "Row 1": false, "Row 3": true, "Row 4": false });
  expect(pupils.map(fullName)).toEqual(["Ayla Demir", "Uwe Ott"]);
});

test("a child who was taken for a heading can be put back", () => {
  const { pupils } = decided(open("Zak\nAyla Demir\nTomos Rees"), { "Row 1": true });
  expect(pupils.map(fullName)).toEqual(["Zak", "Ayla Demir", "Tomos Rees"]);
});

test("a list that is numbered in Arabic-Indic digits loses its numbers", () => {
  const { pupils } = findPupils(open("١. ليلى حسن\n٢. عمر سالم"));
  expect(pupils.map(fullName)).toEqual(["ليلى حسن", "عمر سالم"]);
});
