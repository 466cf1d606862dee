import { Readable } from "node:stream";
import { eq, sql } from "drizzle-orm";
import Papa from "papaparse";
import { beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { inLanguage } from "#reader";
import { attempts } from "@/db/schema/records";
import { removePupils } from "@/lib/people/classes/move";
import { getLanguage } from "@/lib/platform/language/languages";
import { log } from "@/lib/platform/log";
import { asDownload, exportPerson, exportPupil } from "@/lib/teaching/personal-data/export";
import { mergePupils } from "@/lib/teaching/personal-data/merge";
import { ROWS_A_BATCH } from "@/lib/teaching/reports/export/cells";
import { exportTable } from "@/lib/teaching/reports/export/tables";
import { soloRecord, sumsRecord } from "../support/play";
import { KINDS, suiteDatabase } from "./support/databases";
import { store } from "./support/play";
import { makeClass } from "./support/school";

describe.each(KINDS)("an export from the %s database", (kind) => {
  const suite = suiteDatabase(kind);
  const hourAgo = new Date(Date.now() - 3_600_000);
  let made: Awaited<ReturnType<typeof makeClass>>;
  const file = (query = {}, { id: classId, teacher } = made) =>
    exportTable(suite.db, teacher, { classId, table: "attempts", query });
  function spyOnQueries() {
    const queries = vi.spyOn(suite.db.session, "prepareQuery");
    onTestFinished(() => queries.mockRestore());
    return queries;
  }

  beforeAll(async () => {
    made = await makeClass(suite.db, ["Dev", "Amara", "Chloe", "Ben"]);
    const [dev, amara, , ben] = made.pupils;
    // Amara's fill a batch exactly. Ben's three games agree in their times and places, across two batches' ends.
    await store(suite.db, sumsRecord(ROWS_A_BATCH), [amara], hourAgo);
    for (let game = 0; game < 3; game++) await store(suite.db, sumsRecord(150), [ben], hourAgo);
    for (let card = 1; card <= 25; card++) await store(suite.db, soloRecord({ card }), [dev], hourAgo);
  });

  test("has each attempt once, by pupil and then by time, and none from after a pupil left", async () => {
    const { db } = suite;
    const [dev, amara, chloe, ben] = made.pupils;
    await removePupils(db, made.teacher, { classId: made.id, pupilIds: [chloe.id] });
    await store(db, soloRecord(), [chloe], new Date(Date.now() + 1000));
    const expected = [];
    for (const { id, name } of [amara, ben, dev]) {
      const inOrder = [attempts.at, attempts.position, attempts.recordId];
      const theirs = await db
        .select()
        .from(attempts)
        .where(eq(attempts.personId, id))
        .orderBy(...inOrder);
      expected.push(...theirs.map(({ recordId, entered }) => [name, recordId, entered]));
    }
    expect(expected.length).toBeGreaterThan(3 * ROWS_A_BATCH);
    const { data } = Papa.parse(await (await file()).text(), { header: true, skipEmptyLines: true });
    expect(data.map((row) => [row["Given name"], row.Record, row.Entered.replace(/^'/, "")])).toEqual(expected);
    expect((await (await file({ game: "sumtate" })).text()).split("\r\n")).toHaveLength(2);
  });

  test.each([
    ["es", "Acierto", "sí"],
    ["ar-arab", "صحيحة", "نعم"],
  ])("in %s has translated labels and plain numbers, though it is read after the request", async (id, right, yes) => {
    const text = await (await inLanguage(getLanguage(id), file)).text();
    const { data } = Papa.parse(text, { header: true, skipEmptyLines: true });
    expect(data.at(-1)[right]).toBe(yes);
    expect(text).not.toMatch(/[٠-٩\u200e\u2066-\u2069]/);
  });

  test("reads no further than its reader has, and stops when the reader goes", async () => {
    const reader = (await file()).body.getReader();
    const queries = spyOnQueries();
    await reader.read();
    const { value } = await reader.read();
    expect(String(value).split("\r\n")).toHaveLength(ROWS_A_BATCH + 1);
    await reader.cancel();
    expect(queries.mock.calls.filter(([query]) => query.sql.includes('"attempts"."entered"'))).toHaveLength(1);
  });

  test.each(["csv", "xlsx"])("as %s breaks off if the database fails on the way", async (format) => {
    const { body } = await file({ format });
    const logged = vi.spyOn(log, "error").mockImplementation(() => {});
    onTestFinished(() => logged.mockRestore());
    const reader = body.getReader();
    await reader.read();
    reader.releaseLock();
    await suite.db.execute(sql`alter table hand_ins rename to hidden`);
    onTestFinished(() => suite.db.execute(sql`alter table hidden rename to hand_ins`));
    await expect(body.pipeTo(new WritableStream())).rejects.toThrow("A download was broken off.");
    expect(logged).toHaveBeenCalledOnce();
  });

  test("breaks off if a pupil is merged on the way, since it would then repeat rows or lack them", async () => {
    const twins = await makeClass(suite.db, ["Sam Ash", "Sam Ash"]);
    const [duplicate, kept] = twins.pupils;
    for (let card = 1; card <= 21; card++) await store(suite.db, soloRecord({ card }), [duplicate], hourAgo);
    const logged = vi.spyOn(log, "error").mockImplementation(() => {});
    onTestFinished(() => logged.mockRestore());
    const csv = (await file({}, twins)).body;
    const { games } = await exportPerson(suite.db, duplicate.id);
    await games.next();

    await mergePupils(suite.db, twins.teacher, { keptId: kept.id, duplicateId: duplicate.id });
    await expect(csv.pipeTo(new WritableStream())).rejects.toThrow("A download was broken off.");
    await expect(Readable.from(games).toArray()).rejects.toThrow("merged or erased");
  });

  test("of over 50,000 rows is refused as a workbook, from counts alone", async () => {
    const { db } = suite;
    const keen = await makeClass(db, ["Ada"]);
    await store(db, sumsRecord(1), keen.pupils, hourAgo);
    const copy = (first, last) =>
      db.transaction(async (tx) => {
        await tx.execute(sql`set local session_replication_role = replica`);
        await tx.execute(sql`
          insert into attempts (record_id, seat, position, person_id, game, at, task, "right", helped, arithmetic)
          select record_id, seat, copy, person_id, game, at, task, "right", helped, arithmetic
          from attempts, generate_series(${first}::int, ${last}::int) as copy
          where person_id = ${keen.pupils[0].id} and position = 0`);
      });
    await copy(1, 49_999);
    expect((await file({ format: "xlsx" }, keen)).status).toBe(200);
    await copy(50_000, 50_000);
    const queries = spyOnQueries();
    const refusal = await file({ format: "xlsx" }, keen);
    expect([refusal.status, refusal.headers.get("Content-Type")]).toEqual([413, "text/plain; charset=utf-8"]);
    expect(await refusal.text()).toBe(
      "That is over 50,000 rows. Choose fewer days or one game, or download it as CSV.",
    );
    expect(queries.mock.calls.filter(([query]) => query.sql.includes('"task"'))).toEqual([]);
    expect((await file({ format: "xlsx", game: "sumtate" }, keen)).status).toBe(200);
  });

  test("of a person has all their games, though they are read in batches, laid out as one piece of JSON", async () => {
    const idle = await makeClass(suite.db, ["Eli"]);
    for (const [{ teacher, pupils }, games] of [
      [made, 25],
      [idle, 0],
    ]) {
      const text = await asDownload(await exportPupil(suite.db, teacher, pupils[0].id), "pupil.json").text();
      expect(text).toBe(JSON.stringify(JSON.parse(text), null, 2));
      expect(JSON.parse(text).games.map((game) => game.attempts.length > 0)).toEqual(Array(games).fill(true));
    }
  });
});
