import { eq } from "drizzle-orm";
import { strFromU8, unzipSync } from "fflate";
import Papa from "papaparse";
import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { describe, expect, test, vi } from "vitest";
import { enrolments } from "@/db/schema/classes";
import { issueProfile } from "@/lib/people/accounts/upload-tokens";
import { dayOf, daysAfter } from "@/lib/platform/days";
import { titleOf } from "@/lib/play/list";
import { setAssignment } from "@/lib/teaching/assignments/set";
import { printAssignedId } from "@/lib/teaching/assignments/weeks";
import { exportTable } from "@/lib/teaching/reports/export/tables";
import { readLive } from "@/lib/teaching/reports/live/live";
import { PupilTable } from "@/lib/teaching/reports/week/screens/pupil-table";
import { readWeek } from "@/lib/teaching/reports/week/week";
import { soloRecord, tableRecord } from "../support/play";
import { KINDS, suiteDatabase } from "./support/databases";
import { send, upload } from "./support/device";
import { store } from "./support/play";
import { startedRoom, visitorFor } from "./support/rooms";
import { makeClass } from "./support/school";

describe.each(KINDS)("on the %s database", (kind) => {
  const suite = suiteDatabase(kind);

  test("the table and its exports hold what was played on the chosen days, by the class's clocks", async () => {
    const { db } = suite;
    const { id, teacher, pupils } = await makeClass(db, ["Chloé Martin", "=1+1"]);
    const [chloe, other] = pupils;
    await store(db, soloRecord({ size: 5 }), [chloe], "2025-06-01T22:59:00Z");
    for (const card of [{}, { hint: true }, { skip: true }])
      await store(db, soloRecord(card), [chloe], "2025-06-01T23:01:00Z");
    await store(db, tableRecord("match-and-mix"), [null, other], "2025-06-04T10:00:00Z");
    await store(db, soloRecord(), [chloe], "2025-06-08T23:01:00Z");

    const query = { from: "2025-06-02", to: "2025-06-08", sort: "cards", order: "down" };
    const flat = ({ rows }) => rows.map((row) => ({ ...row, ...row.figures }));
    expect(flat(await readWeek(db, teacher, id, query))).toMatchObject([
      { cards: 3, unaided: 1, helped: 1, skipped: 1, games: 0, weeks: [0, 0, 0, 0, 0, 0, 5, 2] },
      { cards: 0, boards: 0, games: 1 },
    ]);
    const oneGame = await readWeek(db, teacher, id, { ...query, game: "sumtate" });
    expect(flat(oneGame)).toMatchObject(
      Array(2).fill({ cards: 0, games: 0, lastPlayed: null, weeks: Array(8).fill(0) }),
    );

    const lines = async (table) =>
      (await (await exportTable(db, teacher, { classId: id, table, query })).text()).split("\r\n");
    const [heading, first, second] = await lines("pupils");
    expect(heading).toContain('"Level unaided","Stars unaided","Adsumudi cards","Solved unaided","Solved with help"');
    expect(first).toBe('"Chloé","Martin",,,3,1,1,1,0,0,"2025-06-09 00:01:00",0,0,0,0,0,0,5,2,,,,,,,"Maple",,0');
    expect(second).toMatch(/^"'=1\+1",/);
    expect((await lines("attempts")).filter((line) => line.startsWith('"Chloé"'))).toHaveLength(3);
    const laid = (await lines("attempts")).filter((line) => line.includes('"lay-card"'));
    expect(laid.length).toBeGreaterThan(0);
    for (const line of laid) expect(line).toMatch(/"\d\/\d \(\w+\) in a (row|column) with \d\/\d \(\w+\)/);
  });

  test("both tables have the assignment, the school id and the class, in either format", async () => {
    const { db } = suite;
    const { id: classId, teacher, pupils } = await makeClass(db, ["Amara", "Ben"], { name: "=Oak" });
    const ben = pupils[1];
    await db.update(enrolments).set({ schoolId: "007" }).where(eq(enrolments.personId, ben.id));
    const practice = { game: "adsumudi", level: "medium" };
    const due = daysAfter(dayOf(new Date(), "UTC"), 3);
    const work = { classId, pupilIds: [ben.id], practice, amount: 2, hints: true, due, weekly: false };
    const assignment = printAssignedId(await setAssignment(db, teacher, work), 0);
    await store(db, soloRecord(), [ben], new Date(Date.now() - 3_600_000));
    const record = { ...soloRecord({ size: 3 }), startedAt: Date.now() - 60_000 };
    await send(db, [{ ...upload(record, await issueProfile(db, ben)), assignment }]);

    const file = (table, query = {}) => exportTable(db, teacher, { classId, table, query });
    const ends = async (table, count, query = {}) =>
      Papa.parse(await (await file(table, query)).text(), { skipEmptyLines: true }).data.map((row) =>
        row.slice(-count),
      );
    const set = [titleOf(practice), due];
    expect(await ends("pupils", 9, { sort: "assignment" })).toEqual([
      [
        "Assignment",
        "Assignment due",
        "Assignment status",
        "Assignment done",
        "Assignment amount",
        "School id",
        "Class",
        "Name number",
        "Questions answered",
      ],
      [...set, "1 of 2", "1", "2", "'007", "'=Oak", "", "0"],
      ["", "", "", "", "", "", "'=Oak", "", "0"],
    ]);
    expect(await ends("attempts", 5)).toEqual([
      ["Assignment", "Assignment due", "School id", "Class", "Name number"],
      ["", "", "'007", "'=Oak", ""],
      [...set, "'007", "'=Oak", ""],
    ]);

    const week = await readWeek(db, teacher, classId, { sort: "assignment" });
    const page = renderToStaticMarkup(createElement(PupilTable, { week }));
    expect(page).toMatch(/aria-sort="ascending"[^>]*><a [^>]*sort=assignment.*Ben.*1 of 2.*Amara.*None set/s);

    for (const table of ["pupils", "attempts"]) {
      const workbook = await file(table, { format: "xlsx" });
      expect(workbook.headers.get("Content-Disposition")).toMatch(/"reckon-oak-.+\.xlsx"$/);
      const parts = unzipSync(new Uint8Array(await workbook.arrayBuffer()));
      expect(strFromU8(parts["xl/sharedStrings.xml"])).toMatch(/<t>007<\/t>/);
    }
    await expect(file("pupils", { format: "pdf" })).rejects.toThrow("The formats are csv and xlsx.");
  });

  test("Live sees unfinished cards and rooms, and not old work that has only now arrived", async () => {
    const { db } = suite;
    const { id, teacher, pupils } = await makeClass(db, ["Amara", "Ben", "Chloe", "Dev"]);
    const card = soloRecord({ hint: true });
    await store(db, { ...card, events: card.events.slice(0, 1) }, [pupils[0]], new Date(Date.now() - 300_000));
    await store(db, soloRecord(), [pupils[1]], new Date(Date.now() - 3_600_000));
    await startedRoom(db, "sumtate", { mode: "classic" }, pupils.slice(2).map(visitorFor));
    const inRoom = { state: "playing", doing: "Sumtate, in a room" };
    expect((await readLive(db, teacher, id)).pupils.map(({ activity }) => activity)).toMatchObject([
      { state: "stuck", note: expect.stringContaining("5 minutes without a right answer") },
      null,
      inRoom,
      inRoom,
    ]);
  });

  test("twelve pupils take no more queries than one", async () => {
    const { db } = suite;
    async function queriesFor(size) {
      const { id, teacher, pupils } = await makeClass(
        db,
        Array.from({ length: size }, (_, place) => `Pupil ${place}`),
      );
      for (const pupil of pupils) await store(db, soloRecord(), [pupil]);
      const queries = vi.spyOn(db.session, "prepareQuery");
      await readWeek(db, teacher, id, {});
      await readLive(db, teacher, id);
      await (await exportTable(db, teacher, { classId: id, table: "attempts", query: {} })).text();
      const { length } = queries.mock.calls;
      queries.mockRestore();
      return length;
    }
    const forOne = await queriesFor(1);
    expect(forOne).toBeGreaterThan(0);
    expect(await queriesFor(12)).toBe(forOne);
  });
});
