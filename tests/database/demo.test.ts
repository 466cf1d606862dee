import { eq, isNull, sql } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { assignments, handIns } from "@/db/schema/assignments";
import { focusGroups, focusMembers } from "@/db/schema/focus-groups";
import { people } from "@/db/schema/people";
import { attempts, records } from "@/db/schema/records";
import { changeSettings } from "@/lib/people/classes/class";
import { movePupils } from "@/lib/people/classes/move";
import { rollOf } from "@/lib/people/classes/roll";
import { getClassLeaderboards } from "@/lib/play/leaderboards/class-leaderboards";
import { derive } from "@/lib/play/records/derive";
import { CAST } from "@/lib/teaching/demo/cast";
import { growDemo, removeDemo, startDemo } from "@/lib/teaching/demo/demo-class";
import { demosOf } from "@/lib/teaching/demo/progress";
import { stopGroup } from "@/lib/teaching/focus-groups/change";
import { listGroups } from "@/lib/teaching/focus-groups/read";
import { erasePupil } from "@/lib/teaching/personal-data/erase";
import { mergePupils } from "@/lib/teaching/personal-data/merge";
import { evidenceIn } from "@/lib/teaching/reports/evidence";
import { mistakesIn } from "@/lib/teaching/reports/findings";
import { readSkills } from "@/lib/teaching/reports/skills/report";
import { requireScope } from "@/lib/teaching/scope";
import { freshDatabase, KINDS } from "./support/databases";
import { makeClass } from "./support/school";

const refused = (work: Promise<unknown>, code: string) => expect(work).rejects.toMatchObject({ code });
const timeZone = "Pacific/Auckland";

