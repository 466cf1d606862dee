// Lighthouse's mobile performance score for the home and play pages. Build first. Arguments: rounds, slowdown, paths.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { freePort } from "../database/support/ports";
import { median } from "./parts/statistics";
import { installPeer } from "./support/peer";
import { launchChromium, withSite } from "./support/site";

const PAGES = ["/", "/adsumudi/solo", "/adsumudi/table", "/sumtate", "/match-and-mix"];
const METRICS = [
  "first-contentful-paint",
  "largest-contentful-paint",
  "total-blocking-time",
  "cumulative-layout-shift",
];

const [rounds = "3", slowdown = "4", ...only] = process.argv.slice(2);
// The last major version that runs on Node 20.
const modules = installPeer("lighthouse@12.8.2");
const { default: lighthouse } = await import(pathToFileURL(join(modules, "lighthouse", "core", "index.js")).href);

async function audit(url: string) {
  const port = await freePort();
  const browser = await launchChromium(`--remote-debugging-port=${port}`);
  try {
    const flags = {
      port,
      throttling: { cpuSlowdownMultiplier: Number(slowdown) },
      onlyCategories: ["performance"],
      enableErrorReporting: false,
      disableFullPageScreenshot: true,
    };
    const { lhr } = await lighthouse(url, flags);
    if (lhr.runtimeError) throw new Error(lhr.runtimeError.message);
    return lhr;
  } finally {
    await browser.close();
  }
}

await withSite(async (url) => {
  for (const path of only.length > 0 ? only : PAGES) {
    await (await fetch(url + path)).text();
    const reports = [];
    for (let round = 0; round < Number(rounds); round++) reports.push(await audit(url + path));
    const scores = reports.map(({ categories }) => Math.round(categories.performance.score * 100));
    const { audits, environment } = reports[scores.indexOf(median(scores))];
    const metrics = METRICS.map((id) => `${audits[id].title} ${audits[id].displayValue}`).join(", ");
    console.log(
      `${path}: ${median(scores)} (of ${scores.join(", ")}). ${metrics}. CPU index ${environment.benchmarkIndex}`,
    );
  }
});
