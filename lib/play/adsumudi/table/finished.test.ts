import { expect, test } from "vitest";
import { finished } from "./finished";

test.each([
  ["someone who is still writing has not finished", [1, 2], [], { done: 1, total: 3 }],
  ["someone who finished and left does not stand in for one who is writing", [1], [0], { done: 2, total: 3 }],
  ["nobody waits for someone who is away", [1], [1], { done: 2, total: 2 }],
])("%s", (_, toMove, away, counts) => {
  const players = [0, 1, 2].map((seat) => ({ computer: null, away: away.includes(seat) }));
  const status = { over: false, toMove };
  expect(finished({ players, status })).toEqual(counts);
});
