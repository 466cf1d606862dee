import { expect, onTestFinished, test, vi } from "vitest";
import { follow } from "./feed";

test("a stream that is renewed is replaced at once, and its changes apply to the new one's view", () => {
  const opened = [];
  class Stream extends EventTarget {
    close = vi.fn();
    constructor(readonly url: string) {
      super();
      opened.push(this);
    }
  }
  vi.stubGlobal("EventSource", Stream);
  onTestFinished(() => vi.unstubAllGlobals());
  const send = (event, data) => opened.at(-1).dispatchEvent(new MessageEvent(event, { data: JSON.stringify(data) }));
  const views = [];
  onTestFinished(follow("ROOMS", true, { view: (view) => views.push(view), reachable() {}, closed() {} }));

  send("view", { sequence: 1, locked: false });
  send("change", { sequence: 2 });
  send("renew", null);
  send("view", { sequence: 3, locked: true });
  send("change", { sequence: 4 });
  expect(views).toEqual([1, 2, 3, 4].map((sequence) => ({ sequence, locked: sequence > 2 })));
  expect(opened.map(({ close }) => close.mock.calls.length)).toEqual([1, 0]);
  expect(opened[1].url).toBe("/api/v1/rooms/ROOMS/stream?changes&screen");
});
