// The site with no server, as `reckon site` writes it, on a plain file server.
import { cpSync, existsSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { pagesOfSite } from "@/lib/play/device/service-worker/stored-pages";
import { STORED_PAGES } from "@/lib/play/list";
import es from "@/messages/es.json" with { type: "json" };
import { reckon } from "../support/reckon";
import { expectAccessible } from "./support/accessibility";
import { serveFiles } from "./support/file-server";
import { storedForOffline } from "./support/offline";
import { pastCards, solveCard } from "./support/outbox";
import { test as base, expect } from "./support/test";

const SOURCE = "https://school.example/reckon?a=1&b=2";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  site: async ({}, use, info) => {
    const folder = info.outputPath("site");
    expect(await reckon(["site", folder, "--source", SOURCE])).toMatchObject({ status: 0, stderr: "" });
    const host = await serveFiles(folder);
    await use({ ...host, folder });
    host.stop();
  },
  baseURL: ({ site }, use) => use(site.url),
});

const title = (page) => page.getByRole("heading", { level: 1 });

test("every link leads to a file, nothing calls an API, and a school is told where to get the rest @laptop", async ({
  page,
  site,
}) => {
  const found = new Set(["/", ...pagesOfSite(STORED_PAGES), "/solve?numbers=10,2,13,6,4&target=15"]);
  const visited = new Set();
  for (const address of found) {
    const [path] = address.split(/[?#]/);
    if (visited.has(path) && !address.includes("numbers=10,")) continue;
    visited.add(path);
    await page.goto(address, { waitUntil: "networkidle" });
    await expect(title(page)).toBeVisible();
    const options = page.getByRole("button", { name: /^Options/ });
    if (await options.isVisible()) await options.click();
    const links = await page
      .locator("a[href^='/']")
      .evaluateAll((all) =>
        all.filter((link) => getComputedStyle(link).display !== "none").map((link) => link.getAttribute("href")),
      );
    if (!address.includes("?")) for (const link of links) found.add(link);
    else for (const link of links) found.add(link.split("?")[0]);
  }
  expect(site.missing).toEqual([]);
  expect(site.asked.filter((path) => path.startsWith("/api"))).toEqual([]);

  await page.goto("/");
  await page.getByText("More", { exact: true }).click();
  await page.getByRole("link", { name: "For schools" }).click();
  await expect(page.getByRole("link", { name: SOURCE })).toHaveAttribute("href", SOURCE);
  await expectAccessible(page);
});

test.describe("in a Spanish browser", () => {
  test.use({ locale: "es-MX" });

  test("it can be installed, and after one visit every page works with the host gone @phone", async ({
    page,
    context,
    site,
  }) => {
    await page.goto("/");
    await expect(page.getByRole("link", { name: es.todayBox.play.fresh })).toBeVisible();
    await storedForOffline(page);
    const devTools = await context.newCDPSession(page);
    const { errors, data } = await devTools.send("Page.getAppManifest");
    expect([errors, JSON.parse(data)]).toMatchObject([[], { lang: "es", start_url: "/", display: "standalone" }]);
    expect(site.asked.filter((path) => /^\/(words\/)?ar/.test(path))).toEqual([]);

    await devTools.send("Network.clearBrowserCache");
    site.stop();
    for (const path of pagesOfSite(STORED_PAGES)) {
      await page.goto(`/es${path}`, { waitUntil: "networkidle" });
      await expect(page.locator("html")).toHaveAttribute("lang", "es");
      expect((await title(page).innerText()) === es.offlinePage.title, path).toBe(path === "/offline");
    }
    await page.goto("/");
    await expect(page.getByRole("link", { name: es.todayBox.monster }).locator("svg")).toBeVisible();
  });
});

/** This build as another version would differ from it: its id, the names of its style sheets, and a sentence. */
function nextVersionIn(folder) {
  for (const part of ["bin", "dist/cli", "dist/public", "dist/.next/static", "dist/.next/server/app"]) {
    cpSync(part, join(folder, part), { recursive: true, filter: (path) => !/(\]|\.rsc|\.segments)$/.test(path) });
  }
  writeFileSync(join(folder, "package.json"), '{"type":"module"}');
  const id = readFileSync("dist/.next/BUILD_ID", "utf8");
  const files = readdirSync(join(folder, "dist/.next"), { recursive: true }).map((path) =>
    join(folder, "dist/.next", path),
  );
  const styles = files.filter((path) => path.endsWith(".css"));
  const changes = [
    [id, crypto.randomUUID()],
    ["About six minutes", "About six new minutes"],
    ...styles.map((path) => [basename(path), `next-${basename(path)}`]),
  ];
  for (const file of files.filter((path) => /\.(html|js|body)$/.test(path))) {
    writeFileSync(
      file,
      changes.reduce((text, [old, now]) => text.replaceAll(old, now), readFileSync(file, "utf8")),
    );
  }
  for (const path of styles) renameSync(path, path.replace(basename(path), "next-$&"));
  renameSync(join(folder, "dist/.next/static", id), join(folder, "dist/.next/static", changes[0][1]));
  return { command: join(folder, "bin/reckon.js"), oldStyle: `_next/static/chunks/${basename(styles[0])}` };
}

test("an update reaches a device, which keeps its games and its languages offline @phone", async ({
  page,
  context,
  site,
}, info) => {
  await page.goto("/ar");
  await storedForOffline(page);
  await solveCard(page, 21);

  const { command, oldStyle } = nextVersionIn(info.outputPath("next"));
  writeFileSync(join(site.folder, "CNAME"), "school.example");
  expect(existsSync(join(site.folder, oldStyle))).toBe(true);
  expect(await reckon(["site", site.folder], { command })).toMatchObject({ status: 0, stderr: "" });
  expect([oldStyle, "CNAME"].map((file) => existsSync(join(site.folder, file)))).toEqual([false, true]);

  await page.goto("/");
  await expect(page.getByText("About six new minutes")).toBeVisible({ timeout: 30_000 });
  const stores = await page.evaluate(() => caches.keys());
  expect(
    stores
      .filter((name) => name.startsWith("reckon-pages"))
      .map((name) => name.split(" ")[1])
      .sort(),
  ).toEqual(["ar", "en"]);

  await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
  site.stop();
  await page.goto("/adsumudi/history");
  await expect(pastCards(page)).toHaveText([/= 21/]);
  await page.goto("/ar/map");
  await expect(page.locator("html")).toHaveAttribute("dir", "rtl");
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(251, 245, 233)");
});
