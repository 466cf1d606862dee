import { sql } from "drizzle-orm";
import { PgDialect } from "drizzle-orm/pg-core";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { rows } from "@/db/database";
import { range } from "@/lib/math/lists";
import { findDuplicates } from "@/lib/people/classes/duplicates";
import { listClasses } from "@/lib/people/classes/list";
import { removePupils } from "@/lib/people/classes/move";
import { printPositions } from "@/lib/people/classes/positions";
import { CARDS_A_BATCH, readMembers, readRegister } from "@/lib/people/classes/register";
import { rollOf } from "@/lib/people/classes/roll";
import { importPupils } from "@/lib/people/roster/import";
import { PAGE_ROWS } from "@/lib/platform/paging";
import { requireAssignment } from "@/lib/teaching/assignments/list";
import { makeGroup } from "@/lib/teaching/focus-groups/make";
import { listGroups } from "@/lib/teaching/focus-groups/read";
import { readLetters } from "@/lib/teaching/letters/letters";
import { readLive } from "@/lib/teaching/reports/live/live";
import { requireScope } from "@/lib/teaching/scope";
import { classOfSize, simulatedNames } from "../benchmarks/parts/long-lists";
import { soloRecord } from "../support/play";
import { KINDS, suiteDatabase } from "./support/databases";
import { store } from "./support/play";
import { makeClass } from "./support/school";

describe.each(KINDS)("on the %s database", (kind) => {
  const suite = suiteDatabase(kind);

  test("a class of several batches is counted whole, and shown a page at a time", async () => {
    const { db } = suite;
    const { id: classId, teacher, pupilIds, assignmentId } = await classOfSize(db, 560);
    const scope = await requireScope(db, teacher, classId, {});
    const { result } = await requireAssignment(db, scope, assignmentId, {});
    expect([result.pupils.length, result.pupils.filter(({ done }) => done === 1).length]).toEqual([560, 112]);

    const batches = [];
    for (const page of range(1, 5)) batches.push((await readMembers(db, teacher, classId, { page })).members);
    expect(batches.map(({ length }) => length)).toEqual([...Array(4).fill(CARDS_A_BATCH), 80]);
    expect(batches.flatMap((batch) => batch.map(({ personId }) => personId)).sort()).toEqual(pupilIds.toSorted());
    const some = batches[3].slice(0, 70);
    expect((await readMembers(db, teacher, classId, { only: printPositions(some) })).members).toEqual(some);

    const last = scope.roll.at(-1);
    await store(db, soloRecord(), [last], new Date(Date.now() - 5000));
    const live = await readLive(db, teacher, classId, { page: "1" });
    expect([live.pupils.length, live.pupils[0].id, live.counts.pupils]).toEqual([PAGE_ROWS, last.id, 560]);
    expect((await readLive(db, teacher, classId)).pupils).toHaveLength(560);

    const { letters, count, pupils } = await readLetters(db, teacher, classId, { page: "12" });
    expect([letters.length, pupils.length, count, letters.at(-1).card.personId]).toEqual([10, 10, 560, last.id]);
    const others = await findDuplicates(db, teacher, pupilIds[0], last.name);
    expect(others.rows).toMatchObject([{ personId: last.id }]);

    await removePupils(db, teacher, { classId, pupilIds: pupilIds.slice(0, 60) });
    const register = await readRegister(db, teacher, classId, {}, { page: "2" });
    expect(register.counts).toEqual({ pupils: 500, past: 60 });
    expect([register.pupils.length, register.past.rows.length]).toEqual([PAGE_ROWS, 10]);
    expect((await rollOf(db, classId)).map(({ id }) => id)).toEqual(pupilIds);
  });

  test("an import takes one more statement for each 50 pupils, and none has more parameters", async () => {
    const { db } = suite;
    const queries = vi.spyOn(PgDialect.prototype, "sqlToQuery");
    onTestFinished(() => queries.mockRestore());
    async function costOf(size) {
      const { id, teacher } = await makeClass(db);
      const pupils = simulatedNames(size).map((name) => ({ ...name, schoolId: "" }));
      queries.mockClear();
      await importPupils(db, teacher, { classId: id, lists: [{ into: { id }, pupils }] });
      const cost = queries.mock.results.map(({ value }) => value.params.length);
      expect((await rollOf(db, id)).map(({ familyName }) => familyName)).toEqual(pupils.map((one) => one.familyName));
      return cost;
    }
    const forFew = await costOf(100);
    expect(forFew.length).toBeGreaterThan(0);
    const forMany = await costOf(250);
    expect(forMany).toHaveLength(forFew.length + 3);
    expect(new Set(forMany)).toEqual(new Set(forFew));
  });

  test("a teacher's classes and a roll are read without the rest of the school, whichever join is planned", async () => {
    const { db } = suite;
    const others = await makeClass(db);
    const some = simulatedNames(5).map((named) => ({ ...named, schoolId: "" }));
    const lists = range(1, 200).map((place) => ({ into: { name: `Class ${place}` }, pupils: some }));
    await importPupils(db, others.teacher, { classId: others.id, lists });
    const { id: classId, teacher } = await makeClass(db, ["Amara", "Ben"]);
    await db.transaction(async (tx) => {
      const countRead = async () => {
        const [{ read }] = await rows<{ read: number }>(
          tx,
          sql`select sum(seq_tup_read + idx_tup_fetch)::int as read from pg_stat_xact_user_tables
              where relname in ('pupils', 'enrolments')`,
        );
        return read;
      };
      await tx.execute(sql`analyze pupils, enrolments`);
      await tx.execute(sql`set local enable_nestloop = off`);
      const before = await countRead();
      expect(await listClasses(tx, teacher)).toMatchObject([{ pupils: 2 }]);
      expect(await rollOf(tx, classId)).toHaveLength(2);
      const read = (await countRead()) - before;
      expect(read).toBeGreaterThan(0);
      expect(read).toBeLessThan(50);
    });
  });

  test("focus groups are read a page at a time, and for a pupil only their own", async () => {
    const { db } = suite;
    const { id: classId, teacher, pupils } = await makeClass(db, ["Amara", "Ben"]);
    const ids = [];
    for (const place of range(0, 12)) {
      const group = { origin: `group-${place}`, topic: { kind: "tables", tables: [7] } };
      const now = new Date(Date.now() - (13 - place) * 120 * 86_400_000);
      const pupilIds = [pupils[place === 0 ? 1 : 0].id];
      ids.unshift(await makeGroup(db, teacher, { classId, pupilIds, ...group }, { now, seed: 1 }));
    }
    const scope = await requireScope(db, teacher, classId, {});
    const listed = async (...asked) => (await listGroups(db, scope, ...asked)).rows.map(({ id }) => id);
    expect([await listed(), await listed({ page: "2" })]).toEqual([ids.slice(0, 12), ids.slice(12)]);
    expect(await listed({}, pupils[1].id)).toEqual(ids.slice(12));
  });
});
