// Moves that are worked out from a copy in memory, committed together, and stored between snapshots.
import { randomUUID } from "node:crypto";
import { eq, sql } from "drizzle-orm";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { enrolments } from "@/db/schema/classes";
import { people, signIns } from "@/db/schema/people";
import { roomEvents, rooms } from "@/db/schema/rooms";
import { MINUTE_DEFAULTS } from "@/lib/games/adsumudi/minute/rules";
import { CannotPresume } from "@/lib/people/accounts/presumed";
import { closeSignIn, getSignedIn, openSignIn } from "@/lib/people/accounts/sign-ins";
import { log } from "@/lib/platform/log";
import { readRoom } from "@/lib/play/rooms/change-room";
import { insertRoom } from "@/lib/play/rooms/join";
import { MOST_REMEMBERED, recall, remember } from "@/lib/play/rooms/memory";
import { sendMove } from "@/lib/play/rooms/move";
import { SNAPSHOT_EVERY } from "@/lib/play/rooms/room";
import { erasePupil } from "@/lib/teaching/personal-data/erase";
import { KINDS, suiteDatabase } from "./support/databases";
import { guest, roomAt, visitorFor } from "./support/rooms";
import { makeClass } from "./support/school";

const codeOf = (promise) =>
  promise.then(
    () => "ok",
    ({ code }) => code ?? "failed",
  );
const sheetsIn = ({ progress }) => progress.state.game.sheets.map(({ answers }) => answers);

