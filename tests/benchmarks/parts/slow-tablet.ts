// A first visit on a slowed Chromium, with a trace of what its main thread does in each step.

import type { Browser, Locator, Page } from "@playwright/test";
import { skipLessons } from "../../support/skip-lessons";

const SCREEN = { viewport: { width: 800, height: 1280 }, hasTouch: true, isMobile: true };
/** How long a step is watched, in milliseconds. */
const WATCH = { load: 2500, tap: 600 };

export interface Tablet {
  page: Page;
  /** Each is a step. It fails unless `shows` is there by the time that the watch ends, or soon after. */
  load(name: string, path: string, shows: Locator): Promise<void>;
  tap(name: string, target: Locator, shows?: Locator): Promise<void>;
}

export interface Step {
  name: string;
  /** The main thread's longest task, in milliseconds. Raster and workers have threads of their own. */
  longest: number;
  /** The most processor time that one task had. It leaves out waiting for a core, as while software draws. */
  busiest: number;
  /** What took the longest task's time, by the trace's own names. */
  parts: string;
}

export async function traceVisit(
  browser: Browser,
  baseURL: string,
  slowdown: number,
  play: (tablet: Tablet) => Promise<void>,
) {
  const context = await browser.newContext({ ...SCREEN, baseURL });
  await context.addInitScript(skipLessons);
  const page = await context.newPage();
  // A file of the same site, so that the page has its process, and that is slowed, before any of our code loads.
  await page.goto("/icons/monster.svg");
  await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  const categories = ["disabled-by-default-devtools.timeline", "devtools.timeline"];
  await browser.startTracing(page, { categories });

  // Playwright looks for things by running script in the page, so it does that only between steps.
  async function watch(name: string, act: () => Promise<unknown>, milliseconds: number, shows?: Locator) {
    await page.evaluate(`console.timeStamp(${JSON.stringify(`step ${name}`)})`);
    await act();
    await new Promise((resolve) => setTimeout(resolve, milliseconds));
    await page.evaluate(`console.timeStamp("end")`);
    await shows?.first().waitFor({ timeout: 5000 });
  }
  await play({
    page,
    load: (name, path, shows) => watch(name, () => page.goto(path), WATCH.load, shows),
    async tap(name, target, shows) {
      await target.scrollIntoViewIfNeeded();
      const { x, y, width, height } = await target.boundingBox();
      await watch(name, () => page.touchscreen.tap(x + width / 2, y + height / 2), WATCH.tap, shows);
    },
  });
  const { traceEvents } = JSON.parse((await browser.stopTracing()).toString());
  await context.close();
  return stepsIn(traceEvents);
}

function stepsIn(events): Step[] {
  const marks = events.filter(({ name }) => name === "TimeStamp").sort((a, b) => a.ts - b.ts);
  const ends = marks.filter(({ args }) => args.data.message === "end");
  const starts = marks.filter(({ args }) => args.data.message.startsWith("step "));
  return starts.map((start, place): Step => {
    const { pid, tid, ts } = ends[place];
    const within = (from, to) => events.filter((it) => it.pid === pid && it.tid === tid && it.ts >= from && it.ts < to);
    const tasks = within(start.ts, ts).filter((it) => it.name === "RunTask" && it.ts + it.dur < ts);
    const longest = tasks.reduce((one, other) => (other.dur > one.dur ? other : one));
    const parts = new Map<string, number>();
    for (const { name, dur = 0 } of within(longest.ts, longest.ts + longest.dur)) {
      parts.set(name, (parts.get(name) ?? 0) + dur);
    }
    return {
      name: start.args.data.message.slice("step ".length),
      longest: longest.dur / 1000,
      busiest: Math.max(...tasks.map(({ tdur = 0 }) => tdur)) / 1000,
      parts: [...parts]
        .filter(([name, dur]) => name !== "RunTask" && dur > longest.dur / 8)
        .map(([name, dur]) => `${name} ${Math.round(dur / 1000)}`)
        .join(", "),
    };
  });
}
