// What keeps a slow device quick, counted and never timed.
import { usualOptions } from "../support/usual-options";
import { inLobby, players, test } from "./support/room";
import { weighScripts } from "./support/scripts";
import { expect } from "./support/test";

test.use({ serviceWorkers: "block" });

test("joining loads no game, and a room only its own until the host picks another @laptop", async ({ page, rooms }) => {
  const host = await rooms.host("sumtate");
  const weigh = weighScripts(page);
  await page.goto("/join", { waitUntil: "networkidle" });
  expect(await weigh()).toBeLessThan(200_000);
  await page.goto(`/room/${host.code}`);
  await inLobby(page);
  expect(await weigh()).toBeLessThan(290_000);

  await host.order({ type: "choose", game: "match-and-mix", options: usualOptions("match-and-mix") });
  await expect(page.getByRole("heading", { name: "Match and Mix" })).toBeVisible();
});

test("a player whose next game cannot be fetched can try again, and keeps their place @laptop", async ({
  page,
  rooms,
  consoleErrors,
}) => {
  consoleErrors.allow(/ERR_FAILED/);
  const host = await rooms.host("sumtate");
  await page.goto(`/room/${host.code}`);
  await inLobby(page);
  await page.route("**/_next/**/*.js", (route) => route.abort());
  await host.order({ type: "choose", game: "match-and-mix", options: usualOptions("match-and-mix") });
  await expect(page.getByRole("heading", { name: "Waiting for a connection" })).toBeVisible();
  await page.unrouteAll();
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.getByRole("heading", { name: "Match and Mix" })).toBeVisible();
  await expect(players(page)).toHaveCount(2);
});

test("a game's fonts, and the words of My facts, wait for no script @laptop", async ({ page }) => {
  await page.route("**/_next/**/*.js", () => undefined);
  const fonts = new Set<string>();
  page.on("request", (request) => request.resourceType() === "font" && fonts.add(request.url()));
  await page.goto("/sumtate", { waitUntil: "commit" });
  await expect.poll(() => fonts.size).toBe(2);
  await page.goto("/facts", { waitUntil: "commit" });
  await expect(page.getByText("Tap any square.")).toBeVisible();
  expect(fonts.size).toBe(2);
});

test("a notice that comes late to Home moves no button @laptop", async ({ page, rooms }) => {
  const host = await rooms.host("sumtate");
  await page.goto(`/room/${host.code}`);
  await inLobby(page);
  await page.goto("/");
  const notice = page.getByRole("link", { name: "Back to your game" });
  const places = () =>
    page
      .locator("main a:visible:not([href^='/room'], [href='/monsters'])")
      .evaluateAll((links) => links.map((link) => link.getBoundingClientRect().toJSON()));
  async function atEachSize() {
    const all = [];
    for (const [width, height] of [
      [390, 844],
      [800, 1280],
      [1024, 768],
      [1366, 768],
    ]) {
      await page.setViewportSize({ width, height });
      all.push(await places());
    }
    return all;
  }
  await expect(notice).toBeVisible();
  await expect(page.getByText("Stop 1 · Pebble Beach")).toBeVisible();
  const beside = await atEachSize();
  expect(beside[0].length).toBeGreaterThan(5);
  await page.getByRole("main").getByRole("button").first().click();
  await expect(notice).toBeHidden();
  expect(await atEachSize()).toEqual(beside);
});
