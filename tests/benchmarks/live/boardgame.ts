// Tables on boardgame.io. Its players speak socket.io over a bare WebSocket, so that they cost as little as Reckon's.
import { createRequire } from "node:module";
import { join } from "node:path";
import { freePort } from "../../database/support/ports";
import { installPeer } from "../support/peer";
import { dealFrom, fillTables, movesFor, movesIn, SEATS, type Table } from "./game";
import { startNode } from "./servers";
import { Screens } from "./wire";

const GAME = "match-and-mix";
// npm installs boardgame.io with it, as its peer.
const PEER = installPeer("bgio-postgres@1.0.16");
const peer = createRequire(`${PEER}/`);
const WebSocket = peer("ws");

export const BOARDGAME = `boardgame.io ${peer("boardgame.io/package.json").version}`;

/** Starts a server on a Postgres database, with a game under way at each of `count` tables. */
export async function boardgameTables(store: string, count: number) {
  const port = await freePort();
  const script = join(import.meta.dirname, "boardgame-server.ts");
  const stop = await startNode(["--import", "tsx", script], { PEER, PORT: String(port), STORE: store });
  const lobby = async (path: string, body: object) => {
    const init = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
    return (await fetch(`http://127.0.0.1:${port}/games/${GAME}/${path}`, init)).json();
  };

  async function sit(matchID: string, playerID: string, credentials: string, see: (view: string) => void) {
    const socket = new WebSocket(`ws://127.0.0.1:${port}/socket.io/?EIO=4&transport=websocket`);
    const emit = (...event) => socket.send(`42/${GAME},${JSON.stringify(event)}`);
    // It is cut when the server is stopped.
    socket.on("error", () => undefined);
    await new Promise((resolve) => {
      socket.on("message", (data) => {
        const packet = String(data);
        if (packet.startsWith(`42/${GAME},["update"`)) see(packet);
        else if (packet.startsWith(`42/${GAME},["sync"`)) resolve(undefined);
        else if (packet.startsWith("40")) emit("sync", matchID, playerID, credentials, SEATS);
        else if (packet.startsWith("0")) socket.send(`40/${GAME},`);
        else if (packet === "2") socket.send("3");
      });
    });
    return ({ step, move }) => {
      const action = { type: "MAKE_MOVE", payload: { type: "play", args: [step, move], playerID, credentials } };
      emit("update", action, Number(step), matchID, playerID);
    };
  }

  const tables: Table[] = [];
  await fillTables(tables, count, async (seed) => {
    const { matchID } = await lobby("create", { numPlayers: SEATS, setupData: { seed } });
    const screens = new Screens(SEATS);
    const players = [];
    // All join before any connects: on Postgres, noting a connection can undo a join that is made at the same time.
    const joined = [];
    while (joined.length < SEATS) joined.push(await lobby(`${matchID}/join`, { playerName: "Simulated" }));
    for (const [seat, { playerID, playerCredentials }] of joined.entries()) {
      players.push(await sit(matchID, playerID, playerCredentials, (view) => screens.show(seat, movesIn(view))));
    }
    const moves = movesFor(dealFrom(seed));
    tables.push({
      moves,
      play(number) {
        players[moves[number].seat](moves[number]);
        return screens.allAt(number + 1);
      },
    });
  });
  return { tables, stop };
}