describe.each(KINDS)("on the %s database", (kind) => {
  test("a demo class is made once from two tabs, kept apart from real pupils, and removed half made", async () => {
    const db = await freshDatabase(kind);
    const maple = await makeClass(db, ["Ada Real"]);
    const { teacher } = maple;
    const twice = <Value>(work: () => Promise<Value>) => Promise.all([work(), work()]);

    const [demo, again] = await twice(() => startDemo(db, teacher, { timeZone }));
    const { classId } = demo;
    expect(again).toEqual({ classId, done: 0, of: 28 });
    await twice(() => growDemo(db, teacher, demo));
    while ((await growDemo(db, teacher, demo)).done < 5);

    const week = await requireScope(db, teacher, classId, {});
    expect(week.pupils).toHaveLength(28);
    const titles = mistakesIn(week, (await readSkills(db, week)).summaries).findings.map(({ title }) => title);
    expect(titles).toContain("Chloe D. works from left to right");
    expect(titles).toContain("Dev D. takes the smaller digit from the larger");

    const stored = await db.select().from(records);
    const games = ["adsumudi-solo", "sumtate", "match-and-mix", "questions-check"];
    expect(new Set(stored.map(({ game }) => game))).toEqual(new Set(games));
    expect(new Set(stored.map(({ startedAt, setup }) => JSON.stringify([startedAt, setup]))).size).toBe(stored.length);
    expect(stored.every(({ over, beganAt }) => over && beganAt < new Date())).toBe(true);
    const term = await requireScope(db, teacher, classId, {}, { usualDays: 70 });
    expect(await evidenceIn(db, term)).toHaveLength(stored.flatMap((record) => derive(record).attempts).length);

    // The first five pupils have played: Dev is in the group that is under way, and Elif was in the finished one.
    const [underWay, finished] = (await listGroups(db, week)).rows;
    const member = ({ members }, name) => members.find(({ pupil }) => pupil.givenName === name);
    expect(underWay).toMatchObject({ origin: "smaller-from-larger", stage: "practice" });
    expect(member(underWay, "Dev")).toMatchObject({ checks: { first: { state: "sat" } }, practised: { days: 8 } });
    expect(finished).toMatchObject({ title: "The 6 and 9 tables", stage: "finished" });
    const { checks, practised } = member(finished, "Elif");
    expect(Math.min(checks.second.right, checks.third.right)).toBeGreaterThan(checks.first.right + 5);
    expect(practised).toMatchObject({ days: 12, schoolDays: 15, set: 60 });
    expect(practised.done).toBeGreaterThan(40);
    expect(finished.rest.filter(({ checks }) => checks.third.state === "sat")).toHaveLength(4);

    const [simulated, real] = [week.pupils[0].id, maple.pupils[0].id];
    const move = (from, pupilId, toClassId) =>
      movePupils(db, teacher, { classId: from, pupilIds: [pupilId], toClassId, stay: true });
    await refused(move(classId, simulated, maple.id), "demo");
    await refused(move(maple.id, real, classId), "demo");
    await refused(mergePupils(db, teacher, { keptId: simulated, duplicateId: real }), "demo");
    await refused(mergePupils(db, teacher, { keptId: real, duplicateId: simulated }), "demo");
    const settings = { classId, name: "Oak", timeZone, leaderboards: true, weeklyGoal: null };
    await refused(changeSettings(db, teacher, settings), "demo");
    expect((await getClassLeaderboards(db, teacher)).classes).toEqual([{ id: maple.id, name: "Maple" }]);
    await refused(removeDemo(db, teacher, { classId: maple.id }), "not-a-demo");
    await refused(growDemo(db, teacher, { classId: maple.id }), "not-a-demo");

    await removeDemo(db, teacher, demo);
    expect(await demosOf(db, teacher)).toEqual([]);
    expect([await db.$count(records), await db.$count(attempts)]).toEqual([0, 0]);
    expect(await db.$count(people, eq(people.kind, "pupil"))).toBe(1);
  });

  test("a demo that was cut short while its work was being set gets the rest, once, when it is carried on", async () => {
    const db = await freshDatabase(kind);
    const { teacher } = await makeClass(db);
    await db.execute(sql`alter table assignments add constraint cut_short check (amount <> 30)`);
    await expect(startDemo(db, teacher, { timeZone })).rejects.toThrow();
    await db.execute(sql`alter table assignments drop constraint cut_short`);
    const set = async () => [await db.$count(focusGroups), await db.$count(assignments, isNull(assignments.groupId))];
    expect(await set()).toEqual([2, 1]);

    const [demo] = await demosOf(db, teacher);
    expect(demo).toMatchObject({ done: 0 });
    expect(await growDemo(db, teacher, demo)).toMatchObject({ done: 1 });
    expect(await set()).toEqual([2, 3]);
  });

  /** The step that would take the demo's progress to `failing` fails. */
  async function cutShort(failing: number) {
    const db = await freshDatabase(kind);
    const { teacher } = await makeClass(db);
    await db.execute(
      sql`alter table classes add constraint cut_short check (demo_progress <> ${sql.raw(String(failing))})`,
    );
    await expect(startDemo(db, teacher, { timeZone })).rejects.toThrow();
    await db.execute(sql`alter table classes drop constraint cut_short`);
    const [demo] = await demosOf(db, teacher);
    return { db, teacher, demo };
  }

  test("a demo that was cut short can be carried on after its teacher stops a group", async () => {
    const { db, teacher, demo } = await cutShort(-3);
    for (const { id } of await db.select().from(focusGroups)) await stopGroup(db, teacher, { ...demo, groupId: id });
    const members = await db.$count(focusMembers);
    expect(await growDemo(db, teacher, demo)).toMatchObject({ done: 1 });
    expect(await db.$count(focusMembers)).toBe(members);
  });

  test("a demo that was cut short can be carried on after its teacher erases the pupils of a group", async () => {
    const { db, teacher, demo } = await cutShort(-4);
    for (const [place, { id }] of (await rollOf(db, demo.classId)).entries()) {
      if (CAST[place].planted?.mistake === "smaller-from-larger") await erasePupil(db, teacher, { pupilId: id });
    }
    expect(await growDemo(db, teacher, demo)).toMatchObject({ done: 1 });
    expect(await db.select().from(focusGroups)).toMatchObject([{ origin: "tables-6-9", withClass: true }]);
  });

  test("a pupil's weeks that were cut short are stored once when the demo is carried on", async () => {
    const db = await freshDatabase(kind);
    const made = async (cuts: readonly [table: string, check: string][]) => {
      const { teacher } = await makeClass(db);
      const demo = await startDemo(db, teacher, { timeZone });
      for (const [table, check] of cuts) {
        await db.execute(sql.raw(`alter table ${table} add constraint cut_short check (${check}) not valid`));
        await expect(growDemo(db, teacher, demo)).rejects.toThrow();
        expect(await db.$count(records)).toBeGreaterThan(0);
        await db.execute(sql.raw(`alter table ${table} drop constraint cut_short`));
      }
      await growDemo(db, teacher, demo);
      const counts = await Promise.all([records, attempts, handIns].map((table) => db.$count(table)));
      await removeDemo(db, teacher, demo);
      return counts;
    };
    const cut = await made([
      ["records", "began_at < now() - interval '20 days'"],
      ["classes", "demo_progress <> 1"],
    ]);
    expect(cut).toEqual(await made([]));
  });
});
