import { eq, inArray } from "drizzle-orm";
import { describe, expect, test, vi } from "vitest";
import { assignments } from "@/db/schema/assignments";
import { enrolments, invitations } from "@/db/schema/classes";
import { adults } from "@/db/schema/people";
import { issueProfile } from "@/lib/people/accounts/upload-tokens";
import { listClasses } from "@/lib/people/classes/list";
import { movePupils, removePupils } from "@/lib/people/classes/move";
import {
  acceptInvitation,
  cancelLinks,
  classesInvitedTo,
  inviteToEach,
  removeTeacher,
} from "@/lib/people/classes/staff";
import { dayOf, daysAfter, startOf } from "@/lib/platform/days";
import { setAssignment } from "@/lib/teaching/assignments/set";
import { printAssignedId } from "@/lib/teaching/assignments/weeks";
import { makeGroup } from "@/lib/teaching/focus-groups/make";
import { readComparison } from "@/lib/teaching/overview/comparison";
import { needsAttention, readLeadingFindings, readOverview } from "@/lib/teaching/overview/overview";
import { eraseAccount, setArchived } from "@/lib/teaching/personal-data/erase";
import { findingsIn } from "@/lib/teaching/reports/findings";
import { gridOf } from "@/lib/teaching/reports/skills/grid";
import { readSkills, SKILL_DAYS } from "@/lib/teaching/reports/skills/report";
import { skillsInClass } from "@/lib/teaching/reports/skills/teach-next";
import { readWeek } from "@/lib/teaching/reports/week/week";
import { requireScope } from "@/lib/teaching/scope";
import { missedTable, soloRecord } from "../support/play";
import { KINDS, suiteDatabase } from "./support/databases";
import { send, upload } from "./support/device";
import { store } from "./support/play";
import { makeAdult, makeClass } from "./support/school";

const FOUR = ["Amara", "Ben", "Chloe", "Dev"];
const ZONES = ["Europe/London", "Pacific/Kiritimati", "Pacific/Pago_Pago", "America/New_York"];
const CARDS = { game: "adsumudi", level: "medium" };
const ago = (hours) => new Date(Date.now() - hours * 3_600_000);

