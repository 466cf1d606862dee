import postgres from "postgres";
import { expect, onTestFinished, test, vi } from "vitest";
import { keepListening } from "@/db/listener";
import { freshPlace, SERVERS } from "./support/databases";

test.each(SERVERS)("a listener on %s that goes deaf without closing is replaced", async (kind) => {
  const { url } = await freshPlace(kind);
  const sender = postgres(url);
  const heard = [];
  const hears = (payloads) => vi.waitFor(() => expect(heard).toEqual(payloads), { timeout: 30_000 });
  // The first one listens where nothing is ever said.
  const elsewhere = (await freshPlace(kind)).url;
  const connect = vi.fn(() => postgres(url)).mockImplementationOnce(() => postgres(elsewhere));
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  const stop = keepListening(sender, connect, "news", (payload) => heard.push(payload));
  onTestFinished(() => Promise.all([stop(), sender.end()]));
  await vi.waitFor(() => expect(heard).toEqual([null]), { timeout: 30_000, interval: 1 });
  vi.advanceTimersByTime(10_000);
  vi.useRealTimers();

  await hears([null, null]);
  await sender.notify("news", "a move");
  await hears([null, null, "a move"]);
});
