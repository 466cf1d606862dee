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
