import type { Page } from "@playwright/test";
import { STORED_PAGES } from "@/lib/play/list";
import { test } from "./support/gateway";
import { storedForOffline } from "./support/offline";
import { expect } from "./support/test";

const title = (page: Page) => page.getByRole("heading", { level: 1 });
const newVersionWaits = (page: Page) =>
  page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null);

async function visitOnce(page: Page, url = "/") {
  await page.goto(url);
  await storedForOffline(page);
}

test("a page that loaded past the worker is taken in, and can go on offline @phone", async ({ page, server }) => {
  await visitOnce(page);
  // A forced reload leaves a page as it is when it loads just as the first worker starts.
  const session = await page.context().newCDPSession(page);
  await Promise.all([page.waitForEvent("load"), session.send("Page.reload", { ignoreCache: true })]);
  await storedForOffline(page);
  await session.send("Network.clearBrowserCache");
  await server.kill();
  const script = await page.locator("script[src]").first().getAttribute("src");
  expect(await page.evaluate(async (address) => (await fetch(address)).status, script)).toBe(200);
});

test("after one visit, every stored page loads whole with the server stopped @phone", async ({
  page,
  context,
  server,
}) => {
  await visitOnce(page);
  await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
  await server.kill();
  const failed: string[] = [];
  page.on("requestfailed", (request) => failed.push(`${request.failure().errorText} ${request.url()}`));

  for (const path of STORED_PAGES) {
    await page.goto(`${path}?from=a-link`, { waitUntil: "networkidle" });
    await expect(title(page)).toBeVisible();
    expect((await title(page).innerText()) === "No connection", path).toBe(path === "/offline");
  }
  // Leaving a page cancels whatever its workers were still loading.
  expect(failed.filter((line) => !line.startsWith("net::ERR_ABORTED"))).toEqual([]);
});

test("a room's page leaves the fetching of every game to the next page @phone", async ({ page }) => {
  await page.goto("/room/BBBBB");
  const otherCode = page.locator('main a[href="/join"]');
  await expect(otherCode).toBeVisible();
  expect(await page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length)).toBe(0);
  await otherCode.click();
  await storedForOffline(page);
});

test("a page that is not stored says so at its own address, and comes back with the server @phone", async ({
  page,
  server,
  consoleErrors,
}) => {
  consoleErrors.allow(/status of 404/);
  await visitOnce(page);
  await server.kill();
  await page.goto("/nowhere?at=all");
  await expect(title(page)).toHaveText("No connection");

  await server.start();
  await expect(page).toHaveURL("/nowhere?at=all");
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(title(page)).toHaveText("Page not found");
});

test("a language is stored once it is used, and until then a game opens in English @phone", async ({
  page,
  server,
}) => {
  await visitOnce(page);
  await page.goto("/es/adsumudi/tips");
  await expect.poll(() => page.evaluate(async () => Boolean(await caches.match("/es")))).toBe(true);
  await server.kill();
  for (const [path, language] of [
    ["/es/today", "es"],
    ["/es/cards", "es"],
    ["/ar/sumtate", "en-GB"],
  ]) {
    await page.goto(path, { waitUntil: "networkidle" });
    await expect(title(page)).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("lang", language);
  }
  await expect(title(page)).toHaveText("Sumtate");
});

test("a language that is chosen while the first visit is being stored is stored too @phone", async ({ page }) => {
  await page.goto("/");
  await visitOnce(page, "/ar");
  await expect.poll(() => page.evaluate(async () => Boolean(await caches.match("/ar")))).toBe(true);
});

test("a proxy's 502 counts as no connection @laptop", async ({ page, gateway }) => {
  await visitOnce(page, gateway.url);
  gateway.state = "bad-gateway";
  await page.goto(`${gateway.url}/cards`);
  await expect(title(page)).toHaveText("No connection");
});

test("pages are stored without cookies, and nothing is stored afterwards @laptop", async ({
  page,
  context,
  gateway,
  consoleErrors,
}) => {
  const stored = () =>
    page.evaluate(async () => {
      const stores = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
      return stores.flat().map((request) => new URL(request.url).pathname);
    });
  await context.addCookies([{ name: "pupil", value: "amara", url: gateway.url }]);
  await visitOnce(page, gateway.url);
  expect(gateway.log[0]).toEqual({ path: "/", cookie: "pupil=amara" });
  expect(gateway.log.filter(({ path }) => path === "/adsumudi")).toEqual([{ path: "/adsumudi", cookie: undefined }]);

  const before = await stored();
  expect(before).toEqual(expect.arrayContaining([...STORED_PAGES]));
  await page.evaluate(() => fetch("/api/v1/health"));
  consoleErrors.allow(/status of 404/);
  await page.goto(`${gateway.url}/nowhere`);
  expect(await stored()).toEqual(before);
});

test("a new version waits for the last open tab to come home @laptop", async ({ page, context, gateway }) => {
  await visitOnce(page, `${gateway.url}/adsumudi/tips`);
  gateway.version = 2;
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect.poll(() => newVersionWaits(page)).toBe(true);

  await page.reload({ waitUntil: "networkidle" });
  expect(await newVersionWaits(page), "after a reload away from home").toBe(true);

  const other = await context.newPage();
  await other.goto(gateway.url, { waitUntil: "networkidle" });
  expect(await newVersionWaits(page), "after a second tab opens the home page").toBe(true);
  await other.close();

  const loads: string[] = [];
  page.on("load", () => loads.push(new URL(page.url()).pathname));
  await page.getByRole("link", { name: "Home" }).click();
  await expect.poll(() => loads, "the home page loads again, in the new version").toEqual(["/", "/"]);
  expect(await newVersionWaits(page)).toBe(false);
});

test.describe("with no answer from the server, look-up goes on at the same address", () => {
  for (const state of ["bad-gateway", "hanging"] as const) {
    test(`behind a proxy that is ${state} @laptop`, async ({ page, gateway }) => {
      await visitOnce(page, gateway.url);
      gateway.state = state;
      const address = `${gateway.url}/solve?numbers=10,2,13,6,4&target=15`;
      await page.goto(address);
      await expect(page.getByRole("link", { name: "Play this card" })).toHaveAttribute("href", /target=15/);
      await expect(page).toHaveURL(address);
    });
  }
});
