// Lighthouse's mobile performance score for a first visit to each page that a child plays on. Build first.
// Arguments: runs, slowdown, pages.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { freePort } from "../database/support/ports";
import { addressOf, pagesNamed } from "./parts/child-pages";
import { fiveRuns, RUNS, spreadOf } from "./parts/runs";
import { median } from "./parts/statistics";
import { installPeer } from "./support/peer";
import { launchChromium, withSite } from "./support/site";

/** All that the score is made from. Lighthouse's other audits are advice, and weigh nothing. */
const METRICS = [
  "first-contentful-paint",
  "speed-index",
  "largest-contentful-paint",
  "total-blocking-time",
  "cumulative-layout-shift",
];

const [count = `${RUNS}`, slowdown = "4", ...only] = process.argv.slice(2);
const pages = pagesNamed(only);
// The last major version that runs on Node 20.
const modules = installPeer("lighthouse@12.8.2");
const { default: lighthouse } = await import(pathToFileURL(join(modules, "lighthouse", "core", "index.js")).href);

const flags = {
  port: await freePort(),
  throttling: { cpuSlowdownMultiplier: Number(slowdown) },
  onlyAudits: METRICS,
  // After the network has been quiet for its usual second.
  cpuQuietThresholdMs: 250,
  enableErrorReporting: false,
  disableFullPageScreenshot: true,
};

/** Lighthouse empties the caches and removes the service worker, but keeps a player's data unless it is told not to. */
async function audit(address: string, keepsPlayer: boolean) {
  const { lhr } = await lighthouse(address, keepsPlayer ? flags : { ...flags, clearStorageTypes: ["all"] });
  if (lhr.runtimeError) throw new Error(lhr.runtimeError.message);
  return lhr;
}

await withSite(async (site) => {
  const browser = await launchChromium(`--remote-debugging-port=${flags.port}`);
  try {
    for (const [name, page] of pages) {
      // The server loads a page's code when it is first asked for it.
      await (await fetch(await addressOf(page, site))).text();
      if (page.signIn) {
        // Lighthouse uses the browser's own profile, which Playwright reaches only in this way.
        const connection = await chromium.connectOverCDP(`http://127.0.0.1:${flags.port}`);
        const tab = await connection.contexts()[0].newPage();
        await page.signIn(tab, site);
        await tab.close();
        await connection.close();
      }
      const reports = await fiveRuns(async () => audit(await addressOf(page, site), "signIn" in page), Number(count));
      const scores = reports.map(({ categories }) => Math.round(categories.performance.score * 100));
      const { audits, environment } = reports[scores.indexOf(median(scores))];
      const metrics = METRICS.map((id) => `${audits[id].title} ${audits[id].displayValue}`).join(", ");
      console.log(`${name}: ${spreadOf(scores, 0)}. ${metrics}. CPU index ${environment.benchmarkIndex}`);
    }
  } finally {
    await browser.close();
  }
});
