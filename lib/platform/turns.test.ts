import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { giveWay, goFirst, inTurns } from "./turns";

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

test("it is not stopped by one that fails, or that never ends", async () => {
  goFirst(Promise.reject(new Error("Hung up")));
  goFirst(new Promise(() => {}));
  await expect(giveWay()).resolves.toBeUndefined();
});
