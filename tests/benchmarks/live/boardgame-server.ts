// boardgame.io, holding Reckon's own rules, state and views. It keeps them in the Postgres database STORE.
import { createRequire } from "node:module";
import { matchAndMix } from "@/lib/games/match-and-mix/rules";
import { dealFrom } from "./game";

const { PEER, PORT, STORE } = process.env;
const peer = createRequire(`${PEER}/`);
const { Server } = peer("boardgame.io/server");
const { ActivePlayers, INVALID_MOVE } = peer("boardgame.io/core");
const { PostgresStore } = peer("bgio-postgres");
const { original } = peer("immer");

const game = {
  name: "match-and-mix",
  // Otherwise it would store a copy of the state for each move.
  disableUndo: true,
  setup: (_, { seed }) => matchAndMix.start(dealFrom(seed)),
  turn: { activePlayers: ActivePlayers.ALL },
  playerView: ({ G, playerID }) => matchAndMix.view(G, Number(playerID)),
  moves: {
    play({ G, playerID }, step, move) {
      // The rules change nothing in place, so they are spared the cost of reading through a draft.
      const applied = matchAndMix.apply(original(G), {
        kind: "move",
        id: "",
        at: 0,
        seat: Number(playerID),
        step,
        move,
      });
      return applied.ok ? applied.state : INVALID_MOVE;
    },
  },
};

// As many connections as Reckon has.
const db = new PostgresStore(STORE, { logging: false, pool: { max: 10 } });
// It hands `port` to Node's listen, which also takes a host in this form.
const { appServer } = await Server({ games: [game], db, origins: false }).run({
  port: { host: "127.0.0.1", port: Number(PORT) },
});
if (appServer.address().address !== "127.0.0.1") throw new Error("boardgame.io is not on loopback.");
console.log("Ready");
