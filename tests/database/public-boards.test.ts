import { eq, sql } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { rows } from "@/db/database";
import { classes, enrolments } from "@/db/schema/classes";
import { dailyTries } from "@/db/schema/daily";
import { matchAndMix } from "@/lib/games/match-and-mix/rules";
import { setPublicBoards } from "@/lib/people/adults/account";
import { changeSettings } from "@/lib/people/classes/class";
import { getPublicLeaderboards } from "@/lib/play/leaderboards/public-leaderboards";
import { FEWEST_KEPT, KEPT_MS, ranking } from "@/lib/play/leaderboards/public-ranking";
import { derive, rankedWinners } from "@/lib/play/records/derive";
import { rebuildTotals, recountTotal } from "@/lib/play/records/points";
import { storeRecord } from "@/lib/play/records/store";
import { erasePeople } from "@/lib/teaching/personal-data/erase";
import { mergePupils } from "@/lib/teaching/personal-data/merge";
import { playing, tableRecord } from "../support/play";
import { freshDatabase, KINDS } from "./support/databases";
import { makeAdult, makeClass } from "./support/school";

// A Wednesday.
const when = { now: new Date("2025-04-02T12:00Z"), timeZone: "Europe/London" };
const lines = (board) => board.rows.map(({ place, points, you }) => `${place}: ${points}${you ? " you" : ""}`);

async function score(db, { id }, unaided, day = "2025-04-02", part = "sumtate") {
  await db.insert(dailyTries).values({ identity: id, personId: id, day, part, unaided });
  await recountTotal(db, id, part);
}

const game = tableRecord("match-and-mix");
const [winner] = derive(game).status.winners;

/** The same game, with a seat handed to the computer from the start. */
function handedOver(seat) {
  const table = playing(matchAndMix, game.setup);
  table.happen({ kind: "table", change: { type: "hand-over", seat, computer: 2 } });
  for (const event of game.events) table.happen(event, event.at);
  return table.record();
}

test("a win is ranked only if a person won it from a person", () => {
  expect(rankedWinners(derive(game))).toEqual([winner]);
  for (const seat of [0, 1]) expect(rankedWinners(derive(handedOver(seat)))).toEqual([]);
  expect(rankedWinners(derive(tableRecord("sumtate")))).toEqual([]);

  const skipped = playing(matchAndMix, game.setup);
  while (!matchAndMix.status(skipped.state()).over) {
    const status = matchAndMix.status(skipped.state());
    const view = matchAndMix.view(skipped.state(), winner);
    const intention = status.toMove.includes(winner) && matchAndMix.computer(view.game, 3, () => 0.5);
    if (intention) skipped.move(intention.move, winner);
    else skipped.happen({ kind: "table", change: { type: "move-on", step: status.step } });
  }
  expect(derive(skipped.record()).status.winners).toEqual([winner]);
  expect(rankedWinners(derive(skipped.record()))).toEqual([]);
});

