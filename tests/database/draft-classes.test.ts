import { eq, sql } from "drizzle-orm";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { rows } from "@/db/database";
import { classes, enrolments, teachers } from "@/db/schema/classes";
import { people, pupils as pupilRows } from "@/db/schema/people";
import { HOUR_MS } from "@/lib/math/time";
import { upkeep } from "@/lib/operate/server/upkeep";
import { addToDrafts, discardDrafts, draftClass } from "@/lib/people/classes/draft";
import { withAccount } from "@/lib/people/classes/enrol";
import { removePupils } from "@/lib/people/classes/move";
import { rollOf } from "@/lib/people/classes/roll";
import { importPupils } from "@/lib/people/roster/import";
import { eraseClass, eraseClassNow } from "@/lib/teaching/personal-data/erase";
import { exportPupil } from "@/lib/teaching/personal-data/export";
import { mergePupils } from "@/lib/teaching/personal-data/merge";
import { latch } from "../support/latch";
import { contentsOf } from "./support/contents";
import { freshDatabase, KINDS } from "./support/databases";
import { saved } from "./support/exported";
import { makeClass } from "./support/school";

const pupil = (givenName, familyName = "", schoolId = "") => ({ givenName, familyName, schoolId });

/** As an import that was killed leaves it: with a new pupil, and some who had accounts. */
async function leaveDraft(db, name, joiners = []): Promise<string> {
  const id = crypto.randomUUID();
  await draftClass(db, { id, name, timeZone: "UTC" }, [withAccount(pupil(`Child of ${name}`))]);
  await addToDrafts(
    db,
    joiners.map(({ id: personId }) => ({ classId: id, personId })),
  );
  return id;
}

async function anHourAgo(work) {
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() - HOUR_MS - 1000 });
  onTestFinished(() => void vi.useRealTimers());
  return await work().finally(() => vi.useRealTimers());
}

const namesIn = async (db) => (await db.select().from(pupilRows)).map(({ givenName }) => givenName).sort();

describe.each(KINDS)("on the %s database", (kind) => {
  const listed = Array.from({ length: 120 }, (_, at) => pupil(at % 60 === 0 ? "Sam" : `P${at}`, `F${at}`, `${at}`));

  async function lastYear() {
    const db = await freshDatabase(kind);
    const { id, teacher } = await makeClass(db);
    const send = (into, pupils) => importPupils(db, teacher, { classId: id, lists: [{ into, pupils }] });
    await send({ id }, listed);
    return { db, id, teacher, send };
  }

  test("pupils who move up are in their new class, in order, before the transaction that opens it", async () => {
    const { db, id, send } = await lastYear();
    const [oak] = await send({ name: "Oak" }, listed.toReversed());

    const [before, after] = [await rollOf(db, id), await rollOf(db, oak.id)];
    expect(after.map((each) => each.id)).toEqual(before.map((each) => each.id).reverse());
    expect(after.flatMap(({ nameNumber, schoolId }) => (nameNumber ? schoolId : []))).toEqual(["60", "0"]);
    // A row's `xmin` is the transaction that wrote it.
    const writers = (table) => rows(db, sql`select distinct xmin::text from ${table} where class_id = ${oak.id}`);
    const [opening] = await writers(teachers);
    expect(await writers(enrolments)).not.toContainEqual(opening);
  });

  test("an import that fails at the last leaves those who had accounts as they were, leavers too", async () => {
    const { db, id, teacher, send } = await lastYear();
    const [leaver] = await rollOf(db, id);
    await removePupils(db, teacher, { classId: id, pupilIds: [leaver.id] });
    await db.execute(sql`alter table classes add constraint shut check (name <> 'Oak' or archived_at is not null)`);

    const before = (await contentsOf(db)).tables;
    const sending = send({ name: "Oak" }, [...listed, pupil("New")]);
    await expect(sending).rejects.toMatchObject({ cause: { code: "23514" } });
    expect((await contentsOf(db)).tables).toEqual(before);
  });

  test("a draft takes nobody who has been erased meanwhile, and no simulated pupil", async () => {
    const db = await freshDatabase(kind);
    const { pupils } = await makeClass(db, ["Ada", "Ben"]);
    await db.delete(people).where(eq(people.id, pupils[0].id));
    const roll = await rollOf(db, await leaveDraft(db, "Oak", pupils));
    expect(roll.map(({ givenName }) => givenName)).toEqual(["Child of Oak", "Ben"]);

    const demo = await makeClass(db, ["Sim"], { demoProgress: 1 });
    await expect(leaveDraft(db, "Elm", demo.pupils)).rejects.toMatchObject({ code: "demo" });
  });

  test("upkeep spares a draft that is being filled, and erases one left an hour ago, with only its own pupils", async () => {
    const db = await freshDatabase(kind);
    const { pupils } = await makeClass(db, ["Ada"]);
    await leaveDraft(db, "Elm");
    await anHourAgo(() => leaveDraft(db, "Oak", pupils));

    await upkeep(db);
    expect((await db.select().from(classes)).map(({ name }) => name).sort()).toEqual(["Elm", "Maple"]);
    expect(await namesIn(db)).toEqual(["Ada", "Child of Elm"]);
    expect(await db.$count(people, eq(people.kind, "pupil"))).toBe(2);
  });

  test("a pupil whose only class is erased while a draft has them is still erased, by upkeep", async () => {
    const db = await freshDatabase(kind);
    const { id, teacher, pupils } = await makeClass(db, ["Ada"]);
    const draftId = await anHourAgo(() => leaveDraft(db, "Oak", pupils));
    await eraseClassNow(db, teacher, { classId: id });

    await discardDrafts(db, [draftId], new Set());
    await upkeep(db);
    expect([await db.$count(classes), await db.$count(people, eq(people.kind, "pupil"))]).toEqual([0, 0]);
  });

  test("a draft that was left behind is in no export, and does not pass for another teacher's class", async () => {
    const db = await freshDatabase(kind);
    const { teacher, pupils } = await makeClass(db, ["Ada", "Adah"]);
    await leaveDraft(db, "Oak", pupils);
    expect((await saved(exportPupil(db, teacher, pupils[0].id))).classes).toMatchObject([{ name: "Maple" }]);
    await mergePupils(db, teacher, { keptId: pupils[0].id, duplicateId: pupils[1].id });
    expect(await namesIn(db)).toEqual(["Ada", "Child of Oak"]);
  });
});

test.runIf(KINDS.includes("postgres"))(
  "a draft that goes while a pupil's class is being erased does not strand them",
  async () => {
    const db = await freshDatabase("postgres");
    const { id, pupils } = await makeClass(db, ["Ada"]);
    const draftId = await anHourAgo(() => leaveDraft(db, "Oak", pupils));
    const [erased, committing] = [latch(), latch()];
    const erasing = db.transaction(async (tx) => {
      await eraseClass(tx, id);
      erased.release();
      await committing.released;
    });
    await erased.released;

    const discarding = discardDrafts(db, [draftId], new Set());
    const waiting = sql`select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;
    onTestFinished(committing.release);
    await expect.poll(() => rows(db, waiting), { timeout: 10_000 }).toHaveLength(1);
    committing.release();
    await Promise.all([erasing, discarding]);
    await upkeep(db);
    expect(await namesIn(db)).toEqual([]);
  },
);
