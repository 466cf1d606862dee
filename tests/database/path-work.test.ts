// The path, as a teacher meets it: stops and sessions as work, and where each pupil is.
import { describe, expect, test, vi } from "vitest";
import { enrolments } from "@/db/schema/classes";
import { questions } from "@/lib/games/questions/rules";
import { featOf } from "@/lib/learning/path/progress";
import { STOPS } from "@/lib/learning/path/stops";
import { issueProfile } from "@/lib/people/accounts/upload-tokens";
import { removePupils } from "@/lib/people/classes/move";
import { dayOf, daysAfter, startOf } from "@/lib/platform/days";
import { addFeats } from "@/lib/play/records/feats";
import { completionWords } from "@/lib/teaching/assignments/completion";
import { deliverAssigned } from "@/lib/teaching/assignments/deliver";
import { readAssigned } from "@/lib/teaching/assignments/for-pupil";
import { reportAssignments } from "@/lib/teaching/assignments/report";
import { setAssignment, stopAssignment } from "@/lib/teaching/assignments/set";
import { setArchived } from "@/lib/teaching/personal-data/erase";
import { exportPupil } from "@/lib/teaching/personal-data/export";
import { mergePupils } from "@/lib/teaching/personal-data/merge";
import { readPlaces } from "@/lib/teaching/reports/path/places";
import { readSkills } from "@/lib/teaching/reports/skills/report";
import { requireScope } from "@/lib/teaching/scope";
import { playing, soloRecord, tableRecord } from "../support/play";
import { openPage, playAs } from "../tiny-game/device";
import { freshDatabase, KINDS } from "./support/databases";
import { send, upload } from "./support/device";
import { saved } from "./support/exported";
import { makeClass } from "./support/school";

const ZONE = "Pacific/Auckland";
const MINUTE = 60_000;
const day = (days: number) => daysAfter(dayOf(new Date(), ZONE), days);
/** Some minutes from the start of a day, by the class's clock. */
const on = (days: number, minutes = 600) => new Date(+startOf(day(days), ZONE) + minutes * MINUTE);
const nextMoment = () => new Promise((resolve) => setTimeout(resolve, 5));

async function school(kind, names = ["Amara Okafor", "Ben Carter", "Cleo Davies"]) {
  const db = await freshDatabase(kind);
  const { teacher, id: classId, pupils } = await makeClass(db, names, { timeZone: ZONE });
  await db.update(enrolments).set({ joinedAt: on(-30) });
  const scope = (query = {}) => requireScope(db, teacher, classId, query);
  const usual = { classId, pupilIds: null, practice: { game: "today" }, amount: 3, hints: true, weekly: false };
  return {
    ...{ db, teacher, classId, pupils, scope },
    set: (terms, when = new Date()) => setAssignment(db, teacher, { ...usual, due: day(6), ...terms }, when),
    async play(pupil, when, more = {}, record = soloRecord()) {
      const profile = await issueProfile(db, pupil);
      const sent = { ...upload({ ...record, startedAt: +when }, profile), ...more };
      expect(await send(db, [sent, sent])).toMatchObject([{ status: "stored" }, { status: "stored" }]);
    },
    /** By week, newest first, and then by pupil. */
    async results(id) {
      const { weeks } = (await reportAssignments(db, await scope())).find(({ assignment }) => assignment.id === id);
      return weeks.map(({ completions }) => completions.map(completionWords));
    },
  };
}

/** Right answers to these addition facts, on each of the last three days. */
function knowingRecords(facts) {
  const sums = facts
    .map((fact) => fact.split("+").map(Number))
    .map(([left, right]) => ({ left, operator: "+", right }));
  return [-3, -2, -1].map((days) => {
    const run = playing(questions, { sums, subject: {} });
    for (const { left, right } of sums) run.move({ type: "answer", entered: `${left + right}` });
    return { ...run.record(), startedAt: +on(days) };
  });
}

