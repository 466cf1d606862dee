import { sql } from "drizzle-orm";
import { describe, expect, test, vi } from "vitest";
import { rows } from "@/db/database";
import { withoutKeyChecks } from "@/db/key-checks";
import { classes, enrolments } from "@/db/schema/classes";
import { people, pupils as pupilRows } from "@/db/schema/people";
import { insertPupils, withAccount } from "@/lib/people/classes/enrol";
import { listClasses } from "@/lib/people/classes/list";
import { removePupils } from "@/lib/people/classes/move";
import { rollOf, staysIn } from "@/lib/people/classes/roll";
import { listDestinations, stampOfClasses } from "@/lib/people/roster/destinations";
import { importPupils, importSchema } from "@/lib/people/roster/import";
import { reckon } from "../support/reckon";
import { freshDatabase, KINDS } from "./support/databases";
import { makeClass } from "./support/school";

const pupil = (givenName, familyName = "", schoolId = "") => ({ givenName, familyName, schoolId });

/** As they are in the database, in order of enrolment. */
async function storedNumbers(db, classId: string): Promise<string[]> {
  return (await staysIn(db, [classId])).flatMap(({ givenName, familyName, nameNumber }) =>
    nameNumber === null ? [] : `${givenName} ${familyName} ${nameNumber}`,
  );
}