describe.each(KINDS)("on the %s database", (kind) => {
  test("an adult who leaves is on no board, and comes back with their points", async () => {
    const db = await freshDatabase(kind);
    const [leaver, other] = [await makeAdult(db), await makeAdult(db)];
    await score(db, leaver, 30);
    await score(db, other, 20);
    const seenBy = async (viewer, span) => lines((await getPublicLeaderboards(db, viewer, span, when)).games.sumtate);

    await setPublicBoards(db, leaver, { publicBoards: false });
    for (const span of ["today", "week", "all"]) expect(await seenBy(null, span)).toEqual(["1: 20"]);
    expect(await seenBy(leaver, "all")).toEqual(["1: 20", "null: 30 you"]);
    expect((await getPublicLeaderboards(db, leaver, "all", when)).listing).toEqual({ kind: "left" });

    await setPublicBoards(db, leaver, { publicBoards: true });
    expect(await seenBy(null, "all")).toEqual(["1: 30", "2: 20"]);
  });

  test("spans add up their days, ties share a place, and a viewer below the top sees their own", async () => {
    const db = await freshDatabase(kind);
    const names = Array.from({ length: 14 }, (_, at) => `Given${at} Family`);
    const { pupils } = await makeClass(db, names, { publicBoards: true });
    for (const [at, pupil] of pupils.entries()) await score(db, pupil, at === 0 ? 36 : at === 13 ? 5 : 30);
    await score(db, pupils[13], 32, "2025-03-31");
    await score(db, pupils[13], 20, "2025-03-30");
    await db.insert(dailyTries).values({ identity: "guest", day: "2025-04-02", part: "sumtate", unaided: 36 });
    const board = async (viewer, span) => (await getPublicLeaderboards(db, viewer, span, when)).games.sumtate;

    const top = ["1: 36", ...Array(9).fill("2: 30")];
    expect(lines(await board(null, "today"))).toEqual(top);
    expect((await board(null, "today")).moreTied).toBe(3);
    expect(lines(await board(pupils[13], "today"))).toEqual([...top, "14: 5 you"]);
    expect(lines(await board(pupils[13], "week"))[0]).toBe("1: 37 you");
    expect(lines(await board(pupils[13], "all"))[0]).toBe("1: 57 you");
    const sent = JSON.stringify(await getPublicLeaderboards(db, pupils[13], "all", when));
    expect(sent).toContain(pupils[0].nickname);
    expect(sent).not.toMatch(/Given|Family|[0-9a-f]{8}-/);

    const plan = await db.transaction(async (tx) => {
      await tx.execute(sql`set local enable_seqscan = off`);
      return JSON.stringify(await rows(tx, sql`explain ${ranking("today", when)}`));
    });
    expect(plan).toContain("daily_tries_part_day_index");
    expect(plan).toContain("seats_began_at_index");
  });

  test("on a large board, only other people's new points are late, and by seconds", async () => {
    const db = await freshDatabase(kind);
    const names = Array.from({ length: FEWEST_KEPT + 1 }, (_, at) => `Given${at} Family`);
    const { pupils } = await makeClass(db, names, { publicBoards: true });
    const [adult, low] = [await makeAdult(db), pupils[0]];
    const tries = pupils.map(({ id }, at) => ({ identity: id, personId: id, day: "2025-04-02", unaided: at + 1 }));
    await db.insert(dailyTries).values(tries.map((tried) => ({ ...tried, part: "sumtate" })));
    await score(db, adult, 500);
    const seenBy = async (viewer, later = 0) => {
      const now = new Date(+when.now + later);
      return lines((await getPublicLeaderboards(db, viewer, "week", { ...when, now })).games.sumtate);
    };
    expect((await seenBy(null)).slice(0, 2)).toEqual(["1: 500", "2: 101"]);

    await score(db, pupils[1], 600, "2025-04-01");
    await score(db, low, 49, "2025-04-01");
    expect((await seenBy(null, KEPT_MS - 1))[0]).toBe("1: 500");
    expect((await seenBy(low)).slice(-2)).toEqual(["10: 93", "53: 50 you"]);
    expect((await seenBy(null, KEPT_MS))[0]).toBe("1: 602");

    await score(db, low, 700, "2025-03-31");
    expect((await seenBy(low, KEPT_MS)).slice(0, 3)).toEqual(["1: 750 you", "2: 602", "3: 500"]);
    await setPublicBoards(db, adult, { publicBoards: false });
    expect((await seenBy(null, KEPT_MS)).slice(0, 3)).toEqual(["1: 750", "2: 602", "3: 101"]);
    await db.transaction((tx) => erasePeople(tx, [low.id]));
    expect((await seenBy(null, KEPT_MS)).slice(0, 2)).toEqual(["1: 602", "2: 101"]);
  });

  test("a pupil is shown only while every class of theirs allows it, and always sees their own score", async () => {
    const db = await freshDatabase(kind);
    const [maple, oak] = [await makeClass(db, ["Amara Okafor"]), await makeClass(db)];
    const [amara] = maple.pupils;
    await score(db, amara, 4, "2025-04-02", "adsumudi");
    await score(db, maple.teacher, 3, "2025-04-02", "adsumudi");
    const seenBy = async (viewer) => lines((await getPublicLeaderboards(db, viewer, "today", when)).games.adsumudi);

    expect(await seenBy(null)).toEqual(["1: 3"]);
    expect(await seenBy(amara)).toEqual(["1: 3", "null: 4 you"]);
    await changeSettings(db, maple.teacher, { ...maple, classId: maple.id, publicBoards: true });
    expect(await seenBy(null)).toEqual(["1: 4", "2: 3"]);
    await db.insert(enrolments).values({ classId: oak.id, personId: amara.id });
    expect(await seenBy(null)).toEqual(["1: 3"]);
    await db.update(classes).set({ archivedAt: when.now }).where(eq(classes.id, oak.id));
    expect(await seenBy(null)).toEqual(["1: 4", "2: 3"]);
  });

  test("Match and Mix counts the wins that a room held, by the zone's days", async () => {
    const db = await freshDatabase(kind);
    const adult = await makeAdult(db);
    for (const [id, heldBy, began] of [
      ["today", "room", "2025-04-01T23:30Z"],
      ["yesterday", "room", "2025-04-01T22:30Z"],
      ["device", "device", "2025-04-02T09:00Z"],
    ]) {
      const links = [{ seat: winner, personId: adult.id }];
      await storeRecord(db, derive({ ...game, id }), { heldBy, beganAt: new Date(began), links });
    }
    const wins = async (span) => lines((await getPublicLeaderboards(db, null, span, when)).games["match-and-mix"]);
    expect([await wins("today"), await wins("week"), await wins("all")]).toEqual([["1: 1"], ["1: 2"], ["1: 2"]]);
  });

  test("all-time totals follow wins at the same moment, a merge, opting out and erasing, and equal a rebuild", async () => {
    const db = await freshDatabase(kind);
    const maple = await makeClass(db, ["Sam Ash", "Sam Ash"], { publicBoards: true });
    const [kept, duplicate] = maple.pupils;
    const win = ({ id: personId }, at) =>
      db.transaction((tx) =>
        storeRecord(tx, derive({ ...game, id: `game-${at}` }), {
          heldBy: "room",
          beganAt: when.now,
          links: [{ seat: winner, personId }],
        }),
      );
    const allTime = async () => {
      const { games } = await getPublicLeaderboards(db, null, "all", when);
      return [games.adsumudi, games.sumtate, games["match-and-mix"]].map(lines);
    };
    await Promise.all([kept, kept, kept, kept, duplicate].map(win));
    await win(kept, 0);
    await score(db, kept, 10);
    await score(db, duplicate, 30);
    await score(db, duplicate, 7, "2025-03-01");
    expect(await allTime()).toEqual([[], ["1: 37", "2: 10"], ["1: 4", "2: 1"]]);

    await mergePupils(db, maple.teacher, { keptId: kept.id, duplicateId: duplicate.id });
    expect(await allTime()).toEqual([[], ["1: 17"], ["1: 5"]]);
    await rebuildTotals(db);
    expect(await allTime()).toEqual([[], ["1: 17"], ["1: 5"]]);
    await changeSettings(db, maple.teacher, { ...maple, classId: maple.id, publicBoards: false });
    expect(await allTime()).toEqual([[], [], []]);
    await db.transaction((tx) => erasePeople(tx, [kept.id]));
    expect(await rows(db, sql`select * from public_totals`)).toEqual([]);
  });
});