describe.each(KINDS)("on the %s database", (kind) => {
  const suite = suiteDatabase(kind);

  /** Work that opened some days ago, and is due in `daysLeft`. Those in `doneBy` hand it in now. */
  async function setWork({ id: classId, teacher, timeZone }, daysLeft, doneBy = [], practice = CARDS) {
    const { db } = suite;
    const today = dayOf(new Date(), timeZone);
    const terms = { practice, amount: 1, hints: true, due: today, weekly: false };
    const id = await setAssignment(db, teacher, { classId, pupilIds: null, ...terms });
    const timing = { setAt: ago(24 * 12), starts: daysAfter(today, -12), due: daysAfter(today, daysLeft) };
    await db.update(assignments).set(timing).where(eq(assignments.id, id));
    for (const pupil of doneBy) {
      const record = { ...soloRecord({ size: 3 }), startedAt: Date.now() - 60_000 };
      await send(db, [{ ...upload(record, await issueProfile(db, pupil)), assignment: printAssignedId(id, 0) }]);
    }
    return id;
  }

  /** Its pupils have been there for ever, so that work in the past was theirs. */
  async function oldClass(names, settings) {
    const made = await makeClass(suite.db, names, settings);
    await suite.db.update(enrolments).set({ joinedAt: null }).where(eq(enrolments.classId, made.id));
    return made;
  }

  test("each row and bar says what the class's own pages do, across time zones, leavers and shared pupils", async () => {
    const { db } = suite;
    const teacher = await makeAdult(db);
    const made = [];
    for (const [place, timeZone] of ZONES.entries()) {
      const taught = await makeClass(db, FOUR, { teacher, timeZone, name: `Year ${place + 8}` });
      const [early, justIn, slipping] = taught.pupils;
      const first = +startOf(daysAfter(dayOf(new Date(), timeZone), -6), timeZone);
      await store(db, soloRecord(), [early], new Date(first - 600_000));
      await store(db, soloRecord(), [justIn], new Date(first));
      if (place > 0) for (const hours of [3, 2]) await store(db, missedTable(7), [slipping], ago(hours));
      made.push(taught);
    }
    const [london, east, west, newYork] = made;
    const move = (from, pupil, to, stay) =>
      movePupils(db, teacher, { classId: from.id, pupilIds: [pupil.id], toClassId: to.id, stay });
    await move(east, east.pupils[0], west, true);
    await move(newYork, newYork.pupils[2], east, true);
    await move(london, london.pupils[3], west, false);
    await store(db, soloRecord(), [london.pupils[3]], ago(-0.001));

    const open = await readOverview(db, teacher);
    const { byClass } = await readLeadingFindings(
      db,
      open.map(({ scope }) => scope),
    );
    const { skills } = await readComparison(db, teacher);
    for (const { scope, present, played } of open) {
      const { id } = scope.taught;
      const week = await readWeek(db, teacher, id, {});
      const here = week.rows.filter(({ pupil }) => !pupil.leftAt).map(({ pupil }) => pupil.id);
      expect([played, present]).toEqual([here.filter((id) => week.summaries.get(id).attempts > 0).length, here.length]);
      expect(byClass.get(id)).toEqual(findingsIn(week).findings[0]);

      const report = await readSkills(db, await requireScope(db, teacher, id, {}, { usualDays: SKILL_DAYS }));
      const own = skillsInClass(report, gridOf(report));
      expect(own.length).toBeGreaterThan(0);
      for (const { skill, counts } of own) {
        const compared = skills.find((each) => each.id === skill.id).classes.find(({ classId }) => classId === id);
        expect(compared.counts).toEqual(counts);
      }
    }
    // The leaver's later card is not London's.
    const playedIn = ({ id }) => open.find(({ scope }) => scope.taught.id === id).played;
    expect([london, east, newYork].map(playedIn)).toEqual([1, 3, 2]);
    expect(byClass.get(london.id)).toMatchObject({
      title: "2 pupils have not played",
      counts: "1 of 3 played on these days.",
    });
    expect(byClass.get(east.id).title).toBe("2 pupils slip on the 7 table");

    const tables = skills.find(({ id }) => id === "tables-to-10");
    expect(tables.classes.map(({ name }) => name)).toEqual(["Year 8", "Year 9", "Year 10", "Year 11"]);
    expect(tables.classes.map(({ counts }) => [counts["needs-help"], counts["too-few"]])).toEqual([
      [0, 3],
      [2, 3],
      [1, 5],
      [1, 3],
    ]);
    expect(tables.needingHelp).toBe(3);
  });

  test("classes come first when over a quarter have not played or are overdue, and each leads with its most pressing work", async () => {
    const { db } = suite;
    const teacher = await makeAdult(db);
    const named = (name, names = FOUR, more = {}) => oldClass(names, { teacher, name, ...more });
    const [ash, beech, cedar] = [await named("Ash"), await named("Beech"), await named("Cedar")];
    await named("Alder", []);
    await named("A demo", FOUR, { demoProgress: 0 });
    await setArchived(db, teacher, { classId: (await named("Old")).id, archived: true });
    await makeClass(db, FOUR, { name: "Another teacher's" });

    const straggler = await setWork(ash, -1, ash.pupils.slice(1));
    const [later, sooner] = [await setWork(ash, 5), await setWork(ash, 2)];
    await setWork(ash, -8);
    await db
      .update(assignments)
      .set({ stoppedAt: ago(1) })
      .where(eq(assignments.id, await setWork(ash, 1)));
    const coming = await setWork(beech, 0, beech.pupils.slice(2));
    const overdue = await setWork(beech, -2, beech.pupils.slice(0, 2));
    await setWork(cedar, -1, cedar.pupils.slice(0, 1));
    await removePupils(db, teacher, { classId: cedar.id, pupilIds: cedar.pupils.slice(1).map(({ id }) => id) });

    const open = await readOverview(db, teacher);
    const work = ({ assignment, done, set, daysLeft }) => [assignment.id, done, set, daysLeft];
    expect(open.map((row) => [row.scope.taught.name, needsAttention(row), row.played, row.due.map(work)])).toEqual([
      [
        "Beech",
        true,
        4,
        [
          [overdue, 2, 4, -2],
          [coming, 2, 4, 0],
        ],
      ],
      ["Alder", false, 0, []],
      [
        "Ash",
        false,
        3,
        [
          [sooner, 0, 4, 2],
          [later, 0, 4, 5],
          [straggler, 3, 4, -1],
        ],
      ],
      ["Cedar", false, 1, []],
      ["A demo", false, 0, []],
    ]);
  });

  test("a focus group's open check is due, ahead of its practice and of other work, and its later checks are not", async () => {
    const { db } = suite;
    const taught = await oldClass(FOUR, {});
    await setWork(taught, 1);
    const group = { classId: taught.id, origin: "tables-7", topic: { kind: "tables", tables: [7] } };
    const groupId = await makeGroup(db, taught.teacher, {
      ...group,
      pupilIds: taught.pupils.slice(1).map(({ id }) => id),
    });
    const [{ due }] = await readOverview(db, taught.teacher);
    expect(due).toMatchObject([
      { assignment: { groupId, part: "first" }, done: 0, set: 3 },
      { assignment: { groupId: null }, done: 0, set: 4 },
      { assignment: { groupId, part: "practice" }, done: 0, set: 3 },
    ]);
  });

  test("fourteen classes take no more queries than one, and a teacher with none has an empty page", async () => {
    const { db } = suite;
    async function queriesFor(count) {
      const teacher = await makeAdult(db);
      for (let place = 0; place < count; place++) {
        const taught = await oldClass(FOUR.slice(0, place ? 3 : 2), { teacher, timeZone: ZONES[place % 4] });
        await setWork(taught, 1, taught.pupils.slice(0, 1));
        await setWork(taught, 2, [], { game: "today" });
        if (place) await removePupils(db, teacher, { classId: taught.id, pupilIds: [taught.pupils[2].id] });
      }
      const queries = vi.spyOn(db.session, "prepareQuery");
      const open = await readOverview(db, teacher);
      const { byClass } = await readLeadingFindings(
        db,
        open.map(({ scope }) => scope),
      );
      const { skills } = await readComparison(db, teacher);
      const { length } = queries.mock.calls;
      queries.mockRestore();
      expect([open.flatMap(({ due }) => due).length, byClass.size, skills[0].classes.length]).toEqual([
        2 * count,
        count,
        count,
      ]);
      return length;
    }
    const forOne = await queriesFor(1);
    expect(forOne).toBeGreaterThan(0);
    expect(await queriesFor(14)).toBe(forOne);
    expect(await queriesFor(0)).toBeLessThanOrEqual(forOne);
  });

  test("one link invites to several classes, or to none, and only to those that its maker still teaches", async () => {
    const { db } = suite;
    const [lead, colleague, rival] = [await makeAdult(db), await makeAdult(db), await makeAdult(db)];
    const classIds = [];
    for (const name of ["Ash", "Beech", "Cedar"]) classIds.push((await makeClass(db, [], { teacher: lead, name })).id);
    const link = async (ids = classIds, by = lead) => ({ secret: await inviteToEach(db, by, { classIds: ids }) });
    const offered = async ({ secret }) => (await classesInvitedTo(db, rival, secret)).map(({ name }) => name);
    const taughtBy = async (adult) => (await listClasses(db, adult)).map(({ name }) => name);

    await expect(link([...classIds, (await makeClass(db)).id])).rejects.toMatchObject({ code: "not-found" });
    expect(await db.$count(invitations, inArray(invitations.classId, classIds))).toBe(0);

    const cancelled = await link([...classIds, classIds[0].toUpperCase()]);
    expect(await offered(cancelled)).toEqual(["Ash", "Beech", "Cedar"]);
    await cancelLinks(db, lead, { classId: classIds[1] });
    expect(await offered(cancelled)).toEqual([]);

    await acceptInvitation(db, colleague, await link([classIds[1]]));
    const sent = await link();
    await acceptInvitation(db, lead, sent);
    await removeTeacher(db, colleague, { classId: classIds[1], teacherId: lead.id });
    expect(await offered(sent)).toEqual(["Ash", "Cedar"]);
    const racing = [await makeAdult(db), await makeAdult(db)];
    await Promise.allSettled(racing.map((adult) => acceptInvitation(db, adult, sent)));
    expect([await taughtBy(racing[0]), await taughtBy(racing[1])].sort()).toEqual([[], ["Ash", "Cedar"]]);

    const left = await link([classIds[0], classIds[2]]);
    // One who signs in through their school confirms with their email.
    const school = { issuer: "https://school.example", subject: lead.id };
    const [{ email }] = await db.update(adults).set(school).where(eq(adults.personId, lead.id)).returning();
    await eraseAccount(db, lead, { password: email, classIds: [] });
    expect(await offered(left)).toEqual([]);
  });
});
