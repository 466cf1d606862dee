// A child's usual taps on a slowed processor, beside one on an empty page. Build first. Arguments: runs, slowdown, pages.
import type { Page } from "@playwright/test";
import { addressOf, pagesNamed } from "./parts/child-pages";
import { fiveRuns, RUNS, spreadOf } from "./parts/runs";
import { type Tablet, type Tap, traceVisit } from "./parts/slow-tablet";
import { median } from "./parts/statistics";
import { launchChromium, withSite } from "./support/site";

const LONG_TASK_MS = 50;

async function tapEmptyPage({ page, tap }: Tablet): Promise<void> {
  await page.setContent(`<button onclick="this.textContent = 'Tapped'">Tap</button>`);
  await tap("a tap", page.getByText("Tap"), page.getByText("Tapped"));
}

const [count = `${RUNS}`, slowdown = "4", ...only] = process.argv.slice(2);
const pages = pagesNamed(only);

await withSite(async (site) => {
  const browser = await launchChromium();
  async function visitAll(): Promise<Tap[]> {
    const taps: Tap[] = [];
    async function visit(
      page: string,
      arrive: (tab: Page) => Promise<unknown>,
      play: (tablet: Tablet) => Promise<void>,
    ): Promise<void> {
      for (const tap of await traceVisit(browser, arrive, Number(slowdown), play))
        taps.push({ ...tap, name: `${page}, ${tap.name}` });
    }
    await visit("empty", (tab) => tab.goto(`${site.url}/api/v1/health`), tapEmptyPage);
    for (const [name, page] of pages) {
      async function arrive(tab: Page): Promise<void> {
        await page.signIn?.(tab, site);
        await tab.goto(await addressOf(page, site));
      }
      await visit(name, arrive, page.play);
    }
    return taps;
  }
  const runs = await fiveRuns(visitAll, Number(count)).finally(() => browser.close());

  const figures = (place: number, figure: Exclude<keyof Tap, "name">) => runs.map((taps) => taps[place][figure]);
  for (const [place, { name }] of runs[0].entries()) {
    const ratios = runs.map((taps) => taps[place].longest / taps[0].longest);
    console.log(
      `${name}: longest task ${spreadOf(figures(place, "longest"), 0)} ms, ${spreadOf(ratios, 1)} times the empty page's;`,
      `${median(figures(place, "busiest")).toFixed(0)} on the processor; painted after ${spreadOf(figures(place, "toPaint"), 0)}`,
    );
  }
  const [, ...taps] = runs[0].map((_, place) => median(figures(place, "longest")));
  console.log(`${taps.filter((ms) => ms > LONG_TASK_MS).length} of ${taps.length} taps are over ${LONG_TASK_MS} ms.`);
});
