// Rooms on the built server, with players over real HTTP.
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { get } from "node:http";
import { eq, sql } from "drizzle-orm";
import { beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { rows } from "@/db/database";
import { enrolments } from "@/db/schema/classes";
import { people, throttles } from "@/db/schema/people";
import { records } from "@/db/schema/records";
import { members, rooms } from "@/db/schema/rooms";
import { requireSecret } from "@/db/secret";
import { MINUTE_DEFAULTS } from "@/lib/games/adsumudi/minute/rules";
import { RACE_DEFAULTS } from "@/lib/games/adsumudi/race/rules";
import { matchAndMix } from "@/lib/games/match-and-mix/rules";
import { replay } from "@/lib/games/record";
import { PLAYING_COOKIE } from "@/lib/people/accounts/playing-cookie";
import { closeSignInsOf, openSignIn } from "@/lib/people/accounts/sign-ins";
import { readRoom } from "@/lib/play/rooms/change-room";
import { insertRoom } from "@/lib/play/rooms/join";
import { MOST_STREAMS, NEW_ROOMS, UNKNOWN_ROOMS } from "@/lib/play/rooms/limits";
import { cookieFor } from "../support/cookie";
import { answerOf } from "../support/play";
import { logOf, startServer } from "../support/reckon";
import { outcomeIn, RoomClient } from "../support/room-client";
import { envFor, SERVERS, suiteDatabase } from "./support/databases";
import { makeClass } from "./support/school";

const PARTS = { pack: "parts", rounds: 1 };
const TEAM = { cards: 3, stars: [], level: "easy" };
const PATIENCE = { timeout: 30_000, interval: 100 };

describe.each(SERVERS)("rooms on the built server and %s", (kind) => {
  const suite = suiteDatabase(kind);
  let origin: string;
  beforeAll(async () => {
    const server = await startServer([], envFor(suite.place));
    origin = server.url;
    return () => server.stop();
  });

  function client(url = origin, cookie = undefined, screen = false) {
    const made = new RoomClient(url, cookie, screen);
    onTestFinished(() => made.drop());
    return made;
  }
  async function started(game, options, players = [client(), client()]) {
    const code = await players[0].host(game, options);
    for (const player of players) await player.enter(code);
    await players[0].order({ type: "start" });
    for (const player of players) await player.until(({ play }) => play);
    return players;
  }
  const roomOf = async ({ code }) => (await suite.db.select().from(rooms).where(eq(rooms.code, code)))[0];
  const recordOf = async ({ view }) => (await suite.db.select().from(records).where(eq(records.id, view.play.id)))[0];
  const nextCard = ({ view }) => ({ type: "move-on", step: view.play.view.status.step });

  /** All that a player has been sent, once they have also asked in every other way. */
  async function allSentTo(player) {
    await player.enter();
    await player.poll();
    await player.order({ type: "place", member: player.view.me });
    for (const page of ["", "/screen"]) await player.text(`/room/${player.code}${page}`);
    return player.wire.join("\n").replaceAll("\\", "");
  }
  const screenOn = ({ code }) => client(origin, undefined, true).enter(code);

  test.each([
    ["adsumudi-race", RACE_DEFAULTS],
    ["adsumudi-collaborative", TEAM],
    ["adsumudi-around-the-world", TEAM],
    ["adsumudi-minute", MINUTE_DEFAULTS],
  ])("in %s, nobody is sent a card before it is turned over", async (game, options) => {
    const players = await started(game, options);
    const [host] = players;
    const cardOf = ({ play }) => play.view.game.card ?? play.view.game.phase.card;
    if (!cardOf(host.view)) await host.order(nextCard(host));
    const screen = await screenOn(host);
    await host.move(host.choose());
    const { pile } = (await recordOf(host)).setup;
    for (const player of [...players, screen]) {
      const sent = await allSentTo(player);
      const shown = pile.filter(({ numbers }) => sent.includes(JSON.stringify(numbers)));
      expect(shown).toEqual(pile.slice(0, 1 + pile.findIndex(({ id }) => id === cardOf(host.view).id)));
      expect(shown.length).toBeGreaterThan(0);
    }
  });

  /** Marks secrets where the room keeps them, since a small number or a common card could be in a view by right. */
  async function mark(player, marked) {
    const { id, progress, sequence } = await roomOf(player);
    const state = { ...progress.state, game: { ...progress.state.game, ...marked(progress.state.game) } };
    const change = { progress: { ...progress, state }, sequence: sequence + 1 };
    await suite.db.update(rooms).set(change).where(eq(rooms.id, id));
  }

  test("in Sumtate, nobody is sent a coming target", async () => {
    const players = await started("sumtate", { mode: "classic" });
    await mark(players[0], ({ hands }) => ({
      hands: hands.map((hand, seat) => ({
        ...hand,
        draws: hand.draws.map((draw, turn) => (seat === 0 && turn < 2 ? [draw, 7654321][turn] : 9876543)),
      })),
    }));
    expect((await players[0].move(players[0].choose())).ok).toBe(true);
    for (const player of [...players, await screenOn(players[0])]) {
      const sent = await allSentTo(player);
      expect([sent.includes('"target":7654321'), sent.includes("9876543")]).toEqual([true, false]);
    }
  });

  test("Sumtate's strongest computer takes its turn, though the order that gave it one did not wait for its table", async () => {
    const host = client();
    await host.host("sumtate", { mode: "classic" });
    await host.order({ type: "add-computer", strength: 3 });
    await host.order({ type: "start" });
    // With no stream open, nothing sets it thinking yet.
    await host.order(nextCard(host));
    expect((await roomOf(host)).progress).toMatchObject({ undecided: true, due: null });
    await host.listen();
    await host.until(({ play }) => play.view.game.hands[1].score > 0 || play.view.status.over);
    expect((await roomOf(host)).progress.undecided).toBe(false);
  });

  test("in Match and Mix, only its player is sent a top card, and nobody can move for them", async () => {
    const players = await started("match-and-mix", PARTS);
    const { turn } = players[0].view.play.view.game;
    const [mover, other] = [players[turn], players[1 - turn]];
    const marked = (card, top = false) => card.replace(/^[^:]+/, top ? "top-card" : "face-down");
    await mark(mover, ({ piles, stock, deals }) => ({
      piles: piles.map((pile, seat) => pile.map((card, depth) => marked(card, seat === turn && depth === 0))),
      stock: stock.map((card) => marked(card)),
      deals: deals.map((deal) => deal.map((card) => marked(card))),
    }));
    const forged = { ...other.answer({ ...mover.choose(), seat: turn }), seat: turn, member: mover.view.me };
    expect(await other.send(forged)).toMatchObject({ ok: false, code: "not-your-turn" });
    for (const player of [mover, other, await screenOn(mover)]) {
      const sent = await allSentTo(player);
      expect([sent.includes("top-card"), sent.includes("face-down")]).toEqual([player === mover, false]);
    }
  });

  test("sixty answers at once all count, and each is hidden from the others until time is up", async () => {
    const players = Array.from({ length: 60 }, () => client());
    const [host, writer] = players;
    const code = await host.host("adsumudi-minute", { ...MINUTE_DEFAULTS, seconds: null });
    await Promise.all(players.map((player) => player.enter(code)));
    await host.order({ type: "start" });
    if (!host.view.play.view.game.phase.card) await host.order(nextCard(host));
    for (const player of players) await player.until(({ play }) => play?.view.game.phase.card);
    const { card } = host.view.play.view.game.phase;
    const texts = players.map((player) => (player === writer ? "7654 + 321" : answerOf(card, 2)));
    const bytesSent = () => Buffer.byteLength(players.flatMap(({ wire }) => wire).join(""));
    const before = bytesSent();
    const outcomes = await Promise.all(players.map((player, at) => player.move({ type: "write", text: texts[at] })));
    expect(outcomes.filter(({ ok }) => ok)).toHaveLength(60);
    for (const player of players) await player.until(({ play }) => play.view.game.phase.answered === 60);
    expect(bytesSent() - before).toBeLessThan(2_000_000);
    expect(await allSentTo(writer)).toContain("7654 + 321");
    expect(await allSentTo(host)).not.toContain("7654 + 321");
    const onScreen = await allSentTo(await screenOn(host));
    expect([onScreen.includes("7654 + 321"), onScreen.includes(texts[0])]).toEqual([false, false]);
    await host.order(nextCard(host));
    await Promise.all(players.map((player) => player.move({ type: "hand-in", answers: [] })));
    await host.until(({ play }) => play.view.game.phase.name === "reveal");
    expect(host.view.play.view.game.phase.ways).toMatchObject([{ count: 59 }]);
  });

  test("a game outlives one instance's death and the other's lost listener, with no move lost or doubled", async () => {
    const doomed = await startServer([], envFor(suite.place));
    onTestFinished(() => doomed.stop("SIGKILL"));
    const players = [origin, doomed.url, origin, doomed.url].map((url) => client(url));
    const [host, far] = await started("match-and-mix", PARTS, players);

    /** A heartbeat would find a change too, but sends a beat first. */
    async function expectPromptNews(watcher, change) {
      const from = watcher.wire.length;
      for (let count = 0; count < 8; count++) {
        const { sequence } = watcher.view;
        await change();
        await watcher.until((view) => view.sequence > sequence);
      }
      expect(watcher.wire.slice(from).filter((event) => event.startsWith("event: beat")).length).toBeLessThan(4);
    }
    await expectPromptNews(far, () => host.order({ type: "lock", locked: false }));

    const listeners = sql`from pg_stat_activity where datname = current_database() and query ilike 'listen %'`;
    for (let turn = 0; !host.view.play.view.status.over; turn++) {
      const mover = players[host.view.play.view.status.toMove[0]];
      await mover.until(({ sequence }) => sequence >= host.view.sequence);
      const sent = mover.answer(mover.choose());
      const sending = mover.send(sent).catch(() => null);
      if (turn >= 5 && mover.origin === doomed.url) {
        await doomed.stop("SIGKILL");
        expect(await rows(suite.db, sql`select pg_terminate_backend(pid) ${listeners}`)).not.toEqual([]);
        await sending;
        for (const player of players.filter((one) => one.origin === doomed.url)) {
          player.origin = origin;
          await player.enter();
        }
        expect((await mover.send(sent)).ok).toBe(true);
      } else expect((await sending).ok).toBe(true);
      await host.until(({ sequence }) => sequence >= mover.view.sequence);
    }
    expect(far.origin).toBe(origin);
    const record = await recordOf(host);
    const acknowledged = players.flatMap((player, seat) => player.acknowledged.map(({ id }) => `${seat}-${id}`));
    const stored = record.events.filter((event) => event.kind === "move").map(({ id }) => id);
    expect(stored.sort()).toEqual([...new Set(acknowledged)].sort());
    expect(matchAndMix.status(replay(matchAndMix, record))).toEqual(host.view.play.view.status);

    await vi.waitFor(async () => expect(await rows(suite.db, sql`select pid ${listeners}`)).toHaveLength(1), PATIENCE);
    await expectPromptNews(far, () => changeElsewhere(far));
  });

  const changeElsewhere = ({ code }) =>
    suite.db.execute(sql`with changed as (update rooms set sequence = sequence + 1 where code = ${code} returning *)
      select pg_notify('rooms', code || ' ' || sequence) from changed`);

  test("changes add up to the whole view, which a client of the first release is still sent", async () => {
    const players = await started("match-and-mix", PARTS);
    const { turn } = players[0].view.play.view.game;
    const [mover, other] = [players[turn], players[1 - turn]];
    const asBefore = await fetch(`${origin}/api/v1/rooms/${other.code}/stream`, { headers: { cookie: other.cookie } });
    const input = { code: mover.code, ...mover.answer(mover.choose()) };
    await mover.act("room/move", input);
    const { sequence } = outcomeIn(mover.wire.findLast((text) => text.includes('{"ok":true'))).value;
    const view = await other.until((seen) => seen.sequence === sequence);
    expect(other.wire.findLast((event) => !event.startsWith("event: beat"))).toMatch(/^event: change/);

    let text = "";
    for await (const part of asBefore.body.pipeThrough(new TextDecoderStream())) {
      text += part;
      if (text.includes(`"sequence":${sequence},`) && text.endsWith("\n\n")) break;
    }
    const wholes = [...text.matchAll(/^event: view\ndata: (.*)$/gm)].map(([, json]) => JSON.parse(json));
    expect(wholes.map((whole) => whole.sequence)).toEqual([sequence - 1, sequence]);
    expect(view).toEqual(wholes[1]);
  });

  test("a brief answer names the view that has the move, and the same move again gives that view", async () => {
    const players = await started("match-and-mix", PARTS);
    const mover = players[players[0].view.play.view.game.turn];
    const sequence = mover.view.sequence + 1;
    const input = { code: mover.code, ...mover.answer(mover.choose()) };
    expect(await mover.act("room/move", { ...input, brief: true })).toEqual({ ok: true, value: { sequence } });
    const { play } = await mover.until((view) => view.sequence === sequence);
    expect(play.view.game.table).toHaveLength(1);
    expect((await mover.act("room/move", input)).value).toMatchObject({ sequence, play });
  });

  test("a reader who stops reading is kept only the latest view", async () => {
    const [quick, slow] = await started("sumtate", { mode: "classic" });
    const request = get(`${origin}/api/v1/rooms/${slow.code}/stream`, { headers: { cookie: slow.cookie } });
    const [response] = await once(request, "response");
    slow.drop();
    // Views this long soon fill the buffers of the system, which hold some megabytes.
    await suite.db
      .update(members)
      .set({ name: "x".repeat(500_000) })
      .where(eq(members.id, slow.view.me));
    for (let count = 0; count < 80; count++) {
      const { sequence } = quick.view;
      await changeElsewhere(quick);
      await quick.until((view) => view.sequence > sequence);
    }
    let text = "";
    for await (const part of response) {
      text += part;
      if (String(part).includes(`"sequence":${quick.view.sequence},`)) break;
    }
    expect(text.match(/^event: view/gm).length).toBeLessThan(40);
  });

  test("a member has only so many streams, and one that is dropped makes way for another", async () => {
    const host = client();
    const code = await host.host("sumtate", { mode: "classic" });
    const [name, value] = host.cookie.split("=");
    const tab = () => Object.assign(client(origin, { name, value }), { code });
    const tabs = Array.from({ length: MOST_STREAMS.member }, tab);
    for (const each of tabs) await each.listen();
    await expect(host.listen()).rejects.toMatchObject({ code: "paused" });
    tabs[0].drop();
    await vi.waitFor(() => host.listen(), PATIENCE);

    const scripts = readdirSync("dist/.next/static", { recursive: true }).filter((file) => file.endsWith(".js"));
    expect(host.view.build).toMatch(/^[\da-f-]{36}$/);
    expect(scripts.some((file) => readFileSync(`dist/.next/static/${file}`).includes(host.view.build))).toBe(true);
  });

  async function classRoom(game = "adsumudi-race", options: object = RACE_DEFAULTS) {
    const { id, pupils } = await makeClass(suite.db, ["Amara Okafor", "Ben Carter"]);
    const code = await insertRoom(suite.db, { game, options, classId: id });
    const secret = await requireSecret(suite.db);
    const signedIn = async (pupil) => client(origin, await cookieFor(await openSignIn(suite.db, pupil.id), secret));
    return { code, pupils, players: await Promise.all(pupils.map(signedIn)) };
  }

  test("a move does not read its sender first, and counts after new settings, but not a sign-out or a change of hands", async () => {
    const { code, pupils, players } = await classRoom("adsumudi-minute", { ...MINUTE_DEFAULTS, seconds: null });
    const [amara, ben] = players;
    for (const player of players) await player.join(code);
    await amara.order({ type: "start" });
    await amara.order(nextCard(amara));
    await ben.poll();
    const write = (player) => player.move({ type: "write", text: "1 + 2" });
    for (const player of players) expect(await write(player)).toMatchObject({ ok: true });
    // Reading a viewer takes their name from this table, and would wait.
    await suite.db.transaction(async (tx) => {
      await tx.execute(sql`lock table pupils`);
      for (const player of players) expect(await write(player)).toMatchObject({ ok: true });
    });

    await suite.db
      .update(people)
      .set({ settings: { noTimers: true } })
      .where(eq(people.id, pupils[0].id));
    expect(await write(amara)).toMatchObject({ ok: true });
    await closeSignInsOf(suite.db, [pupils[0].id]);
    expect(await write(amara)).toMatchObject({ code: "not-a-member" });
    ben.jar.set(PLAYING_COOKIE, pupils[0].id);
    expect(await write(ben)).toMatchObject({ code: "not-a-member" });
    const { sheets } = (await readRoom(suite.db, code)).progress.state.game;
    expect(sheets.map(({ answers }) => answers.length)).toEqual([3, 2]);
  });

  test("a stream ends when its pupil is signed out, or leaves the class", async () => {
    const { code, pupils, players } = await classRoom();
    for (const player of players) await player.enter(code);
    await closeSignInsOf(suite.db, [pupils[0].id]);
    await suite.db.delete(enrolments).where(eq(enrolments.personId, pupils[1].id));
    for (const player of players) await player.streamEnded;
    expect(players.map(({ closed }) => closed?.code)).toEqual(["signed-out", "removed"]);
    expect((await players[1].poll()).error.code).toBe("removed");
  });

  test("every way of trying a code is counted, and a pause spares members and the class", async () => {
    onTestFinished(() => suite.db.delete(throttles));
    const [member] = await started("sumtate", { mode: "classic" });
    const stranger = client();
    async function tryAll(code) {
      stranger.code = code;
      const sent = await stranger.send(member.answer({ type: "switch" }));
      const thrown = [() => stranger.listen(), () => stranger.order({ type: "pause" }), () => stranger.join("AAAAA")];
      const codes = [sent.code, (await stranger.poll()).error.code];
      for (const ask of thrown) codes.push(await ask().catch((error) => error.code));
      return codes;
    }
    await suite.db.delete(throttles);
    expect(await tryAll("AAAAA")).toEqual([...Array(4).fill("not-a-member"), "no-such-room"]);
    expect(await tryAll(member.code)).toEqual([...Array(4).fill("not-a-member"), "no-such-room"]);
    await client().host("sumtate", { mode: "classic" });
    const counts = await suite.db.select().from(throttles).orderBy(throttles.key);
    expect(counts.map(({ key, count }) => [key.split(":")[0], count])).toEqual([
      [NEW_ROOMS.name, 1],
      [UNKNOWN_ROOMS.name, 10],
    ]);

    await suite.db.update(throttles).set({ pausedUntil: sql`now() + interval '1 hour'` });
    expect(await tryAll(member.code)).toEqual(Array(5).fill("paused"));
    await expect(stranger.join(member.code)).rejects.toMatchObject({ code: "paused" });
    await expect(stranger.host("sumtate", { mode: "classic" })).rejects.toMatchObject({ code: "paused" });
    await member.enter();
    expect((await member.move(member.choose())).ok).toBe(true);
    const { code, players } = await classRoom();
    expect((await players[0].join(code)).inClass).toBe(true);
  });

  test("a server that is told to stop ends its streams, and does not have to cut them", async () => {
    const server = await startServer([], envFor(suite.place));
    const host = client(server.url);
    const code = await host.host("sumtate", { mode: "classic" });
    const stream = await fetch(`${server.url}/api/v1/rooms/${code}/stream`, { headers: { cookie: host.cookie } });
    const [text, { status }] = await Promise.all([stream.text(), server.stop()]);
    expect([text.startsWith("event: view"), status]).toEqual([true, 0]);
  });

  test("a stream has the headers that Next gives its address, and a reader who leaves is no error", async () => {
    const server = await startServer([], envFor(suite.place));
    const host = client(server.url);
    const code = await host.host("sumtate", { mode: "classic" });
    async function ask(method) {
      const options = { method, agent: false, headers: { cookie: host.cookie } };
      const [response] = await once(get(`${server.url}/api/v1/rooms/${code}/stream`, options), "response");
      return response.destroy();
    }
    const [stream, head] = [await ask("GET"), await ask("HEAD")];
    for (const name of ["content-type", "cache-control", "x-accel-buffering", "x-frame-options"]) {
      expect(stream.headers[name]).toBe(head.headers[name] ?? `no ${name}`);
    }
    // Next gives a route's own headers in small letters, so this tells that only the GET was written past it.
    expect([stream, head].map(({ rawHeaders }) => rawHeaders.includes("X-Accel-Buffering"))).toEqual([true, false]);
    await host.poll();
    expect(logOf(await server.stop()).filter(({ level }) => level !== "info")).toEqual([]);
  });
});