describe.each(KINDS)("moves on the %s database", (kind) => {
  const suite = suiteDatabase(kind);

  /** Memory is kept by handle, so a new handle is another instance, or one that has been killed and started again. */
  const newInstance = () => new Proxy(suite.db, {});

  /** Minute to Win It, with a card turned over. */
  async function writing(players = [guest(), guest()], { classId = null, seconds = null } = {}) {
    const options = { ...MINUTE_DEFAULTS, seconds };
    const room = roomAt(suite.db, await insertRoom(suite.db, { game: "adsumudi-minute", options, classId }));
    for (const player of players) await room.join(player);
    await room.order(players[0], { type: "start" });
    const { recordId } = await room.order(players[0], { type: "move-on", step: "0 ready" });
    return {
      ...room,
      players,
      write: (seat: number, text = "1 + 2", { db = suite.db, id = randomUUID(), presumed = undefined } = {}) => {
        const sent = { play: recordId, id, step: "0 writing", move: { type: "write", text } };
        return sendMove(db, players[seat], room.code, sent, presumed);
      },
      stored: async () => sheetsIn(await readRoom(newInstance(), room.code)),
      events: () => suite.db.$count(roomEvents, eq(roomEvents.recordId, recordId)),
    };
  }

  /** How often `work` runs each prepared statement, and begins a transaction. */
  async function costOf(work: () => Promise<unknown>) {
    const { session } = suite.db._;
    const query = Object.getPrototypeOf(suite.db.select().from(rooms).prepare("any"));
    const [executed, begun] = [vi.spyOn(query, "execute"), vi.spyOn(session, "transaction")];
    await work();
    const texts = executed.mock.contexts.map((each) => each.getQuery().sql);
    const cost = {
      // Other instances are told after the answer. An embedded database has none to tell.
      statements: texts.filter((text) => kind === "embedded" || !text.includes("pg_notify")).length,
      transactions: begun.mock.calls.length,
    };
    vi.restoreAllMocks();
    return cost;
  }

  test("all the moves that are waiting, in any room, take one statement, and leave the members as they were", async () => {
    const [full, small] = [await writing(Array.from({ length: 20 }, guest)), await writing()];
    const { members } = await full.write(0);
    const writeAll = () =>
      Promise.all([full, small].flatMap((room) => room.players.map((_, seat) => room.write(seat))));
    expect(await costOf(writeAll)).toEqual({ statements: 1, transactions: 0 });
    expect((await full.write(0)).members).toBe(members);
    expect([(await full.stored()).flat().length, await small.stored()]).toEqual([22, [["1 + 2"], ["1 + 2"]]]);
  });

  test("sign-ins that are asked for together take one statement, and one that has ended is not found", async () => {
    const { db } = suite;
    const { pupils } = await makeClass(db, ["Amara Okafor", "Ben Carter", "Chloe Diaz"]);
    const ids = await Promise.all(pupils.map(({ id }) => openSignIn(db, id)));
    const readAll = () => Promise.all(ids.map((id) => getSignedIn(db, id)));
    expect(await costOf(readAll)).toEqual({ statements: 1, transactions: 0 });
    await closeSignIn(db, ids[1]);
    expect(await readAll()).toEqual([pupils[0], null, pupils[2]]);
  });

  /** Three pupils, each of whose moves comes with their sign-in as it was when the game began. */
  async function presumedWriting() {
    const { id, pupils } = await makeClass(suite.db, ["Amara Okafor", "Ben Carter", "Chloe Diaz"]);
    const known = await Promise.all(
      pupils.map(async (person) => ({ person, signIn: await openSignIn(suite.db, person.id) })),
    );
    const room = await writing(pupils.map(visitorFor), { classId: id });
    const write = (seat: number, text = "1 + 2", db = suite.db) =>
      room.write(seat, text, { db, presumed: known[seat] }).then(
        () => "ok",
        (error) => (error instanceof CannotPresume ? "cannot presume" : error.code),
      );
    return { ...room, known, write };
  }

  test("the statement that stores moves also checks who sent them", async () => {
    const room = await presumedWriting();
    const writeAll = () => Promise.all([0, 1, 2].map((seat) => room.write(seat)));
    expect(await costOf(writeAll)).toEqual({ statements: 1, transactions: 0 });
    expect(await room.stored()).toEqual([["1 + 2"], ["1 + 2"], ["1 + 2"]]);
  });

  const CHANGES = {
    "has been closed": ({ signIn }) => closeSignIn(suite.db, signIn),
    "has run out": ({ signIn }) =>
      suite.db.update(signIns).set({ expiresAt: sql`now() - interval '1 second'` }).where(eq(signIns.id, signIn)),
    "is another's": ({ signIn }, other) =>
      suite.db.update(signIns).set({ personId: other.person.id }).where(eq(signIns.id, signIn)),
    "has new settings": ({ person }) =>
      suite.db
        .update(people)
        .set({ settings: { ...person.settings, noTimers: true } })
        .where(eq(people.id, person.id)),
  };

  test.each(Object.keys(CHANGES))("a presumed sign-in that %s makes no move, and fails no other", async (change) => {
    const room = await presumedWriting();
    await CHANGES[change](room.known[1], room.known[0]);
    expect(await room.write(1)).toBe("cannot presume");
    expect(await Promise.all([room.write(0, "+"), room.write(1, "+")])).toEqual(["unreadable", "cannot presume"]);
    expect(await Promise.all([0, 1, 2].map((seat) => room.write(seat)))).toEqual(["ok", "cannot presume", "ok"]);
    expect(await room.stored()).toEqual([["1 + 2"], [], ["1 + 2"]]);
  });

  test("nobody is presumed into a room that is not in memory, or told on a presumption that they were removed", async () => {
    const room = await presumedWriting();
    expect(await room.write(0, "1 + 2", newInstance())).toBe("cannot presume");
    await room.order(room.players[0], { type: "pause" });
    await suite.db.delete(enrolments).where(eq(enrolments.personId, room.known[1].person.id));
    await readRoom(suite.db, room.code);
    expect(await room.write(1)).toBe("cannot presume");
  });

  test("after a kill at any point between snapshots, this build and another find every move", async () => {
    const room = await writing();
    const behind = [];
    for (let count = 1; count <= SNAPSHOT_EVERY + 2; count++) {
      const { progress } = await room.write(count % 2, `${count} + 1`);
      expect((await readRoom(newInstance(), room.code)).progress).toEqual(progress);
      const [row] = await suite.db.select().from(rooms).where(eq(rooms.code, room.code));
      behind.push(progress.events - row.progress.events);
    }
    expect(behind.slice(-6)).toEqual([SNAPSHOT_EVERY - 3, SNAPSHOT_EVERY - 2, 0, 1, 2, 3]);

    const before = (await readRoom(suite.db, room.code)).progress;
    await suite.db.execute(sql`update rooms set progress = (progress::jsonb || '{"build": "older", "state": null}')::json
      where code = ${room.code}`);
    const db = newInstance();
    expect((await readRoom(db, room.code)).progress).toEqual(before);
    expect((await room.write(0, "1 + 2", { db })).progress.events).toBe(await room.events());
  });

  test("two instances with stale copies of two rooms lose no move, and end with the same game", async () => {
    const [both, instances] = [
      [await writing(), await writing()],
      [newInstance(), newInstance()],
    ];
    const texts = Array.from({ length: 10 }, (_, count) => `${count} + 1`);
    await Promise.all(
      instances.map(async (db, seat) => {
        const inOrder = seat === 0 ? both : both.toReversed();
        for (const text of texts) await Promise.all(inOrder.map((room) => room.write(seat, text, { db })));
      }),
    );
    for (const room of both) {
      for (const db of instances) expect(sheetsIn(await readRoom(db, room.code))).toEqual([texts, texts]);
    }
  });

  test("a stale copy neither allows a move nor refuses one", async () => {
    const room = await writing();
    const [host] = room.players;
    const elsewhere = roomAt(newInstance(), room.code);
    await elsewhere.order(host, { type: "pause" });
    expect(await codeOf(room.write(1))).toBe("paused");
    await elsewhere.order(host, { type: "resume" });
    expect(await codeOf(room.write(1))).toBe("ok");

    room.players.push(guest());
    const { members } = await elsewhere.join(room.players[2]);
    expect(await codeOf(room.write(2))).toBe("ok");
    await elsewhere.order(host, { type: "remove", member: members[2].id });
    expect(await codeOf(room.write(2))).toBe("removed");
    await elsewhere.order(host, { type: "readmit", member: members[2].id });
    expect(await codeOf(room.write(2))).toBe("ok");
  });

  test("the next move finds that someone has left the class, been erased or gone silent", async () => {
    const { id, teacher, pupils } = await makeClass(suite.db, ["Amara O", "Ben C", "Chloe D", "Dev P"]);
    const room = await writing(pupils.map(visitorFor), { classId: id });
    const away = async () => (await room.write(0)).progress.state.players.map(({ away }) => away);
    await suite.db.delete(enrolments).where(eq(enrolments.personId, pupils[1].id));
    expect(await codeOf(room.write(1))).toBe("removed");
    await erasePupil(suite.db, teacher, { pupilId: pupils[2].id });
    expect(await away()).toEqual([false, true, true, false]);
    await room.lose(room.players[3]);
    expect(await away()).toEqual([false, true, true, true]);
  });

  test("a move is not timed by a copy whose clock is wrong", async () => {
    const room = await writing(undefined, { seconds: 60 });
    const copy = recall(suite.db, room.code);
    remember(suite.db, { ...copy, now: copy.now + 50_000 });
    const { now, progress } = await room.write(0);
    expect(progress.startedAt + progress.lastAt).toBeLessThanOrEqual(now);
  });

  test("a resend counts once, in the same batch or a later one, and a refusal fails no other move", async () => {
    const room = await writing();
    const resend = (seat: number) => codeOf(room.write(seat, "1 + 2", { id: "same" }));
    expect(await Promise.all([resend(0), resend(0)])).toEqual(["ok", "ok"]);
    expect(await Promise.all([resend(0), resend(1)])).toEqual(["ok", "ok"]);
    const mixed = [room.write(0, "+"), room.write(1, "3 + 4"), room.write(0, 7)];
    expect(await Promise.all(mixed.map(codeOf))).toEqual(["unreadable", "ok", "bad-input"]);
    expect(await room.stored()).toEqual([["1 + 2"], ["1 + 2", "3 + 4"]]);
  });

  test("a move that the database will not take fails alone", async () => {
    const [room, other] = [await writing(), await writing()];
    await suite.db.execute(sql`alter table room_events add constraint no_bad check (id <> '0-bad')`);
    const logged = vi.spyOn(log, "error").mockReturnValue();
    onTestFinished(() => logged.mockRestore());
    const sent = [room.write(0, "1 + 2", { id: "bad" }), room.write(1), other.write(0)];
    expect(await Promise.all(sent.map(codeOf))).toEqual(["failed", "ok", "ok"]);
    expect(logged).toHaveBeenCalledOnce();
    expect([await room.stored(), await other.stored()]).toEqual([
      [[], ["1 + 2"]],
      [["1 + 2"], []],
    ]);
  });

  test.runIf(kind === "postgres")("a room that is locked holds up no other", async () => {
    const [locked, free] = [await writing(), await writing()];
    const [taken, done] = [deferred(), deferred()];
    const holding = suite.db.transaction(async (tx) => {
      await tx.select().from(rooms).where(eq(rooms.code, locked.code)).for("update");
      taken.resolve();
      await done.promise;
    });
    await taken.promise;
    const waiting = locked.write(0);
    await free.write(0);
    expect(await locked.events()).toBe(1);
    done.resolve();
    await Promise.all([holding, waiting]);
    expect(await locked.events()).toBe(2);
  });

  test("only so many rooms are kept in memory, and one that was dropped plays on", async () => {
    const room = await writing();
    const copy = recall(suite.db, room.code);
    for (let count = 0; count < MOST_REMEMBERED; count++) remember(suite.db, { ...copy, code: String(count) });
    expect([recall(suite.db, room.code), recall(suite.db, "0").code]).toEqual([undefined, "0"]);
    expect(sheetsIn(await room.write(0))).toEqual([["1 + 2"], []]);
  });
});

function deferred() {
  let resolve: () => void;
  const promise = new Promise<void>((given) => {
    resolve = given;
  });
  return { promise, resolve };
}
