import { expect, onTestFinished, test, vi } from "vitest";
import { HOUR_MS } from "@/lib/math/time";
import { MOST_OPENED, openOnce } from "./opened-cookies";

const signInIn = async (key, signIn) => (await openOnce(key, async () => signIn))?.signIn;

test("a cookie is opened once, and forgotten with its viewer an hour later, however often it is used", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  (await openOnce("Ada's", async () => "first")).viewer = { id: "Ada" };
  vi.advanceTimersByTime(HOUR_MS - 1);
  expect(await openOnce("Ada's", async () => "second")).toMatchObject({ signIn: "first", viewer: { id: "Ada" } });
  vi.advanceTimersByTime(1);
  expect(await openOnce("Ada's", async () => "second")).toEqual({ signIn: "second", openedAt: Date.now() });
});

test("one that will not open is not kept", async () => {
  expect([await signInIn("damaged", undefined), await signInIn("damaged", "mended")]).toEqual([undefined, "mended"]);
});

test("past the limit, only the oldest are forgotten", async () => {
  for (let count = 0; count <= MOST_OPENED; count++) await signInIn(`cookie ${count}`, "first");
  expect([await signInIn("cookie 1", "second"), await signInIn("cookie 0", "second")]).toEqual(["first", "second"]);
});
