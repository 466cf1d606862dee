// A whole class's Minute to Win It, on the embedded database: how long the reveal takes to reach 60 screens beside 6, and
// what is sent when 60 answer. Build first. Arguments: the runs (5), and the seconds over which answers are spread (5).
import { randomUUID } from "node:crypto";
import { subscribe } from "node:diagnostics_channel";
import { mkdtempSync, rmSync } from "node:fs";
import type { Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { MINUTE_DEFAULTS } from "@/lib/games/adsumudi/minute/rules";
import { solve } from "@/lib/games/adsumudi/solver";
import { pick, seeded } from "@/lib/games/random";
import { openDatabase } from "@/lib/operate/database/open";
import { insertRoom } from "@/lib/play/rooms/join";
import { requireRoom } from "@/lib/play/rooms/load";
import type { RoomView } from "@/lib/play/rooms/protocol";
import { logOf, startServer } from "../support/reckon";
import { outcomeIn } from "../support/room-client";
import { argument } from "./live/pace";
import { classWithRoom, roomOn } from "./live/reckon";
import { listen, Screens, sequenceIn } from "./live/wire";
import { fiveRuns, printRatio, RUNS, spreadOf } from "./parts/runs";

const [COUNT, SPREAD_MS] = [argument(0, RUNS), argument(1, 5) * 1000];
const [MANY, FEW, ANSWERS] = [60, 6, 20];
const OPTIONS = { ...MINUTE_DEFAULTS, rounds: 5, seconds: null };

const random = seeded(1);

const sockets: Socket[] = [];
subscribe("net.client.socket", ({ socket }) => sockets.push(socket));
const bytesRead = (): number => sockets.reduce((sum, socket) => sum + socket.bytesRead, 0);

/** One in five is wrong, and each is spaced in its own way, so that few are the same text. */
function typed(solutions): string {
  const text = pick(random, solutions).text + (random() < 0.2 ? ` + ${1 + Math.floor(random() * 9)}` : "");
  return text.replace(/ /g, () => pick(random, ["", " "]));
}

/** Seats a class, of whom the first so many have a stream. With `whole`, they ask as the first release did. */
async function seat(origin: string, { code, teacher, pupils }, watching: number, whole = false) {
  const room = roomOn(origin, code);
  const screens = new Screens(watching);
  const address = `${origin}/api/v1/rooms/${code}/stream${whole ? "" : "?changes"}`;
  await Promise.all([teacher, ...pupils].map((cookie) => room.act("join", cookie)));
  let latest = "";
  const streams = pupils.slice(0, watching).map((cookie, place) =>
    listen(address, cookie, (text) => {
      latest = text;
      screens.show(place, sequenceIn(text));
    }),
  );
  await Promise.all(streams.map((stream) => stream.open()));

  let play: RoomView["play"];
  async function order(given): Promise<void> {
    const { value } = outcomeIn(await room.act("order", teacher, { screen: true, order: given }));
    play = value.play;
    await screens.allAt(value.sequence);
  }
  const moveOn = () => order({ type: "move-on", step: play.view.status.step });
  /** Resolves once it is answered, and every screen has been sent what came of it. */
  async function send(cookie: string, move): Promise<void> {
    const brief = !whole && pupils.indexOf(cookie) < watching;
    const sent = { play: play.id, id: randomUUID(), step: play.view.status.step, move, brief };
    await screens.allAt(sequenceIn(await room.act("move", cookie, sent)));
  }

  /** Turns over the first card of a new game. */
  async function start(): Promise<void> {
    await order({ type: "to-lobby" });
    await order({ type: "start" });
    if (play.view.game.phase.name === "ready") await moveOn();
  }

  return {
    /** On the next card, the milliseconds from sending the last sheet until every screen has been sent the reveal. */
    async reveal(): Promise<number> {
      const round = play?.view.game.round;
      if (round + 1 < OPTIONS.rounds) await order({ type: "move-on", step: `${round} reveal` });
      else await start();
      const solutions = solve(play.view.game.phase.card);
      const sheet = () => ({ type: "hand-in", answers: Array.from({ length: ANSWERS }, () => typed(solutions)) });
      const [last, ...others] = pupils;
      await Promise.all(others.map((cookie) => send(cookie, sheet())));
      await moveOn();
      const lastSheet = sheet();
      await sleep(50);
      const from = performance.now();
      await send(last, lastSheet);
      const time = performance.now() - from;
      if (!latest.includes('"name":"reveal"')) throw new Error("The last sheet did not bring the reveal.");
      return time;
    },
    /** In a new game, the megabytes that arrive, with their headers, while each pupil enters one answer. */
    async answer(over: number): Promise<number> {
      await start();
      const solutions = solve(play.view.game.phase.card);
      const before = bytesRead();
      await Promise.all(
        pupils.map(async (cookie, place) => {
          await sleep((over * place) / pupils.length);
          await send(cookie, { type: "write", text: typed(solutions) });
        }),
      );
      return (bytesRead() - before) / 1e6;
    },
    close() {
      for (const stream of streams) stream.close();
    },
  };
}

const folder = mkdtempSync(join(tmpdir(), "reckon-"));
const { db, close } = await openDatabase({ folder });
// One class sits in each room in turn, since making pupils is slow.
const { teacher, pupils, codes } = await db.transaction(async (tx) => {
  const room = { kind: "whole-class", game: "adsumudi-minute", options: OPTIONS } as const;
  const made = await classWithRoom(tx, MANY, room);
  const { classId } = await requireRoom(tx, made.code);
  const codes = [made.code];
  while (codes.length < 6) codes.push(await insertRoom(tx, { ...room, classId }));
  return { ...made, codes };
});
await close();
const server = await startServer(["--data", folder]);
const seated = [];

async function seatNext(playing: number, watching: number, whole = false) {
  const group = { code: codes[seated.length], teacher, pupils: pupils.slice(0, playing) };
  seated.push(await seat(server.url, group, watching, whole));
  return seated.at(-1);
}
function closeAll(): void {
  for (const each of seated) each.close();
}

try {
  // Not counted, while Node compiles the server's code.
  await fiveRuns((await seatNext(MANY, MANY)).reveal);
  closeAll();

  const [many, few, small] = [await seatNext(MANY, MANY), await seatNext(MANY, FEW), await seatNext(FEW, FEW)];
  const times = await fiveRuns(async () => [await many.reveal(), await few.reveal(), await small.reveal()], COUNT);
  const beside = (side: number) => times.map((run) => [run[0], run[side]] as const);
  printRatio("The reveal to 60 screens, beside 60 players with 6 screens", beside(1));
  printRatio("The reveal to 60 screens, beside a room of 6", beside(2));
  closeAll();

  const [changes, whole] = [await seatNext(MANY, MANY), await seatNext(MANY, MANY, true)];
  for (const over of [0, SPREAD_MS]) {
    const sent = spreadOf(await fiveRuns(() => changes.answer(over), COUNT));
    const asBefore = (await whole.answer(over)).toFixed(2);
    console.log(
      `60 answers ${over ? `over ${over / 1000} s` : "at once"}: ${sent} MB; as whole views, ${asBefore} in one run`,
    );
  }
} finally {
  closeAll();
  for (const line of logOf(await server.stop())) if (line.level !== "info") console.error(line);
  rmSync(folder, { recursive: true });
}
