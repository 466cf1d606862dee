// Classes of 30 on the embedded database, each playing Minute to Win It on one card: every answer goes to 31 screens.
import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { MINUTE_DEFAULTS } from "@/lib/games/adsumudi/minute/rules";
import { solve } from "@/lib/games/adsumudi/solver";
import { pick, seeded } from "@/lib/games/random";
import { openDatabase } from "@/lib/operate/database/open";
import { logOf, startServer } from "../../support/reckon";
import { outcomeIn } from "../../support/room-client";
import { timeAt } from "./pace";
import { classWithRoom, roomOn, STREAM_MS } from "./reckon";
import { Screens, sequenceIn } from "./wire";

const PUPILS = 30;
/** The mean time between one simulated pupil's answers. */
const ANSWER_MS = 10_000;
const ROUND_MS = 60_000;
const GAME_MS = MINUTE_DEFAULTS.rounds * ROUND_MS;

/** The classes are spread evenly through their games, so that any stretch of time has its share of reveals and endings. */
export async function startSchool(count: number) {
  const folder = mkdtempSync(join(tmpdir(), "reckon-"));
  const { db, close } = await openDatabase({ folder });
  // The teacher ends each round, so that no answer is sent just too late.
  const options = { ...MINUTE_DEFAULTS, seconds: null };
  const classes = await db.transaction(async (tx) => {
    const made = [];
    while (made.length < count) {
      made.push(await classWithRoom(tx, PUPILS, { kind: "whole-class", game: "adsumudi-minute", options }));
    }
    return made;
  });
  await close();
  const server = await startServer(["--data", folder]);
  const lessons = await Promise.all(
    classes.map((each, place) => startLesson(server.url, each, ((place + 0.5) / count) * GAME_MS)),
  );
  return {
    pid: server.pid,
    /** The first so many classes play on for a time, and the rest have no screen open. Gives each answer's milliseconds. */
    async play(playing: number, seconds: number): Promise<number[]> {
      const some = lessons.slice(0, playing);
      await Promise.all(some.map(({ openScreens }) => openScreens()));
      const times = await Promise.all(some.map(({ playFor }) => playFor(seconds * 1000)));
      for (const { closeScreens } of some) closeScreens();
      return times.flat();
    },
    async stop() {
      for (const line of logOf(await server.stop())) if (line.level !== "info") console.error(line);
      rmSync(folder, { recursive: true });
    },
  };
}

/** Plays a class's first `played` milliseconds as fast as it can, which also has Node compile the server's code. */
async function startLesson(origin: string, { code, teacher, pupils }, played: number) {
  const room = roomOn(origin, code);
  const random = seeded(Math.floor(played));
  const think = (): number => -Math.log(1 - random()) * ANSWER_MS;
  const screens = new Screens(PUPILS + 1);
  const streams = [teacher, ...pupils].map((cookie, place) =>
    room.stream(cookie, (view) => screens.show(place, sequenceIn(view)), place === 0),
  );
  const order = async (given) => outcomeIn(await room.act("order", teacher, { screen: true, order: given })).value.play;

  async function openScreens(): Promise<void> {
    for (const stream of streams) await stream.open(random() * STREAM_MS);
  }

  function closeScreens(): void {
    for (const stream of streams) stream.close();
  }

  /** Shows the last card's answers and turns over the next, in a new game if need be. */
  async function nextCard(): Promise<void> {
    do {
      play = await order(play.view.status.over ? { type: "start" } : { type: "move-on", step: play.view.status.step });
      if (play.view.game.phase.name === "collecting") await collect();
    } while (play.view.game.phase.name !== "writing");
  }

  /** Each pupil's screen hands in by itself as writing ends. */
  async function collect(): Promise<void> {
    const sent = { play: play.id, step: play.view.status.step, move: { type: "hand-in", answers: [] } };
    await Promise.all(pupils.map((cookie) => room.act("move", cookie, { ...sent, id: randomUUID() })));
    play = outcomeIn(await room.act("join", teacher, { screen: true })).value.play;
  }

  async function answer(cookie: string, text: string): Promise<void> {
    const sent = { play: play.id, id: randomUUID(), step: play.view.status.step, move: { type: "write", text } };
    await screens.allAt(sequenceIn(await room.act("move", cookie, sent)));
  }

  /** Goes on through rounds and games for so long. `write` plays a stretch of one round. */
  async function goOn(length: number, write: (stretch: number, solutions) => Promise<unknown>): Promise<void> {
    for (let left = length; left > 0; ) {
      const stretch = Math.min(left, leftInRound);
      await write(stretch, solve(play.view.game.phase.card));
      left -= stretch;
      leftInRound -= stretch;
      if (leftInRound > 0) continue;
      await nextCard();
      leftInRound = ROUND_MS;
    }
  }

  async function playFor(length: number): Promise<number[]> {
    const times = [];
    await goOn(length, (stretch, solutions) => {
      const end = performance.now() + stretch;
      const writing = pupils.map(async (cookie) => {
        for (let due = performance.now() + think(); due < end; due += think()) {
          times.push(await timeAt(due, () => answer(cookie, pick(random, solutions).text)));
        }
      });
      return Promise.all([sleep(stretch), ...writing]);
    });
    return times;
  }

  for (const [place, cookie] of [teacher, ...pupils].entries()) {
    await room.act("join", cookie, { screen: place === 0 });
    await streams[place].open();
  }
  let play = await order({ type: "start" });
  let leftInRound = ROUND_MS;
  await nextCard();
  await goOn(played, async (stretch, solutions) => {
    for (let count = 0; count < (PUPILS * stretch) / ANSWER_MS; count++) {
      await answer(pupils[count % PUPILS], pick(random, solutions).text);
    }
  });
  closeScreens();
  return { openScreens, playFor, closeScreens };
}
