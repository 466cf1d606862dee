// What a whole class's game costs to start and to end, while its transaction holds up every other room.

import { eq, sql } from "drizzle-orm";
import { PgDialect } from "drizzle-orm/pg-core";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { rows } from "@/db/database";
import { attempts, records, seats } from "@/db/schema/records";
import { MINUTE_DEFAULTS, minute } from "@/lib/games/adsumudi/minute/rules";
import { solve } from "@/lib/games/adsumudi/solver";
import { MISTAKES } from "@/lib/learning/mistakes/habits";
import { HOUR_MS } from "@/lib/math/time";
import { Refused } from "@/lib/platform/refused";
import { derive, readingsOf, unaidedIn } from "@/lib/play/records/derive";
import { changeRoom, readRoom } from "@/lib/play/rooms/change-room";
import { deriveAhead } from "@/lib/play/rooms/derive-ahead";
import { expireRooms } from "@/lib/play/rooms/expire";
import { closePlay, isPlaying } from "@/lib/play/rooms/play";
import { IDLE_HOURS } from "@/lib/play/rooms/room";
import { eventsOf } from "@/lib/play/rooms/room-record";
import { ATTEMPTS_A_TRANSACTION, storeAhead } from "@/lib/play/rooms/store-ahead";
import { endClassGame, orderTables, startClassGame } from "@/lib/teaching/class-games/run";
import { erasePeople, setArchived } from "@/lib/teaching/personal-data/erase";
import { KINDS, suiteDatabase } from "./support/databases";
import { roomAt, visitorFor } from "./support/rooms";
import { makeClass } from "./support/school";

const LONG_GAME = 7 * (3 + 9 + 9);

