// Shared code has never heard of Doubles. If this fails, it has come to depend on which games there are.
import Papa from "papaparse";
import { renderToStaticMarkup } from "react-dom/server";
import { describe, expect, test } from "vitest";
import { findBoard } from "@/lib/play/boards/table/find-board";
import { GameColours } from "@/lib/play/home/game-colours";
import { gameOf, STORED_PAGES } from "@/lib/play/list";
import { getProgress } from "@/lib/play/progress/progress";
import { exportTable } from "@/lib/teaching/reports/export/tables";
import { readLive } from "@/lib/teaching/reports/live/live";
import { requirePupilReport } from "@/lib/teaching/reports/pupil/report";
import { GameList } from "@/lib/teaching/reports/pupil/screens/game-list";
import { requireReplay } from "@/lib/teaching/reports/replay/replay";
import { ReplayScreen } from "@/lib/teaching/reports/replay/screens/replay-screen";
import { PupilTable } from "@/lib/teaching/reports/week/screens/pupil-table";
import { readWeek } from "@/lib/teaching/reports/week/week";
import { freshDatabase, KINDS } from "../database/support/databases";
import { startedRoom, visitorFor } from "../database/support/rooms";
import { makeClass } from "../database/support/school";
import { openPage, playAs } from "./device";

test("it has its colours, is stored for playing offline, and has a board for a room to show", async () => {
  expect(renderToStaticMarkup(<GameColours />)).toMatch(/\[data-game=doubles\][^}]*#1d4ed8.*#93c5fd/s);
  expect(STORED_PAGES).toContain("/doubles");
  const { BOARDS } = await import("@/lib/play/all-boards");
  expect(findBoard(BOARDS, "doubles", 1).title).toBe("Doubles");
});

/** One right answer and then a slip, by taps. Gives the two numbers that were dealt. */
async function playOnDevice(db, pupil) {
  const { render, fireEvent, waitFor } = await openPage();
  const outbox = await playAs(db, pupil);
  const { DeviceTable } = await import("@/lib/play/boards/table/device-table");
  const page = render(<DeviceTable boards={(await gameOf("doubles").load()).tables} />);
  async function answer(tooHighBy) {
    const number = Number((await page.findByRole("heading", { name: /^Double \d+$/ })).textContent.split(" ")[1]);
    fireEvent.click(page.getByRole("button", { name: String(2 * number + tooHighBy) }));
    return number;
  }
  const first = await answer(0);
  await page.findByRole("button", { name: /^Options: ?1$/ });
  const second = await answer(1);
  await page.findByRole("region", { name: "Result" });

  await waitFor(async () => expect((await outbox.waitingRows())[0].record.events).toHaveLength(2));
  await outbox.sendWaiting(true);
  expect(await outbox.waitingRows()).toEqual([]);
  return [first, second];
}

describe.each(KINDS)("on the %s database", (kind) => {
  test("it is played on a device and in a room, syncs, and shows in the reports", async () => {
    const db = await freshDatabase(kind);
    const { id: classId, teacher, pupils } = await makeClass(db, ["Amara Okafor", "Ben Carter"]);
    const [amara, ben] = pupils;

    const [first, second] = await playOnDevice(db, amara);

    // In the room, Amara is right both times and Ben is wrong both times.
    const visitors = pupils.map(visitorFor);
    const room = await startedRoom(db, "doubles", { largest: 10 }, visitors);
    expect((await readLive(db, teacher, classId)).pupils[1].activity.doing).toBe("Doubles, in a room");
    await expect(room.move(visitors[1], { answer: 2 })).rejects.toMatchObject({ code: "not-your-turn" });
    for (const seat of [0, 1, 0, 1]) {
      const { number } = (await room.view(visitors[seat])).play.view.game;
      await room.move(visitors[seat], { answer: 2 * number + seat });
    }
    expect((await room.view(visitors[1])).play.view.status).toEqual({ over: true, scores: [2, 0], winners: [0] });

    const { games, latest } = await getProgress(db, amara);
    expect(games.doubles).toMatchObject({ allTime: 3, bests: [{ label: "Most doubles in a game", value: 2 }] });
    expect(games.adsumudi.allTime).toBe(0);
    expect(latest).toMatchObject([2, 1].map((score) => ({ game: "doubles", score, points: score })));

    const week = await readWeek(db, teacher, classId, { game: "doubles", sort: "doubled" });
    expect(renderToStaticMarkup(<PupilTable week={week} />)).toContain("Numbers doubled");
    expect(week.rows.map(({ pupil, figures }) => [pupil.id, figures.doubled])).toEqual([
      [ben.id, 0],
      [amara.id, 3],
    ]);

    async function csv(table) {
      const text = await (await exportTable(db, teacher, { classId, table, query: {} })).text();
      return Papa.parse(text, { header: true, skipEmptyLines: true }).data;
    }
    expect((await csv("pupils")).map((row) => row["Numbers doubled"])).toEqual(["3", "0"]);
    const attempts = (await csv("attempts")).map(Object.values);
    expect(attempts).toHaveLength(6);
    expect(attempts).toContainEqual(
      expect.arrayContaining(["Amara", "Doubles", `${second} + ${second}`, `${2 * second + 1}`]),
    );

    const report = await requirePupilReport(db, teacher, classId, amara.id, { view: "games" });
    expect(renderToStaticMarkup(<GameList report={report} />)).toMatch(/Doubles.*Scored 2.*Doubles.*Scored 1 · 1 slip/);

    const { recordId } = report.played.games[1];
    const replay = await requireReplay(db, teacher, { classId, pupilId: amara.id, recordId });
    expect(replay.steps.map(({ words }) => words)).toEqual([
      `Double ${first}.`,
      `Said that double ${first} is ${2 * first}.`,
      `Said that double ${second} is ${2 * second + 1}.`,
      "The game ended, with a score of 1.",
    ]);
    expect(renderToStaticMarkup(<ReplayScreen replay={replay} />)).toContain(`On the table: ${first}`);
  });
});
