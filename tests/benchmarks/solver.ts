// Every different solution of a random card, beside the npm package 24game-solver listing its own.
import { createRequire } from "node:module";
import { join } from "node:path";
import { solve } from "@/lib/games/adsumudi/solver";
import { between, seeded } from "@/lib/games/random";
import { installPeer } from "./support/peer";

const PEER = "24game-solver@1.0.1";
const peer = createRequire(import.meta.url)(join(installPeer(PEER), "24game-solver/dist/24game-solver.js"));

const ROUNDS = 20;
const OURS_A_ROUND = 500;

function time(cards, solver) {
  const start = performance.now();
  const solutions = cards.reduce((sum, card) => sum + solver(card).length, 0);
  return { milliseconds: (performance.now() - start) / cards.length, solutions: solutions / cards.length };
}

const mean = (rounds, field) => rounds.reduce((sum, round) => sum + round[field], 0) / rounds.length;

for (const largest of [30, 13]) {
  const random = seeded(largest);
  const number = () => between(random, 1, largest);
  const deal = () =>
    Array.from({ length: OURS_A_ROUND }, () => ({ numbers: Array.from({ length: 5 }, number), target: number() }));
  const theirs = ({ numbers, target }) => peer(numbers, target);
  time(deal(), solve);
  time(deal().slice(0, 1), theirs);

  // The two take turns, so that a busy spell on the machine slows both. No card is solved twice.
  const rounds = Array.from({ length: ROUNDS }, deal).map((cards) => [
    time(cards, solve),
    time(cards.slice(0, 1), theirs),
  ]);
  const [ours, peers] = [rounds.map(([ours]) => ours), rounds.map(([, peers]) => peers)];
  const ratio = mean(peers, "milliseconds") / mean(ours, "milliseconds");
  console.log(`Five numbers and a target from 1 to ${largest}: ${Math.round(ratio)} times as fast`);
  console.log(
    `  Reckon: ${mean(ours, "milliseconds").toFixed(3)} ms a card, ${mean(ours, "solutions").toFixed(0)} solutions`,
  );
  console.log(`  ${PEER}: ${mean(peers, "milliseconds").toFixed(0)} ms a card`);
}