const ENDS = { endsSession: true };

describe.each(KINDS)("on %s", (kind) => {
  test("a session counts once a day by the class's clock, in the week that it was played, if it ended", async () => {
    const { db, teacher, classId, pupils, set, play, results } = await school(kind);
    const [amara, ben, cleo] = pupils;
    const weekly = await set({ due: day(-4), weekly: true }, on(-9));
    const once = await set({ due: day(-4), pupilIds: [ben.id] }, on(-9));
    await deliverAssigned(db, ben, ben.id);

    for (const when of [on(-10), on(-9, 60), on(-5, -10), on(-5, 10), on(-5)]) await play(amara, when, ENDS);
    for (const when of [on(-7), on(-7, 700), on(-4), on(-3), on(-2)]) await play(ben, when, ENDS);
    await play(ben, on(-1));
    await play(cleo, on(-2), ENDS);
    await play(cleo, on(-1), ENDS);
    expect(await results(weekly)).toEqual([
      ["Not received", "2 of 3", "2 of 3"],
      ["Done", "2 of 3, overdue", "Not received"],
    ]);
    expect(await results(once)).toEqual([["Done late"]]);
    // Last week cannot be caught up on, so it is not on show.
    expect((await readAssigned(db, ben)).assignments).toMatchObject([
      { id: `${weekly}_1`, days: { timeZone: ZONE, first: day(-3), last: day(3), counted: [day(-3), day(-2)] } },
    ]);

    await mergePupils(db, teacher, { keptId: ben.id, duplicateId: cleo.id });
    expect((await readAssigned(db, ben)).assignments[0].days.counted).toEqual([day(-3), day(-2), day(-1)]);
    expect((await saved(exportPupil(db, teacher, amara.id))).games.filter((game) => game.sessionEndedAt)).toHaveLength(
      5,
    );

    await stopAssignment(db, teacher, { classId, assignmentId: weekly });
    await nextMoment();
    await play(amara, new Date(), ENDS);
    expect((await results(weekly))[0]).toEqual(["Not received", "Done"]);
  });

  test("a stop is done by its own deals, and a record that is handed in can also end a session", async () => {
    const { db, pupils, set, play, results } = await school(kind, ["Amara Okafor"]);
    const [amara] = pupils;
    await addFeats(db, amara.id, [featOf.finished("three-numbers")]);
    const stop = await set({ practice: { game: "path", stop: "three-numbers" }, amount: 2 });
    const sessions = await set({ amount: 1 });
    expect((await deliverAssigned(db, amara, null)).assignments).toEqual([]);
    expect([await results(stop), await results(sessions)]).toEqual([[["Not received"]], [["Not received"]]]);

    const assignment = `${stop}_0`;
    const unfit = [soloRecord({ size: 2 }), soloRecord({ size: 3, skip: true }), tableRecord("match-and-mix")];
    for (const record of [...unfit, soloRecord({ size: 3 })]) await play(amara, new Date(), { assignment }, record);
    await play(amara, new Date(), { assignment: `${sessions}_0` });
    await deliverAssigned(db, amara, amara.id);
    expect([await results(stop), await results(sessions)]).toEqual([[["1 of 2"]], [["0 of 1"]]]);
    await play(amara, new Date(), { assignment, ...ENDS }, soloRecord({ size: 3, card: 2 }));
    expect([await results(stop), await results(sessions)]).toEqual([[["Done"]], [["Done"]]]);
  });

  test("a pupil's place joins their journey to what their play shows, and a class's past stays as it was", async () => {
    const { db, teacher, classId, pupils, scope } = await school(kind, ["Amara O", "Ben C", "Cleo D", "Dev P"]);
    const [amara, ben, cleo, dev] = pupils;
    const finish = async (pupil, count) => {
      await nextMoment();
      await addFeats(
        db,
        pupil.id,
        STOPS.slice(0, count).map(({ id }) => featOf.finished(id)),
      );
      await nextMoment();
    };
    const places = async (query) =>
      (await readPlaces(db, await readSkills(db, await scope(query)))).map(({ begun, stop }) =>
        begun ? (stop?.number ?? "finished") : "not begun",
      );
    await finish(amara, 1);
    const hers = await issueProfile(db, amara);
    await send(
      db,
      knowingRecords(STOPS[1].goal.facts).map((record) => upload(record, hers)),
    );
    await addFeats(db, cleo.id, [featOf.taught(STOPS[0].id)]);
    await finish(ben, 4);
    expect(await places()).toEqual([3, 5, 1, "not begun"]);
    expect((await places({ to: day(-1) })).slice(1)).toEqual(Array(3).fill("not begun"));

    await removePupils(db, teacher, { classId, pupilIds: [ben.id] });
    await finish(ben, 9);
    await finish(dev, STOPS.length);
    expect(await places()).toEqual([3, 5, 1, "finished"]);

    await mergePupils(db, teacher, { keptId: cleo.id, duplicateId: dev.id });
    await setArchived(db, teacher, { classId, archived: true });
    await finish(amara, 20);
    expect(await places()).toEqual([3, 5, "finished"]);
  });
});

