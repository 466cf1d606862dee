import { eq } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { people } from "@/db/schema/people";
import { attempts, seats } from "@/db/schema/records";
import { MINUTE_DEFAULTS } from "@/lib/games/adsumudi/minute/rules";
import { RACE_DEFAULTS } from "@/lib/games/adsumudi/race/rules";
import { solve } from "@/lib/games/adsumudi/solver";
import { BOARDS } from "@/lib/play/all-boards";
import { findPlace, getInvitation } from "@/lib/teaching/class-games/find-place";
import { readClassGame } from "@/lib/teaching/class-games/overview";
import { endClassGame, orderTables, startClassGame } from "@/lib/teaching/class-games/run";
import { setArchived } from "@/lib/teaching/personal-data/erase";
import { KINDS, suiteDatabase } from "./support/databases";
import { roomAt, visitorFor } from "./support/rooms";
import { makeClass } from "./support/school";

const refusal = (code) => expect.objectContaining({ code });
const tablesOf = (size, more = {}) => ({ size, by: "chance", absent: [], ...more });

describe.each(KINDS)("a class game on the %s database", (kind) => {
  const suite = suiteDatabase(kind);

  async function classOf(names: string) {
    const { db } = suite;
    const { id: classId, teacher, pupils } = await makeClass(db, names.split(" "));
    return {
      ...{ db, classId, teacher, pupils },
      start: (game, options, tables) => startClassGame(db, teacher, { classId, game, options, tables }),
      order: (order) => orderTables(db, teacher, { classId, order }),
      end: () => endClassGame(db, teacher, { classId }),
      watch: async () => (await readClassGame(db, teacher, classId)).overview,
      async arrive(pupil) {
        const room = roomAt(db, await findPlace(db, pupil));
        await room.join(visitorFor(pupil));
        return room;
      },
    };
  }

  test("tables by level hold like with like, leave out the absent, and show a level only to its pupil and teacher", async () => {
    const { db, teacher, pupils, start, watch, arrive } = await classOf("Sam Ada Sam Bo Cy Di Ed");
    for (const { id } of [pupils[0], pupils[2], pupils[4]]) {
      await db
        .update(people)
        .set({ settings: { level: "hard" } })
        .where(eq(people.id, id));
    }
    const codes = await start("adsumudi-race", RACE_DEFAULTS, tablesOf(4, { by: "level", absent: [pupils[6].id] }));
    const dealt = async () => (await watch()).rooms.map(({ players }) => players.map(({ name }) => name).sort()).sort();
    expect(await dealt()).toEqual([
      ["Ada", "Bo", "Di"],
      ["Cy", "Sam 1", "Sam 2"],
    ]);
    expect((await watch()).missing).toEqual(["Ed"]);

    const sam = visitorFor(pupils[0]);
    const room = await arrive(pupils[0]);
    await room.join(visitorFor(teacher));
    const levels = async (...who) => (await room.view(...who)).members.filter((one) => one.plays && one.level);
    expect(await levels(sam)).toMatchObject([{ name: "Sam 1", level: "hard" }]);
    expect(await levels(visitorFor(teacher))).toHaveLength(3);
    expect(await levels(visitorFor(teacher), true)).toEqual([]);
    await expect(
      roomAt(
        db,
        codes.find((code) => code !== room.code),
      ).join(sam),
    ).rejects.toEqual(refusal("other-table"));

    await Promise.all([arrive(pupils[6]), arrive(pupils[6])]);
    expect((await dealt())[0]).toEqual(["Ada", "Bo", "Di", "Ed"]);
  });

  test("the computer plays the odd pupil out until a latecomer takes its seat, and a stuck table can be moved on", async () => {
    const { pupils, start, order, watch, arrive } = await classOf("Ada Bo");
    await start("sumtate", { mode: "classic" }, tablesOf(4, { absent: [pupils[1].id] }));
    const room = await arrive(pupils[0]);
    await expect(room.order(visitorFor(pupils[0]), { type: "lock", locked: true })).rejects.toEqual(
      refusal("not-the-teacher"),
    );
    await order({ type: "start-all" });
    const table = async () => (await watch()).rooms[0];
    expect(await table()).toMatchObject({
      stage: "playing",
      players: [{ name: "Ada", toMove: true }, { computer: true }],
    });

    await arrive(pupils[1]);
    const { play } = await room.view(visitorFor(pupils[1]));
    expect([play.viewer, play.view.players[1]]).toEqual([1, { computer: null, away: false }]);
    await room.lose(visitorFor(pupils[0]));
    const { stage, step } = await table();
    expect(stage).toBe("stuck");
    await order({ type: "skip", code: room.code, step });
    expect(await table()).toMatchObject({
      stage: "playing",
      players: [{ present: false }, { name: "Bo", toMove: true }],
    });
  });

  test("every game can be dealt, started and watched, and a latecomer gets a seat in it", async () => {
    const { pupils, start, order, end, watch, arrive } = await classOf("Ada Bo");
    for (const { game, defaults } of BOARDS) {
      await start(game.id, defaults.options, tablesOf(4));
      await arrive(pupils[0]);
      await order({ type: "start-all" });
      const room = await arrive(pupils[1]);
      expect((await room.view(visitorFor(pupils[1]))).play.viewer, game.id).not.toBe("screen");
      const pupilsWatched = (await watch()).rooms[0].players.filter(({ computer }) => !computer);
      expect(pupilsWatched, game.id).toMatchObject([{ score: null }, { score: null }]);
      await end();
    }
  });

  test("on one card, an early finisher ends nothing, no pupil takes over, and ending early keeps their work", async () => {
    const { db, teacher, pupils, start, end, arrive } = await classOf("Ada Bo");
    await start("adsumudi-minute", MINUTE_DEFAULTS, null);
    const [host, ada] = [teacher, pupils[0]].map(visitorFor);
    const room = await arrive(pupils[0]);
    await expect(room.order(ada, { type: "start" })).rejects.toEqual(refusal("not-the-host"));
    await room.join(host);
    await room.order(host, { type: "start" });
    await room.order(host, { type: "move-on", step: "0 ready" });
    await room.move(ada, { type: "hand-in", answers: ["1+1"] });
    await arrive(pupils[1]);
    const { view } = (await room.view(host, true)).play;
    expect([view.game.phase.name, view.game.phase.answered, view.status.toMove]).toEqual(["writing", 1, [1]]);

    await end();
    expect(await getInvitation(db, pupils[0])).toBeNull();
    expect(await db.$count(attempts, eq(attempts.personId, pupils[0].id))).toBe(1);
    expect(await db.$count(seats, eq(seats.personId, pupils[1].id))).toBe(1);
  });

  test("the teacher unpauses a table, and hands the computer the seat of a pupil who is idle or away", async () => {
    const { pupils, start, order, watch, arrive } = await classOf("Ada Bo");
    const [code] = await start("sumtate", { mode: "classic" }, tablesOf(2));
    const room = await arrive(pupils[0]);
    await arrive(pupils[1]);
    await order({ type: "start-all" });
    const table = async () => (await watch()).rooms[0];
    const [first, second] = (await table()).players.map(({ id, name }) => ({
      id,
      visitor: visitorFor(pupils[name === "Ada" ? 0 : 1]),
    }));
    await room.order(first.visitor, { type: "pause" });
    expect((await table()).stage).toBe("paused");
    await order({ type: "resume", code });
    expect(await table()).toMatchObject({
      stage: "playing",
      players: [{ replaceable: false }, { replaceable: false }],
    });

    await room.pass(121_000);
    expect(await table()).toMatchObject({ stage: "quiet", players: [{ replaceable: true }, { replaceable: false }] });
    await order({ type: "hand-over", code, member: first.id });
    await room.lose(second.visitor);
    expect((await table()).players).toMatchObject([{ handedOver: true, replaceable: false }, { replaceable: true }]);
    await order({ type: "hand-over", code, member: second.id });
    await room.order(first.visitor, { type: "take-back" });
    expect((await table()).players).toMatchObject([{ handedOver: false }, { handedOver: true }]);
  });

  test("the teacher's page, which may be on the projector, shows a whole class's top score and not who is last", async () => {
    const { db, teacher, pupils, start, watch, arrive } = await classOf("Ada Bo Cy");
    const [code] = await start("adsumudi-minute", MINUTE_DEFAULTS, null);
    const [room, host] = [roomAt(db, code), visitorFor(teacher)];
    await room.join(host);
    await expect(room.order(host, { type: "start" })).rejects.toThrow("No pupils are here yet.");
    for (const pupil of pupils) await arrive(pupil);
    await room.order(host, { type: "start" });
    const shared = async () => (await room.view(host, true)).play.view;
    const moveOn = async () => room.order(host, { type: "move-on", step: (await shared()).status.step });
    await moveOn();
    const [{ text }] = solve((await shared()).game.phase.card);
    await room.move(visitorFor(pupils[0]), { type: "hand-in", answers: [text] });
    await room.move(visitorFor(pupils[1]), { type: "hand-in", answers: [] });
    const players = async () => (await watch()).rooms[0].players;
    expect((await players()).map(({ toMove }) => toMove)).toEqual([false, false, false]);
    for (let now = await shared(); !now.status.over; now = await shared()) {
      // Once writing has ended, a room waits for the sheets that are still out.
      if (now.game.phase.name !== "collecting") await moveOn();
      else await room.move(visitorFor(pupils[now.status.toMove[0]]), { type: "hand-in", answers: [] });
    }
    expect((await players()).map(({ score }) => score)).toEqual([1, null, null]);
  });

  test("a class has one game at a time, of a kind that suits it, and none once it is archived", async () => {
    const { db, classId, teacher, pupils, start, watch } = await classOf("Ada");
    await expect(start("adsumudi-race", RACE_DEFAULTS, null)).rejects.toEqual(refusal("bad-input"));
    const minute = () => start("adsumudi-minute", MINUTE_DEFAULTS, null);
    const tries = await Promise.allSettled([minute(), minute()]);
    expect(tries.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
    expect(await getInvitation(db, pupils[0])).toEqual({
      mode: "adsumudi-minute",
      title: "Minute to Win It",
      atTables: false,
    });
    await setArchived(db, teacher, { classId, archived: true });
    expect(await watch()).toBeNull();
    await expect(minute()).rejects.toEqual(refusal("archived"));
  });
});
