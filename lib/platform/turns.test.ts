import { setImmediate } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { range } from "@/lib/math/lists";
import { giveWay, goFirst, ITEMS_A_TURN, inTurns, sortInTurns, withoutWaiting } from "./turns";

test("long work waits between its pieces for something urgent, which takes several turns", async () => {
  const order: string[] = [];
  async function move(): Promise<void> {
    for (const part of ["asked", "committed", "answered"]) order.push(await setImmediate(part));
  }
  await inTurns(["first", "second"], 1, ([piece]) => {
    if (piece === "first") goFirst(move());
    return [order.push(piece)];
  });
  expect(order).toEqual(["first", "asked", "committed", "answered", "second"]);
});

test("work that a move may be waiting for does not wait for the move", async () => {
  const order: string[] = [];
  const move = setImmediate().then(() => setImmediate().then(() => order.push("move")));
  goFirst(move);
  await withoutWaiting(() => giveWay().then(() => order.push("transaction")));
  await move;
  expect(order).toEqual(["transaction", "move"]);
});

test("it is not stopped by one that fails, or that never ends", async () => {
  goFirst(Promise.reject(new Error("Hung up")));
  goFirst(new Promise(() => {}));
  await expect(giveWay()).resolves.toBeUndefined();
});

test("one that never ends is not held on to", () => {
  const [stuck, next] = [new Promise(() => {}), Promise.resolve()];
  goFirst(stuck);
  const later = vi.spyOn(performance, "now").mockReturnValue(performance.now() + 1000);
  onTestFinished(() => later.mockRestore());
  goFirst(next);
  expect([stuck, next].map((ended) => globalThis.reckonUrgent.has(ended))).toEqual([false, true]);
});

test("a list that is sorted in turns comes out as `toSorted` gives it, ties too", async () => {
  const items = range(0, 4 * ITEMS_A_TURN + 6).map((place) => ({ place, rank: (place * 7919) % 101 }));
  const byRank = (a, b) => a.rank - b.rank;
  expect(await sortInTurns(items, byRank)).toEqual(items.toSorted(byRank));
});
