// A class's past stays as it was, whatever becomes of its pupils.
import { eq, sql } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { classes, enrolments, pastEnrolments } from "@/db/schema/classes";
import { people, signIns } from "@/db/schema/people";
import { upkeep } from "@/lib/operate/server/upkeep";
import { issueProfile } from "@/lib/people/accounts/upload-tokens";
import { offerPupils, takePupils } from "@/lib/people/classes/handover";
import { listClasses } from "@/lib/people/classes/list";
import { bringPupilBack, movePupils, removePupils } from "@/lib/people/classes/move";
import { renamePupil } from "@/lib/people/classes/pupil";
import { readMembers } from "@/lib/people/classes/register";
import { acceptInvitation, invite, removeTeacher } from "@/lib/people/classes/staff";
import { readNameList } from "@/lib/people/pupils/name-list";
import { importPupils } from "@/lib/people/roster/import";
import { dayOf, daysAfter } from "@/lib/platform/days";
import { readAssigned } from "@/lib/teaching/assignments/for-pupil";
import { reportAssignments } from "@/lib/teaching/assignments/report";
import { setAssignment } from "@/lib/teaching/assignments/set";
import { eraseClassNow, erasePupil, setArchived } from "@/lib/teaching/personal-data/erase";
import { exportPupil } from "@/lib/teaching/personal-data/export";
import { mergePupils } from "@/lib/teaching/personal-data/merge";
import { endYear } from "@/lib/teaching/personal-data/year-end";
import { evidenceIn } from "@/lib/teaching/reports/evidence";
import { requirePupilReport } from "@/lib/teaching/reports/pupil/report";
import { requireReplay } from "@/lib/teaching/reports/replay/replay";
import { readWeek } from "@/lib/teaching/reports/week/week";
import { requireScope } from "@/lib/teaching/scope";
import { soloRecord } from "../support/play";
import { freshDatabase, KINDS } from "./support/databases";
import { send, upload } from "./support/device";
import { makeAdult, makeClass } from "./support/school";

const HOUR = 3_600_000;
const NAMES = ["Amara Okafor", "Ben Carter", "Cleo"];
const today = () => dayOf(new Date(), "Europe/London");
const refused = (work, code) => expect(work).rejects.toMatchObject({ code });
const idsOf = (pupils) => pupils.map(({ id }) => id);
const listOf = (names) =>
  names.map((name) => ({ givenName: name.split(" ")[0], familyName: name.split(" ")[1] ?? "", schoolId: "" }));
const importInto = (db, { teacher, id }, names) =>
  importPupils(db, teacher, { classId: id, lists: [{ into: { id }, pupils: listOf(names) }] });
const membersOf = async (db, { teacher, id }) =>
  (await readMembers(db, teacher, id)).members.map(({ personId }) => personId);

async function play(db, pupil, { startedAt = Date.now(), assignment = undefined } = {}) {
  const record = { ...soloRecord(), startedAt };
  await send(db, [{ ...upload(record, await issueProfile(db, pupil)), assignment }]);
  return record;
}

/** A class with weekly work that only its first pupil has done. */
async function classWithWork(db) {
  const maple = await makeClass(db, NAMES);
  const practice = { game: "adsumudi", level: "easy" };
  const work = { classId: maple.id, pupilIds: null, practice, amount: 1, hints: true, due: today(), weekly: true };
  await setAssignment(db, maple.teacher, work, new Date(Date.now() - 3 * HOUR));
  const [{ id: assignment }] = (await readAssigned(db, maple.pupils[0])).assignments;
  await play(db, maple.pupils[0], { startedAt: Date.now() - 2 * HOUR, assignment });
  return { ...maple, assignment };
}

async function reportsOf(db, { teacher, id, pupils }, now = new Date()) {
  const days = { from: daysAfter(today(), -2), to: daysAfter(today(), 1) };
  const { scope, summaries, rows } = await readWeek(db, teacher, id, days);
  const set = await reportAssignments(db, await requireScope(db, teacher, id, {}, { now }));
  return {
    evidence: await evidenceIn(db, scope),
    summaries,
    rows: rows.map(({ pupil, ...row }) => [pupil.shortName, row]),
    games: (await requirePupilReport(db, teacher, id, pupils[0].id, days)).played,
    work: set.flatMap(({ weeks }) =>
      weeks.flatMap(({ completions }) => completions.map(({ pupil, done, late }) => [pupil.shortName, done, late])),
    ),
  };
}