test("work that could never be done is refused with the reason", async () => {
  const { set } = await school("embedded");
  await expect(set({ amount: 6 })).rejects.toThrow("Choose from 1 to 5 days.");
  await expect(set({ due: day(1) })).rejects.toThrow("That leaves only 2 days to play on.");
  await expect(set({ practice: { game: "path", stop: "moon" } })).rejects.toThrow("no such stop");
});

test("a device counts the days that the server does, before it has sent them and after", async () => {
  const { db, pupils, set, play, results } = await school("embedded", ["Amara Okafor"]);
  const [amara] = pupils;
  const id = await set({ amount: 5 }, on(-4));
  await play(amara, on(-3), ENDS);
  await openPage();
  const { sendWaiting, waitingRows } = await playAs(db, amara);
  const toSync = fetch;
  let whileSending = async () => {};
  vi.stubGlobal("fetch", async (path, request) => {
    if (path.startsWith("/api/v1/assignments")) return Response.json(await readAssigned(db, amara));
    await whileSending();
    return toSync(path, request);
  });
  const { checkAssigned, countDone, loadAssignments } = await import("@/lib/play/device/assignments");
  const { saveRecord } = await import("@/lib/play/device/records");
  const { noteSessionEnded } = await import("@/lib/play/device/session-end");
  const onDevice = async () => countDone((await loadAssignments())[0]);
  const playHere = (when) => saveRecord("today", { ...soloRecord(), startedAt: +when }, { owners: [amara.id] });

  await checkAssigned();
  for (const when of [on(-5), on(-3, 700), on(-2, -10), on(-2, 10), on(-2)]) {
    await playHere(when);
    await noteSessionEnded(+when);
  }
  expect([await onDevice(), await results(id)]).toEqual([2, [["1 of 5"]]]);
  await sendWaiting(true);
  await checkAssigned();
  expect([await onDevice(), await results(id)]).toEqual([2, [["2 of 5"]]]);

  // A session in which nothing was played does not take an earlier game for its own.
  await playHere(on(-4));
  await noteSessionEnded(Date.now());

  // The session ends while its last record is on its way, and after another has been dealt.
  await playHere(on(-1));
  await saveRecord("today", { ...soloRecord(), events: [] }, { owners: [amara.id] });
  whileSending = () => noteSessionEnded(+on(-1));
  await sendWaiting(true);
  expect([await onDevice(), await results(id)]).toEqual([3, [["2 of 5"]]]);
  await sendWaiting(true);
  await checkAssigned();
  expect([await onDevice(), await results(id), await waitingRows()]).toEqual([3, [["3 of 5"]], []]);
});
