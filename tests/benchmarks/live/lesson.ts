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
import { Screens } from "./wire";

const PUPILS = 30;
/** The mean time between one simulated pupil's answers. */
const ANSWER_MS = 10_000;
const ROUND_MS = 60_000;

const sequenceIn = (view: string): number => Number(/"sequence":(\d+)/.exec(view)[1]);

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
  return {
    pid: server.pid,
    /** Seats the first so many classes, and has them play for a time. Gives the milliseconds that each answer took. */
    async play(playing: number, seconds: number): Promise<number[]> {
      const lessons = [];
      for (const each of classes.slice(0, playing)) lessons.push(await seat(server.url, each));
      const until = performance.now() + seconds * 1000;
      // The classes' rounds end at different times.
      const times = await Promise.all(lessons.map((teach, place) => teach(until, (place + 0.5) / playing)));
      return times.flat();
    },
    async stop() {
      for (const line of logOf(await server.stop())) if (line.level !== "info") console.error(line);
      rmSync(folder, { recursive: true });
    },
  };
}

async function seat(origin: string, { code, teacher, pupils }) {
  const room = roomOn(origin, code);
  const screens = new Screens(PUPILS + 1);
  const streams = [];
  for (const [place, cookie] of [teacher, ...pupils].entries()) {
    await room.act("join", cookie, { screen: place === 0 });
    streams.push(room.stream(cookie, (view) => screens.show(place, sequenceIn(view)), place === 0));
    await streams.at(-1).open(Math.random() * STREAM_MS);
  }
  const order = async (given) => outcomeIn(await room.act("order", teacher, { screen: true, order: given })).value.play;
  await order({ type: "to-lobby" });
  let play = await order({ type: "start" });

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
  await nextCard();

  async function answer(cookie: string, text: string): Promise<void> {
    const sent = { play: play.id, id: randomUUID(), step: play.view.status.step, move: { type: "write", text } };
    await screens.allAt(sequenceIn(await room.act("move", cookie, sent)));
  }

  return async (until: number, shareOfFirstRound: number): Promise<number[]> => {
    const random = seeded(Math.floor(shareOfFirstRound * 2 ** 30));
    const think = (): number => -Math.log(1 - random()) * ANSWER_MS;
    const times = [];
    for (let length = shareOfFirstRound * ROUND_MS; performance.now() < until; length = ROUND_MS) {
      const end = Math.min(until, performance.now() + length);
      const solutions = solve(play.view.game.phase.card);
      await Promise.all(
        pupils.map(async (cookie) => {
          for (let due = performance.now() + think(); due < end; due += think()) {
            times.push(await timeAt(due, () => answer(cookie, pick(random, solutions).text)));
          }
        }),
      );
      await sleep(Math.max(0, end - performance.now()) + 1);
      if (end < until) await nextCard();
    }
    await sleep(500);
    for (const stream of streams) stream.close();
    return times;
  };
}
