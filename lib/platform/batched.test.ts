import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { batched } from "./batched";

/** Doubles numbers, and holds each batch until the test lets it go. */
function doubler(atOnce: number) {
  const batches = [];
  const double = batched(
    atOnce,
    (inputs: readonly number[], key) =>
      new Promise<number[]>((resolve, fail) => {
        batches.push({ inputs, key, fail, finish: () => resolve(inputs.map((input) => 2 * input)) });
      }),
  );
  return { double, batches };
}

test("calls that come together, or while a batch is under way, share a batch, and each gets its own output", async () => {
  const { double, batches } = doubler(1);
  const first = [double(1), double(2)];
  await setImmediate();
  const second = [double(3)];
  await setImmediate();
  second.push(double(4));
  batches[0].finish();
  expect(await Promise.all(first)).toEqual([2, 4]);
  batches[1].finish();
  expect(await Promise.all(second)).toEqual([6, 8]);
  expect(batches).toHaveLength(2);
});

test("a batch that fails takes no later call with it", async () => {
  const { double, batches } = doubler(1);
  const failing = double(1);
  await setImmediate();
  const later = double(2);
  batches[0].fail(new Error("Broken"));
  await expect(failing).rejects.toThrow("Broken");
  batches[1].finish();
  expect(await later).toBe(4);
});

test("a batch that hangs holds up neither another key nor, with two at once, its own", async () => {
  const { double, batches } = doubler(2);
  for (const [input, key] of ["a", "b", "a", "a"].entries()) {
    void double(input, key);
    await setImmediate();
  }
  expect(batches.map(({ key, inputs }) => `${key} ${inputs}`)).toEqual(["a 0", "b 1", "a 2"]);
});