describe.each(KINDS)("a whole class's game on the %s database", (kind) => {
  const suite = suiteDatabase(kind);

  /** What `work` does while a transaction is open. */
  async function costOf(work: () => Promise<unknown>) {
    const { session } = suite.db._;
    const begin = session.transaction.bind(session);
    const spies = {
      statements: vi.spyOn(PgDialect.prototype, "sqlToQuery"),
      events: vi.spyOn(minute, "apply"),
      readings: vi.spyOn(MISTAKES["left-to-right"], "read"),
    };
    onTestFinished(() => void vi.restoreAllMocks());
    let cost: Record<string, number>;
    vi.spyOn(session, "transaction").mockImplementation((inside, config) => {
      for (const spy of Object.values(spies)) spy.mockClear();
      return begin(async (tx) => {
        const result = await inside(tx);
        cost = Object.fromEntries(Object.entries(spies).map(([name, spy]) => [name, spy.mock.calls.length]));
        return result;
      }, config);
    });
    await work();
    vi.restoreAllMocks();
    return cost;
  }

  /** Minute to Win It, with the second card turned over. On the first, everyone gave a right answer and a wrong one twice. */
  async function onSecondCard(size: number) {
    const { db } = suite;
    const names = Array.from({ length: size }, (_, place) => `Pupil${place}`);
    const { id: classId, teacher, pupils } = await makeClass(db, names);
    const options = { ...MINUTE_DEFAULTS, seconds: null };
    const [code] = await startClassGame(db, teacher, { classId, game: minute.id, options });
    const room = roomAt(db, code);
    const [host, ...players] = [teacher, ...pupils].map(visitorFor);
    for (const visitor of [host, ...players]) await room.join(visitor);
    const order = (given) => room.order(host, given);
    const moveOn = (step: string) => order({ type: "move-on", step });

    const starting = await costOf(() => order({ type: "start" }));
    const { recordId, progress } = await moveOn("0 ready");
    const answers = [solve(progress.state.game.setup.pile[0])[0].text, "900 + 1", "1 + 900"];
    await Promise.all(players.map((player) => room.move(player, { type: "hand-in", answers })));
    for (const step of ["0 writing", "0 reveal"]) await moveOn(step);
    const asTeacher = (act, input = {}) => act(db, teacher, { classId, ...input });
    return { room, players, recordId, starting, order, moveOn, asTeacher };
  }

  /** What is stored is what the whole record derives to. */
  async function expectStored(id: string, count: number): Promise<void> {
    const { db } = suite;
    const [record] = await db.select().from(records).where(eq(records.id, id));
    const derived = derive(record);
    const readings = readingsOf(derived);
    const stored = await db.select().from(attempts).where(eq(attempts.recordId, id)).orderBy(attempts.position);
    expect(stored).toHaveLength(count);
    expect(stored).toMatchObject(
      derived.attempts.map(({ at, again: _, ...attempt }, position) => ({
        ...attempt,
        ...readings[position],
        at: new Date(record.startedAt + at),
      })),
    );
    const seated = await db.select().from(seats).where(eq(seats.recordId, id));
    expect(seated.map(({ unaided }) => unaided)).toEqual(seated.map(({ seat }) => unaidedIn(derived, seat)));
  }

  async function leaveToComputers({ room, players, order }) {
    for (const player of players) await room.lose(player);
    const { members } = await readRoom(suite.db, room.code);
    for (const { id, seat } of members) if (seat !== null) await order({ type: "hand-over", member: id });
    await room.pass(HOUR_MS);
    expect(isPlaying(await readRoom(suite.db, room.code))).toBe(false);
  }

  async function leaveIdle({ room }) {
    const seconds = (IDLE_HOURS + 1) * 3600;
    await room.idle(seconds);
    await suite.db.execute(sql`
      update members set seen_at = now() - make_interval(secs => ${seconds})
      where room_id = (select id from rooms where code = ${room.code})`);
    await expireRooms(suite.db);
  }

  const BY_ORDER = [
    ["its last step", (game) => game.moveOn("2 reveal")],
    ["going back to the lobby", (game) => game.order({ type: "to-lobby" })],
    ["closing its room", (game) => game.asTeacher(endClassGame)],
  ];

  test.each(BY_ORDER)("ending it by %s costs 6 pupils' transaction no more than 2 pupils'", async (_, end) => {
    const costs = [];
    for (const size of [2, 6]) {
      const game = await onSecondCard(size);
      for (const round of [1, 2]) {
        await Promise.all(
          game.players.map((player) => game.room.move(player, { type: "hand-in", answers: ["900 + 3"] })),
        );
        await game.moveOn(`${round} writing`);
        if (round === 1) await game.moveOn("1 reveal");
      }
      costs.push({ starting: game.starting, ending: await costOf(() => end(game)) });
      await expectStored(game.recordId, size * 5);
    }
    expect(costs[0].ending.statements).toBeGreaterThan(0);
    expect(costs[0].ending.readings).toBe(0);
    expect(costs[1]).toEqual(costs[0]);
  });

  /** Seven pupils have given `LONG_GAME` answers, and the last card's reveal is showing. */
  async function longGame() {
    const game = await onSecondCard(7);
    const answers = Array.from({ length: 9 }, (_, line) => `900 + ${line}`);
    for (const round of [1, 2]) {
      await Promise.all(game.players.map((player) => game.room.move(player, { type: "hand-in", answers })));
      await game.moveOn(`${round} writing`);
      if (round === 1) await game.moveOn("1 reveal");
    }
    const stored = () => suite.db.$count(attempts, eq(attempts.recordId, game.recordId));
    return { ...game, stored, ahead: async () => storeAhead(suite.db, await readRoom(suite.db, game.room.code)) };
  }

  test.each([
    ...BY_ORDER,
    ["the teacher's page", (game) => game.asTeacher(orderTables, { order: { type: "end", code: game.room.code } })],
    ["archiving the class", (game) => game.asTeacher(setArchived, { archived: true })],
    ["its clock, once computers have every seat", leaveToComputers],
    ["being left idle", leaveIdle],
  ])("ending a long one by %s writes only a few attempts in any one transaction", async (_, end) => {
    const game = await longGame();
    await end(game);
    await expectStored(game.recordId, LONG_GAME);
    const written = await rows<{ count: number }>(
      suite.db,
      sql`select count(*)::int from attempts where record_id = ${game.recordId} group by xmin::text`,
    );
    expect(Math.max(...written.map(({ count }) => count))).toBeLessThanOrEqual(ATTEMPTS_A_TRANSACTION);
  });

  test("nothing is stored ahead for a pupil who orders it to end", async () => {
    const game = await longGame();
    await expect(game.room.order(game.players[0], { type: "to-lobby" })).rejects.toThrow(Refused);
    expect(await game.stored()).toBe(0);
  });

  test("one whose ending was cut short is still on, and is stored once when it is ended again, twice at once", async () => {
    const { db } = suite;
    const game = await longGame();
    await db.execute(sql`alter table attempts add constraint cut_short check (position < 100) not valid`);
    await expect(game.moveOn("2 reveal")).rejects.toThrow();
    await db.execute(sql`alter table attempts drop constraint cut_short`);
    expect(await game.stored()).toBe(ATTEMPTS_A_TRANSACTION);
    expect(isPlaying(await readRoom(db, game.room.code))).toBe(true);

    const taps = await Promise.allSettled([game.moveOn("2 reveal"), game.moveOn("2 reveal")]);
    expect(taps.flatMap((tap) => (tap.status === "rejected" ? tap.reason : []))).toEqual([expect.any(Refused)]);
    await expectStored(game.recordId, LONG_GAME);
  });

  test("one that was cut short among its events keeps the first of them, and gains the rest once", async () => {
    const { db } = suite;
    const game = await longGame();
    const { progress } = await readRoom(db, game.room.code);
    const most = sql.raw(`${progress.events - 1}`);
    await db.execute(
      sql`alter table records add constraint cut check (jsonb_array_length(events) <= ${most}) not valid`,
    );
    await expect(game.moveOn("2 reveal")).rejects.toThrow();
    await db.execute(sql`alter table records drop constraint cut`);
    const storedEvents = async () => (await db.select().from(records).where(eq(records.id, game.recordId)))[0].events;
    const first = await storedEvents();
    expect(first.length).toBeGreaterThan(0);

    await game.moveOn("2 reveal");
    expect(await storedEvents()).toEqual(await eventsOf(db, game.recordId));
    await expectStored(game.recordId, LONG_GAME);
  });

  test("storing ahead leaves alone a game that has ended meanwhile", async () => {
    const { db } = suite;
    const game = await longGame();
    const before = await readRoom(db, game.room.code);
    await game.moveOn("2 reveal");
    const stored = () => db.select().from(records).where(eq(records.id, game.recordId));
    const ended = await stored();
    await storeAhead(db, before);
    expect(await stored()).toEqual(ended);
  });

  test("what was stored ahead goes if another build derived it, or its pupil has been erased", async () => {
    const { db } = suite;
    const game = await longGame();
    await game.ahead();
    await db.update(attempts).set({ entered: "stale" }).where(eq(attempts.recordId, game.recordId));
    await db.update(records).set({ derivation: 1 }).where(eq(records.id, game.recordId));
    await game.moveOn("2 reveal");
    await expectStored(game.recordId, LONG_GAME);

    const next = await longGame();
    await next.ahead();
    await db.transaction((tx) => erasePeople(tx, [next.players[0].person.id]));
    await next.moveOn("2 reveal");
    expect(await next.stored()).toBe((LONG_GAME / 7) * 6);
  });

  test("an answer that comes after the rest were derived is stored with them", async () => {
    const { room, players, recordId } = await onSecondCard(2);
    await room.move(players[0], { type: "write", text: "900 + 2" });
    const derivation = await deriveAhead(suite.db, await readRoom(suite.db, room.code));
    await room.move(players[0], { type: "write", text: "2 + 900" });
    await changeRoom(suite.db, room.code, (open) => closePlay(Object.assign(open, { ahead: () => derivation })));
    await expectStored(recordId, 8);
  });
});
