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
import type { RoomView } from "@/lib/play/rooms/protocol";
import { logOf, startServer } from "../support/reckon";
import { outcomeIn } from "../support/room-client";
import { argument } from "./live/pace";
import { classWithRoom, roomOn } from "./live/reckon";
import { listen, Screens } from "./live/wire";
import { fiveRuns, printRatio, RUNS, spreadOf } from "./parts/runs";
import { median } from "./parts/statistics";

const [COUNT, SPREAD_MS] = [argument(0, RUNS), argument(1, 5) * 1000];
const [MANY, FEW, ANSWERS] = [60, 6, 20];
/** A run is one game, and its time is the median of its reveals. */
const OPTIONS = { ...MINUTE_DEFAULTS, rounds: 3, seconds: null };

const random = seeded(1);
const sequenceIn = (text: string): number => Number(/"sequence":(\d+)/.exec(text)[1]);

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
  const arrive = () => Promise.all([teacher, ...pupils].map((cookie) => room.act("join", cookie)));
  await arrive();
  const streams = pupils
    .slice(0, watching)
    .map((cookie, place) => listen(address, cookie, (text) => screens.show(place, sequenceIn(text))));
  await Promise.all(streams.map((stream) => stream.open()));

  let play: RoomView["play"];
  async function order(given): Promise<void> {
    const { value } = outcomeIn(await room.act("order", teacher, { screen: true, order: given }));
    play = value.play;
    await screens.allAt(value.sequence);
  }
  const moveOn = () => order({ type: "move-on", step: play.view.status.step });
  /** Resolves once it is answered, and every screen has been sent what came of it. */
  async function send(cookie: string, move): Promise<string> {
    const sent = { play: play.id, id: randomUUID(), step: play.view.status.step, move, asText: !whole };
    const answer = await room.act("move", cookie, sent);
    await screens.allAt(sequenceIn(answer));
    return answer;
  }

  return {
    /** Turns over the first card of a new game. */
    async start(): Promise<void> {
      // Those with no stream would by now be thought away.
      if (watching < pupils.length) await arrive();
      await order({ type: "to-lobby" });
      await order({ type: "start" });
      if (play.view.game.phase.name === "ready") await moveOn();
    },
    /** The milliseconds from sending the last sheet until every screen has the reveal. It then goes on to the next card. */
    async reveal(): Promise<number> {
      const solutions = solve(play.view.game.phase.card);
      const sheet = () => ({ type: "hand-in", answers: Array.from({ length: ANSWERS }, () => typed(solutions)) });
      const [last, ...others] = pupils;
      await Promise.all(others.map((cookie) => send(cookie, sheet())));
      await moveOn();
      const lastSheet = sheet();
      await sleep(50);
      const from = performance.now();
      const answer = await send(last, lastSheet);
      const time = performance.now() - from;
      if (!answer.includes('"name":"reveal"')) throw new Error("The last sheet did not bring the reveal.");
      if (play.view.game.round + 1 < OPTIONS.rounds)
        await order({ type: "move-on", step: `${play.view.game.round} reveal` });
      return time;
    },
    /** The megabytes that arrive, with their headers, while each pupil enters one answer. */
    async answer(over: number): Promise<number> {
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
const classes = await db.transaction(async (tx) => {
  const made = [];
  for (const size of [MANY, MANY, FEW, MANY]) {
    made.push(await classWithRoom(tx, size, { kind: "whole-class", game: "adsumudi-minute", options: OPTIONS }));
  }
  return made;
});
await close();
const server = await startServer(["--data", folder]);
const seated = [];
try {
  for (const [place, watching] of [MANY, FEW, FEW].entries())
    seated.push(await seat(server.url, classes[place], watching));

  async function playGame(): Promise<number[]> {
    const times = seated.map(() => []);
    for (const each of seated) await each.start();
    for (let round = 0; round < OPTIONS.rounds; round++) {
      for (const [place, each] of seated.entries()) times[place].push(await each.reveal());
    }
    return times.map(median);
  }
  // Not counted, while Node compiles the server's code.
  await playGame();
  const games = await fiveRuns(playGame, COUNT);
  printRatio(
    "The reveal to 60 screens, beside 60 players with 6 screens",
    games.map(([many, few]) => [many, few]),
  );
  printRatio(
    "The reveal to 60 screens, beside a room of 6",
    games.map(([many, , small]) => [many, small]),
  );

  seated.push(await seat(server.url, classes[3], MANY, true));
  for (const [name, over] of [
    ["at once", 0],
    [`over ${SPREAD_MS / 1000} s`, SPREAD_MS],
  ] as const) {
    const [changes, whole] = [seated[0], seated[3]];
    const sent = await fiveRuns(async () => {
      await changes.start();
      return changes.answer(over);
    }, COUNT);
    await whole.start();
    console.log(
      `60 answers ${name}: ${spreadOf(sent)} MB; as whole views, ${(await whole.answer(over)).toFixed(2)} in one run`,
    );
  }
} finally {
  for (const each of seated) each.close();
  for (const line of logOf(await server.stop())) if (line.level !== "info") console.error(line);
  rmSync(folder, { recursive: true });
}