describe.each(KINDS)("on the %s database", (kind) => {
  test("an import counts once however often it is sent, updates, and is all or nothing", async () => {
    const db = await freshDatabase(kind);
    const { id, teacher, pupils } = await makeClass(db, ["Amara Okafor"]);
    const send = (...lists) => importPupils(db, teacher, importSchema.parse({ classId: id, lists }));
    const here = (...listed) => ({ into: { id }, pupils: listed });
    const ben = pupil("Ben", "Tan", "8");
    const lists = [
      here(pupil("Amara", "Okafor", "7"), pupil("Amelia"), pupil("Amelia"), ben),
      { into: { name: "Oak" }, pupils: [ben] },
    ];

    const answers = await Promise.all(Array.from({ length: 6 }, () => send(...lists)));
    expect(answers.map(([maple]) => maple.new).sort()).toEqual([0, 0, 0, 0, 0, 3]);
    const [maple, oak, ...others] = await listDestinations(db, teacher);
    expect(others).toEqual([]);
    expect(maple.enrolled).toMatchObject(lists[0].pupils);
    expect(oak.enrolled).toEqual([maple.enrolled[3]]);
    expect([await db.$count(classes), await db.$count(pupilRows)]).toEqual([2, 4]);

    expect(await send(here(pupil("Amara", "O'Eze\0", "7")))).toMatchObject([{ new: 0, updated: 1 }]);
    const after = await listDestinations(db, teacher);
    expect(after[0].enrolled[0]).toEqual({ ...pupil("Amara", "O'Eze", "7"), personId: pupils[0].id });

    const foreign = { into: { id: (await makeClass(db)).id }, pupils: [ben] };
    await expect(send({ into: { name: "Elm" }, pupils: [ben] }, foreign)).rejects.toThrow("not yours");
    expect(await listDestinations(db, teacher)).toEqual(after);

    const school = (family) => Array.from({ length: 5000 }, (_, at) => pupil(`P${at}`, family, `s${at}`));
    const empty = { id: (await makeClass(db, [], { teacher })).id };
    expect(await send({ into: empty, pupils: school("A") })).toMatchObject([{ new: 5000 }]);
    expect(await send({ into: empty, pupils: school("B") })).toMatchObject([{ updated: 5000 }]);
    expect(() => send(here(...school("B"), ben))).toThrow("up to 5,000");

    // This is refused only after Elm has been filled.
    const before = [await db.$count(classes), await db.$count(people)];
    const elm = { into: { name: "Elm" }, pupils: school("C").slice(0, 120) };
    await expect(send(elm, { into: empty, pupils: [pupil("Extra")] })).rejects.toMatchObject({ code: "full" });
    expect([await db.$count(classes), await db.$count(people)]).toEqual(before);
  });

  test("a new class that is filled in pieces keeps its list's order, and numbers its namesakes throughout", async () => {
    const db = await freshDatabase(kind);
    const { id, teacher } = await makeClass(db);
    const listed = Array.from({ length: 130 }, (_, at) => pupil(at % 60 === 0 ? "Sam" : `P${at}`, `F${at}`));
    const [oak] = await importPupils(db, teacher, { classId: id, lists: [{ into: { name: "Oak" }, pupils: listed }] });

    expect((await listClasses(db, teacher)).find(({ name }) => name === "Oak")).toMatchObject({ archivedAt: null });
    const roll = await rollOf(db, oak.id);
    expect(roll.map(({ familyName }) => familyName)).toEqual(listed.map(({ familyName }) => familyName));
    expect([0, 60, 120].map((at) => roll[at].signInName)).toEqual(["Sam 1", "Sam 2", "Sam 3"]);
  });

  test("classes that exist gain their pupils in one transaction, which makes no accounts", async () => {
    const db = await freshDatabase(kind);
    const maple = await makeClass(db, ["Sam Early"]);
    const oak = await makeClass(db, [], { teacher: maple.teacher, name: "Oak" });
    const listed = Array.from({ length: 130 }, (_, at) => pupil(at % 60 === 0 ? "Sam" : `P${at}`, `F${at}`));
    const lists = [maple, oak].map(({ id }) => ({ into: { id }, pupils: listed }));
    await importPupils(db, maple.teacher, { classId: maple.id, lists });

    const roll = await rollOf(db, maple.id);
    expect(roll.map(({ familyName }) => familyName)).toEqual(["Early", ...listed.map(({ familyName }) => familyName)]);
    expect(await storedNumbers(db, maple.id)).toEqual(["Sam Early 1", "Sam F0 2", "Sam F60 3", "Sam F120 4"]);
    expect(await storedNumbers(db, oak.id)).toEqual(["Sam F0 1", "Sam F60 2", "Sam F120 3"]);
    expect(await db.$count(classes)).toBe(2);
    // A row's `xmin` is the transaction that wrote it.
    const writers = (table) => rows<{ id: string }>(db, sql`select distinct xmin::text as id from ${table}`);
    const [enrolling, ...others] = await writers(enrolments);
    expect(others).toEqual([]);
    expect(await writers(people)).not.toContainEqual(enrolling);
  });

  test("new pupils are numbered by the names that the same import gives the others", async () => {
    const db = await freshDatabase(kind);
    const { id, teacher } = await makeClass(db);
    const send = (...listed) => importPupils(db, teacher, { classId: id, lists: [{ into: { id }, pupils: listed }] });
    await send(pupil("Sam", "A", "1"), pupil("Joe", "B", "2"));
    await send(pupil("Samuel", "A", "1"), pupil("Jo", "B", "2"), pupil("Sam", "C", "3"), pupil("Jo", "D", "4"));
    expect(await storedNumbers(db, id)).toEqual(["Jo B 1", "Jo D 2"]);
  });

  test("pupils who have accounts are numbered as they join, and one who comes back keeps the number on their card", async () => {
    const db = await freshDatabase(kind);
    const { id, teacher } = await makeClass(db);
    const send = (...lists) => importPupils(db, teacher, { classId: id, lists });
    const here = (...listed) => ({ into: { id }, pupils: listed });
    const oak = (...listed) => ({ into: { name: "Oak" }, pupils: listed });
    const [samA, samB, samC, jo] = ["Sam A", "Sam B", "Sam C", "Jo D"].map((name, at) =>
      pupil(...name.split(" "), `${at}`),
    );
    const [, { id: oakId }] = await send(here(samA, samB, jo), oak(samC, pupil("Jo", "E", "8"), pupil("Al", "F", "9")));
    const [leaver] = await rollOf(db, id);
    await removePupils(db, teacher, { classId: id, pupilIds: [leaver.id] });

    await send(here(samC, samA, pupil("Jo", "E", "8"), pupil("Sam", "G", "10")));
    const present = async () => (await rollOf(db, id)).map(({ name, signInName }) => `${name}: ${signInName}`);
    expect(await present()).toEqual([
      "Sam A: Sam 1",
      "Sam B: Sam 2",
      "Jo D: Jo 1",
      "Sam G: Sam 3",
      "Sam C: Sam 4",
      "Jo E: Jo 2",
    ]);
    const stored = ["Sam A 1", "Sam B 2", "Jo D 1", "Sam G 3", "Sam C 4", "Sam A 1", "Jo E 2"];
    expect(await storedNumbers(db, id)).toEqual(stored);

    // One list brings a pupil in under the name that another list then changes.
    await send(here(pupil("Al", "F", "9")), oak(pupil("Jo", "F", "9")));
    expect(await storedNumbers(db, id)).toEqual([...stored, "Jo F 3"]);
    expect(await storedNumbers(db, oakId)).toEqual(["Jo E 1", "Jo F 2"]);
  });

  test("keys are checked again after a write that went without", async () => {
    const db = await freshDatabase(kind);
    const stray = { classId: crypto.randomUUID(), personId: crypto.randomUUID() };
    const checks = async (tx) => (await rows(tx, sql`show session_replication_role`))[0].session_replication_role;
    const writing = db.transaction(async (tx) => {
      await withoutKeyChecks(tx, async () => expect(await checks(tx)).toBe(kind === "embedded" ? "replica" : "origin"));
      await tx.insert(enrolments).values(stray);
    });
    await expect(writing).rejects.toMatchObject({ cause: { code: "23503" } });
  });

  test.each([
    ["a new class", () => ({ name: "Oak" })],
    ["a class that exists", (id) => ({ id })],
  ])("an import into %s that fails while its pupils are being stored leaves nobody", async (_, into) => {
    const db = await freshDatabase(kind);
    const { id, teacher } = await makeClass(db);
    await db.execute(sql`alter table pupils add constraint cut_short check (given_name <> 'P70')`);
    const before = [await db.$count(classes), await db.$count(people)];
    const lists = [{ into: into(id), pupils: Array.from({ length: 80 }, (_, at) => pupil(`P${at}`)) }];
    await expect(importPupils(db, teacher, { classId: id, lists })).rejects.toThrow();
    expect([await db.$count(classes), await db.$count(people)]).toEqual(before);
  });

  test("a pupil's new name or id makes an import's plan stale", async () => {
    const db = await freshDatabase(kind);
    const { id, teacher } = await makeClass(db);
    async function stampAfter(listed) {
      await importPupils(db, teacher, { classId: id, lists: [{ into: { id }, pupils: [listed] }] });
      return stampOfClasses(db, teacher);
    }
    const first = await stampAfter(pupil("Ada", "Li"));
    expect(await stampAfter(pupil("Ada", "Li"))).toBe(first);
    const withId = await stampAfter(pupil("Ada", "Li", "7"));
    expect(new Set([first, withId, await stampAfter(pupil("Ada", "Lee", "7"))]).size).toBe(3);
    expect(await db.$count(pupilRows)).toBe(1);
  });

  test("so does each arrival, a leaving and a new class name, and the stamp is the same when read in pieces", async () => {
    const db = await freshDatabase(kind);
    const { id, teacher } = await makeClass(db);
    const arrivals = Array.from({ length: 6 }, (_, place) => withAccount(pupil(`Ada${place}`)));
    const changes = [
      ...arrivals.map((arrival) => () => insertPupils(db, { id }, [arrival])),
      () => removePupils(db, teacher, { classId: id, pupilIds: [arrivals[0].id] }),
      () => db.update(classes).set({ name: "Renamed" }),
    ];
    const stamps = [await stampOfClasses(db, teacher)];
    for (const change of changes) {
      await change();
      stamps.push(await stampOfClasses(db, teacher));
      expect(await stampOfClasses(db, teacher, 4)).toBe(stamps.at(-1));
    }
    expect(stamps).toEqual(Array(9).fill(expect.any(Number)));
    expect(new Set(stamps).size).toBe(9);
  });

  test("a list that changes nothing takes no transaction", async () => {
    const db = await freshDatabase(kind);
    const { id, teacher } = await makeClass(db, ["Ada Li"]);
    const begun = vi.spyOn(db._.session, "transaction");
    const send = (...pupils) => importPupils(db, teacher, { classId: id, lists: [{ into: { id }, pupils }] });
    expect(await send(pupil("Ada", "Li"))).toMatchObject([{ new: 0, updated: 0, same: 1 }]);
    expect(begun).not.toHaveBeenCalled();
    expect(await send(pupil("Ada", "Li", "7"))).toMatchObject([{ new: 0, updated: 1, same: 0 }]);
    expect(begun).toHaveBeenCalledOnce();
  });
});

test("reckon roster prints a name a line with no database, and refuses in one line", async () => {
  const env = { DATABASE_URL: "not a database" };
  const roster = (file, ...flags) => reckon(["roster", `tests/fixtures/rosters/${file}`, ...flags], { env });
  expect(await roster("canvas-gradebook.csv")).toMatchObject({
    status: 0,
    stdout: "Amara Okafor\nChloé D'Arcy\nJun van der Berg\n",
  });
  expect((await roster("windows-1250-czech.csv")).stderr).toMatch(/read as windows-125\d.*--encoding/);
  expect(await roster("windows-1250-czech.csv", "--encoding", "cp1250")).toMatchObject({
    stdout: expect.stringMatching(/^Ondřej Bartoněk\n/),
    stderr: "",
  });
  expect(await roster("pasted-names.txt", "--encoding", "morse")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("No encoding has that name"),
  });
  expect(await roster("no-names.csv")).toEqual({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(/^.*no column holds names.*\n$/),
  });
  expect(await roster("missing.csv")).toEqual({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(/^.*no such file.\n$/),
  });
});
