import { expect, onTestFinished, test, vi } from "vitest";
import { RoomConnection } from "./connection";

const viewAt = (sequence: number) => ({ code: "ROOMS", build: "source", now: 0, sequence });
const TAP = { play: "game", step: "1", move: {} };

/** A tab whose stream has brought the view at 1, and has then stalled. Its clock stands still until it is moved. */
async function stalledTab(move) {
  vi.useFakeTimers();
  const streams = [];
  class Stream extends EventTarget {
    constructor() {
      super();
      streams.push(this);
    }
    close() {}
  }
  vi.stubGlobal("EventSource", Stream);
  vi.stubGlobal("document", new EventTarget());
  for (const name of ["addEventListener", "removeEventListener"]) vi.stubGlobal(name, () => {});
  const join = async () => ({ ok: true, value: viewAt(1) });
  const connection = new RoomConnection("ROOMS", true, { join, move });
  const stop = connection.start();
  onTestFinished(() => {
    stop();
    vi.unstubAllGlobals();
    vi.useRealTimers();
  });
  await vi.advanceTimersByTimeAsync(0);
  streams[0].dispatchEvent(new MessageEvent("view", { data: JSON.stringify(viewAt(1)) }));
  return connection;
}

test("a move does not wait for the last one's view, and asks for its own once the stream is behind", async () => {
  let sequence = 1;
  const move = vi.fn(async ({ brief }) => ({ ok: true, value: brief ? { sequence: ++sequence } : viewAt(++sequence) }));
  const connection = await stalledTab(move);
  const sent = [connection.move(TAP), connection.move(TAP)];
  await vi.advanceTimersByTimeAsync(0);
  expect(move.mock.calls.map(([{ brief }]) => brief)).toEqual([true, false]);
  expect(await Promise.all(sent)).toEqual([null, null]);
  expect(connection.snapshot().view.sequence).toBe(3);
});

test("a move that has counted is not shown as refused, though asking for its view is", async () => {
  const refusal = { ok: false, code: "game-over", message: "", field: "rules" };
  const move = vi.fn(async ({ brief }) => (brief ? { ok: true, value: { sequence: 2 } } : refusal));
  const sent = (await stalledTab(move)).move(TAP);
  await vi.advanceTimersByTimeAsync(1000);
  expect(await sent).toBeNull();
  const [first, again] = move.mock.calls.flat();
  expect(again).toEqual({ ...first, brief: false });
});
