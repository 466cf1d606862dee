// A first visit on a slowed Chromium, with a trace of what its main thread does after each tap.

import { setTimeout as sleep } from "node:timers/promises";
import type { Browser, Locator, Page } from "@playwright/test";

const SCREEN = { viewport: { width: 800, height: 1280 }, hasTouch: true, isMobile: true };
/** Long enough to take in what a tap has put off, which can begin half a second later. */
const WATCH_MS = 800;

export interface Tablet {
  page: Page;
  /** It fails unless `shows` is there by the time that the watch ends, or soon after. */
  tap(name: string, target: Locator, shows?: Locator): Promise<void>;
}

/** Its times are in milliseconds. */
export interface Tap {
  name: string;
  /** The main thread's longest task. Raster and workers have threads of their own. */
  longest: number;
  /** The most processor time that one task had. It leaves out waiting for a core, as while software draws. */
  busiest: number;
  /** From the finger to the next frame on the screen, by Event Timing. */
  toPaint: number;
}

/** No service worker has stored anything, so a tap that needs a script also pays for fetching it. */
export async function traceVisit(
  browser: Browser,
  arrive: (page: Page) => Promise<unknown>,
  slowdown: number,
  play: (tablet: Tablet) => Promise<void>,
): Promise<Tap[]> {
  const context = await browser.newContext({ ...SCREEN, serviceWorkers: "block" });
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  await arrive(page);
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline", "devtools.timeline"] });

  // Playwright looks for things by running script in the page, so it does that only between taps.
  async function tap(name: string, target: Locator, shows?: Locator): Promise<void> {
    const { x, y, width, height } = await target.first().evaluate(async (element) => {
      element.scrollIntoView({ block: "nearest" });
      // What has popped up, or flown in, must have landed.
      const moving = document.getAnimations().filter(({ effect }) => effect.getComputedTiming().endTime < 500);
      await Promise.allSettled(moving.map(({ finished }) => finished));
      return element.getBoundingClientRect().toJSON();
    });
    await session.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
    await session.send("Runtime.evaluate", { expression: `console.timeStamp(${JSON.stringify(`tap ${name}`)})` });
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await sleep(WATCH_MS);
    await session.send("Runtime.evaluate", { expression: `console.timeStamp("end")` });
    await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
    await shows
      ?.first()
      .waitFor()
      .catch(async (cause) => {
        throw new Error(`After ${name}, the page shows:\n${await page.locator("body").ariaSnapshot()}`, { cause });
      });
  }
  await play({ page, tap });
  const { traceEvents } = JSON.parse((await browser.stopTracing()).toString());
  await context.close();
  return tapsIn(traceEvents);
}

function tapsIn(events): Tap[] {
  const marks = events.filter(({ name }) => name === "TimeStamp").sort((a, b) => a.ts - b.ts);
  const ends = marks.filter(({ args }) => args.data.message === "end");
  const starts = marks.filter(({ args }) => args.data.message.startsWith("tap "));
  return starts.map((start, place): Tap => {
    const { pid, tid, ts } = ends[place];
    const within = events.filter((it) => it.pid === pid && it.ts > start.ts && it.ts < ts);
    const tasks = within.filter((it) => it.tid === tid && it.name === "RunTask");
    const inputs = within.filter((it) => it.name === "EventTiming" && it.args.data?.interactionId);
    return {
      name: start.args.data.message.slice("tap ".length),
      longest: Math.max(...tasks.map(({ dur = 0 }) => dur)) / 1000,
      busiest: Math.max(...tasks.map(({ tdur = 0 }) => tdur)) / 1000,
      toPaint: Math.max(...inputs.map(({ args }) => args.data.duration)),
    };
  });
}
