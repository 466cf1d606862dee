// From this checkout's build to a second one, installed from a git URL, which shares no script and no action's id.
import { randomBytes } from "node:crypto";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { button, cardOnScreen, solveByTapping, turnArithmeticOff } from "../browser/support/adsumudi";
import { storedForOffline } from "../browser/support/offline";
import { solvedBy } from "../browser/support/outbox";
import { signInAs, takeClass } from "../browser/support/school";
import { test as base, expect } from "../browser/support/test";
import { installIn } from "../support/package";
import { startRace, takeCard } from "./race";

const test = base.extend<{ upgrade: () => Promise<void> }, { release: string }>({
  release: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const home = mkdtempSync(join(tmpdir(), "reckon-"));
      const salt = { NEXT_HASH_SALT: randomBytes(8).toString("hex") };
      await use(process.env.UPGRADE_TO ?? (await installIn(home, `git+${pathToFileURL(process.cwd())}`, salt)));
      rmSync(home, { recursive: true });
    },
    { scope: "worker", timeout: 600_000 },
  ],
  upgrade: ({ server, release }, use) =>
    use(async () => {
      server.copy = { command: join(release, "bin", "reckon.js") };
      await server.restart();
    }),
});
test.use({ ownServer: true });

const built = (folder, name) => readFileSync(join(folder, "dist", ".next", name), "utf8");
const scriptsOf = (folder) =>
  readdirSync(join(folder, "dist/.next/static/chunks")).filter((name) => /\.js$/.test(name));
const actionsOf = (folder) => Object.keys(JSON.parse(built(folder, "server/server-reference-manifest.json")).node);

/** Whether the page that is showing came from the build in a folder. */
const isFrom = (page, folder) =>
  page.content().then(
    (html) => html.includes(built(folder, "BUILD_ID")),
    () => false,
  );
const plainHttp = (server) => server.url.replace("localhost", "school.test");

test("the two builds really differ", ({ release }) => {
  expect(actionsOf(release).filter((id) => actionsOf(".").includes(id))).toEqual([]);
  expect(scriptsOf(release).filter((name) => scriptsOf(".").includes(name))).toEqual([]);
});

test("an old tab finishes its card, its outbox is accepted, and the new version takes over at home", async ({
  page,
  server,
  release,
  upgrade,
}) => {
  const [amara] = takeClass(server).pupils;
  await signInAs(page, server, amara);
  await page.goto("/");
  await storedForOffline(page);
  await page.goto("/adsumudi/solo");
  await turnArithmeticOff(page);

  await server.kill();
  const whileDown = await solveByTapping(page);
  await button(page, "Next card").click();
  const across = await cardOnScreen(page);
  await upgrade();
  await page.reload();
  await expect.poll(() => page.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting)).toBe(true);
  await solveByTapping(page);
  await page.waitForResponse((response) => response.url().endsWith("/api/v1/sync") && response.ok());
  expect(await isFrom(page, ".")).toBe(true);
  const targets = [whileDown.target, across.target].sort((a, b) => a - b);
  expect(await server.withDatabase((db) => solvedBy(db, amara.id))).toEqual(targets);

  await page.goto("/");
  await expect.poll(() => isFrom(page, release)).toBe(true);
  await server.kill();
  await page.goto("/adsumudi/solo");
  expect(await isFrom(page, release), "the new version is stored for offline play").toBe(true);
  await button(page, "Next card").click();
  await cardOnScreen(page);
});

test("a tab that nobody reloads gets the new version by going home", async ({ page, release, upgrade }) => {
  await page.goto("/");
  await storedForOffline(page);
  await page.goto("/adsumudi/tips");
  await upgrade();
  await page.getByRole("link", { name: "Home" }).click();
  await expect.poll(() => isFrom(page, release)).toBe(true);
});

test("a room plays on, with and without a service worker", async ({
  page,
  browser,
  server,
  release,
  upgrade,
  consoleErrors,
}) => {
  // An old action's id is unknown to the new server.
  consoleErrors.allow(/status of 40[49]/);
  const friend = await (await browser.newContext({ serviceWorkers: "block" })).newPage();
  await startRace(server.url, page, friend);
  await storedForOffline(page);
  await takeCard(page, friend, "Next card");
  await takeCard(page, friend, "Next card", upgrade);
  await takeCard(page, friend, "Finish");
  expect([await isFrom(page, release), await isFrom(friend, release)]).toEqual([true, true]);
});

test("on plain http, an old tab plays on though its scripts have gone", async ({
  page,
  server,
  release,
  upgrade,
  consoleErrors,
}) => {
  consoleErrors.allow(/status of 404/);
  await page.goto(`${plainHttp(server)}/sumtate`, { waitUntil: "networkidle" });
  await upgrade();
  await button(page, "Hint").click();
  await expect(page.getByText(/Start with|by itself/).first()).toBeVisible();
  expect(await isFrom(page, ".")).toBe(true);

  await page.getByRole("link", { name: "Home" }).click();
  await expect.poll(() => isFrom(page, release)).toBe(true);
});
