import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { countsOf, takesOf, without } from "@/lib/games/sumtate/tiles";
import { sum } from "@/lib/math/lists";
import { reckon } from "../support/reckon";

const sumtate = (...flags) => reckon(["selfplay", "sumtate", ...flags]);

test("selfplay prints whole legal games of Sumtate, and opens no database", async () => {
  const data = join(tmpdir(), `reckon-selfplay-${process.pid}`);
  const { status, stdout } = await reckon(["selfplay", "sumtate", "--games", "3"], { env: { RECKON_DATA: data } });
  const games = stdout.trimEnd().split("\n");
  expect([status, games.length, existsSync(data)]).toEqual([0, 3, false]);
  for (const { tiles, turns } of games.map((line) => JSON.parse(line))) {
    expect(tiles).toHaveLength(36);
    let counts = countsOf(tiles);
    for (const { target, take } of turns.slice(0, -1)) {
      expect(sum(take)).toBe(target);
      counts = without(counts, take);
    }
    expect(Math.min(...counts)).toBeGreaterThanOrEqual(0);
    expect(turns.at(-1)).toEqual({ target: expect.any(Number), take: null });
    expect(takesOf(counts, turns.at(-1).target)).toEqual([]);
  }
});

test("selfplay prints rounds of Match and Mix, in which every card is laid", async () => {
  const { status, stdout } = await reckon(["selfplay", "match-and-mix", "--games", "3", "--players", "4"]);
  const rounds = stdout.trimEnd().split("\n");
  expect([status, rounds.length]).toEqual([0, 3]);
  for (const { piles, turns } of rounds.map((line) => JSON.parse(line))) {
    expect(piles.map((pile) => pile.length)).toEqual([5, 5, 5, 5]);
    expect(turns.filter((turn) => "points" in turn)).toHaveLength(20);
  }
});

test("the same seed gives the same games, and the next seed others", async () => {
  const [short, long, other] = await Promise.all([
    sumtate("--seed", "7"),
    sumtate("--seed", "7", "--games", "2"),
    sumtate("--seed", "8"),
  ]);
  expect(long.stdout.split("\n")[0]).toBe(short.stdout.trimEnd());
  expect(long.stdout).not.toContain(other.stdout);
});

test.each([
  [["chess"], "unknown game"],
  [["sumtate", "--games", "0"], "--games"],
  [["sumtate", "--seed", "1.5"], "--seed"],
  [["sumtate", "--players", "3"], "--players"],
  [["match-and-mix", "--players", "6"], "from 2 to 5"],
  [["sumtate", "--game", "3"], "unknown option"],
])("selfplay %j gets one line that names the cause", async (words, cause) => {
  const { status, stdout, stderr } = await reckon(["selfplay", ...words]);
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr.trimEnd().split("\n")).toEqual([expect.stringContaining(cause)]);
});

test("selfplay stops quietly when its reader has seen enough", () => {
  const line = '{ "$0" bin/reckon.js selfplay sumtate --games 1000000 2>&3 | head -n 1; } 3>&1';
  const printed = execFileSync("sh", ["-c", line, process.execPath], { encoding: "utf8" });
  expect(JSON.parse(printed).tiles).toHaveLength(36);
});
