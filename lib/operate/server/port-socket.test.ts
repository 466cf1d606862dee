import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { buffer } from "node:stream/consumers";
import { setImmediate } from "node:timers/promises";
import { MessageChannel } from "node:worker_threads";
import { expect, test } from "vitest";
import { socketOn } from "./port-socket";

function pair() {
  const { port1, port2 } = new MessageChannel();
  return [socketOn(port1), socketOn(port2)];
}

test("a writer waits for a reader that has stopped, and then every byte arrives in order", async () => {
  const [writer, reader] = pair();
  const pieces = Array.from({ length: 20 }, () => randomBytes(100_000));
  let written = 0;
  const writing = (async () => {
    for (const piece of pieces) written = await new Promise((done) => writer.write(piece, () => done(written + 1)));
    writer.end();
  })();
  await once(reader, "readable");
  for (let turn = 0; turn < 100; turn++) await setImmediate();
  expect(written).toBeLessThan(2);
  expect((await buffer(reader)).equals(Buffer.concat(pieces))).toBe(true);
  await writing;
});

test("a hang-up closes the other end, though it is in the middle of a write", async () => {
  const [writer, reader] = pair();
  writer.resume().write(randomBytes(100_000));
  reader.destroy();
  await once(writer, "close");
  expect(writer.writableFinished).toBe(false);
});
