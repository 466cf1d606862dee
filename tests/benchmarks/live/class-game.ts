// A whole class's Minute to Win It, played as far as its last reveal: 30 simulated pupils write 20 answers to each card.
import { randomUUID } from "node:crypto";
import type { Database } from "@/db/database";
import { MINUTE_DEFAULTS } from "@/lib/games/adsumudi/minute/rules";
import { solve } from "@/lib/games/adsumudi/solver";
import { pick, seeded } from "@/lib/games/random";
import { sendMove } from "@/lib/play/rooms/move";
import { roomAt, visitorFor } from "../../database/support/rooms";
import { classWithRoom, roomOn } from "./reckon";

const [PUPILS, ANSWERS] = [30, 20];
const OPTIONS = { ...MINUTE_DEFAULTS, seconds: null };
const LAST_STEP = { type: "move-on", step: `${OPTIONS.rounds - 1} reveal` };

export async function playToLastReveal(db: Database) {
  const made = await classWithRoom(db, PUPILS, { kind: "whole-class", game: "adsumudi-minute", options: OPTIONS });
  const room = roomAt(db, made.code);
  const [host, ...players] = made.people.map(visitorFor);
  for (const visitor of [host, ...players]) await room.join(visitor);
  const { recordId, progress } = await room.order(host, { type: "start" });
  const moveOn = (step: string) => room.order(host, { type: "move-on", step });
  const random = seeded(1);

  for (const [round, card] of progress.state.game.setup.pile.entries()) {
    await moveOn(round === 0 ? "0 ready" : `${round - 1} reveal`);
    const solutions = solve(card);
    const send = (player, move) =>
      sendMove(db, player, made.code, { play: recordId, id: randomUUID(), step: `${round} writing`, move });
    /** One in five is wrong. */
    const write = () => ({ type: "write", text: pick(random, solutions).text + (random() < 0.2 ? " + 1" : "") });
    for (let line = 0; line < ANSWERS; line++) await Promise.all(players.map((player) => send(player, write())));
    await Promise.all(players.map((player) => send(player, { type: "hand-in", answers: [] })));
    await moveOn(`${round} writing`);
  }
  return made;
}

/** Everyone comes back to the room, on the built server. */
export async function rejoin(origin: string, { code, teacher, pupils }): Promise<void> {
  for (const cookie of [teacher, ...pupils]) await roomOn(origin, code).act("join", cookie);
}

export async function takeLastStep(origin: string, { code, teacher }): Promise<void> {
  const answer = await roomOn(origin, code).act("order", teacher, { screen: true, order: LAST_STEP });
  if (!answer.includes('"over":true')) throw new Error("The last step did not end the game.");
}