const PARTINGS = {
  "ending the year": (db, { teacher, id: classId, pupils }, next) =>
    endYear(db, teacher, { classId, next: { to: "mine", classId: next.id, pupilIds: idsOf(pupils) } }),
  "moving up and archiving": async (db, { teacher, id: classId, pupils }, next) => {
    await movePupils(db, teacher, { classId, pupilIds: idsOf(pupils), toClassId: next.id, stay: false });
    await setArchived(db, teacher, { classId, archived: true });
  },
  "archiving and importing the same list": async (db, { teacher, id: classId }, next) => {
    await setArchived(db, teacher, { classId, archived: true });
    await importInto(db, next, NAMES);
  },
  "removing and importing elsewhere": async (db, { teacher, id: classId, pupils }, next) => {
    await removePupils(db, teacher, { classId, pupilIds: idsOf(pupils) });
    await importInto(db, next, NAMES);
  },
};

describe.each(KINDS)("on the %s database", (kind) => {
  test.each(Object.keys(PARTINGS))("%s keeps the reports as they were, and the pupils who they were", async (way) => {
    const db = await freshDatabase(kind);
    const maple = await classWithWork(db);
    const { teacher, pupils } = maple;
    const oak = await makeClass(db, [], { teacher, name: "Oak" });
    const before = await reportsOf(db, maple);
    expect(before.work).toEqual([
      ["Amara O.", 1, false],
      ["Ben C.", 0, false],
      ["Cleo", 0, false],
    ]);

    await PARTINGS[way](db, maple, oak);
    const later = await play(db, pupils[0]);
    await play(db, pupils[1], { assignment: maple.assignment });
    expect(await reportsOf(db, maple, new Date(Date.now() + 30 * 24 * HOUR))).toEqual(before);
    const replay = { pupilId: pupils[0].id, recordId: later.id };
    await refused(requireReplay(db, teacher, { ...replay, classId: maple.id }), "not-found");
    expect(await membersOf(db, oak)).toEqual(idsOf(pupils));
    expect((await reportsOf(db, { ...oak, pupils })).games.total).toBe(2);
  });

  test("what a pupil knows is from all their play, as of the last chosen day or of their leaving", async () => {
    const db = await freshDatabase(kind);
    const { teacher, id: classId, pupils } = await makeClass(db, ["Amara Okafor"]);
    const [amara] = pupils;
    async function miss(hoursAgo) {
      const record = soloRecord({ first: [{ type: "write", text: "7 * 8 = 54" }], skip: true });
      await send(db, [upload({ ...record, startedAt: Date.now() - hoursAgo * HOUR }, await issueProfile(db, amara))]);
    }
    async function known(query) {
      const { learner, at } = (await readWeek(db, teacher, classId, query)).learners.get(amara.id);
      return { misses: learner.facts["7*8"].misses, at };
    }
    for (const hoursAgo of [20 * 24, 1]) await miss(hoursAgo);
    expect((await known({ game: "sumtate" })).misses).toBe(2);
    const earlier = await known({ to: daysAfter(today(), -5) });
    expect([earlier.misses, dayOf(new Date(earlier.at - 1), "Europe/London")]).toEqual([1, daysAfter(today(), -5)]);

    await removePupils(db, teacher, { classId, pupilIds: [amara.id] });
    const onLeaving = await known({});
    await miss(0);
    expect(onLeaving.misses).toBe(2);
    expect(await known({ to: daysAfter(today(), 1) })).toEqual(onLeaving);
  });

  test("work done before leaving counts when it arrives, and work set while away is not theirs", async () => {
    const db = await freshDatabase(kind);
    const maple = await classWithWork(db);
    const { teacher, id: classId, pupils, assignment } = maple;
    const ben = pupils[1];
    await removePupils(db, teacher, { classId, pupilIds: [ben.id] });
    await play(db, ben, { startedAt: Date.now() - HOUR, assignment });
    await importInto(db, maple, NAMES);
    expect(await membersOf(db, maple)).toEqual(idsOf(pupils));

    // He is back in the third week.
    const inDays = (days) => new Date(Date.now() + days * 24 * HOUR);
    await db
      .update(enrolments)
      .set({ joinedAt: inDays(10) })
      .where(eq(enrolments.personId, ben.id));
    const [{ weeks }] = await reportAssignments(db, await requireScope(db, teacher, classId, {}, { now: inDays(11) }));
    const his = weeks.map(({ completions }) => completions.find(({ pupil }) => pupil.id === ben.id)?.done);
    expect(his).toEqual([0, undefined, 1]);
  });

  test("a leaver is their last class's teachers' to reach, until upkeep erases them", async () => {
    const db = await freshDatabase(kind);
    const maple = await makeClass(db, NAMES);
    const { teacher, id: classId } = maple;
    const [amara, ben, cleo] = maple.pupils;
    const colleague = await makeAdult(db);
    await acceptInvitation(db, colleague, { secret: await invite(db, teacher, { classId }) });
    await removePupils(db, colleague, { classId, pupilIds: [amara.id, cleo.id] });
    await removeTeacher(db, teacher, { classId, teacherId: colleague.id });
    expect(await listClasses(db, colleague)).toEqual([]);
    await refused(exportPupil(db, colleague, amara.id), "not-found");
    expect((await exportPupil(db, teacher, amara.id)).pastClasses).toMatchObject([{ name: "Maple" }]);

    const oak = await makeClass(db, [], { name: "Oak" });
    const secret = await offerPupils(db, teacher, { classId, pupilIds: [ben.id], stay: false });
    await takePupils(db, oak.teacher, { secret, classId: oak.id });
    await refused(bringPupilBack(db, teacher, { classId, pupilId: ben.id }), "not-found");
    await setArchived(db, oak.teacher, { classId: oak.id, archived: true });
    await refused(exportPupil(db, teacher, ben.id), "not-found");
    await removePupils(db, oak.teacher, { classId: oak.id, pupilIds: [ben.id] });
    await refused(exportPupil(db, teacher, ben.id), "not-found");
    await importInto(db, maple, ["Ben Carter"]);
    expect(await membersOf(db, maple)).not.toContain(ben.id);

    const remaining = async () => Promise.all(maple.pupils.map(({ id }) => db.$count(people, eq(people.id, id))));
    for (const [{ id }, days] of [
      [amara, 400],
      [cleo, 399],
    ]) {
      const leftAt = sql`now() - make_interval(days => ${days})`;
      await db.update(pastEnrolments).set({ leftAt }).where(eq(pastEnrolments.personId, id));
    }
    await upkeep(db);
    expect(await remaining()).toEqual([0, 1, 1]);
    await eraseClassNow(db, teacher, { classId });
    expect(await remaining()).toEqual([0, 1, 0]);
  });

  test("namesakes differ in every report, and keep the names on their cards", async () => {
    const db = await freshDatabase(kind);
    const maple = await makeClass(db, ["Sam Reed", "Sam Reed", "Sam Ray", "Sam Cole", "Jo", "Jo"]);
    const { teacher, id: classId, pupils } = maple;
    const tapped = async () => {
      const [{ code }] = await db.select().from(classes);
      const listed = (await readNameList(db, "", { code })).pupils.map(({ name }) => name);
      const { members } = await readMembers(db, teacher, classId);
      expect(members.map(({ signInName }) => signInName).sort()).toEqual(listed);
      return listed;
    };
    expect((await requireScope(db, teacher, classId, {})).pupils.map(({ shortName }) => shortName)).toEqual([
      "Jo 1",
      "Jo 2",
      "Sam Reed (1)",
      "Sam Reed (2)",
      "Sam Ray",
      "Sam C.",
    ]);
    await removePupils(db, teacher, { classId, pupilIds: [pupils[0].id] });
    await erasePupil(db, teacher, { pupilId: pupils[4].id });
    await renamePupil(db, teacher, { pupilId: pupils[2].id, givenName: "Samir", familyName: "Ray" });
    expect(await tapped()).toEqual(["Jo 2", "Sam 2", "Sam 4", "Samir"]);
    await importInto(db, maple, ["Sam Young"]);
    await bringPupilBack(db, teacher, { classId, pupilId: pupils[0].id });
    await mergePupils(db, teacher, { keptId: pupils[3].id, duplicateId: pupils[1].id });
    expect(await tapped()).toEqual(["Jo 2", "Sam 1", "Sam 4", "Sam 5", "Samir"]);
  });

  test("a new year's class takes over the printed cards, and a step that fails changes nothing", async () => {
    const db = await freshDatabase(kind);
    const { teacher, id: classId, code, pupils } = await makeClass(db, ["Sam Reed", "Sam Cole", "Jo"]);
    const end = (next) => endYear(db, teacher, { classId, next });
    await refused(end({ to: "new", name: "Oak", pupilIds: [teacher.id] }), "not-found");
    expect(await listClasses(db, teacher)).toMatchObject([{ code, archivedAt: null }]);

    const next = { to: "new", name: "Oak", pupilIds: idsOf(pupils.slice(1)) };
    const oak = await end(next);
    await refused(end(next), "archived");
    expect(await listClasses(db, teacher)).toMatchObject([
      { name: "Maple", pupils: 3, archivedAt: expect.any(Date) },
      { id: oak.classId, name: "Oak", pupils: 2, code },
    ]);
    expect((await readNameList(db, "", { code })).pupils.map(({ name }) => name)).toEqual(["Jo", "Sam 2"]);
    const signedIn = await Promise.all(pupils.map(({ id }) => db.$count(signIns, eq(signIns.personId, id))));
    expect(signedIn).toEqual([0, 1, 1]);

    const ash = await makeClass(db, [], { name: "Ash" });
    const { link } = await endYear(db, teacher, { classId: oak.classId, next: { ...next, to: "teacher" } });
    await takePupils(db, ash.teacher, { secret: link, classId: ash.id });
    expect(await membersOf(db, ash)).toEqual([pupils[2].id, pupils[1].id]);
  });

  test("a pupil who was in another teacher's class is not merged away, which would rewrite its past", async () => {
    const db = await freshDatabase(kind);
    const [maple, oak] = [await makeClass(db, ["Ben Carter"]), await makeClass(db, ["Benji Carter"])];
    const [ben, benji] = [maple.pupils[0].id, oak.pupils[0].id];
    const secret = await offerPupils(db, maple.teacher, { classId: maple.id, pupilIds: [ben], stay: false });
    await takePupils(db, oak.teacher, { secret, classId: oak.id });
    await refused(mergePupils(db, oak.teacher, { keptId: benji, duplicateId: ben }), "shared");
    await mergePupils(db, oak.teacher, { keptId: ben, duplicateId: benji });
    expect(await membersOf(db, oak)).toEqual([ben]);
  });

  test("a merge keeps the settings and past classes of both", async () => {
    const db = await freshDatabase(kind);
    const maple = await classWithWork(db);
    const { teacher, id: classId, pupils } = maple;
    const [amy] = (await makeClass(db, ["Amy Okafor"], { teacher, name: "Oak" })).pupils;
    const set = ({ id }, settings) => db.update(people).set({ settings }).where(eq(people.id, id));
    await set(pupils[0], { noTimers: true, ownArithmetic: false, level: "hard", deck: "junior", setAt: 1 });
    await set(amy, { noTimers: false, ownArithmetic: true, level: "easy", stars: [2], setAt: 2 });
    await removePupils(db, teacher, { classId, pupilIds: [pupils[0].id] });
    await mergePupils(db, teacher, { keptId: amy.id, duplicateId: pupils[0].id });

    const [{ settings }] = await db.select().from(people).where(eq(people.id, amy.id));
    expect(settings).toMatchObject({ noTimers: true, ownArithmetic: false, level: "easy", deck: "junior", stars: [2] });
    expect(settings.setAt).toBeGreaterThan(2);
    expect((await reportsOf(db, { ...maple, pupils: [amy] })).work[0]).toEqual(["Amy O.", 1, false]);
  });
});
