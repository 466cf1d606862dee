// A move at its room's own address skips Next's router. At any other, such as the screen's, it does not.
import { once } from "node:events";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { MOST_BODY_BYTES } from "@/lib/operate/server/largest-body";
import spanish from "@/messages/es.json";
import { logOf, startServer } from "../support/reckon";
import { actionBody, outcomeIn, RoomClient } from "../support/room-client";
import { ACTIONS } from "./access/entrances";
import { envFor, freshPlace } from "./support/databases";

async function startGame() {
  const server = await startServer([], envFor(await freshPlace("embedded")));
  onTestFinished(async () => void (await server.stop("SIGKILL")));
  const players = [new RoomClient(server.url), new RoomClient(server.url)];
  const code = await players[0].host("match-and-mix", { pack: "parts", rounds: 1 });
  await players[1].join(code);
  await players[0].order({ type: "start" });
  const mover = players[players[0].view.play.view.game.turn];
  await mover.poll();
  const move = actionBody({ code, ...mover.answer(mover.choose()) });

  const open = (path: string, headers) =>
    request(server.url + path, { method: "POST", headers: { "next-action": ACTIONS.get("room/move").id, ...headers } });
  /** The body goes in chunks, with no length given ahead. */
  async function send(path: string, headers, body = move) {
    const sent = open(path, headers);
    sent.write(body);
    const [answer] = await once(sent.end(), "response");
    return { status: answer.statusCode, headers: answer.headers, text: await text(answer) };
  }
  return { server, cookie: mover.cookie, direct: `/room/${code}`, routed: `/room/${code}/screen`, move, open, send };
}

test("a move is answered as the router would answer it, in its address's language", async () => {
  const { cookie, direct, routed, send } = await startGame();
  const [ours, routers] = [await send(direct, { cookie }), await send(routed, { cookie })];
  expect(outcomeIn(ours.text).ok).toBe(true);
  expect(ours.headers["x-frame-options"]).toBe("DENY");
  // Only the router ever compresses, so this tells that the two went different ways.
  expect(routers.headers.vary).toBe(`${ours.headers.vary}, Accept-Encoding`);
  expect({ ...ours.headers, date: "", vary: "" }).toEqual({ ...routers.headers, date: "", vary: "" });

  expect(outcomeIn((await send(`/es${direct}`, {})).text)).toMatchObject({
    code: "not-a-member",
    message: spanish.roomRefusals["not-a-member"],
  });
});

test("a move from another site's page, or with the headers that Next keeps for itself, gets nowhere", async () => {
  const { cookie, direct, send } = await startGame();
  expect((await send(direct, { cookie, origin: "https://other.test" })).status).toBe(403);
  // Next would take this for a cookie that its middleware had set.
  const smuggled = await send(direct, { "x-middleware-set-cookie": cookie });
  expect(outcomeIn(smuggled.text)).toMatchObject({ ok: false, code: "not-a-member" });
});

test("a body that is broken or too long fails as it does through the router", async () => {
  const { cookie, direct, routed, move, send } = await startGame();
  for (const body of ["[{", move.padEnd(MOST_BODY_BYTES + 1)]) {
    const [ours, routers] = [await send(direct, { cookie }, body), await send(routed, { cookie }, body)];
    expect(ours.status).toBeGreaterThanOrEqual(400);
    expect(ours.status).toBe(routers.status);
  }
  expect(outcomeIn((await send(direct, { cookie })).text).ok).toBe(true);
});

test("a move is logged, and someone who hangs up in the middle of one is no error", async () => {
  const { server, cookie, direct, open, send } = await startGame();
  const cut = open(direct, { cookie, "content-length": 5000 });
  cut.on("error", () => {}).write("[");
  // By the time that a later request to the same place is answered, the server is reading this one.
  await send(direct, { cookie });
  cut.destroy();
  const lines = logOf(await server.stop());
  expect(lines).toContainEqual(expect.objectContaining({ route: "/room/[code]", action: "move", status: 200 }));
  expect(lines.filter(({ level }) => level !== "info")).toEqual([]);
});
