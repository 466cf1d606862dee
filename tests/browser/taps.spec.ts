import type { Page } from "@playwright/test";
import { DOUBLE_TAP_MS } from "@/lib/ui/double-tap";
import { button, enterResult, monster, solveByTapping, tapNumbers, tapSum, tileAt, tiles } from "./support/adsumudi";
import { guess } from "./support/match-and-mix";
import { pastCards } from "./support/outbox";
import { doubleTap } from "./support/pace";
import { holdRecords } from "./support/storage";
import { startGame } from "./support/table";
import { expect, test } from "./support/test";

test.use({ viewport: { width: 360, height: 640 }, reducedMotion: "reduce" });

const places = (page: Page) => page.getByRole("button", { name: /^Lay at/ });

test("a double tap in Match and Mix is one try @phone", async ({ page }) => {
  await page.goto("/match-and-mix");
  await startGame(page, { seats: Array(5).fill("Person") });
  await button(page, "Lay the first card").click();
  await expect(places(page)).toHaveCount(4);
  // A second card always fits. Three wrong tries would light the places.
  for (const _ of [1, 2]) {
    await page.waitForTimeout(DOUBLE_TAP_MS);
    await button(page, "It can’t go").dblclick({ delay: 100 });
  }
  await expect(places(page)).toHaveCount(4);
  await button(page, "It can’t go").click();
  await expect(page.getByRole("button", { name: /^It fits here/ })).toHaveCount(2);
});

test("a double tap on Next card does not skip the card that it turns over @phone", async ({ page }) => {
  await page.goto("/adsumudi/table");
  await startGame(page, { radios: [/^Race/, "No timer"] });
  await page.getByRole("button", { name: "Adsumudi! You" }).click();
  await solveByTapping(page);
  await page.waitForTimeout(DOUBLE_TAP_MS);
  await button(page, "Next card").dblclick({ delay: 100 });
  await expect(page.getByText("Call when you have it.")).toBeVisible();
});

test("the tap that zooms leaves its place marked under the finger, and its double is no try @phone", async ({
  page,
}) => {
  await page.goto("/match-and-mix");
  await startGame(page, { seats: Array(5).fill("Person") });
  await button(page, "Lay the first card").click();
  await expect(places(page)).toHaveCount(4);
  // Guesses go to the first place, so the last has not been tried.
  const place = button(page, /Lay at/).last();
  // A place that has just been taken away has no width, and is not small.
  const isSmall = () => place.evaluateAll(([first]) => first?.isConnected && first.getBoundingClientRect().width < 43);
  do {
    while (!(await isSmall())) await guess(page);
    // The last guess may still be on its way, and may end the round.
    await page.waitForTimeout(DOUBLE_TAP_MS);
  } while (!(await isSmall()));
  const before = await place.boundingBox();
  const [x, y] = [before.x + before.width / 2, before.y + before.height / 2];
  const laid = await page.getByRole("list", { name: "Cards laid" }).getByRole("listitem").count();
  await doubleTap(page, x, y);

  await expect(place).toHaveAttribute("aria-current", "true");
  await expect.poll(async () => (await place.boundingBox()).width).toBeCloseTo(58);
  const after = await place.boundingBox();
  expect(Math.hypot(after.x + 29 - x, after.y + 29 - y)).toBeLessThan(3);
  await expect(page.getByRole("list", { name: "Cards laid" }).getByRole("listitem")).toHaveCount(laid);
});

test("a double tap on Next card asks for no hint on the new card @phone", async ({ page }) => {
  await page.goto("/adsumudi/solo");
  await solveByTapping(page);
  await page.waitForTimeout(DOUBLE_TAP_MS);
  const { x, y, width, height } = await button(page, "Next card").boundingBox();
  await doubleTap(page, x + width / 2, y + height / 2);
  await expect(button(page, "Hint")).toBeVisible();
  await solveByTapping(page);
  await expect(button(page, "Next card")).toBeVisible();
  await page.goto("/adsumudi/history");
  await expect(pastCards(page)).toHaveCount(2);
  await expect(page.getByText("With help", { exact: true })).toHaveCount(0);
});

test("taps that come while a step is being stored build on that step @phone", async ({ page }) => {
  await page.goto("/adsumudi/solo?numbers=7,8,3,9,4&target=60&level=easy");
  await tapNumbers(page, "7 * 8", tapSum);
  let release = await holdRecords(page);
  await enterResult(page, "56");
  await expect(tiles(page)).toHaveText(["7", "8", "3", "9", "4"]);
  // The 8 is on its way into the 56, so it cannot be chosen.
  await tileAt(page, 1).click();
  await button(page, "Plus").click();
  await tileAt(page, 4).click();
  await expect(page.getByRole("list", { name: "Your working" })).toContainText("56 + 4");
  await release();
  await expect(tiles(page)).toHaveText(["56", "3", "9", "4"]);

  release = await holdRecords(page);
  await enterResult(page, "60");
  await monster(page).click();
  await release();
  await expect(page.getByRole("main").getByRole("status").last()).toContainText("7 × 8 + 4 = 60");
});

test("a first step that is still being stored can be fed to the monster @phone", async ({ page }) => {
  await page.goto("/adsumudi/solo?numbers=7,8,3,9,4&target=56&level=easy");
  await tapNumbers(page, "7 * 8", tapSum);
  const release = await holdRecords(page);
  await enterResult(page, "56");
  await monster(page).click();
  await release();
  await expect(page.getByRole("main").getByRole("status").last()).toContainText("7 × 8 = 56");
});

test("starting another game asks first, once a move has been made @phone", async ({ page }) => {
  await page.goto("/match-and-mix");
  await startGame(page, { seats: ["Person", "Person"] });
  await button(page, "Lay the first card").click();
  await expect(places(page)).toHaveCount(4);
  await button(page, /^Options/).click();
  await button(page, "Start the game").click();
  await expect(button(page, "Keep going")).toBeFocused();
  await button(page, "Keep going").click();
  await button(page, "Close").click();
  await expect(places(page)).toHaveCount(4);
  await startGame(page, {});
  await expect(button(page, "Lay the first card")).toBeVisible();
});
