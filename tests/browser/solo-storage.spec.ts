import { readFileSync } from "node:fs";
import { button, cardOnScreen, monster, solveByTapping, tapNumbers, tapStep, tiles } from "./support/adsumudi";
import { storedForOffline } from "./support/offline";
import { expect, test } from "./support/test";

const CARD = "/adsumudi/solo?numbers=10,2,13,6,4&target=15&level=monstrous";

test("a child plays, takes hints, and goes on after the server is killed @phone", async ({ page, server }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.goto("/");
  await storedForOffline(page);
  await page.locator('a[href="/adsumudi/solo"]').first().tap();
  await solveByTapping(page);
  await button(page, "Next card").tap();
  await cardOnScreen(page);
  await button(page, "Hint").tap();
  await tapStep(page, { left: 0, operator: "*", right: 1 });
  await expect(tiles(page)).toHaveCount(4);
  const before = await tiles(page).allTextContents();

  await server.kill();
  await page.reload();
  await expect(tiles(page)).toHaveText(before);
  await button(page, "Undo").tap();
  await button(page, "Hint").tap();
  await expect(page.getByText("The last step can be")).toBeVisible();
  await solveByTapping(page);
  await expect(page.getByText("Solved with help")).toBeVisible();
  await button(page, "Next card").tap();
  await solveByTapping(page);
  await page.getByRole("link", { name: "3 solved today" }).tap();
  await expect(page.getByRole("list", { name: "Your cards" }).getByRole("listitem")).toHaveCount(3);
});

test("a second tab cannot undo the first one's work @laptop", async ({ page, context }) => {
  await page.goto(CARD);
  await cardOnScreen(page);
  const other = await context.newPage();
  await other.goto("/adsumudi/solo");
  await cardOnScreen(other);
  await tapNumbers(page, "10 / 2");
  await expect(tiles(page)).toHaveText(["5", "13", "6", "4"]);
  await tapNumbers(other, "6 + 4");
  await expect(tiles(other)).toHaveText(["5", "13", "6", "4"]);
});

test("where storage is blocked the game says so, and can still be played @phone", async ({ page }) => {
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("Blocked", "SecurityError");
    };
  });
  await page.goto("/adsumudi/solo");
  await expect(page.getByRole("main").getByRole("alert")).toContainText("not being saved");
  await solveByTapping(page);
  await expect(button(page, "Next card")).toBeVisible();
});

test("it plays and saves on a school network without HTTPS @phone", async ({ page, server }) => {
  await page.goto(server.url.replace(/127\.0\.0\.1|localhost/, "school.test") + CARD);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await tapNumbers(page, "10 / 2");
  await expect(tiles(page)).toHaveCount(4);
  await page.reload();
  await expect(tiles(page)).toHaveText(["5", "13", "6", "4"]);
});

test("what version 1 of the device's storage held opens whole @phone", async ({ browser, server }) => {
  const indexedDB = JSON.parse(readFileSync("tests/fixtures/device/1.json", "utf8"));
  const origins = [{ origin: server.url, localStorage: [], indexedDB }];
  const context = await browser.newContext({ storageState: { cookies: [], origins } });
  const page = await context.newPage();
  await page.goto(`${server.url}/adsumudi/solo`);
  await expect(tiles(page)).toHaveText(["5", "13", "6", "4"]);
  await expect(monster(page)).toHaveAccessibleName(/15/);
  await page.getByRole("button", { name: /^Options/ }).click();
  await expect(page.getByRole("switch", { name: "I do the arithmetic" })).toBeChecked();
  await page.goto(`${server.url}/adsumudi/history`);
  const cards = page.getByRole("list", { name: "Your cards" }).getByRole("listitem");
  await expect(cards).toHaveText([/With help/, /Skipped/, /By yourself/]);
  await context.close();
});
