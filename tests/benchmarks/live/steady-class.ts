// A class of 30 playing Minute to Win It at a steady pace. Each simulated pupil moves once a second, which is ten times
// as often as in `lesson.ts`, so that a second or two holds enough moves for a p95.
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Database } from "@/db/database";
import { MINUTE_DEFAULTS } from "@/lib/games/adsumudi/minute/rules";
import { solve } from "@/lib/games/adsumudi/solver";
import { outcomeIn } from "../../support/room-client";
import { timeAt } from "./pace";
import { classWithRoom, roomOn, STREAM_MS } from "./reckon";
import { Screens, sequenceIn } from "./wire";

const PUPILS = 30;
const BETWEEN_MS = 1000 / PUPILS;

export function makeSteadyClass(db: Database) {
  const options = { ...MINUTE_DEFAULTS, seconds: null };
  return classWithRoom(db, PUPILS, { kind: "whole-class", game: "adsumudi-minute", options });
}

export async function seatSteadyClass(origin: string, { code, teacher, pupils }) {
  const room = roomOn(origin, code);
  const screens = new Screens(PUPILS + 1);
  const streams = [teacher, ...pupils].map((cookie, place) =>
    room.stream(cookie, (view) => screens.show(place, sequenceIn(view)), cookie === teacher),
  );
  for (const [place, cookie] of [teacher, ...pupils].entries()) {
    await room.act("join", cookie, { screen: cookie === teacher });
    await streams[place].open((place / PUPILS) * STREAM_MS);
  }
  const order = async (given) => outcomeIn(await room.act("order", teacher, { screen: true, order: given })).value.play;
  let play = await order({ type: "start" });
  while (play.view.game.phase.name !== "writing") play = await order({ type: "move-on", step: play.view.status.step });
  const [{ text }] = solve(play.view.game.phase.card);

  let made = 0;
  /** Each writes an answer and then takes it back, so that no sheet fills up. It ends when every screen has it. */
  async function move(number: number): Promise<void> {
    const type = Math.floor(number / PUPILS) % 2 === 0 ? "write" : "take-back";
    const sent = { play: play.id, id: randomUUID(), step: play.view.status.step, move: { type, text } };
    await screens.allAt(sequenceIn(await room.act("move", pupils[number % PUPILS], sent)));
  }

  return {
    /** The milliseconds that each move took, of those that fell due before `work` ended. None waits for another pupil's. */
    async playDuring(work: Promise<unknown>): Promise<number[]> {
      let ended = false;
      const working = work.finally(() => {
        ended = true;
      });
      const moves: Promise<number>[] = [];
      const playing = async (): Promise<void> => {
        for (let due = performance.now(); !ended; due += BETWEEN_MS) {
          const [number, own] = [made++, moves.at(-PUPILS)];
          moves.push(Promise.resolve(own).then(() => timeAt(due, () => move(number))));
          await sleep(Math.max(0, due - performance.now()));
        }
      };
      await Promise.allSettled([working, playing()]);
      const times = await Promise.all(moves);
      await working;
      return times;
    },
    leave(): void {
      for (const stream of streams) stream.close();
    },
  };
}
