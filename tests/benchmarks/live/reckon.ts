// The built server, with simulated pupils who are signed in and play in their classes' rooms.
import { randomUUID } from "node:crypto";
import { eq } from "drizzle-orm";
import type { Database } from "@/db/database";
import { records } from "@/db/schema/records";
import { requireSecret } from "@/db/secret";
import { openDatabase } from "@/lib/operate/database/open";
import { openSignIn } from "@/lib/people/accounts/sign-ins";
import { insertRoom } from "@/lib/play/rooms/join";
import { ACTIONS } from "../../database/access/entrances";
import { makeClass } from "../../database/support/school";
import { cookieFor } from "../../support/cookie";
import { logOf, startServer } from "../../support/reckon";
import { outcomeIn } from "../../support/room-client";
import { fillTables, movesFor, movesIn, OPTIONS, SEATS, type Table } from "./game";
import { callAction, listen, Screens } from "./wire";

export const STREAM_MS = 60_000;

/** A class with a room, and the cookies of its pupils and its teacher. */
export async function classWithRoom(
  db: Database,
  size: number,
  room: Omit<Parameters<typeof insertRoom>[1], "classId">,
) {
  const { id, teacher, pupils } = await makeClass(
    db,
    Array.from({ length: size }, (_, place) => `Pupil${place} Simulated`),
  );
  const secret = await requireSecret(db);
  const cookieOf = async (person) => Object.values(await cookieFor(await openSignIn(db, person.id), secret)).join("=");
  return {
    code: await insertRoom(db, { ...room, classId: id }),
    people: [teacher, ...pupils],
    teacher: await cookieOf(teacher),
    pupils: await Promise.all(pupils.map(cookieOf)),
  };
}

export function roomOn(origin: string, code: string) {
  return {
    act: (name: string, cookie: string, input = {}) =>
      callAction(`${origin}/room/${code}`, ACTIONS.get(`room/${name}`).id, { code, brief: true, ...input }, cookie),
    stream: (cookie: string, see: (view: string) => void, screen = false) =>
      listen(`${origin}/api/v1/rooms/${code}/stream?changes${screen ? "&screen" : ""}`, cookie, see),
  };
}

/** Starts a server on a Postgres database, with a game under way at each of `count` tables. */
export async function reckonTables(url: string, count: number) {
  const server = await startServer([], { DATABASE_URL: url });
  const { db, close } = await openDatabase({ url });
  const streams = [];
  const tables: Table[] = [];

  async function addTable(): Promise<void> {
    const { code, pupils } = await classWithRoom(db, SEATS, { game: "match-and-mix", options: OPTIONS });
    const room = roomOn(server.url, code);
    const screens = new Screens(SEATS);
    for (const [seat, cookie] of pupils.entries()) {
      await room.act("join", cookie);
      streams.push(room.stream(cookie, (view) => screens.show(seat, movesIn(view))));
      await streams.at(-1).open(Math.random() * STREAM_MS);
    }
    const { play } = outcomeIn(await room.act("order", pupils[0], { order: { type: "start" } })).value;
    const [{ setup }] = await db.select().from(records).where(eq(records.id, play.id));
    const moves = movesFor(setup);
    tables.push({
      moves,
      play(number) {
        const { seat, ...made } = moves[number];
        const answer = room.act("move", pupils[seat], { play: play.id, id: randomUUID(), ...made });
        return Promise.all([answer, screens.allAt(number + 1)]);
      },
    });
  }
  await fillTables(tables, count, addTable);

  return {
    tables,
    /** Starts more games, in place of any that have been taken from `tables`. */
    refill: (to: number) => fillTables(tables, to, addTable),
    async stop() {
      for (const stream of streams) stream.close();
      await close();
      for (const line of logOf(await server.stop())) if (line.level !== "info") console.error(line);
    },
  };
}
